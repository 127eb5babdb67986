#!/usr/bin/env bash
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#
# Does the set-up if it is needed, and runs the tests. Arguments go to lit, as in
# `utils/test.sh --filter=Interpreter`.
set -euo pipefail
cd "$(dirname "$0")/.."

utils/setup.sh
LIT_OPTS="${*@Q}" cmake --build build --target check-uop
