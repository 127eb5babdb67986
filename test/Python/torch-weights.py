# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# REQUIRES: torch, torch_mlir
# RUN: %python %s cpu
# RUN: %if cuda-gpu %{ %python %s cuda %}
"""Weights are compiled in, but no way of changing them gives a stale result."""

import sys

import torch
import uopc._piece
from torch import nn
from torch.testing import assert_close

torch.set_default_device(sys.argv[1])
torch.set_grad_enabled(False)
x = torch.randn(3, 4)

# The number of constants in each compilation that has any.
frozen = []
compile = uopc._piece.compile


def count(text, constants=None, **options):
    frozen.extend([len(constants)] if constants else [])
    return compile(text, constants=constants, **options)


uopc._piece.compile = count


def make():
    return nn.Sequential(nn.Linear(4, 4), nn.BatchNorm1d(4, affine=False)).eval()


def start(model, **options):
    torch.compiler.reset()
    frozen.clear()
    compiled = torch.compile(model, backend="uopc", options=options)
    assert_close(compiled(x), model(x))
    return compiled


changes = [
    lambda model: model[0].weight.add_(1),
    lambda model: model[0].weight.data.add_(1),
    lambda model: model[0].weight.detach()[1].zero_(),
    lambda model: setattr(model[0].weight, "data", torch.randn(4, 4)),
    lambda model: setattr(model[0], "bias", nn.Parameter(torch.randn(4))),
    lambda model: model[1].running_mean.data.add_(1),
    lambda model: model.load_state_dict(make().state_dict()),
    lambda model: torch.from_dlpack(model[0].weight.data).add_(1),
]
if sys.argv[1] == "cpu":
    changes.append(lambda model: model[0].weight.detach().numpy().fill(2))
for change in changes:
    model = make()
    compiled = start(model)
    assert frozen == [4], frozen
    change(model)
    assert_close(compiled(x), model(x))

# What keeps changing becomes an input. To read a weight costs no compilation.
model = make()
compiled = start(model)
for _ in range(5):
    model[0].weight.data.add_(1)
    model[0].bias.data_ptr()
    assert_close(compiled(x), model(x))
assert frozen == [4, 4, 3], frozen

# A second graph sees a change after the first has, and modules may share one graph.
model = make()
first = start(model)
second = torch.compile(lambda x: model(x) + 1, backend="uopc")
second(x)
model[0].weight.data.add_(1)
assert_close(first(x) + 1, second(x))
for other in (make(), make(), model):
    assert_close(torch.compile(other, backend="uopc")(x), other(x))

start(make(), freeze=False)
assert not frozen

if sys.argv[1] == "cpu":
    # NumPy writes without PyTorch's knowing.
    model = make()
    array = model[0].weight.detach().numpy()
    compiled = start(model)
    for _ in range(2):
        array += 1
        assert_close(compiled(x), model(x))
