# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Writes linalg on tensors as front ends do: one op for each step, none fused."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

Shape = tuple[int, ...]

POSITIVE_INFINITY = "0x7F800000"
NEGATIVE_INFINITIES = {"f32": "0xFF800000", "f64": "0xFFF0000000000000"}


class Size(int):
    """An extent that the program is not told: a multiple of a product of named ones."""

    names: tuple[str, ...]
    scale: int

    def __new__(cls, value: int, names: tuple[str, ...] = (), scale: int = 1) -> Size:
        size = super().__new__(cls, value)
        size.names, size.scale = names, scale
        return size

    def __mul__(self, other: int) -> Size:
        if isinstance(other, Size):
            return Size(
                int(self) * int(other),
                self.names + other.names,
                self.scale * other.scale,
            )
        return Size(int(self) * other, self.names, self.scale * other)

    __rmul__ = __mul__


def _join(items: Iterable[object]) -> str:
    return ", ".join(map(str, items))


def _dims(rank: int) -> list[str]:
    return [f"d{position}" for position in range(rank)]


def _operands(tensors: Sequence[Tensor]) -> str:
    return f"{_join(t.name for t in tensors)} : {_join(t.type for t in tensors)}"


@dataclass(frozen=True)
class TensorType:
    shape: Shape
    element: str

    def __str__(self) -> str:
        extents = ["?" if isinstance(n, Size) else str(n) for n in self.shape]
        return f"tensor<{'x'.join([*extents, self.element])}>"

    def to_static(self) -> TensorType:
        return TensorType(tuple(map(int, self.shape)), self.element)


class Function:
    """The body of a function, as it grows."""

    def __init__(self) -> None:
        self.ops: list[str] = []
        self.sizes: dict[str, str] = {}

    def add_argument(self, name: str, type: TensorType) -> Tensor:
        for position, size in enumerate(type.shape):
            if isinstance(size, Size) and size.names[0] not in self.sizes:
                index = self.append(f"arith.constant {position} : index")
                dim = self.append(f"tensor.dim {name}, {index} : {type}")
                self.sizes[size.names[0]] = dim
        return Tensor(self, name, type)

    def extent(self, size: int) -> str:
        """Returns a number, or the name of an index if it is dynamic."""
        if not isinstance(size, Size):
            return str(size)
        product = self.append(f"arith.constant {size.scale} : index")
        for name in size.names:
            product = self.append(f"arith.muli {product}, {self.sizes[name]} : index")
        return product

    def append(self, op: str, results: int = 1) -> str:
        """Adds an op, and returns the name of its results."""
        name = f"%{len(self.ops)}"
        self.ops.append(f"  {name}{f':{results}' if results > 1 else ''} = {op}\n")
        return name

    def define(self, op: str, type: TensorType) -> Tensor:
        """Adds an op whose text ends with its result's type."""
        return Tensor(self, self.append(f"{op} {type}"), type)

    def empty(self, shape: Shape, element: str) -> Tensor:
        sizes = _join(self.extent(n) for n in shape if isinstance(n, Size))
        return self.define(f"tensor.empty({sizes}) :", TensorType(shape, element))

    def fill(self, shape: Shape, value: str, element: str = "f32") -> Tensor:
        scalar = self.append(f"arith.constant {value} : {element}")
        out = self.empty(shape, element)
        return self.define(
            f"linalg.fill ins({scalar} : {element}) outs({_operands([out])}) ->",
            out.type,
        )

    def generic(
        self,
        inputs: Sequence[Tensor],
        outputs: Sequence[Tensor],
        body: Sequence[str],
        reduced: int | None = None,
    ) -> list[Tensor]:
        """Adds a linalg.generic. Inputs broadcast as in NumPy, and the body
        calls their elements %x0, %x1 and those of the outputs %o0, %o1."""
        space = outputs[0].shape if reduced is None else inputs[0].shape
        dims = _dims(len(space))
        kept = [dim for position, dim in enumerate(dims) if position != reduced]
        indices = [
            [
                dims[position] if extent == space[position] else "0"
                for position, extent in enumerate(t.shape, len(space) - len(t.shape))
            ]
            for t in inputs
        ] + [kept] * len(outputs)
        maps = _join(f"affine_map<({_join(dims)}) -> ({_join(i)})>" for i in indices)
        kinds = _join('"parallel"' if dim in kept else '"reduction"' for dim in dims)
        elements = _join(
            f"%{prefix}{position}: {t.element}"
            for prefix, tensors in (("x", inputs), ("o", outputs))
            for position, t in enumerate(tensors)
        )
        lines = [
            f"linalg.generic {{indexing_maps = [{maps}], iterator_types = [{kinds}]}}",
            f"    ins({_operands(inputs)}) outs({_operands(outputs)}) {{",
            f"^bb0({elements}):",
            *(f"  {line}" for line in body),
            f"}} -> ({_join(t.type for t in outputs)})",
        ]
        name = self.append("\n  ".join(lines), len(outputs))
        return [
            Tensor(self, f"{name}#{position}" if len(outputs) > 1 else name, t.type)
            for position, t in enumerate(outputs)
        ]


