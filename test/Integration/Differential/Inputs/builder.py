# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Writes a linalg function op by op, and keeps its floats exact.

Each finite float is an integer that its type holds exactly. Sums are then the same in
any order and at any greater width, so results can be compared for equality.
"""

import math
from dataclasses import dataclass, replace

import numpy as np
from elementwise import DTYPES

# Each float type holds every integer up to this.
EXACT = {"f32": 2**24, "f64": 2**53, "f16": 2048, "bf16": 256}
EXACT |= {"f8E4M3FN": 16, "f8E5M2": 8}
SMALL = 3


@dataclass(frozen=True)
class Tensor:
    name: str
    shape: tuple
    element: str
    # The axes whose extents the type leaves out.
    dynamic: frozenset
    # No finite element is larger in magnitude.
    bound: float

    @property
    def axes(self):
        return list(range(len(self.shape)))

    @property
    def size(self):
        return math.prod(self.shape)

    @property
    def type(self):
        extents = ["?" if n in self.dynamic else self.shape[n] for n in self.axes]
        return f"tensor<{'x'.join(map(str, [*extents, self.element]))}>"


def joined(items):
    return ", ".join(map(str, items))


def write_maps(rank, maps):
    """Each of `maps` lists the loops that index an operand."""
    dims = joined(f"d{n}" for n in range(rank))
    results = (joined(f"d{n}" for n in used) for used in maps)
    maps = joined(f"affine_map<({dims}) -> ({result})>" for result in results)
    return f"indexing_maps = [{maps}]"


def is_float(element):
    return element in EXACT


def get_width(element):
    return 1 if element == "i1" else 8 * np.dtype(DTYPES[element]).itemsize


class Builder:
    def __init__(self, choices, hidden_tenths, has_specials, has_fp8):
        self.choices = choices
        self.hidden_tenths = hidden_tenths
        self.has_specials = has_specials
        self.fp8_types = ["f8E4M3FN", "f8E5M2"] * has_fp8
        # Extents that have been hidden, each with a tensor and an axis that has it.
        self.hidden = {}
        self.lines = []
        self.inputs = []
        self.arrays = []

    def text(self, results, name="main"):
        arguments = joined(f"{x.name}: {x.type}" for x in self.inputs)
        types = joined(x.type for x in results)
        names = joined(x.name for x in results)
        body = "\n  ".join([*self.lines, f"return {names} : {types}"])
        return f"func.func @{name}({arguments}) -> ({types}) {{\n  {body}\n}}\n"

    def draw_array(self, shape, element, span):
        rng = np.random.default_rng(
            [self.choices.seed, len(self.lines), len(self.inputs)]
        )
        dtype = DTYPES[element]
        if element == "i1":
            return np.asarray(rng.random(shape) < 0.5)
        array = np.asarray(rng.integers(*span or (-SMALL, SMALL + 1), shape)).astype(
            dtype
        )
        if self.has_specials and not span and array.size:
            if is_float(element):
                specials = [np.nan, -0.0, *[np.inf, -np.inf] * ("FN" not in element)]
            else:
                specials = [np.iinfo(dtype).min, np.iinfo(dtype).max]
            for place in rng.integers(0, array.size, rng.integers(0, 4)):
                array.flat[place] = specials[rng.integers(len(specials))]
        return array

    def input(self, shape, element, span=None):
        """`span` is the range of the values, which otherwise are small or special."""
        self.arrays.append(self.draw_array(shape, element, span))
        axes = range(len(shape))
        dynamic = frozenset(n for n in axes if self.choices.chance(self.hidden_tenths))
        bound = SMALL if is_float(element) else math.inf
        tensor = Tensor(f"%in{len(self.inputs)}", tuple(shape), element, dynamic, bound)
        self.inputs.append(self.note(tensor))
        return tensor

    def note(self, x):
        # All the axes of 1 would else take one size, which may be a polynomial.
        for axis in x.dynamic:
            if x.shape[axis] > 1 or x.name.startswith("%in"):
                self.hidden[x.shape[axis]] = x, axis
        return x

    def emit(self, text):
        self.lines.append(f"%v{len(self.lines)} = {text}")
        return f"%v{len(self.lines) - 1}"

    def define(self, like, text, **changes):
        """`text` may name the result's type as {type}."""
        x = replace(like, **changes)
        x = replace(x, shape=tuple(x.shape), dynamic=frozenset(x.dynamic))
        return self.note(replace(x, name=self.emit(text.replace("{type}", x.type))))

    def constant(self, value, element="index"):
        if value == -math.inf:
            bits = np.array(value, DTYPES[element]).view(f"u{get_width(element) // 8}")
            return self.emit(f"arith.constant {hex(bits)} : {element}")
        if is_float(element):
            value = f"{value:e}"
        elif element == "i1":
            value %= 2
        return self.emit(f"arith.constant {value} : {element}")

    def dim(self, x, axis):
        return self.emit(f"tensor.dim {x.name}, {self.constant(axis)} : {x.type}")

    def index_op(self, op, name, number):
        return self.emit(f"arith.{op} {name}, {self.constant(number)} : index")

    def empty(self, shape, element):
        dynamic = [axis for axis, n in enumerate(shape) if n in self.hidden]
        sizes = joined(self.dim(*self.hidden[shape[axis]]) for axis in dynamic)
        like = Tensor("", shape, element, dynamic, 0)
        return self.define(like, f"tensor.empty({sizes}) : {{type}}")

    def full(self, shape, element, value):
        empty = self.empty(shape, element)
        return self.define(
            empty,
            f"linalg.fill ins({self.constant(value, element)} : {element}) "
            f"outs({empty.name} : {{type}}) -> {{type}}",
        )

    def named(self, op, ins, out, bound):
        return self.define(
            out,
            f"linalg.{op} ins({joined(x.name for x in ins)} : "
            f"{joined(x.type for x in ins)}) outs({out.name} : {{type}}) -> {{type}}",
            bound=bound,
        )

    def generic(self, ins, outs, maps, body, bound, reduced=()):
        """Returns the last result. The body's arguments are %a, %b and so on."""
        rank = max((axis + 1 for used in maps for axis in used), default=0)
        kinds = joined(
            '"reduction"' if n in reduced else '"parallel"' for n in range(rank)
        )
        block = joined(
            f"%{c}: {x.element}" for c, x in zip("abcde", ins + outs, strict=False)
        )
        if "linalg.yield" not in body:
            body += f" linalg.yield %r : {outs[0].element}"
        name = f"%v{len(self.lines)}"
        self.lines.append(
            f"{name}:{len(outs)} = linalg.generic "
            f"{{{write_maps(rank, maps)}, iterator_types = [{kinds}]}} "
            f"ins({joined(x.name for x in ins)} : {joined(x.type for x in ins)}) "
            f"outs({joined(x.name for x in outs)} : {joined(x.type for x in outs)}) "
            f"{{ ^bb0({block}): {body} }} -> ({joined(x.type for x in outs)})"
        )
        return replace(outs[-1], name=f"{name}#{len(outs) - 1}", bound=bound)

    def map(self, x, body, bound, element=None, others=()):
        """`others` are tensors, each with the axes of `x` that it has. In `body`,
        $ is the element type of `x`."""
        out = self.empty(x.shape, element or x.element)
        maps = [x.axes, *(axes for _, axes in others), x.axes]
        ins = [x, *(y for y, _ in others)]
        return self.generic(ins, [out], maps, body.replace("$", x.element), bound)

    def limit(self, x, bound=SMALL):
        """Returns `x` with no finite value above `bound`."""
        if x.bound <= bound or x.element == "i1":
            return x
        if not is_float(x.element):
            modulus = self.constant(SMALL + 1, x.element)
            return self.map(x, f"%r = arith.remsi %a, {modulus} : $", SMALL)
        four, quarter = (self.constant(n, x.element) for n in (4, 0.25))
        low, high = (self.constant(n, x.element) for n in (-SMALL, SMALL))
        bodies = [
            f"%s = arith.mulf %a, {quarter} : $ %t = math.floor %s : $ "
            f"%u = arith.mulf %t, {four} : $ %r = arith.subf %a, %u : $",
            f"%s = arith.maximumf %a, {low} : $ %r = arith.minimumf %s, {high} : $",
        ]
        # The pass that emulates 8-bit floats rounds the quotient of remf to nearest.
        bodies += [f"%r = arith.remf %a, {four} : $"] * (not self.fp8_types)
        return self.map(x, self.choices.pick(bodies), SMALL)

    def finite(self, x):
        top, zero = (self.constant(n, x.element) for n in (EXACT[x.element], 0))
        body = f"%s = math.absf %a : $ %t = arith.cmpf ole, %s, {top} : $ "
        return self.map(x, body + f"%r = arith.select %t, %a, {zero} : $", x.bound)

    def convert(self, x, element):
        if element == x.element:
            return x
        if element == "i1":
            test = "cmpf ogt" if is_float(x.element) else "cmpi sgt"
            body = f"%r = arith.{test}, %a, {self.constant(0, x.element)} : $"
            return self.map(x, body, 1, element)
        is_wider = get_width(element) > get_width(x.element)
        if "f8" in element + x.element and "f32" not in (element, x.element):
            return self.convert(self.convert(x, "f32"), element)
        if is_float(element) and is_float(x.element):
            if get_width(element) == get_width(x.element):
                return self.convert(self.convert(x, "f32"), element)
            x, op = self.limit(x, EXACT[element]), "extf" if is_wider else "truncf"
        elif is_float(element):
            x = self.limit(x, EXACT[element])
            op = "uitofp" if x.element == "i1" else "sitofp"
        elif is_float(x.element):
            x, op = self.finite(self.limit(x, 127)), "fptosi"
        else:
            op = self.choices.pick(["extsi", "extui"]) if is_wider else "trunci"
        bound = x.bound if op not in ("extui", "trunci") else math.inf
        bound = 1 if x.element == "i1" else bound
        return self.map(x, f"%r = arith.{op} %a : $ to {element}", bound, element)
