# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Draws linalg programs. Only a last step may be inexact."""

import math
from dataclasses import replace

from builder import EXACT, SMALL, Builder, get_width, is_float, joined, write_maps

EXTENTS = [1, 2, 3, 4, 5, 7, 8, 12, 16, 17, 24, 31, 32, 33, 48, 64, 67, 96, 128, 130]
LONG_EXTENTS = [256, 300, 512, 1000, 1024, 2049, 4096, 20000, 70001]
COMPUTED = ["f32"] * 4 + ["i32", "f64", "i64", "f16", "bf16", "i8", "i16", "i1"]
FUNCTIONS = ["exp", "tanh", "log", "sqrt", "rsqrt"]
FUNCTIONS += ["sin", "cos", "erf", "log1p", "atan"]
ROUNDINGS = ["floor", "ceil", "roundeven", "round", "trunc"]
INTEGER_OPS = ["addi", "subi", "muli", "maxsi", "minui", "andi", "ori", "xori"]
MAX_STEPS = 7


class Program(Builder):
    def __init__(self, choices, elements, is_dynamic):
        tenths = choices.pick([0, 4, 8, 10] if is_dynamic else [0, 0, 0, 5])
        super().__init__(
            choices, tenths, has_specials=choices.chance(3), has_fp8=choices.chance(2)
        )
        self.pick, self.chance = choices.pick, choices.chance
        self.elements = self.pick([64, elements // 8, elements])
        # The pass that emulates 8-bit floats cannot take types of 64 bits.
        self.types = [t for t in COMPUTED if not self.fp8_types or get_width(t) < 64]
        self.may_be_empty = self.chance(1)
        # The relative error that the first result may have.
        self.tolerance = 0
        ending = self.pick(
            [None] * 6
            + [self.function, self.softmax, self.attend, self.normalize, self.round]
        )
        has_two_results = self.chance(3)
        shape = self.draw_shape(self.pick([1, 2, 3, 4, 2, 3, 0, 5]))
        self.values = [self.input(shape, self.pick(self.types))]
        steps = [
            *[self.binary, self.reduce, self.matmul, self.center] * 2,
            *[self.unary, self.cast, self.choose, self.mask, self.argmax, self.loop],
            *[self.transpose, self.reshape, self.slice, self.pad, self.concat],
            *[self.insert, self.gather, self.reverse, self.broadcast, self.contract],
            *[self.convolve, self.pool],
        ]
        while choices.next_group(MAX_STEPS):
            step = self.pick(steps)
            x = self.pick(self.values) if self.chance(2) else self.values[-1]
            self.values.append(step(x) or self.binary(x))
        self.results = [self.values[-1]]
        if has_two_results:
            self.results.append(self.pick(self.values))
        if ending:
            self.results[0] = ending(self.results[0]) or self.results[0]

    def draw_extent(self, most):
        if self.may_be_empty and self.chance(2):
            return 0
        pool = EXTENTS + LONG_EXTENTS * self.chance(3)
        return self.pick([n for n in pool if n <= max(most, 1)])

    def draw_room(self, *taken):
        """Returns an extent that leaves a tensor of the `taken` ones small enough."""
        return self.draw_extent(self.elements // max(math.prod(taken), 1))

    def draw_shape(self, rank):
        shape = []
        for _ in range(rank):
            shape.append(self.draw_room(*(max(n, 1) for n in shape)))
        return self.choices.shuffled(shape)

    def draw_axes(self, x):
        return [n for n in x.axes if self.chance(5)]

    def draw_operand(self, x):
        """Returns a tensor of the type of `x`, and the axes of `x` that it has."""
        twins = [y for y in self.values if y.shape == x.shape]
        if twins and self.chance(4):
            return self.convert(self.pick(twins), x.element), x.axes
        axes = self.draw_axes(x) if self.chance(6) else x.axes
        axes = self.choices.shuffled(axes) if self.chance(2) else axes
        element = (
            self.pick(self.types + self.fp8_types) if self.chance(3) else x.element
        )
        return self.convert(
            self.draw_tensor([x.shape[n] for n in axes], element), x.element
        ), axes

    def draw_tensor(self, shape, element):
        if not (self.chance(2) and 0 < math.prod(shape) <= 4096):
            return self.input(shape, element)
        array = self.draw_array(shape, element, span=(-SMALL, SMALL + 1))
        text = str(array.astype(float if is_float(element) else int).tolist())
        like = self.values[0]
        return self.define(
            like,
            f"arith.constant dense<{text}> : {{type}}",
            shape=shape,
            element=element,
            dynamic=(),
            bound=SMALL,
        )

    # Elementwise steps.

    def combine(self, x, y, axes):
        if not is_float(x.element):
            body = self.draw_integer_op(x.element)
            return self.map(x, body, math.inf, others=[(y, axes)])
        op = self.pick(["addf", "subf", "mulf", "maximumf", "minnumf", "maxnumf"])
        most = math.isqrt(EXACT[x.element]) if op == "mulf" else EXACT[x.element] // 2
        x, y = self.limit(x, most), self.limit(y, most)
        bound = x.bound * y.bound if op == "mulf" else x.bound + y.bound
        return self.map(x, f"%r = arith.{op} %a, %b : $", bound, others=[(y, axes)])

    def draw_integer_op(self, element):
        if element == "i1" or self.chance(5):
            return f"%r = arith.{self.pick(INTEGER_OPS)} %a, %b : $"
        if self.chance(4):
            op, mask = self.pick(["shli", "shrsi", "shrui"]), get_width(element) - 1
            mask = self.constant(mask, element)
            return f"%s = arith.andi %b, {mask} : $ %r = arith.{op} %a, %s : $"
        # No divisor is 0 or -1.
        seven, start = (self.constant(n, element) for n in (7, self.pick([1, -9])))
        op = self.pick(["divsi", "remsi", "divui", "remui", "floordivsi", "ceildivsi"])
        return (
            f"%s = arith.andi %b, {seven} : $ %t = arith.addi %s, {start} : $ "
            f"%r = arith.{op} %a, %t : $"
        )

    def binary(self, x):
        return self.combine(x, *self.draw_operand(x))

    def unary(self, x):
        if not is_float(x.element):
            op = self.pick(["ctpop", "ctlz", "cttz", "absi"])
            return x.element != "i1" and self.map(x, f"%r = math.{op} %a : $", math.inf)
        if self.chance(3):
            body = f"%r = {self.pick(['math.absf', 'arith.negf'])} %a : $"
        else:
            half, op = self.constant(0.5, x.element), self.pick(ROUNDINGS)
            body = f"%s = arith.mulf %a, {half} : $ %r = math.{op} %s : $"
        return self.map(x, body, x.bound)

    def cast(self, x):
        return self.convert(x, self.pick(self.types))

    def choose(self, x):
        (y, y_axes), (z, z_axes) = self.draw_operand(x), self.draw_operand(x)
        if is_float(x.element):
            test = "cmpf " + self.pick(["olt", "oeq", "une", "uge", "one", "uno"])
        else:
            test = "cmpi " + self.pick(["slt", "eq", "ne", "uge", "sgt"])
        body = f"%s = arith.{test}, %a, %b : $ %r = arith.select %s, %a, %c : $"
        return self.map(
            x, body, max(x.bound, z.bound), others=[(y, y_axes), (z, z_axes)]
        )

    def mask(self, x, fill=None):
        if not x.shape:
            return None
        row, column = (self.pick(x.axes[::-1]) for _ in range(2))
        test = self.pick(["sle", "sgt", "eq", "ult"])
        fill = self.constant(self.pick([0, 1]) if fill is None else fill, x.element)
        body = (
            f"%i = linalg.index {row} : index %j = linalg.index {column} : index "
            f"%k = arith.addi %i, {self.constant(self.pick([0, 3, -2, 40]))} : index "
            f"%s = arith.cmpi {test}, %j, %k : index "
            f"%r = arith.select %s, %a, {fill} : $"
        )
        return self.map(x, body, x.bound + 1)

    def loop(self, x):
        """Adds a tensor to a carried one, a few times."""
        x, trips = self.limit(x), self.pick([2, 0, 1, 3])
        op = "addf" if is_float(x.element) else "addi"
        bounds = [self.constant(n) for n in (0, trips, 1)]
        number = len(self.lines)
        carried = replace(x, name=f"%carried{number}")
        self.lines.append(
            f"%loop{number} = scf.for %trip{number} = {bounds[0]} to {bounds[1]} "
            f"step {bounds[2]} iter_args({carried.name} = {x.name}) -> {x.type} {{"
        )
        body = f"%r = arith.{op} %a, %b : {x.element}"
        total = self.generic([x], [carried], [x.axes, x.axes], body, 0)
        self.lines.append(f"scf.yield {total.name} : {x.type} }}")
        return replace(x, name=f"%loop{number}", bound=x.bound * (trips + 1))

    # Reductions.

    def widen(self, x, terms):
        """Returns `x` in a type and a range in which sums of `terms` are exact."""
        if not is_float(x.element):
            return x
        if (terms + 2) * SMALL > EXACT[x.element]:
            x = self.convert(x, "f32")
        return self.limit(x, EXACT[x.element] // (terms + 2))

    def fold(self, x, axes, op, start, bound):
        kept = [n for n in x.axes if n not in axes]
        out = self.full([x.shape[n] for n in kept], x.element, start)
        body = f"%r = arith.{op} %b, %a : {x.element}"
        return self.generic([x], [out], [x.axes, kept], body, bound, axes)

    def reduce(self, x, axes=None):
        axes = self.draw_axes(x) if axes is None else axes
        start, terms = self.pick([0, 1, -3, 3]), math.prod(x.shape[n] for n in axes)
        if not is_float(x.element):
            ops = ["addi"] * 2 + INTEGER_OPS
            return self.fold(x, axes, self.pick(ops), start, math.inf)
        op = self.pick(["addf"] * 3 + ["subf", "maximumf", "minnumf", "minimumf"])
        if op not in ("addf", "subf"):
            return self.fold(x, axes, op, start, max(x.bound, SMALL))
        x = self.widen(x, terms)
        return self.fold(x, axes, op, start, x.bound * terms + SMALL)

    def center(self, x):
        """Combines each row with a reduction of it, as a softmax does."""
        axes = self.draw_axes(x)
        rows = self.convert(self.reduce(x, axes), x.element)
        return self.combine(x, rows, [n for n in x.axes if n not in axes])

    def argmax(self, x):
        if not x.shape:
            return None
        axis, t = self.pick(x.axes), x.element
        kept = [n for n in x.axes if n != axis]
        tests = (
            ["cmpf ogt", "cmpf olt", "cmpf oge"]
            if is_float(t)
            else ["cmpi sgt", "cmpi ule"]
        )
        body = (
            f"%i = linalg.index {axis} : index %j = arith.index_cast %i : index to i32 "
            f"%g = arith.{self.pick(tests)}, %a, %b : {t} "
            f"%m = arith.select %g, %a, %b : {t} "
            f"%k = arith.select %g, %j, %c : i32 linalg.yield %m, %k : {t}, i32"
        )
        shape = [x.shape[n] for n in kept]
        outs = [self.full(shape, t, self.pick([-9, 1])), self.full(shape, "i32", 0)]
        maps = [x.axes, kept, kept]
        return self.generic([x], outs, maps, body, x.shape[axis], [axis])

    # Products.

    def draw_factor(self, x):
        """Returns `x` as a small factor, and the type of the sums."""
        if is_float(x.element):
            element = self.pick([x.element, x.element, "bf16", "f16", *self.fp8_types])
            return self.convert(
                self.limit(x), element
            ), "f64" if x.element == "f64" else "f32"
        element = self.pick([x.element, "i8", "i16"]) if x.element != "i1" else "i8"
        return self.convert(x, element), "i64" if x.element == "i64" else "i32"

    def product(self, op, x, y, shape, sums, terms):
        start = self.full(shape, sums, self.pick([0, 0, 2]))
        return self.named(op, [x, y], start, x.bound * y.bound * max(terms, 1) + 2)

    def matmul(self, x):
        if len(x.shape) not in (2, 3):
            return None
        x, sums = self.draw_factor(x)
        *batch, rows, depth = x.shape
        columns = self.draw_room(*batch, max(rows, depth))
        swapped = [*x.axes[:-2], x.axes[-1], x.axes[-2]]
        if self.chance(2) and x.size * rows <= self.elements * depth:
            y, columns = self.transpose(x, swapped), rows
        elif self.chance(3):
            y = self.transpose(
                self.draw_tensor([*batch, columns, depth], x.element), swapped
            )
        else:
            y = self.draw_tensor([*batch, depth, columns], x.element)
        op = "batch_matmul" if batch else "matmul"
        return self.product(op, x, y, [*batch, rows, columns], sums, depth)

    def contract(self, x):
        """Sums products over any axes, with all axes in any order."""
        x, sums = self.draw_factor(x)
        shared = self.draw_axes(x)
        summed = [n for n in shared if self.chance(7)]
        if not summed:
            return None
        kept = [n for n in x.axes if n not in summed]
        extents = [
            *x.shape,
            self.draw_room(
                max(math.prod(x.shape[n] for n in axes) for axes in (kept, shared))
            ),
        ]
        own = [len(x.shape)] * (len(kept) < 5 and self.chance(8))
        y_axes, out_axes = (
            self.choices.shuffled(axes + own) for axes in (shared, kept)
        )
        y = self.draw_tensor([extents[n] for n in y_axes], x.element)
        op = f"contract {write_maps(len(x.axes + own), [x.axes, y_axes, out_axes])}"
        shape = [extents[n] for n in out_axes]
        return self.product(
            op, x, y, shape, sums, math.prod(extents[n] for n in summed)
        )

    def draw_window(self, extents):
        """Returns a window on an image, its attributes, and the result's extents."""
        step, spread = self.pick([1, 1, 2, 3]), self.pick([1, 1, 2])
        window = [
            self.pick([n for n in (1, 2, 3, 5) if (n - 1) * spread < extent])
            for extent in extents
        ]
        text = f"{{strides = dense<{step}> : vector<2xi64>, "
        text += f"dilations = dense<{spread}> : vector<2xi64>}}"
        pairs = zip(extents, window, strict=True)
        return window, text, [(n - (w - 1) * spread - 1) // step + 1 for n, w in pairs]

    def convolve(self, x):
        if len(x.shape) != 4 or x.size == 0:
            return None
        x, sums = self.draw_factor(x)
        form = self.pick(
            ["conv_2d_nchw_fchw", "conv_2d_nhwc_hwcf", "depthwise_conv_2d_nhwc_hwc"]
        )
        first = "nchw" in form
        batch, channels = x.shape[0], x.shape[1 if first else 3]
        window, text, image = self.draw_window(x.shape[2:] if first else x.shape[1:3])
        filters = self.draw_room(max(x.size // channels, channels * math.prod(window)))
        weights, shape = {
            "conv_2d_nchw_fchw": (
                [filters, channels, *window],
                [batch, filters, *image],
            ),
            "conv_2d_nhwc_hwcf": (
                [*window, channels, filters],
                [batch, *image, filters],
            ),
        }.get(form, ([*window, channels], [batch, *image, channels]))
        y = self.draw_tensor(weights, x.element)
        return self.product(
            f"{form} {text}", x, y, shape, sums, channels * math.prod(window)
        )

    def pool(self, x):
        if len(x.shape) != 4 or x.size == 0 or x.element == "i1":
            return None
        x = self.widen(x, 25)
        window, text, image = self.draw_window(x.shape[2:])
        start = self.full([*x.shape[:2], *image], x.element, self.pick([0, -3]))
        op = f"pooling_nchw_{self.pick(['max', 'sum'])} {text}"
        return self.named(
            op, [x, self.empty(window, x.element)], start, 25 * x.bound + SMALL
        )

    # Views.

    def transpose(self, x, order=None):
        if not x.shape:
            return None
        order = order or self.choices.shuffled(x.axes)
        dynamic = [axis for axis, old in enumerate(order) if old in x.dynamic]
        sizes = joined(self.dim(x, order[axis]) for axis in dynamic)
        shape = [x.shape[n] for n in order]
        out = self.define(
            x, f"tensor.empty({sizes}) : {{type}}", shape=shape, dynamic=dynamic
        )
        return self.define(
            out,
            f"linalg.transpose ins({x.name} : {x.type}) outs({out.name} : {{type}}) "
            f"permutation = [{joined(order)}]",
        )

    def broadcast(self, x):
        if len(x.shape) > 4:
            return None
        place = self.choices.below(len(x.shape) + 1)
        out = self.empty(
            [*x.shape[:place], self.draw_room(x.size), *x.shape[place:]], x.element
        )
        maps = [[n for n in out.axes if n != place], out.axes]
        return self.generic([x], [out], maps, f"linalg.yield %a : {x.element}", x.bound)

    def reshape(self, x):
        if x.size == 0 or not x.shape:
            return None
        shape, rest = [], x.size
        for _ in range(self.pick([0, 1, 2, 3])):
            shape.append(self.pick([n for n in EXTENTS if rest % n == 0]))
            rest //= shape[-1]
        shape = self.choices.shuffled([*shape, rest])
        dynamic = [self.choices.below(len(shape))] if x.dynamic else []
        sizes = list(shape)
        for axis in dynamic:
            count = self.constant(1)
            for old in x.axes:
                count = self.emit(f"arith.muli {count}, {self.dim(x, old)} : index")
            sizes[axis] = self.index_op("divui", count, x.size // shape[axis])
        if self.chance(5):
            names = [n if isinstance(n, str) else self.constant(n) for n in sizes]
            type = f"tensor<{len(shape)}xindex>"
            name = self.emit(f"tensor.from_elements {joined(names)} : {type}")
            # Upstream can reshape only what is contiguous.
            x = self.map(x, "linalg.yield %a : $", x.bound)
            text = f"tensor.reshape {x.name}({name}) : ({x.type}, {type}) -> {{type}}"
            return self.define(x, text, shape=shape, dynamic=dynamic)
        text = f"tensor.collapse_shape {x.name} [{x.axes}] : {x.type} into {{type}}"
        flat = self.define(x, text, shape=[x.size], dynamic=[0] * len(dynamic))
        return self.define(
            x,
            f"tensor.expand_shape {flat.name} [{list(range(len(shape)))}] "
            f"output_shape [{joined(sizes)}] : {flat.type} into {{type}}",
            shape=shape,
            dynamic=dynamic,
        )

    def draw_slice(self, x):
        starts = [self.choices.below(n) * self.chance(5) for n in x.shape]
        steps = [self.pick([1, 1, 2, 3]) for _ in x.shape]
        shape = [
            len(range(start, n - self.choices.below(n - start) * self.chance(5), step))
            for start, step, n in zip(starts, steps, x.shape, strict=True)
        ]
        sizes = list(shape)
        for axis in x.dynamic:
            rest = x.shape[axis] - shape[axis]
            sizes[axis] = self.index_op("subi", self.dim(x, axis), rest)
        return shape, f"{starts} [{joined(sizes)}] {steps}"

    def slice(self, x):
        if x.size == 0:
            return None
        shape, text = self.draw_slice(x)
        text = f"tensor.extract_slice {x.name}{text} : {x.type} to {{type}}"
        return self.define(x, text, shape=shape)

    def insert(self, x):
        if x.size == 0:
            return None
        shape, text = self.draw_slice(x)
        part = self.input(shape, x.element)
        cast = f"tensor.cast {part.name} : {part.type} to {{type}}"
        part = self.define(part, cast, dynamic=x.dynamic)
        return self.define(
            x,
            f"tensor.insert_slice {part.name} into {x.name}{text} "
            f": {part.type} into {{type}}",
            bound=max(x.bound, part.bound),
        )

    def can_grow(self, x):
        # Upstream can neither pad nor concatenate what it knows to be empty.
        return x.shape and 0 < x.size <= self.elements

    def pad(self, x):
        if not self.can_grow(x):
            return None
        low, high = ([self.pick([0, 0, 1, 4]) for _ in x.shape] for _ in "lh")
        value = self.constant(self.pick([0, 0, 1]), x.element)
        indices = joined(f"%i{n}: index" for n in x.axes)
        return self.define(
            x,
            f"tensor.pad {x.name} low{low} high{high} {{ ^bb0({indices}): "
            f"tensor.yield {value} : {x.element} }} : {x.type} to {{type}}",
            shape=map(sum, zip(low, x.shape, high, strict=True)),
            bound=x.bound + 1,
        )

    def concat(self, x):
        if not self.can_grow(x):
            return None
        axis, shape = self.pick(x.axes), list(x.shape)
        shape[axis] = self.draw_extent(shape[axis] + 1) or 1
        other = self.input(shape, x.element)
        parts = self.choices.shuffled([x, other, x][: self.pick([2, 3])])
        shape[axis] = sum(part.shape[axis] for part in parts)
        return self.define(
            x,
            f"tensor.concat dim({axis}) {joined(part.name for part in parts)} "
            f": ({joined(part.type for part in parts)}) -> {{type}}",
            shape=shape,
            dynamic=x.dynamic | other.dynamic,
            bound=max(x.bound, other.bound),
        )

    def extract(self, x, axis, index, along):
        """Reads `x` at `index` on one axis, which has the extent of `along`."""
        body = " ".join(
            index if n == axis else f"%i{n} = linalg.index {n} : index" for n in x.axes
        )
        indices = joined(f"%i{n}" for n in x.axes)
        body += f" %r = tensor.extract {x.name}[{indices}] : {x.type}"
        shape = [along.shape[0] if n == axis else x.shape[n] for n in x.axes]
        out = self.empty(shape, x.element)
        return self.generic([along], [out], [[axis], x.axes], body, x.bound, ())

    def gather(self, x):
        if not x.shape or x.size == 0:
            return None
        axis = self.pick(x.axes)
        picks = self.input(
            [self.draw_extent(x.shape[axis] + 1)], "i64", (0, x.shape[axis])
        )
        return self.extract(
            x, axis, f"%i{axis} = arith.index_cast %a : i64 to index", picks
        )

    def reverse(self, x):
        if not x.shape:
            return None
        axis = self.pick(x.axes)
        last = self.index_op("subi", self.dim(x, axis), 1)
        index = (
            f"%j = linalg.index {axis} : index %i{axis} = arith.subi {last}, %j : index"
        )
        return self.extract(x, axis, index, self.empty([x.shape[axis]], "i64"))

    # Last steps. Sums of many terms lose more in upstream's loop than in ours.

    def loosen(self, x, terms=1):
        x = self.limit(self.convert(x, x.element if x.element == "f64" else "f32"), 8)
        self.tolerance = (16 + 2 * terms) / EXACT[x.element]
        return x

    def round(self, x):
        """Rounds once, to even."""
        x = self.convert(x, "f32")
        element = self.pick(["bf16", "f16"])
        return self.map(x, f"%r = arith.truncf %a : $ to {element}", math.inf, element)

    def function(self, x):
        x = self.loosen(x)
        return self.map(x, f"%r = math.{self.pick(FUNCTIONS)} %a : $", math.inf)

    def spread(self, x, op, row, axis):
        kept = [n for n in x.axes if n != axis]
        return self.map(x, op, math.inf, others=[(row, kept)])

    def softmax(self, x, axis=None):
        if not x.shape:
            return None
        axis = self.pick(x.axes[::-1]) if axis is None else axis
        x = self.loosen(x, x.shape[axis])
        x = self.mask(x, -math.inf) if self.chance(3) else x
        top = self.fold(x, [axis], "maximumf", -math.inf, 0)
        x = self.spread(x, "%s = arith.subf %a, %b : $ %r = math.exp %s : $", top, axis)
        total = self.fold(x, [axis], "addf", 0, 0)
        return self.spread(x, "%r = arith.divf %a, %b : $", total, axis)

    def attend(self, x):
        if len(x.shape) not in (2, 3) or self.has_specials or x.shape[-1] > 130:
            return None
        x = self.limit(self.convert(x, "f32"))
        *batch, rows, depth = x.shape
        length = self.draw_room(*batch, max(rows, depth) // 4)
        op = "batch_matmul" if batch else "matmul"
        keys = self.input([*batch, depth, length], "f32")
        scores = self.named(
            op, [x, keys], self.full([*batch, rows, length], "f32", 0), 0
        )
        scale = self.constant(2.0 ** -depth.bit_length(), "f32")
        scores = self.map(scores, f"%r = arith.mulf %a, {scale} : $", 0)
        weights = self.softmax(scores, x.axes[-1])
        values = self.input([*batch, length, self.draw_extent(64)], "f32", (1, 4))
        shape = [*batch, rows, values.shape[-1]]
        return self.named(op, [weights, values], self.full(shape, "f32", 0), math.inf)

    def normalize(self, x):
        """Gives each row's variance, in two passes."""
        if not x.shape:
            return None
        axis = self.pick(x.axes[::-1])
        x = self.loosen(x, 4 * x.shape[axis])
        count = self.constant(x.shape[axis], x.element)
        mean = self.map(
            self.fold(x, [axis], "addf", 0, 0), f"%r = arith.divf %a, {count} : $", 0
        )
        x = self.spread(
            x, "%s = arith.subf %a, %b : $ %r = arith.mulf %s, %s : $", mean, axis
        )
        return self.fold(x, [axis], "addf", 1, math.inf)
