# RUN: %python %s > %t.mlir
# RUN: %check-values %t.mlir --device=interp --as-is
"""Prints a kernel for each type, which applies every op to awkward values."""

FLOATS = {
    "f8E4M3FN": "e4m3",
    "f8E5M2": "e5m2",
    "f16": "f16",
    "bf16": "bf16",
    "f32": "f32",
    "f64": "f64",
}
FLOAT_VALUES = "[0, -0.0, 1, -1.5, 2.5, 0.3, -7.1, 448, 1e-3, 1e-40, inf, -inf, nan]"
INTEGER_VALUES = "[1, -1, 2, -3, 7, 100, -128, 127, 2**31 - 1, -(2**31) + 3, 2**62 + 5]"

# In these, a and b are the operands in float64 or int64, and u and v unsigned.
EXACT_FLOAT_OPS = {
    "arith.addf %a, %b": "a + b",
    "arith.subf %a, %b": "a - b",
    "arith.mulf %a, %b": "a * b",
    "arith.divf %a, %b": "a / b",
    "arith.remf %a, %b": "fmod(a, b)",
    "arith.negf %a": "-a",
    "arith.maximumf %a, %b": "where(a == b, where(signbit(a), b, a), maximum(a, b))",
    "arith.minnumf %a, %b": "where(a == b, where(signbit(a), a, b), fmin(a, b))",
    "math.absf %a": "abs(a)",
    "math.ceil %a": "ceil(a)",
    "math.copysign %a, %b": "copysign(a, b)",
    "math.floor %a": "floor(a)",
    "math.round %a": "trunc(a + copysign(0.5, a))",
    "math.roundeven %a": "rint(a)",
    "math.sqrt %a": "sqrt(a)",
    "math.trunc %a": "trunc(a)",
}
FUNCTIONS = {
    **{
        f"math.{f} %a": f"{f}(a)"
        for f in [
            "acos",
            "acosh",
            "asin",
            "asinh",
            "atan",
            "atanh",
            "cbrt",
            "cos",
            "cosh",
            "exp",
            "exp2",
            "expm1",
            "log",
            "log10",
            "log1p",
            "log2",
            "sin",
            "sinh",
            "tan",
            "tanh",
        ]
    },
    "math.atan2 %a, %b": "atan2(a, b)",
    "math.erf %a": "vectorize(__import__('math').erf)(a)",
    "math.powf %a, %b": "power(a, b)",
    "math.rsqrt %a": "1 / sqrt(a)",
}
INTEGER_OPS = {
    "arith.addi %a, %b": "a + b",
    "arith.subi %a, %b": "a - b",
    "arith.muli %a, %b": "a * b",
    "arith.divsi %a, %b": "(a - fmod(a, b)) // b",
    "arith.divui %a, %b": "u // v",
    "arith.ceildivsi %a, %b": "-(-a // b)",
    "arith.ceildivui %a, %b": "(u - 1) // v + 1",
    "arith.floordivsi %a, %b": "a // b",
    "arith.remsi %a, %b": "fmod(a, b)",
    "arith.remui %a, %b": "u % v",
    "arith.andi %a, %b": "a & b",
    "arith.ori %a, %b": "a | b",
    "arith.xori %a, %b": "a ^ b",
    "arith.maxsi %a, %b": "maximum(a, b)",
    "arith.minui %a, %b": "minimum(u, v)",
    "arith.shli %a, %three": "a << 3",
    "arith.shrsi %a, %three": "a >> 3",
    "arith.shrui %a, %three": "u >> 3",
    "math.absi %a": "abs(a)",
    "math.ctpop %a": "bitwise_count(u)",
    "math.cttz %a": "bitwise_count(~u & (u - 1))",
    "math.ipowi %a, %three": "a**3",
}


