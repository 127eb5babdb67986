# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# REQUIRES: fuzzers
# RUN: rm -rf %t && %python %s %uop_binary_dir %t -runs=2000 -seed=1
"""Writes seeds for the fuzzers, and runs each. Other flags go to libFuzzer."""

import argparse
import io
import re
import subprocess
from collections.abc import Callable, Iterator
from itertools import cycle, islice
from pathlib import Path

import numpy as np

ROOT = Path(__file__).resolve().parents[2]


def seed_cache(tools: Path) -> Iterator[bytes]:
    yield bytes([64 + len("code")]) + bytes(68)


def seed_dialect(tools: Path) -> Iterator[bytes]:
    """Yields each kernel and function of the tests, in both of its syntaxes."""
    item = re.compile(r"^( *)(uop\.kernel|func\.func) .*?^\1}", re.M | re.S)
    for path in sorted(ROOT.glob("test/Dialect/UOp/*.mlir")):
        text = re.sub(r" *//.*\n", "\n", path.read_text())
        for match in item.finditer(re.sub(r"\n+", "\n", text)):
            yield (seed := match[0].encode())
            command = [str(tools / "uop-opt"), "--mlir-print-op-generic"]
            yield subprocess.run(command, input=seed, capture_output=True).stdout


def seed_npy(tools: Path) -> Iterator[bytes]:
    # Each type comes with its number in `ElementType`.
    for element, dtype in ((0, "?"), (2, ">i2"), (11, "<f4"), (17, ">c8")):
        for version, shape in ((1, ()), (2, (2, 3)), (3, (2, 0, 2))):
            file = io.BytesIO()
            array = np.ones(shape, dtype, order="F")
            np.lib.format.write_array(file, array, (version, 0))
            yield bytes([element, len(shape) + ("c" in dtype)]) + file.getvalue()


def seed_passes(tools: Path) -> Iterator[bytes]:
    """Yields the short programs of the tests, each for some targets."""
    targets = cycle(["clang", "cuda:sm_90", "opencl", "amd:gfx942", "metal:apple7"])
    patterns = "Integration/*/Inputs", "Dialect/UOp/**", "Emit", "Schedule"
    for path in sorted(p for d in patterns for p in ROOT.glob(f"test/{d}/*.mlir")):
        for part in path.read_text().split("// -----"):
            text = re.sub(r"\s*//.*", "", part).strip()
            if len(text) < 2500:
                for target in islice(targets, 2):
                    yield f"// {target}\n{text}".encode()


def seed_program(tools: Path) -> Iterator[bytes]:
    yield (ROOT / "test/Runtime/Inputs/format-1.uop").read_bytes()
    for name in ("histogram", "launches", "scale", "sum"):
        command = [str(tools / "uop-compile"), str(ROOT / f"docs/examples/{name}.mlir")]
        yield subprocess.check_output([*command, "--target=opencl", "--emit=program"])


def seed_target(tools: Path) -> Iterator[bytes]:
    yield from b"""clang:x86_64,avx512bw,native-bf16=1 cuda:sm_90,units=4 amd:gfx1100
        metal:apple7 opencl:cl_khr_fp64,threads=64,shared=65536,registers=32
        intel:sub-group=16 qcom:image,float16""".split()


def seed_tuning(tools: Path) -> Iterator[bytes]:
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        yield "format 1\r\na=4 # why\nb = 0\n@k: pad(0 to 4) # why\n".encode(encoding)


SEEDS: dict[str, Callable[[Path], Iterator[bytes]]] = {
    "cache": seed_cache,
    "dialect": seed_dialect,
    "npy": seed_npy,
    "passes": seed_passes,
    "program": seed_program,
    "target": seed_target,
    "tuning": seed_tuning,
}

parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
parser.add_argument("build", type=Path, help="a build with UOP_BUILD_FUZZERS")
parser.add_argument("work", type=Path, help="where corpora and findings go")
parser.add_argument("--only", choices=SEEDS, help="the one fuzzer to run")
options, flags = parser.parse_known_args()
tools = options.build / "bin"
for name in [options.only] if options.only else SEEDS:
    corpus = options.work / name
    corpus.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(SEEDS[name](tools)):
        (corpus / f"seed-{number}").write_bytes(seed)
    command = [tools / f"uop-fuzz-{name}", corpus, f"-artifact_prefix={corpus}-"]
    subprocess.run([*command, "-timeout=10", "-print_funcs=0", *flags], check=True)
