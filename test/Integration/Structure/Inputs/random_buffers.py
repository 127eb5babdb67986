# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Prints random programs on overlapping views, for check_values.py.

Usage: random_buffers.py FIRST_SEED COUNT

Each statement is made twice: as MLIR, and as a function that does it in NumPy.
"""

import itertools
import random
import sys

import numpy as np

SIDE = 6
WHOLE = f"memref<{SIDE}x{SIDE}xi32>"
BUFFERS = ["%a", "%b", "%t"]


class Program:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.names = (f"%v{number}" for number in itertools.count())
        self.lines = []

    def define(self, text):
        name = next(self.names)
        self.lines.append(f"{name} = {text}")
        return name

    def index(self, counters):
        return self.random.choice([*counters, "%c0", "%c1", "%c2"])

    def view(self, shape, counters):
        buffer = self.random.choice(BUFFERS)
        if shape == (SIDE, SIDE):
            return buffer, WHOLE, lambda state: state[buffer]
        (rows, columns), i, j = shape, self.index(counters), self.index(counters)
        type = f"memref<{rows}x{columns}xi32, strided<[{SIDE}, 1], offset: ?>>"
        name = self.define(
            f"memref.subview {buffer}[{i}, {j}] [{rows}, {columns}] [1, 1]"
            f" : {WHOLE} to {type}"
        )
        return (
            name,
            type,
            lambda state: state[buffer][state[i] :, state[j] :][:rows, :columns],
        )

    def structured(self, counters):
        shape = self.random.choice([(1, 4), (3, 3), (4, 4), (SIDE, SIDE)])
        (x, xt, lhs), (y, yt, rhs), (z, zt, out) = (
            self.view(shape, counters) for _ in range(3)
        )
        kinds = ["copy", "sub"] + ["matmul"] * (shape[0] == shape[1])
        kind = self.random.choice(kinds)
        if kind == "copy":
            self.lines.append(f"memref.copy {x}, {z} : {xt} to {zt}")
        else:
            self.lines.append(
                f"linalg.{kind} ins({x}, {y} : {xt}, {yt}) outs({z} : {zt})"
            )
        compute = {
            "copy": lambda state: lhs(state).copy(),
            "sub": lambda state: lhs(state) - rhs(state),
            "matmul": lambda state: out(state) + lhs(state) @ rhs(state),
        }[kind]
        return lambda state: np.copyto(out(state), compute(state))

    def element(self, counters):
        buffer = self.random.choice(BUFFERS)
        i, j = self.index(counters), self.index(counters)
        return (
            f"{buffer}[{i}, {j}] : {WHOLE}",
            lambda state: state[buffer][state[i], state[j], ...],
        )

    def scalar(self, counters):
        (x, lhs), (y, rhs), (z, out) = (self.element(counters) for _ in range(3))
        x, y = self.define(f"memref.load {x}"), self.define(f"memref.load {y}")
        value = self.define(f"arith.addi {x}, {y} : i32")
        self.lines.append(f"memref.store {value}, {z}")
        return lambda state: np.copyto(out(state), lhs(state) + rhs(state))

    def loop(self, counters, depth, kinds):
        counter = next(self.names)
        self.lines.append(f"scf.for {counter} = %c0 to %c3 step %c1 {{")
        body = self.block([*counters, counter], depth + 1, kinds)
        self.lines.append("}")

        def run(state):
            for state[counter] in range(3):
                body(state)

        return run

    def branch(self, counters, depth, kinds):
        place, element = self.element(counters)
        value = self.define(f"memref.load {place}")
        odd = self.define(f"arith.trunci {value} : i32 to i1")
        self.lines.append(f"scf.if {odd} {{")
        first = self.block(counters, depth + 1, kinds)
        self.lines.append("} else {")
        second = self.block(counters, depth + 1, kinds)
        self.lines.append("}")
        return lambda state: (first if element(state) & 1 else second)(state)

    def block(self, counters, depth, kinds):
        steps = []
        for _ in range(self.random.randint(1, 2) + 2 * (depth == 0)):
            if depth < 3 and self.random.random() < 0.4:
                nest = self.random.choice([self.loop, self.loop, self.branch])
                inner = self.random.choice([kinds, [self.scalar]])
                steps.append(nest(counters, depth, inner))
            else:
                steps.append(self.random.choice(kinds)(counters))
        return lambda state: [step(state) for step in steps]

    def print(self):
        run = self.block([], 0, [self.structured, self.structured, self.scalar])
        state = {f"%c{number}": number for number in range(3)}
        for buffer in BUFFERS[:2]:
            values = [self.random.randrange(-99, 99) for _ in range(SIDE * SIDE)]
            state[buffer] = np.int32(values).reshape(SIDE, SIDE)
            print(f"// INPUT: i32({state[buffer].tolist()})")
        state["%t"] = state["%a"].copy()
        # Both arguments are written, so that both are results.
        state["%a"][5, 5] = state["%b"][5, 5] = 5
        run(state)
        for buffer in ["%t", "%a", "%b"]:
            print(f"// RESULT: i32({state[buffer].tolist()})")
        print(f"func.func @main(%a: {WHOLE}, %b: {WHOLE}) -> {WHOLE} {{")
        for number in range(SIDE):
            print(f"%c{number} = arith.constant {number} : index")
        print(f"%t = memref.alloc() : {WHOLE}")
        print(f"memref.copy %a, %t : {WHOLE} to {WHOLE}")
        print("%five = arith.constant 5 : i32")
        for buffer in BUFFERS[:2]:
            print(f"memref.store %five, {buffer}[%c5, %c5] : {WHOLE}")
        print(*self.lines, f"return %t : {WHOLE}", "}", sep="\n")


if __name__ == "__main__":
    np.seterr(all="ignore")
    first, count = map(int, sys.argv[1:])
    for seed in range(first, first + count):
        if seed != first:
            print("// -----")
        Program(seed).print()
