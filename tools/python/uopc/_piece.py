# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""A part of a PyTorch graph that runs as one uopc function."""

import functools
import logging
import threading
from collections.abc import Collection, Sequence
from typing import Any

import torch
from torch._subclasses.fake_tensor import unset_fake_temporarily
from torch.fx import GraphModule

from . import Function, compile
from ._weights import identify
from .export import lower

log = logging.getLogger("uopc")


def _find_order(value: torch.Tensor) -> list[int] | None:
    """Returns the axes from the outermost in memory, unless that is their own order."""
    strides = [getattr(stride, "node", stride) for stride in value.stride()]
    hints = [getattr(stride, "hint", stride) for stride in strides]
    order = sorted(range(value.dim()), key=lambda axis: -hints[axis])
    long = [axis for axis in order if str(value.shape[axis]) != "1"]
    return None if long == sorted(long) else order


class Piece:
    """Compiles `graph`, or raises why it cannot. The inputs at the positions in
    `weights` become constants in the first call, and are watched from then on."""

    def __init__(
        self,
        graph: GraphModule,
        device: torch.device,
        weights: Collection[int],
        options: dict[str, Any],
    ) -> None:
        self.__name__ = "uopc_piece"
        self.is_on_gpu = device.type != "cpu"
        kind = "hip" if torch.version.hip else device.type
        name = f"{kind}:{device.index}" if self.is_on_gpu else "cpu"
        values = [node.meta["val"] for node in graph.graph.output_node().args[0]]
        self.layouts = [(value.dtype, _find_order(value)) for value in values]
        # Results are PyTorch's, and on its stream, only if an input is.
        self.extra = []
        inputs = graph.graph.find_nodes(op="placeholder")
        if not any(
            torch.is_tensor(node.meta["val"]) and at not in weights
            for at, node in enumerate(inputs)
        ):
            with graph.graph.inserting_before(graph.graph.output_node()):
                graph.graph.placeholder("unused").meta["val"] = values[0].new_empty(1)
            with unset_fake_temporarily():
                self.extra.append(torch.empty(1, dtype=values[0].dtype, device=device))
        self.compile = functools.partial(compile, lower(graph), device=name, **options)
        # The function, and what the weights that it holds were.
        self.current: tuple[Function, dict[int, object]] = self.compile(), {}
        self.lock = threading.Lock()
        self.has_weights = bool(weights)
        self.candidates = set(weights)
        self.changed: set[int] = set()

    def _freeze(self, inputs: tuple[Any, ...]) -> None:
        """A weight that changes once has been loaded. One that does so again is being
        trained, or differs between modules that share this code, and stays an input."""
        old = self.current[1]
        states: dict[int, object] = {}
        for position in sorted(self.candidates):
            state = identify(inputs[position])
            is_new = position in old and state != old[position]
            if state is not None and not (is_new and position in self.changed):
                states[position] = state
            if is_new:
                self.changed.add(position)
        if left := len(self.candidates) - len(states):
            log.info("%d weights stay inputs, as they change or are shared", left)
        if states != old:
            constants = {at: inputs[at].detach().cpu() for at in states}
            function = self.compile(constants=constants)
            self.current = function, states
        self.candidates = set(states)

    def _select(self, inputs: tuple[Any, ...]) -> tuple[Function, Sequence[Any]]:
        """Returns the function for these weights, and the inputs that it takes."""
        with self.lock:
            states = self.current[1]
            if len(states) != len(self.candidates) or any(
                identify(inputs[at]) != state for at, state in states.items()
            ):
                self._freeze(inputs)
            function, states = self.current
        return function, [x for at, x in enumerate(inputs) if at not in states]

    def __call__(self, *inputs: Any) -> list[torch.Tensor]:
        function, rest = (
            self._select(inputs) if self.has_weights else (self.current[0], inputs)
        )
        results = function(*map(self._prepare, rest), *self.extra)
        if len(self.layouts) == 1:
            results = (results,)
        return list(map(self._finish, results, self.layouts))

    def _prepare(self, value: Any) -> Any:
        if not isinstance(value, torch.Tensor):
            return value
        if value.requires_grad or value.is_neg() or value.is_conj():
            value = value.detach().resolve_conj().resolve_neg()
        return value.contiguous() if self.is_on_gpu else value

    @staticmethod
    def _finish(
        result: torch.Tensor, layout: tuple[torch.dtype, list[int] | None]
    ) -> torch.Tensor:
        """Gives a result the type and the strides that later ops were traced with."""
        dtype, order = layout
        if result.dtype != dtype:
            result = result.view(dtype)
        if order is None:
            return result
        ordered = torch.empty_permuted(
            result.shape, order, dtype=dtype, device=result.device
        )
        return ordered.copy_(result)
