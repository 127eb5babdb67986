# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The backend of `torch.compile(model, backend="uopc")`."""

import functools
import operator
import re
import warnings
from collections.abc import Callable, Collection, Sequence
from typing import Any

import torch
from functorch.compile import make_boxed_func
from torch._dynamo.backends.common import aot_autograd
from torch.fx import GraphModule, Node
from torch.fx.experimental.symbolic_shapes import free_unbacked_symbols
from torch.utils._pytree import tree_leaves, tree_map

from ._graphs import Subgraph, divide, extract, get_producer, is_free
from ._piece import Piece
from .export import tracing

__all__ = ["FallbackWarning", "backend"]

_ASSERT_METADATA = torch.ops.aten._assert_tensor_metadata.default
_OPTIONS = {"tf32", "precise", "demote_f64", "freeze"}


class FallbackWarning(UserWarning):
    """Some ops run in PyTorch. As an error, it stops the compilation."""


def _get_tensors(nodes: Sequence[Node]) -> list[torch.Tensor]:
    values = tree_leaves([node.meta.get("val") for node in nodes])
    return [value for value in values if isinstance(value, torch.Tensor)]


def _summarize(error: Exception) -> str:
    """Returns the first diagnostic, without its place in the intermediate text."""
    found = re.search(r"error: (?:.*\d+:\d+\S*: )?(.*)", str(error))
    return (found[1] if found else f"{type(error).__name__}: {error}").split("\n")[0][
        :200
    ]


def _describe(node: Node) -> str:
    places = re.findall(r'File "(.*)", line (\d+)', node.meta.get("stack_trace") or "")
    own = [place for place in places if not place[0].startswith(torch.__path__[0])]
    places = own or places
    return str(node.target) + (" at {}:{}".format(*places[-1]) if places else "")


def _find_objection(node: Node, device: torch.device) -> str | None:
    """Returns why an op should not even be tried."""
    op = node.target
    tensors = _get_tensors([node, *node.all_input_nodes])
    if not isinstance(op, torch._ops.OpOverload):
        return "it is not an ATen op"
    if torch.Tag.nondeterministic_seeded in op.tags:
        return "it draws from PyTorch's random numbers"
    if node.is_impure() or not _get_tensors([node]):
        return "it has effects, or gives no tensor"
    if "as_strided" in op.name():
        return "it depends on the layout of memory"
    if free_unbacked_symbols(tensors):
        return "a shape depends on data"
    if any(tensor.layout != torch.strided for tensor in tensors):
        return "a tensor is not dense"
    for tensor in tensors:
        if tensor.device != device or device.type not in ("cpu", "cuda"):
            return f"a tensor is on {tensor.device}"
    return None


class _Compilation:
    """Compiles one graph. The inputs at the positions in `weights` seldom change."""

    def __init__(
        self, module: GraphModule, weights: Collection[int], options: dict[str, Any]
    ) -> None:
        self.module, self.options = module, options
        inputs = module.graph.find_nodes(op="placeholder")
        self.weights = {
            node
            for position, node in enumerate(inputs)
            if position in weights and self._can_freeze(node.meta.get("val"))
        }
        calls = module.graph.find_nodes
        for node in calls(op="call_function", target=_ASSERT_METADATA):
            module.graph.erase_node(node)
        self.ops = [
            node
            for node in module.graph.nodes
            if node.op == "call_function"
            and node.target is not operator.getitem
            and (not is_free(node) or _get_tensors([node]))
        ]
        devices = [tensor.device for tensor in _get_tensors(self.ops)]
        gpus = (device for device in devices if device.type != "cpu")
        self.device = next(gpus, torch.device("cpu"))
        self.reasons = {
            node: reason
            for node in self.ops
            if (reason := _find_objection(node, self.device))
        }
        # The stretches that failed, each with its reason.
        self.failures: list[tuple[list[Node], str]] = []

    @staticmethod
    def _can_freeze(value: object) -> bool:
        return (
            isinstance(value, torch.Tensor)
            and value.dtype != torch.bool
            and not value.is_complex()
            and all(isinstance(size, int) for size in value.shape)
        )

    def _build(self, part: Subgraph, nodes: list[Node]) -> Piece | None:
        weights = [at for at, node in enumerate(part.inputs) if node in self.weights]
        try:
            return Piece(part.module, self.device, weights, self.options)
        except Exception as error:
            self.failures.append((nodes, _summarize(error)))
            return None

    def _divide(self) -> GraphModule:
        self.failures = []
        nodes = self.module.graph.nodes
        refused = {node for node in nodes if get_producer(node) in self.reasons}
        return divide(self.module, refused, self._build)

    def _try_alone(self, node: Node) -> str | None:
        results = [user for user in node.users if user.target is operator.getitem]
        operands = [
            x for x in node.all_input_nodes if x.op != "get_attr" and _get_tensors([x])
        ]
        part = extract([node, *results], results or [node], operands)
        try:
            Piece(part.module, self.device, (), self.options)
        except Exception as error:
            return _summarize(error)
        return None

    def _find_culprits(self) -> bool:
        """Tries each kind of op alone, and returns whether any fails."""

        def abstract(value: Any) -> Any:
            value = value.meta.get("val") if isinstance(value, Node) else value
            return (value.dtype, value.shape) if torch.is_tensor(value) else value

        verdicts: dict[str, str | None] = {}
        for node in self.ops:
            if node not in self.reasons:
                key = str((node.target, tree_map(abstract, (node.args, node.kwargs))))
                if key not in verdicts:
                    verdicts[key] = self._try_alone(node)
                if reason := verdicts[key]:
                    self.reasons[node] = reason
        return any(verdicts.values())

    def run(self) -> GraphModule:
        divided = self._divide()
        if self.failures and self._find_culprits():
            divided = self._divide()
        lines = [f"{_describe(node)}: {why}" for node, why in self.reasons.items()]
        for nodes, why in self.failures:
            lines.append(f"{len(nodes)} ops from {_describe(nodes[0])}: {why}")
        if lines:
            text = "\n  ".join(["uopc leaves these to PyTorch:", *dict.fromkeys(lines)])
            warnings.warn(text, FallbackWarning, stacklevel=1)
        return divided


def _loosen_views(module: GraphModule) -> None:
    """Attention gets other strides than Dynamo saw, which `view` may refuse."""
    for node in module.graph.find_nodes(op="call_method", target="view"):
        shape = tree_leaves((node.args[1:], node.kwargs))
        if not node.kwargs and not any(isinstance(x, torch.dtype) for x in shape):
            node.target = "reshape"
    module.recompile()


def backend(
    module: GraphModule,
    example_inputs: list[Any],
    options: dict[str, Any] | None = None,
) -> Callable[..., Any]:
    options = dict(options or {})
    if unknown := sorted(options.keys() - _OPTIONS):
        raise ValueError(f"uopc has no option {unknown[0]!r}, only {sorted(_OPTIONS)}")
    freezes = options.pop("freeze", True)

    def compile_graph(graph: GraphModule, _: object, has_weights: bool = False) -> Any:
        weights = ()
        if has_weights:
            weights = (
                torch._guards.TracingContext.get().fw_metadata.static_input_indices
            )
        return make_boxed_func(_Compilation(graph, weights, options).run().forward)

    _loosen_views(module)
    with tracing() as decompositions:
        compiled: Callable[..., Any] = aot_autograd(
            fw_compiler=compile_graph,
            inference_compiler=functools.partial(compile_graph, has_weights=freezes),
            decompositions=decompositions,
        )(module, example_inputs)
    return compiled
