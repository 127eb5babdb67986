# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Rewrites the ops of a graph that torch-mlir would get wrong."""

import math
from collections.abc import Sequence
from itertools import pairwise, product
from typing import Any

import torch
from torch.fx import Graph, Node
from torch.fx.experimental.symbolic_shapes import statically_known_true

aten, collapse = torch.ops.aten, torch.ops.prims.collapse.default


def _add(origin: Node, op: Any, value: Any, *operands: Any) -> Node:
    node = origin.graph.call_function(op, operands)
    node.meta = origin.meta | {"val": value, "tensor_meta": None}
    return node


def _find_cuts(old: Sequence[Any], new: Sequence[Any]) -> list[tuple[int, int]]:
    """Returns places in both shapes that have as many elements before them."""
    cuts = [(0, 0)]
    for i, j in product(range(1, len(old)), range(1, len(new))):
        is_later = i > cuts[-1][0] and j > cuts[-1][1]
        if is_later and statically_known_true(math.prod(old[:i]) == math.prod(new[:j])):
            cuts.append((i, j))
    return [*cuts, (len(old), len(new))]


def _regroup(view: Node) -> None:
    """torch-mlir forgets how dynamic sizes are related, and takes [?, ?, 16] to [?, 16]
    by assuming that one is 1. `collapse` and `unflatten` name their axes instead."""
    source, sizes = view.args
    value = view.meta["val"]
    old, new = source.meta["val"].shape, value.shape
    if all(sum(not isinstance(x, int) for x in shape) < 2 for shape in (old, new)):
        return
    for (i, j), (i_end, j_end) in pairwise(_find_cuts(old, new)):
        if i_end - i > 1:
            shape = (*new[:j], math.prod(old[i:i_end]), *old[i_end:])
            source = _add(
                view, collapse, value.new_empty(shape), source, j, j + i_end - i - 1
            )
        if j_end - j > 1:
            shape = (*new[:j_end], *old[i_end:])
            source = _add(
                view,
                aten.unflatten.int,
                value.new_empty(shape),
                source,
                j,
                sizes[j:j_end],
            )
    view.replace_all_uses_with(source)
    view.graph.erase_node(view)


def _wrap_indices(put: Node) -> None:
    """torch-mlir does not count a negative index from the end when it writes."""
    target, indices = put.args[0], list(put.args[1])
    axis = 0
    for position, index in enumerate(indices):
        value = index and index.meta["val"]
        if index and value.dtype in (torch.bool, torch.uint8):
            axis += value.dim()
            continue
        if index:
            size = target.meta["val"].shape[axis]
            if not isinstance(size, int):
                size = _add(put, aten.sym_size.int, size, target, axis)
            signs = value.new_empty(value.shape, dtype=torch.bool)
            is_negative = _add(put, aten.lt.Scalar, signs, index, 0)
            moved = _add(put, aten.add.Scalar, value, index, size)
            indices[position] = _add(
                put, aten.where.self, value, is_negative, moved, index
            )
        axis += 1
    put.update_arg(1, indices)


def repair(graph: Graph) -> None:
    for op, rewrite in (
        (aten.view.default, _regroup),
        (aten._unsafe_view.default, _regroup),
        (aten.index_put.default, _wrap_indices),
    ):
        for node in graph.find_nodes(op="call_function", target=op):
            with graph.inserting_before(node):
                rewrite(node)
