# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Programs that try each shuffle and atomic, and what NumPy says they give."""

import numpy as np

THREADS = 128
SHUFFLES = ["indexed", "down", "up", "xor"]
ATOMICS = ["add", "sub", "minsi", "minui", "maxsi", "maxui", "and", "or", "xor"]
ATOMICS += ["exchange", "cas"]
MASKS = [0, 1, 5, 7, 8, 15, 16, 31, 32, 63, 64, 100, -1, -7, 2**31 - 1, -(2**31)]


def kernel(parameters, lines, groups=1):
    body = "\n".join(lines)
    return f"""uop.kernel @test({parameters}) attributes {{
        grid = array<i64: {groups}, 1, 1>, block = array<i64: {THREADS}, 1, 1>}} {{
      %t = uop.special lidx 0
      {body}
    }}"""


def masks():
    """Each mask for all lanes at once, and then one for each lane."""
    own = np.random.default_rng(0).integers(-8, 72, THREADS)
    return np.array([[mask] * THREADS for mask in MASKS] + [own], np.int32)


def shuffles(type):
    """Takes values, masks() and a result for each kind and mask."""
    rows = len(masks())
    values, table = f"memref<{THREADS}x{type}>", f"memref<{rows}x{THREADS}xi32>"
    results = f"memref<{len(SHUFFLES)}x{rows}x{THREADS}x{type}>"
    lines = [f"%c{n} = arith.constant {n} : index" for n in (0, 1, rows)]
    lines += [
        f"%x = uop.load %values[%t] : {values}",
        f"scf.for %row = %c0 to %c{rows} step %c1 {{",
        f"%mask = uop.load %masks[%row, %t] : {table}",
    ]
    for n, kind in enumerate(SHUFFLES):
        lines += [
            f"%{kind} = uop.shuffle {kind} %x, %mask : {type}",
            f"uop.store %{kind}, %out[{n}, %row, %t] : {results}",
        ]
    return kernel(f"%values: {values}, %masks: {table}, %out: {results}", lines + ["}"])


def shuffled(values, warp_size):
    mask, thread = masks().astype(np.int64), np.arange(THREADS)
    lane = thread % warp_size
    sources = [mask & (warp_size - 1)] + [
        np.where((mask >= 0) & (source >= 0) & (source < warp_size), source, lane)
        for source in (lane + mask, lane - mask, lane ^ mask)
    ]
    return values[thread - lane + np.array(sources)]


def atomics(type, space):
    """Takes operands, an element for each kind and thread, and the old values.

    Every other swap expects what it finds.
    """
    row = f"memref<{THREADS}x{type}>"
    table = f"memref<{len(ATOMICS)}x{THREADS}x{type}>"
    cells = f"{table[:-1]}, #uop.space<shared>>" if space == "shared" else table
    name = "%shared" if space == "shared" else "%cells"
    lines = [f"%shared = uop.buffer : {cells}"] if space == "shared" else []
    lines += [f"%x = uop.load %operands[%t] : {row}"]
    for n, kind in enumerate(ATOMICS):
        lines += [
            f"%start{n} = uop.load %cells[{n}, %t] : {table}",
            f"uop.store %start{n}, {name}[{n}, %t] : {cells}",
        ]
        if kind == "cas":
            lines += [
                "%even = uop.gate -(%t mod 2) >= 0",
                f"%guess = arith.select %even, %start{n}, %x : {type}",
            ]
        expecting = "expecting %guess" if kind == "cas" else ""
        lines += [
            "uop.barrier",
            f"%old{n} = uop.atomic {kind} {name}[{n}, %t], %x {expecting} : {cells}",
            "uop.barrier",
            f"%new{n} = uop.load {name}[{n}, %t] : {cells}",
            f"uop.store %new{n}, %cells[{n}, %t] : {table}",
            f"uop.store %old{n}, %olds[{n}, %t] : {table}",
        ]
    return kernel(f"%operands: {row}, %cells: {table}, %olds: {table}", lines)


def atomic_inputs(type):
    info = np.iinfo(type)
    numbers = np.random.default_rng(0).integers(
        info.min, info.max, (len(ATOMICS) + 1, THREADS), type
    )
    return [numbers[0], numbers[1:], np.zeros_like(numbers[1:])]


def updated(operands, cells):
    def unsigned(function):
        type = f"u{cells.itemsize}"
        return lambda a, b: function(a.view(type), b.view(type)).view(cells.dtype)

    updates = [np.add, np.subtract, np.minimum, unsigned(np.minimum), np.maximum]
    updates += [unsigned(np.maximum), np.bitwise_and, np.bitwise_or, np.bitwise_xor]
    updates += [lambda _, b: b, lambda a, b: np.where(np.arange(THREADS) % 2, a, b)]
    return np.array(
        [update(row, operands) for update, row in zip(updates, cells, strict=True)]
    )


def ballots(conditions, warp_size):
    warps = conditions.reshape(-1, warp_size).astype(np.uint64)
    bits = (warps << np.arange(warp_size, dtype=np.uint64)).sum(1)
    return bits.repeat(warp_size).reshape(conditions.shape).view(np.int64)


def distances(edges):
    """Returns each node's distance from node 0, or -1."""
    result = np.full(len(edges), -1, np.int32)
    frontier, level = np.array([0]), 0
    while frontier.size:
        result[frontier] = level
        reached = np.unique(edges[frontier])
        frontier, level = reached[result[reached] < 0], level + 1
    return result