def every_pair(type, cast, values, ops, check="RESULT"):
    count = values.count(",") + 1
    vector, row = f"vector<{count}x{type}>", f"memref<{count}x{type}>"
    table = f"memref<{len(ops)}x{count}x{count}x{type}>"
    wide = "i64" if type.startswith("i") else "f64"
    unsigned = "x0.view(f'u{x0.itemsize}')"
    results = ", ".join(
        f"{cast}(broadcast_to({r}, ({count}, {count})))" for r in ops.values()
    )
    lines = [
        f"// INPUT: {cast}({values})",
        f"// INPUT: {cast}(zeros(({len(ops)}, {count}, {count})))",
        f"// {check}: (lambda a, b, u, v: stack([{results}]))"
        f"({wide}(x0)[:, None], {wide}(x0), {unsigned}[:, None], {unsigned})",
        f"uop.kernel @pairs(%in: {row}, %out: {table}) {{",
        f"%three = arith.constant dense<{3 if wide == 'i64' else 3.0}> : {vector}",
        f"%b = uop.load %in[0] : {row}, {vector}",
        f"uop.range %i = loop 0 : {count} {{",
        f"%x = uop.load %in[%i] : {row}",
        f"%a = vector.broadcast %x : {type} to {vector}",
    ]
    for position, op in enumerate(ops):
        lines.append(f"%r{position} = {op} : {vector}")
        lines.append(
            f"uop.store %r{position}, %out[{position}, %i, 0] : {table}, {vector}"
        )
    return "\n".join([*lines, "}}"])


def one(op, inputs, result, signature=None):
    """Applies `op` to scalars, each given as a type and a value."""
    names = ", ".join(f"%x{i}" for i in range(len(inputs)))
    arguments = "".join(f"%x{i}: {type}, " for i, (type, _) in enumerate(inputs))
    memref = f"memref<{result[0]}>"
    return "\n".join(
        [
            *(
                f"// INPUT: {FLOATS.get(t, t)}({v})"
                for t, v in [*inputs, (result[0], 0)]
            ),
            f"// RESULT: {FLOATS.get(result[0], result[0])}({result[1]})",
            f"uop.kernel @one({arguments}%out: {memref}) {{",
            f"%r = {op} {names} {signature or f': {inputs[0][0]} to {result[0]}'}",
            f"uop.store %r, %out[] : {memref}}}",
        ]
    )


parts = [
    every_pair(t, cast, FLOAT_VALUES, EXACT_FLOAT_OPS) for t, cast in FLOATS.items()
]
parts += [
    every_pair(t, t, INTEGER_VALUES, INTEGER_OPS) for t in ("i8", "i16", "i32", "i64")
]
parts += [
    every_pair("f64", "f64", FLOAT_VALUES, FUNCTIONS, "RESULT-NEAR 1e-14"),
    # Rounding to a wider type first would make each of these a tie.
    one("arith.truncf", [("f64", "257 + 2**-30")], ("bf16", 258)),
    one("arith.sitofp", [("i64", "2**60 + 2**36 + 1")], ("f32", "2.0**60 + 2**37")),
    one(
        "math.fma",
        [("bf16", 7), ("bf16", 37), ("bf16", "-(2**-100)")],
        ("bf16", 258),
        ": bf16",
    ),
    one(
        "math.fma",
        [("f32", 24929), ("f32", 673), ("f32", "2**-100")],
        ("f32", "2**24 + 2"),
        ": f32",
    ),
    one("arith.truncf", [("f32", 259.9)], ("bf16", 258), "toward_zero : f32 to bf16"),
    one("arith.uitofp", [("i8", -1)], ("f16", 255)),
    one("arith.sitofp", [("i1", 1)], ("f32", -1)),
    one("arith.fptosi", [("f32", -2.9)], ("i8", -2)),
    one("arith.fptoui", [("f64", "2.0**63")], ("i64", "-(2**63)")),
    one("arith.extsi", [("i1", 1)], ("i16", -1)),
    one("arith.bitcast", [("bf16", 1)], ("i16", 0x3F80)),
    one("arith.cmpf une,", [("f16", "nan"), ("f16", "nan")], ("i1", 1), ": f16"),
    one("arith.cmpf oge,", [("f16", "nan"), ("f16", 1)], ("i1", 0), ": f16"),
    one("arith.cmpi ult,", [("i8", -1), ("i8", 1)], ("i1", 0), ": i8"),
    one("math.ctlz", [("i16", 5)], ("i16", 13), ": i16"),
    one("math.ipowi", [("i32", -1), ("i32", -3)], ("i32", -1), ": i32"),
    one("math.fpowi", [("f32", -1), ("i64", "2**62 + 1")], ("f32", -1), ": f32, i64"),
    one("math.isnormal", [("f16", 1e-6)], ("i1", 0), ": f16"),
]
print("\n// -----\n".join(parts))
