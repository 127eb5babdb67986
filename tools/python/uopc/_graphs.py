# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Divides a graph of ATen ops between uopc and PyTorch.

Views, constants and arithmetic on sizes cost nothing, so they belong to neither: they
are copied to wherever they are used. Only whole tensors then pass between the two.
"""

import operator
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from typing import Any

import torch
from torch.fx import Graph, GraphModule, Node


def get_producer(node: Node) -> Node:
    """Returns the op itself, for one of several results."""
    return node.args[0] if node.target is operator.getitem else node


def is_free(node: Node) -> bool:
    op = get_producer(node).target
    if node.op == "get_attr" or getattr(op, "is_view", False):
        return True
    is_size = isinstance(node.meta.get("val"), torch.SymInt | torch.SymBool | int)
    return node.op == "call_function" and is_size and not reads_elements(node)


def reads_elements(node: Node) -> bool:
    return node.target is torch.ops.aten._local_scalar_dense.default


def _copy(
    node: Node,
    graph: Graph,
    copies: dict[Node, Node],
    find: Callable[[Node], Node | None] = lambda _: None,
) -> Node:
    """Copies what `node` needs too, unless `find` has something in its place."""
    if node not in copies:
        copies[node] = find(node) or graph.node_copy(
            node, lambda operand: _copy(operand, graph, copies, find)
        )
    return copies[node]


@dataclass
class Subgraph:
    """`inputs` and `outputs` are nodes of the graph that it came from."""

    module: GraphModule
    inputs: list[Node]
    outputs: list[Node]


def _find_sources(nodes: Iterable[Node], refused: Collection[Node]) -> list[Node]:
    """Returns what `nodes` take from others, looking through those that are free."""
    seen = set(nodes)
    pending = list(seen)
    sources: list[Node] = []
    while pending:
        for operand in set(pending.pop().all_input_nodes) - seen:
            seen.add(operand)
            is_copied = is_free(operand) and operand not in refused
            (pending if is_copied else sources).append(operand)
    return sorted(sources)


def extract(
    nodes: list[Node], outputs: list[Node], refused: Collection[Node]
) -> Subgraph:
    graph = Graph()
    copies: dict[Node, Node] = {}
    sources = _find_sources(nodes, refused)
    # A size is read off a tensor where it can be, so that uopc sees them to be equal.
    axes: dict[str, tuple[Node, int]] = {}
    for source in sources:
        for axis, size in enumerate(getattr(source.meta["val"], "shape", ())):
            axes.setdefault(str(size), (source, axis))

    def find_axis(node: Node) -> tuple[Node, int] | None:
        value = node.meta.get("val")
        return axes.get(str(value)) if isinstance(value, torch.SymInt) else None

    def find(node: Node) -> Node | None:
        if not (found := find_axis(node)):
            return None
        size = graph.call_function(
            torch.ops.aten.sym_size.int, (copies[found[0]], found[1])
        )
        size.meta["val"] = node.meta["val"]
        return size

    inputs = [source for source in sources if not find_axis(source)]
    for source in inputs:
        copies[source] = graph.placeholder(source.name)
        copies[source].meta["val"] = source.meta["val"]
    for node in nodes:
        _copy(node, graph, copies, find)
    graph.output([copies[node] for node in outputs])
    return Subgraph(GraphModule(nodes[0].graph.owning_module, graph), inputs, outputs)


def _assign_stages(graph: Graph, refused: Collection[Node]) -> dict[int, list[Node]]:
    """Puts each op in the first stage that it can be. The odd ones are uopc's."""
    numbers: dict[Node, int] = {}
    stages = defaultdict(list)
    last_refused = 0
    for node in graph.nodes:
        number = max((numbers[operand] for operand in node.all_input_nodes), default=0)
        if node in refused or node.op == "output":
            # They keep their order, as they may draw random numbers.
            number = last_refused = max(number + number % 2, last_refused)
        elif node.op != "placeholder" and not is_free(node):
            number |= 1
        numbers[node] = number
        if node in refused or not is_free(node):
            stages[number].append(node)
    return dict(sorted(stages.items()))


def divide(
    module: GraphModule,
    refused: Collection[Node],
    build: Callable[[Subgraph, list[Node]], Callable[..., Any] | None],
) -> GraphModule:
    """Returns a graph that calls what `build` makes of each stretch with no refused
    op. If it makes nothing, the stretch stays as it is."""
    stages = _assign_stages(module.graph, refused)
    needed = {
        source for nodes in stages.values() for source in _find_sources(nodes, refused)
    }
    graph = Graph()
    copies: dict[Node, Node] = {}
    for number, nodes in stages.items():
        outputs = [node for node in nodes if node in needed]
        if number % 2 == 1 and outputs:
            part = extract(nodes, outputs, refused)
            if function := build(part, nodes):
                operands = (_copy(node, graph, copies) for node in part.inputs)
                call = graph.call_function(function, tuple(operands))
                for position, node in enumerate(outputs):
                    copies[node] = graph.call_function(
                        operator.getitem, (call, position)
                    )
                continue
        for node in nodes:
            _copy(node, graph, copies)
    return GraphModule(module, graph)
