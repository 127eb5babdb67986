# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Writes the reference pages of the dialect and the passes, from their TableGen."""

import argparse
import subprocess
from pathlib import Path

INCLUDE = Path(__file__).resolve().parents[1] / "include"
DIALECT = INCLUDE / "uop/Dialect/UOp/IR/UOpOps.td"
NOTICE = "<!-- Written by the uop-docs target. Edit the .td files instead. -->"


def run_tblgen(llvm: Path, generator: str, source: Path) -> str:
    command: list[str | Path] = [llvm / "bin/mlir-tblgen", generator, source]
    command += ["-dialect=uop", f"-I{INCLUDE}", f"-I{llvm / 'include'}"]
    text = subprocess.check_output(command, text=True)
    # The first line is mlir-tblgen's own notice, and only MLIR's site knows [TOC].
    return text.split("\n", 1)[1].replace("[TOC]\n\n", "").strip()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("llvm", type=Path, help="where LLVM and MLIR are installed")
    parser.add_argument("output", type=Path, help="the directory to write")
    options = parser.parse_args()

    passes = sorted(INCLUDE.rglob("Passes.td"), key=lambda path: path.parent.name)
    pages = {
        "dialect.md": [run_tblgen(options.llvm, "-gen-dialect-doc", DIALECT)],
        "passes.md": ["# Passes"],
    }
    for source in passes:
        pages["passes.md"].append(f"## {source.parent.name}")
        pages["passes.md"].append(run_tblgen(options.llvm, "-gen-pass-doc", source))
    options.output.mkdir(parents=True, exist_ok=True)
    for name, parts in pages.items():
        (options.output / name).write_text("\n\n".join([NOTICE, *parts]) + "\n")


if __name__ == "__main__":
    main()
