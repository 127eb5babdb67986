# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Programs that are too long to write out."""


def function(arguments, lines, result, type):
    body = "\n".join([*lines, f"return {result} : {type}"])
    return f"func.func @generated({', '.join(arguments)}) -> {type} {{\n{body}\n}}\n"


def concat(count, part, whole):
    parts = ", ".join(f"%part{i}" for i in range(count))
    types = ", ".join([part] * count)
    return f"%whole = tensor.concat dim(0) {parts} : ({types}) -> {whole}"


def chain_of_additions(count):
    type = "tensor<3xi32>"
    lines = [f"%x{i + 1} = arith.addi %x{i}, %x0 : {type}" for i in range(count)]
    return function([f"%x0: {type}"], lines, f"%x{count}", type)


def stack_in_reverse(count):
    part, whole = "tensor<1x3xf32>", f"tensor<{count}x3xf32>"
    lines = [
        f"%part{i} = tensor.extract_slice %x[{count - 1 - i}, 0] [1, 3] [1, 1]"
        f" : {whole} to {part}"
        for i in range(count)
    ]
    return function(
        [f"%x: {whole}"], [*lines, concat(count, part, whole)], "%whole", whole
    )


def concatenation(count):
    part, whole = "tensor<3xf32>", f"tensor<{3 * count}xf32>"
    arguments = [f"%part{i}: {part}" for i in range(count)]
    return function(arguments, [concat(count, part, whole)], "%whole", whole)