@dataclass(frozen=True)
class Tensor:
    """A value of a function. Arithmetic is on f32 and f64, and adding on i32 too."""

    function: Function
    name: str
    type: TensorType

    @property
    def shape(self) -> Shape:
        return self.type.shape

    @property
    def element(self) -> str:
        return self.type.element

    def _map(self, others: Sequence[Tensor], element: str, *body: str) -> Tensor:
        inputs = [self, *others]
        rank = max(len(t.shape) for t in inputs)
        padded = [(1,) * (rank - len(t.shape)) + t.shape for t in inputs]
        shape = tuple(map(max, zip(*padded, strict=True)))
        out = self.function.empty(shape, element)
        lines = [*body, f"linalg.yield %r : {element}"]
        return self.function.generic(inputs, [out], lines)[0]

    def _binary(self, op: str, other: Tensor | float) -> Tensor:
        type = self.element
        if isinstance(other, Tensor):
            return self._map([other], type, f"%r = {op} %x0, %x1 : {type}")
        digits = 17 if type == "f64" else 9
        constant = f"%c = arith.constant {other:.{digits}e} : {type}"
        return self._map([], type, constant, f"%r = {op} %x0, %c : {type}")

    def __add__(self, other: Tensor | float) -> Tensor:
        return self._binary(f"arith.add{self.element[0]}", other)

    def __sub__(self, other: Tensor | float) -> Tensor:
        return self._binary("arith.subf", other)

    def __mul__(self, other: Tensor | float) -> Tensor:
        return self._binary("arith.mulf", other)

    def __truediv__(self, other: Tensor | float) -> Tensor:
        return self._binary("arith.divf", other)

    def apply(self, op: str) -> Tensor:
        return self._map([], self.element, f"%r = {op} %x0 : {self.element}")

    def hide_future(self) -> Tensor:
        """Makes each element -inf whose column is past its row."""
        last = len(self.shape) - 1
        hidden = NEGATIVE_INFINITIES[self.element]
        return self._map(
            [],
            self.element,
            f"%row = linalg.index {last - 1} : index",
            f"%column = linalg.index {last} : index",
            "%seen = arith.cmpi sle, %column, %row : index",
            f"%hidden = arith.constant {hidden} : {self.element}",
            f"%r = arith.select %seen, %x0, %hidden : {self.element}",
        )

    @property
    def wide_element(self) -> str:
        """Returns the type that sums of such elements have."""
        return {"f64": "f64", "i8": "i32", "i32": "i32"}.get(self.element, "f32")

    def widen(self) -> Tensor:
        return self.to(self.wide_element)

    def to(self, element: str) -> Tensor:
        """Converts to f32, or from f32 to a narrower float."""
        if element == self.element:
            return self
        op = "extf" if element == "f32" else "truncf"
        if self.element.startswith("i"):
            op = "sitofp"
        return self._map(
            [], element, f"%r = arith.{op} %x0 : {self.element} to {element}"
        )

    def reshape(self, *shape: int) -> Tensor:
        flat = self
        if len(self.shape) > 1:
            flat = self.function.define(
                f"tensor.collapse_shape {self.name} [[{_join(range(len(self.shape)))}]]"
                f" : {self.type} into",
                TensorType((math.prod(shape),), self.element),
            )
        return self.function.define(
            f"tensor.expand_shape {flat.name} [[{_join(range(len(shape)))}]]"
            f" output_shape [{_join(map(self.function.extent, shape))}]"
            f" : {flat.type} into",
            TensorType(shape, self.element),
        )

    def transpose(self, *order: int) -> Tensor:
        out = self.function.empty(tuple(self.shape[i] for i in order), self.element)
        name = self.function.append(
            f"linalg.transpose ins({_operands([self])}) outs({_operands([out])})"
            f" permutation = [{_join(order)}]"
        )
        return Tensor(self.function, name, out.type)

    def _reduce(self, op: str, initial: str, axis: int, keep: bool) -> Tensor:
        axis %= len(self.shape)
        before, after = self.shape[:axis], self.shape[axis + 1 :]
        out = self.function.fill(before + after, initial, self.element)
        body = [
            f"%r = {op} %x0, %o0 : {self.element}",
            f"linalg.yield %r : {self.element}",
        ]
        [result] = self.function.generic([self], [out], body, axis)
        return result.reshape(*before, 1, *after) if keep else result

    def sum(self, axis: int = -1, keep: bool = False) -> Tensor:
        return self._reduce("arith.addf", "0.0", axis, keep)

    def max(self, axis: int = -1, keep: bool = False) -> Tensor:
        return self._reduce(
            "arith.maximumf", NEGATIVE_INFINITIES[self.element], axis, keep
        )

    def argmin(self) -> Tensor:
        """Returns the first place of the least element along the last axis."""
        axis = len(self.shape) - 1
        least = self.function.fill(self.shape[:axis], POSITIVE_INFINITY)
        place = self.function.fill(self.shape[:axis], "0", "i64")
        body = [
            f"%i = linalg.index {axis} : index",
            "%j = arith.index_cast %i : index to i64",
            "%m = arith.minimumf %x0, %o0 : f32",
            "%less = arith.cmpf olt, %x0, %o0 : f32",
            "%at = arith.select %less, %j, %o1 : i64",
            "linalg.yield %m, %at : f32, i64",
        ]
        return self.function.generic([self], [least, place], body, axis)[1]

    def _contract(self, op: str, other: Tensor, shape: Shape) -> Tensor:
        zero = "0" if self.wide_element == "i32" else "0.0"
        out = self.function.fill(shape, zero, self.wide_element)
        return self.function.define(
            f"{op} ins({_operands([self, other])}) outs({_operands([out])}) ->",
            out.type,
        )

    def __matmul__(self, other: Tensor) -> Tensor:
        op = "linalg.matmul" if len(self.shape) == 2 else "linalg.batch_matmul"
        return self._contract(op, other, self.shape[:-1] + other.shape[-1:])

    def convolve3x3(self, filters: Tensor) -> Tensor:
        """Convolves an NCHW image, padded so that it keeps its size."""
        batch, channels, height, width = self.shape
        zero = self.function.append(f"arith.constant 0.0 : {self.element}")
        padded = self.function.define(
            f"tensor.pad {self.name} low[0, 0, 1, 1] high[0, 0, 1, 1] {{\n"
            "  ^bb0(%i: index, %j: index, %k: index, %l: index):\n"
            f"    tensor.yield {zero} : {self.element}\n"
            f"  }} : {self.type} to",
            TensorType((batch, channels, height + 2, width + 2), self.element),
        )
        ones = "dense<1> : vector<2xi64>"
        return padded._contract(
            f"linalg.conv_2d_nchw_fchw {{dilations = {ones}, strides = {ones}}}",
            filters,
            (batch, filters.shape[0], height, width),
        )


Body = Callable[..., Tensor | tuple[Tensor, ...]]


def trace(
    body: Body, types: Sequence[TensorType], **options: str
) -> tuple[str, list[TensorType]]:
    """Returns `body` as a func.func of the same name, and its results' types."""
    function = Function()
    arguments = [function.add_argument(f"%arg{i}", t) for i, t in enumerate(types)]
    returned = body(*arguments, **options)
    results = [returned] if isinstance(returned, Tensor) else returned
    text = (
        f"func.func @{body.__name__}({_join(f'{t.name}: {t.type}' for t in arguments)})"
        f" -> ({_join(t.type for t in results)}) {{\n"
        f"{''.join(function.ops)}  return {_operands(results)}\n}}\n"
    )
    return text, [t.type.to_static() for t in results]
