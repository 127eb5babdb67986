# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Runs ragged matmuls on each matrix instruction of a target, against NumPy.

The arguments are flags of uop-run, with --target among them. With --print, it
writes the kernels and runs nothing. The numbers are small integers, so every type
holds the results exactly.
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
from elementwise import DTYPES

SM_75 = "mma_m16n8k8 f16_f32 f16_f16"
SM_80 = f"mma_m16n8k32 s8_s32 mma_m16n8k16 f16_f32 f16_f16 bf16_f32 {SM_75} tf32_f32"
SM_89 = f"mma_m16n8k32 e4m3_f32 e5m2_f32 {SM_80}"
CDNA = "mfma_m16n16k16 f16_f32 bf16_f32"
ROWS = {
    "cuda:sm_75": SM_75,
    "cuda:sm_80": SM_80,
    "cuda:sm_89": SM_89,
    "cuda:sm_90": SM_89,
    "cuda:sm_120": SM_89,
    "amd:gfx1100": "wmma_gfx11_m16n16k16 f16_f32 f16_f16 bf16_f32",
    "amd:gfx1200": "wmma_gfx12_m16n16k16 f16_f32 f16_f16 bf16_f32 bf16_bf16",
    "amd:gfx942": f"mfma_m16n16k32 e4m3fnuz_f32 e5m2fnuz_f32 {CDNA}",
    "amd:gfx950": "mfma_m16n16k128 e4m3_f32 e5m2_f32 "
    f"mfma_m16n16k32 e4m3_f32 e5m2_f32 f16_f32 bf16_f32 {CDNA}",
    "metal:apple7": "simdgroup_m8n8k8 f32_f32 f16_f32 f16_f16 bf16_f32 bf16_bf16",
    "intel": "mad_m8n8k16 f16_f32 bf16_f32",
    "intel:sub-group=16": "mad_m8n16k16 f16_f32 bf16_f32",
}
TYPES = {
    "tf32": "f32",
    "s8": "i8",
    "s32": "i32",
    "e4m3": "f8E4M3FN",
    "e5m2": "f8E5M2",
    "e4m3fnuz": "f8E4M3FNUZ",
    "e5m2fnuz": "f8E5M2FNUZ",
}
M, N = 45, 70


class Product:
    """C += A·B, with both operands transposed or neither."""

    def __init__(self, instruction, depth, transposed):
        self.instruction, self.depth, self.transposed = instruction, depth, transposed
        self.input, self.sum = (TYPES.get(t, t) for t in instruction.split("_")[-2:])

    def write(self, name):
        def access(buffer, type, *dims):
            at = ", ".join(index for index, _ in dims)
            shape = "x".join(str(extent) for _, extent in dims)
            return f"{buffer}[{at}]", f"memref<{shape}x{type}>"

        i, j, k = ("%i", M), ("%j", N), ("%k", self.depth)
        order = -1 if self.transposed else 1
        a = access("%a", self.input, *(i, k)[::order])
        b = access("%b", self.input, *(k, j)[::order])
        c = access("%c", self.sum, i, j)
        one, extend, multiply, negate = "1.0", "extf", "mulf", "negf"
        if self.sum == "i32":
            one, extend, multiply, negate = "1", "extsi", "muli", "subi %zero,"
        widen = f"arith.{extend} {{}} : {self.input} to {self.sum}"
        if self.input == self.sum:
            widen = f"arith.bitcast {{}} : {self.sum} to {self.sum}"
        attributes = "attributes {tf32}" * ("tf32" in self.instruction)
        return f"""
uop.kernel @{name}(%c: {c[1]}, %a: {a[1]} {{uop.readonly}},
                   %b: {b[1]} {{uop.readonly}}) {attributes} {{
  %one = arith.constant {one} : {self.sum}
  %zero = arith.constant 0 : i32
  uop.range %i = loop 0 : {M}, %j = loop 1 : {N} {{
    %s = uop.reduce add %k = reduce 2 : {self.depth} init %one : {self.sum} {{
      %x = uop.load {a[0]} : {a[1]}
      %y = uop.load {b[0]} : {b[1]}
      %u = {widen.format("%x")}
      %v = {widen.format("%y")}
      %p = arith.{multiply} %u, %v : {self.sum}
      uop.yield %p : {self.sum}
    }}
    %t = arith.{negate} %s : {self.sum}
    uop.store %t, {c[0]} : {c[1]}
  }}
}}
"""


def list_products(target):
    products, seen = [], set()
    for word in ROWS[target].split():
        if shape := re.fullmatch(r".*k(\d+)", word):
            family, k = word, int(shape[1])
            continue
        # A shallower instruction is chosen only where no deeper one fits.
        products.append(Product(f"{family}_{word}", 3 * k, transposed=False))
        depth = 3 * k if word in seen else 2 * k + 5
        products.append(Product(f"{family}_{word}", depth, transposed=True))
        seen.add(word)
    return products


def check(products, flags, directory):
    random = np.random.default_rng(0)
    text, parameters, launches, expected = "", [], [], []
    command = ["uop-run", "-", "--mlir-print-ir-after=uop-stage", *flags]
    command.append("--mlir-disable-threading")
    for number, product in enumerate(products):
        kernel = product.write(f"product{number}")
        text += kernel
        a = random.integers(-2, 3, (M, product.depth))
        b = random.integers(-2, 3, (product.depth, N))
        expected.append(-(a @ b + 1))
        for name, array in (("a", a), ("b", b)):
            array = array.T if product.transposed else array
            path = directory / f"{name}{number}.npy"
            np.save(path, array.astype(DTYPES[product.input], order="C"))
            command.append(f"--input={path}")
        command.append(f"--output={directory}/c{number}.npy")
        types = re.findall(r"%\w: (memref<\w+>)", kernel)
        names = [f"%{name}{number}" for name in "cab"]
        parameters += [f"{n}: {t}" for n, t in zip(names, types, strict=True)]
        parameters[-3] += " {uop.result}"
        launches.append(
            f"uop.launch @product{number}({', '.join(names)}) : {', '.join(types)}\n"
        )
    text += f"func.func @main({', '.join(parameters)}) {{\n{''.join(launches)}return }}"
    process = subprocess.run(command, input=text, text=True, stderr=subprocess.PIPE)
    assert process.returncode == 0, process.stderr[-3000:]

    used = re.findall(r'uop\.wmma "(\w+)"', process.stderr)
    assert used == [product.instruction for product in products], used
    for number, product in enumerate(products):
        actual = np.load(directory / f"c{number}.npy").view(DTYPES[product.sum])
        assert np.array_equal(actual.astype(float), expected[number]), vars(product)


def main():
    flags = sys.argv[1:]
    (target,) = (flag[9:] for flag in flags if flag.startswith("--target="))
    products = list_products(target)
    if "--print" in flags:
        print(*(p.write(f"product{number}") for number, p in enumerate(products)))
        return
    with tempfile.TemporaryDirectory() as directory:
        check(products, flags, Path(directory))


if __name__ == "__main__":
    main()
