#!/usr/bin/env bash
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#
# On Debian 12: installs what is missing, builds uopc in build/, and runs an
# example. It is quick once there is nothing left to do.
#
# With UOP_FRAMEWORKS=1 it also installs PyTorch and JAX, 5 GB, for their tests.
set -euo pipefail
cd "$(dirname "$0")/.."

packages=(
  ca-certificates cmake dpkg-dev file gcc git ninja-build
  python3 python3-dev python3-venv
  clang-22 clang-format-22 clang-tidy-22 lld-22
  libclang-22-dev libclang-cpp22-dev libmlir-22-dev libpolly-22-dev
  llvm-22-dev llvm-22-tools mlir-22-tools
  libgtest-dev libzstd-dev zlib1g-dev opencl-c-headers libamdhip64-dev
  # What the tests build and run the other targets' source with.
  ocl-icd-libopencl1 pocl-opencl-icd rocm-device-libs qemu-user
  libc6-dev-arm64-cross libgcc-12-dev-arm64-cross
  libc6-dev-riscv64-cross libgcc-12-dev-riscv64-cross
  # What starts a field program on several ranks.
  openmpi-bin
)
states=$(dpkg-query --show --showformat='${db:Status-Status}\n' "${packages[@]}" 2>&1 || true)
if grep -qvx installed <<<"$states"; then
  as_root=(env DEBIAN_FRONTEND=noninteractive)
  ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
  "${as_root[@]}" apt-get update
  # Debian 12 has LLVM 22 in its security suite, which debootstrap leaves out.
  if ! apt-cache show llvm-22-dev &>/dev/null; then
    echo 'deb http://deb.debian.org/debian-security bookworm-security main' |
      "${as_root[@]}" tee /etc/apt/sources.list.d/bookworm-security.list
    "${as_root[@]}" apt-get update
  fi
  "${as_root[@]}" apt-get install --yes --no-install-recommends "${packages[@]}"
fi

[[ -x .venv/bin/pip ]] || /usr/bin/python3 -m venv .venv
requirements=(-r utils/requirements.txt)
[[ ${UOP_FRAMEWORKS-} != 1 ]] || requirements+=(-r utils/requirements-frameworks.txt)
.venv/bin/pip install --quiet --disable-pip-version-check "${requirements[@]}"
# This lets .venv import the package that is built below.
site=$(.venv/bin/python -c 'import sysconfig; print(sysconfig.get_path("purelib"))')
echo "$PWD/build/python" >"$site/uopc.pth"

cmake -S . -B build -G Ninja --log-level=WARNING \
  -DCMAKE_BUILD_TYPE=Release \
  -DCMAKE_C_COMPILER=clang-22 \
  -DCMAKE_CXX_COMPILER=clang++-22 \
  -DCMAKE_{EXE,MODULE,SHARED}_LINKER_FLAGS=-fuse-ld=lld-22 \
  -DPython3_EXECUTABLE="$PWD/.venv/bin/python"
cmake --build build --parallel "$(nproc)"

set -x
build/bin/uop-compile docs/examples/matmul.mlir --target=clang -o build/matmul.c
build/bin/uop-run docs/examples/matmul.mlir
