# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# RUN: %python %s
"""A program at a limit runs, and one past it is refused by name."""

import re
import subprocess


def run(text, *flags):
    done = subprocess.run(
        ["uop-run", *flags], input=text, text=True, capture_output=True
    )
    assert done.returncode == bool(done.stderr), done.stderr[-500:]
    return done.stdout + done.stderr


def accept(text, ending, *flags):
    said = run(text, *flags)
    assert said.rstrip().endswith(ending), said[:500]


def refuse(text, message):
    said = run(text)
    assert re.match(rf"<stdin>:\d+:\d+: error: .*{message}", said), said[:500]


def count_up(shape):
    type = f"tensor<{'x'.join(map(str, shape))}xi8>"
    return f"""func.func @f(%x: {type}) -> {type} {{
      %zeros = arith.subi %x, %x : {type}
      %y = math.ctlz %zeros : {type}
      return %y : {type}
    }}"""


accept(count_up([1] * 63 + [2]), "= 8 8")
refuse(count_up([1] * 65), "the rank is 65, but the limit is 64")
accept(count_up(["?"] * 16), "= 8", "--dims=1")
refuse(count_up(["?"] * 17), "17 dimensions are dynamic, but the limit is 16")
refuse(count_up([2**25, 2**25]), "256 TiB of memory")
refuse(count_up([0, 2**40, 2**40]), "256 TiB of memory")
refuse(f"uop.kernel @k(%x: memref<{2**62}x8xi8>) {{}}", "256 TiB of memory")
refuse(
    f"uop.kernel @k() {{ uop.range %i = loop 0 : {2**63 - 1} {{}} }}",
    f"an axis has extent {2**63 - 1}, but the limit is {2**48}",
)


def nest(depth):
    """The innermost ops are in `depth` regions."""
    text = "%r = arith.addi %x, %x : i32"
    for level in range(depth - 1):
        name = f"%r{level - 1}" if level else "%r"
        text = f"""%r{level} = scf.if %c -> i32 {{ {text}
          scf.yield {name} : i32 }} else {{ scf.yield %x : i32 }}"""
    head = "func.func @f(%x: i32, %c: i1) -> i32"
    return f"{head} {{ {text}\n return %r{depth - 2} : i32 }}"


accept(nest(128), "= 6", "--input=3", "--input=true")
refuse(nest(129), "regions and calls nest deeper than 128")
refuse(nest(2000), "brackets nest deeper than 512")
for bracket in ("[", "{a = ", "tuple<"):
    refuse("module attributes {a = " + bracket * 100000, "brackets nest deeper")
# These open nothing.
quiet = "// " + "[" * 600 + '\nmodule attributes {uop.a = "\\\\\\"' + "(" * 600 + '"}'
sets = "".join(f"#s{n} = affine_set<(i) : (i <= 3, i >= 0)>\n" for n in range(600))
accept(f"{sets}{quiet} {{ {count_up([1])} }}", "= 8")


def chain(depth, calls):
    """Each function calls the next, `calls` times."""
    text = "func.func private @f0(%v0: i32) -> i32 { return %v0 : i32 }"
    for level in range(1, depth + 1):
        body = "".join(
            f"%v{n + 1} = call @f{level - 1}(%v{n}) : (i32) -> i32\n"
            for n in range(calls)
        )
        head = f"func.func {'private' * (level != depth)} @f{level}(%v0: i32) -> i32"
        text += f"\n{head} {{ {body} return %v{calls} : i32 }}"
    return text


accept(chain(63, 1), "= 3", "--input=3")
refuse(chain(64, 1), "regions and calls nest deeper than 128")
refuse(chain(40, 2), "once calls are inlined, but the limit is 4000000")

# A size that is squared again and again is not multiplied out.
steps = "".join(
    f"%w{n} = arith.addi %v{n}, %one : index\n"
    f"%v{n + 1} = arith.muli %v{n}, %w{n} : index\n"
    for n in range(40)
)
value = 1
for _ in range(40):
    value = (value * (value + 1) + 2**63) % 2**64 - 2**63
accept(
    f"""func.func @f(%x: tensor<?xf32>) -> index {{
      %zero = arith.constant 0 : index
      %one = arith.constant 1 : index
      %v0 = tensor.dim %x, %zero : tensor<?xf32>
      {steps} return %v40 : index
    }}""",
    f"= {value}",
    "--dims=1",
)
