# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Draws linalg programs, and works out their results with NumPy.

Every value is a small integer, whatever its type. Sums are then exact in any
order, and results can be compared for equality.
"""

import math
import random
from dataclasses import dataclass

import ml_dtypes
import numpy as np

DTYPES = {
    "f32": np.float32,
    "f64": np.float64,
    "f16": np.float16,
    "bf16": ml_dtypes.bfloat16,
    "i8": np.int8,
    "i32": np.int32,
    "i64": np.int64,
}
EXTENTS = [1, 2, 3, 4, 5, 7, 8, 12, 16, 17, 24, 31, 32, 33, 48, 64, 67, 96, 128, 130]
LONG_EXTENTS = [256, 300, 512, 1000, 1024, 2049, 4096, 20000, 70001]
LIMIT = 40


@dataclass
class Tensor:
    name: str
    data: np.ndarray
    element: str
    # The axes whose extents the type leaves out.
    dynamic: frozenset = frozenset()

    @property
    def shape(self):
        return self.data.shape

    @property
    def type(self):
        return tensor_type(self.shape, self.element, self.dynamic)


def tensor_type(shape, element, dynamic=()):
    extents = ("?x" if axis in dynamic else f"{n}x" for axis, n in enumerate(shape))
    return "tensor<" + "".join(extents) + element + ">"


def joined(items):
    return ", ".join(map(str, items))


def is_float(element):
    return not element.startswith("i")


def literal(value, element):
    return f"{float(value) if is_float(element) else value} : {element}"


class Program:
    def __init__(self, rng, elements, is_dynamic=False):
        self.rng = rng
        # Choices of its own, so that a seed gives one program either way.
        self.hider = random.Random(hash(rng.getstate()[1]))
        self.hidden_share = self.hider.choice([0.4, 0.8, 1]) * is_dynamic
        # Extents that have been hidden, each with a tensor and an axis that has it.
        self.hidden = {}
        self.elements = elements
        self.element = rng.choice(["f32", "f32", "f32", "i32", "f64", "i64"])
        self.lines = []
        self.inputs = []
        self.values = [self.input(self.draw_shape(rng.randint(1, 4)))]
        steps = [
            *[self.binary, self.reduce, self.matmul, self.center] * 2,
            *[self.transpose, self.reshape, self.slice, self.pad, self.concat],
            *[self.insert, self.argmax, self.convolve, self.gather, self.remainder],
        ]
        for _ in range(rng.randint(1, 6)):
            x = self.values[-1] if rng.random() < 0.8 else rng.choice(self.values)
            result = rng.choice(steps)(x)
            if result is not None:
                self.values.append(self.clamp(result))
        self.results = [self.values[-1]]
        if rng.random() < 0.3:
            self.results.append(rng.choice(self.values))

    def text(self):
        arguments = joined(f"{x.name}: {x.type}" for x in self.inputs)
        types = joined(x.type for x in self.results)
        names = joined(x.name for x in self.results)
        body = "\n  ".join([*self.lines, f"return {names} : {types}"])
        return f"func.func @main({arguments}) -> ({types}) {{\n  {body}\n}}\n"

    def draw_extent(self, most):
        pool = EXTENTS + LONG_EXTENTS * (self.rng.random() < 0.3)
        return self.rng.choice([n for n in pool if n <= max(most, 1)])

    def draw_shape(self, rank):
        shape = []
        for _ in range(rank):
            shape.append(self.draw_extent(self.elements // math.prod(shape)))
        self.rng.shuffle(shape)
        return tuple(shape)

    def input(self, shape, element=None, low=-3, high=4):
        data = np.random.default_rng(self.rng.getrandbits(32)).integers(
            low, high, shape
        )
        name = f"%in{len(self.inputs)}"
        dynamic = frozenset(axis for axis in range(len(shape)) if self.hides())
        tensor = Tensor(name, np.asarray(data), element or self.element, dynamic)
        self.inputs.append(self.note(tensor))
        return tensor

    def hides(self):
        return self.hider.random() < self.hidden_share

    def note(self, x):
        for axis in x.dynamic:
            self.hidden[x.shape[axis]] = x, axis
        return x

    def dim(self, x, axis):
        index = self.emit(f"arith.constant {axis} : index")
        return self.emit(f"tensor.dim {x.name}, {index} : {x.type}")

    def index_op(self, op, name, number):
        return self.emit(f"arith.{op} {name}, {self.constant(number, 'index')} : index")

    def emit(self, text):
        self.lines.append(f"%v{len(self.lines)} = {text}")
        return f"%v{len(self.lines) - 1}"

    def define(self, data, text, element=None, dynamic=()):
        """`text` may name the result's type as {type}."""
        data, element = np.asarray(data), element or self.element
        text = text.replace("{type}", tensor_type(data.shape, element, dynamic))
        return self.note(Tensor(self.emit(text), data, element, frozenset(dynamic)))

    def constant(self, value, element=None):
        return self.emit(f"arith.constant {literal(value, element or self.element)}")

    def full(self, shape, value, element=None):
        element = element or self.element
        dynamic = [axis for axis, n in enumerate(shape) if n in self.hidden]
        sizes = joined(self.dim(*self.hidden[shape[axis]]) for axis in dynamic)
        text = f"tensor.empty({sizes}) : {{type}}"
        empty = self.define(np.zeros(shape), text, element, dynamic)
        return self.define(
            np.full(shape, value),
            f"linalg.fill ins({self.constant(value, element)} : {element}) "
            f"outs({empty.name} : {{type}}) -> {{type}}",
            element,
            dynamic,
        )

    def op(self, for_floats, for_integers):
        name = for_floats if is_float(self.element) else for_integers
        return f"arith.{name}"

    def generic(self, ins, outs, maps, body, data, reduced=()):
        """Returns the last result. The body's arguments are %a, %b and so on."""
        rank = max(x.data.ndim for x in ins + outs)
        dims = joined(f"d{n}" for n in range(rank))
        maps = joined(
            f"affine_map<({dims}) -> ({joined(f'd{n}' for n in used)})>"
            for used in maps
        )
        kinds = joined(
            '"reduction"' if n in reduced else '"parallel"' for n in range(rank)
        )
        block = joined(
            f"%{c}: {x.element}" for c, x in zip("abcd", ins + outs, strict=False)
        )
        name = f"%v{len(self.lines)}"
        self.lines.append(
            f"{name}:{len(outs)} = linalg.generic "
            f"{{indexing_maps = [{maps}], iterator_types = [{kinds}]}} "
            f"ins({joined(x.name for x in ins)} : {joined(x.type for x in ins)}) "
            f"outs({joined(x.name for x in outs)} : {joined(x.type for x in outs)}) "
            f"{{ ^bb0({block}): {body} }} -> ({joined(x.type for x in outs)})"
        )
        last = outs[-1]
        name += f"#{len(outs) - 1}"
        return Tensor(name, np.asarray(data), last.element, last.dynamic)

    def map(self, x, body, data, element=None):
        element = element or x.element
        every = range(x.data.ndim)
        out = self.full(x.shape, 0, element)
        body += f" linalg.yield %r : {element}"
        return self.generic([x], [out], [every, every], body, data)

    def clamp(self, x):
        if np.abs(x.data).max(initial=0) <= LIMIT:
            return x
        # A remainder keeps the values varied.
        body = f"%r = {self.op('remf', 'remsi')} %a, {self.constant(LIMIT)}"
        return self.map(x, f"{body} : {x.element}", np.fmod(x.data, LIMIT))

    def convert(self, x, element):
        if element == x.element:
            return x
        if is_float(element) != is_float(x.element):
            op = "sitofp" if is_float(element) else "fptosi"
        elif np.dtype(DTYPES[element]).itemsize < np.dtype(DTYPES[x.element]).itemsize:
            op = "truncf" if is_float(element) else "trunci"
        else:
            op = "extf" if is_float(element) else "extsi"
        body = f"%r = arith.{op} %a : {x.element} to {element}"
        return self.map(x, body, x.data, element)

    def draw_axes(self, x):
        return [n for n in range(x.data.ndim) if self.rng.random() < 0.5]

    def combine(self, x, y, kept):
        """Applies an op to `x` and to `y`, which has the `kept` axes of `x`."""
        op, function = self.rng.choice(
            [
                (self.op("addf", "addi"), np.add),
                (self.op("subf", "subi"), np.subtract),
                (self.op("mulf", "muli"), np.multiply),
                (self.op("maximumf", "maxsi"), np.maximum),
            ]
        )
        every = range(x.data.ndim)
        spread = y.data.reshape([x.shape[n] if n in kept else 1 for n in every])
        body = f"%r = {op} %a, %b : {x.element} linalg.yield %r : {x.element}"
        out = self.full(x.shape, 0)
        data = function(x.data, spread)
        return self.generic([x, y], [out], [every, kept, every], body, data)

    def binary(self, x):
        twins = [y for y in self.values if y.shape == x.shape]
        if self.rng.random() < 0.4:
            return self.combine(x, self.rng.choice(twins), range(x.data.ndim))
        kept = self.draw_axes(x) if self.rng.random() < 0.6 else range(x.data.ndim)
        narrow = self.rng.choice([self.element, self.element, "i8", "bf16"])
        y = self.input([x.shape[n] for n in kept], narrow)
        return self.combine(x, self.convert(y, self.element), kept)

    def remainder(self, x):
        if is_float(x.element):
            return None
        y = self.input(x.shape, low=1, high=9)
        every = range(x.data.ndim)
        body = f"%r = arith.remsi %a, %b : {x.element} linalg.yield %r : {x.element}"
        data = np.fmod(x.data, y.data)
        return self.generic([x, y], [self.full(x.shape, 0)], [every] * 3, body, data)

    def reduce(self, x, axes=None):
        axes = tuple(self.draw_axes(x) if axes is None else axes)
        start = self.rng.randint(-5, 5)
        op, data = self.rng.choice(
            [
                *[(self.op("addf", "addi"), start + x.data.sum(axes))] * 3,
                (self.op("subf", "subi"), start - x.data.sum(axes)),
                (self.op("maximumf", "maxsi"), x.data.max(axes, initial=start)),
                (self.op("minnumf", "minsi"), x.data.min(axes, initial=start)),
            ]
        )
        kept = [n for n in range(x.data.ndim) if n not in axes]
        body = f"%r = {op} %b, %a : {x.element} linalg.yield %r : {x.element}"
        out = self.full(np.shape(data), start)
        return self.generic([x], [out], [range(x.data.ndim), kept], body, data, axes)

    def center(self, x):
        """Combines each row with a reduction of it, as a softmax does."""
        axes = self.draw_axes(x)
        kept = [n for n in range(x.data.ndim) if n not in axes]
        return self.combine(x, self.clamp(self.reduce(x, axes)), kept)

    def argmax(self, x):
        if x.data.ndim == 0:
            return None
        axis = self.rng.randrange(x.data.ndim)
        kept = [n for n in range(x.data.ndim) if n != axis]
        data = x.data.argmax(axis)
        t = x.element
        greater = "arith.cmpf ogt" if is_float(t) else "arith.cmpi sgt"
        body = (
            f"%i = linalg.index {axis} : index %j = arith.index_cast %i : index to i32 "
            f"%g = {greater}, %a, %b : {t} %m = arith.select %g, %a, %b : {t} "
            f"%k = arith.select %g, %j, %c : i32 linalg.yield %m, %k : {t}, i32"
        )
        outs = [self.full(data.shape, -1000), self.full(data.shape, 0, "i32")]
        maps = [range(x.data.ndim), kept, kept]
        return self.convert(self.generic([x], outs, maps, body, data, [axis]), t)

    def draw_operand_type(self):
        narrow = {"f32": ["f32", "bf16", "f16"], "i32": ["i32", "i8"]}
        return self.rng.choice(narrow.get(self.element, [self.element]))

    def product(self, op, x, y, data):
        start = self.full(data.shape, self.rng.choice([0, 0, 2]))
        return self.define(
            data + start.data,
            f"linalg.{op} ins({x.name}, {y.name} : {x.type}, {y.type}) "
            f"outs({start.name} : {{type}}) -> {{type}}",
            dynamic=start.dynamic,
        )

    def matmul(self, x):
        if x.data.ndim not in (2, 3):
            return None
        element = self.draw_operand_type()
        *batch, rows, depth = x.shape
        columns = self.draw_extent(
            self.elements // (math.prod(batch) * max(rows, depth))
        )
        swapped = [*range(len(batch)), len(batch) + 1, len(batch)]
        if self.rng.random() < 0.2 and x.data.size * rows <= self.elements * depth:
            y = self.transpose(self.convert(x, element), swapped)
        elif self.rng.random() < 0.3:
            y = self.transpose(self.input([*batch, columns, depth], element), swapped)
        else:
            y = self.input([*batch, depth, columns], element)
        op = "batch_matmul" if batch else "matmul"
        return self.product(op, self.convert(x, element), y, x.data @ y.data)

    def convolve(self, x):
        if x.data.ndim != 4:
            return None
        element = self.draw_operand_type()
        window = [self.rng.randint(1, min(3, n)) for n in x.shape[2:]]
        filters = self.draw_extent(self.elements * x.shape[1] // x.data.size)
        y = self.input([filters, x.shape[1], *window], element)
        step = self.rng.choice([1, 1, 2])
        patches = np.lib.stride_tricks.sliding_window_view(x.data, window, (2, 3))
        data = np.einsum("nchwij,fcij->nfhw", patches[:, :, ::step, ::step], y.data)
        op = f"conv_2d_nchw_fchw {{strides = dense<{step}> : vector<2xi64>}}"
        return self.product(op, self.convert(x, element), y, data)

    def transpose(self, x, order=None):
        if x.data.ndim == 0:
            return None
        order = order or self.rng.sample(range(x.data.ndim), x.data.ndim)
        data = x.data.transpose(order)
        dynamic = [axis for axis, old in enumerate(order) if old in x.dynamic]
        sizes = joined(self.dim(x, order[axis]) for axis in dynamic)
        out = self.define(data, f"tensor.empty({sizes}) : {{type}}", x.element, dynamic)
        return self.define(
            data,
            f"linalg.transpose ins({x.name} : {x.type}) outs({out.name} : {{type}}) "
            f"permutation = [{joined(order)}]",
            x.element,
            dynamic,
        )

    def reshape(self, x):
        shape, rest = [], x.data.size
        for _ in range(self.rng.randint(0, 3)):
            shape.append(self.rng.choice([n for n in EXTENTS if rest % n == 0]))
            rest //= shape[-1]
        shape.append(rest)
        self.rng.shuffle(shape)
        sizes = tensor_type([len(shape)], "i64")
        name = self.emit(f"arith.constant dense<{shape}> : {sizes}")
        dynamic = [self.hider.randrange(len(shape))] if x.dynamic else []
        for axis in dynamic:
            count = self.constant(1, "index")
            for old in range(x.data.ndim):
                count = self.emit(f"arith.muli {count}, {self.dim(x, old)} : index")
            names = [self.constant(n, "i64") for n in shape]
            count = self.index_op("divsi", count, x.data.size // shape[axis])
            names[axis] = self.emit(f"arith.index_cast {count} : index to i64")
            name = self.emit(f"tensor.from_elements {joined(names)} : {sizes}")
        return self.define(
            x.data.reshape(shape),
            f"tensor.reshape {x.name}({name}) : ({x.type}, {sizes}) -> {{type}}",
            dynamic=dynamic,
        )

    def draw_window(self, x):
        starts = [self.rng.choice([0, self.rng.randrange(n)]) for n in x.shape]
        steps = [self.rng.choice([1, 1, 2, 3]) for _ in x.shape]
        window = tuple(
            slice(start, self.rng.choice([n, self.rng.randint(start + 1, n)]), step)
            for start, step, n in zip(starts, steps, x.shape, strict=True)
        )
        sizes = list(np.shape(x.data[window]))
        for axis in x.dynamic:
            rest = x.shape[axis] - sizes[axis]
            sizes[axis] = self.index_op("subi", self.dim(x, axis), rest)
        return window, f"{starts} [{joined(sizes)}] {steps}"

    def slice(self, x):
        window, text = self.draw_window(x)
        return self.define(
            x.data[window],
            f"tensor.extract_slice {x.name}{text} : {x.type} to {{type}}",
            dynamic=x.dynamic,
        )

    def insert(self, x):
        window, text = self.draw_window(x)
        data = x.data.copy()
        part = self.input(np.shape(data[window]))
        data[window] = part.data
        cast = f"tensor.cast {part.name} : {part.type} to {{type}}"
        part = self.define(part.data, cast, dynamic=x.dynamic)
        return self.define(
            data,
            f"tensor.insert_slice {part.name} into {x.name}{text} "
            f": {part.type} into {{type}}",
            dynamic=x.dynamic,
        )

    def pad(self, x):
        if x.data.ndim == 0:
            return None
        low, high = ([self.rng.choice([0, 0, 1, 4]) for _ in x.shape] for _ in "lh")
        value = self.rng.choice([0, 0, 7])
        indices = joined(f"%i{n}: index" for n in range(x.data.ndim))
        return self.define(
            np.pad(x.data, list(zip(low, high, strict=True)), constant_values=value),
            f"tensor.pad {x.name} low{low} high{high} {{ ^bb0({indices}): "
            f"tensor.yield {self.constant(value)} : {x.element} }} "
            f": {x.type} to {{type}}",
            dynamic=x.dynamic,
        )

    def concat(self, x):
        if x.data.ndim == 0 or x.data.size > self.elements:
            return None
        axis = self.rng.randrange(x.data.ndim)
        shape = list(x.shape)
        shape[axis] = self.draw_extent(shape[axis] + 1)
        parts = [x, self.input(shape), x][: self.rng.randint(2, 3)]
        self.rng.shuffle(parts)
        return self.define(
            np.concatenate([part.data for part in parts], axis),
            f"tensor.concat dim({axis}) {joined(part.name for part in parts)} "
            f": ({joined(part.type for part in parts)}) -> {{type}}",
            dynamic=frozenset().union(*(part.dynamic for part in parts)),
        )

    def gather(self, x):
        if x.data.ndim == 0:
            return None
        axis = self.rng.randrange(x.data.ndim)
        picks = self.input(
            [self.draw_extent(x.shape[axis] + 1)], "i64", 0, x.shape[axis]
        )
        data = x.data.take(picks.data, axis)
        every = range(x.data.ndim)
        body = " ".join(
            f"%i{n} = arith.index_cast %a : i64 to index"
            if n == axis
            else f"%i{n} = linalg.index {n} : index"
            for n in every
        )
        body += (
            f" %r = tensor.extract {x.name}[{joined(f'%i{n}' for n in every)}] "
            f": {x.type} linalg.yield %r : {x.element}"
        )
        out = self.full(data.shape, 0)
        return self.generic([picks], [out], [[axis], every], body, data)
