# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# REQUIRES: torch, torch_mlir
# RUN: %python %s cpu
# RUN: %if cuda-gpu %{ %python %s cuda %}
"""torch.compile matches eager PyTorch, and says what it leaves to it."""

import copy
import sys
import warnings

import torch
from support import raises
from torch import nn
from torch.testing import assert_close

torch.set_default_device(sys.argv[1])
torch.backends.cudnn.allow_tf32 = False
torch.backends.mha.set_fastpath_enabled(False)
torch.manual_seed(0)


def check(function, *calls, left=(), **settings):
    """`left` has a part of each line of the warnings."""
    torch.compiler.reset()
    compiled = torch.compile(function, backend="uopc", fullgraph=True, **settings)
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        for inputs in calls:
            torch.manual_seed(1)
            actual = compiled(*inputs)
            torch.manual_seed(1)
            assert_close(actual, function(*inputs))
    ours = [w for w in caught if w.category.__name__ == "FallbackWarning"]
    lines = [line for w in ours for line in str(w.message).splitlines()[1:]]
    assert len(lines) == len(left) and all(map(str.__contains__, lines, left)), lines
    return compiled


@torch.library.custom_op("test::twice", mutates_args=())
def twice(x: torch.Tensor) -> torch.Tensor:
    return x * 2


twice.register_fake(torch.empty_like)
x = torch.randn(6, 8)

with torch.no_grad():
    # One compilation serves all lengths, and PyTorch computes nothing.
    layer = nn.TransformerEncoderLayer(16, 2, 24, batch_first=True).eval()
    lengths = [(torch.randn(2, length, 16),) for length in (5, 9, 33)]
    compiled = check(layer, *lengths, dynamic=True)
    with torch.profiler.profile() as profile:
        compiled(*lengths[0])
    assert not any("mm" in event.name for event in profile.events())

    image = nn.Sequential(nn.Conv2d(3, 4, 3), nn.BatchNorm2d(4), nn.MaxPool2d(2)).eval()
    pixels = torch.randn(2, 3, 9, 9)
    check(image, (pixels,), (pixels.to(memory_format=torch.channels_last),))
    check(nn.Linear(8, 3).bfloat16(), (x.round().bfloat16(),))
    check(lambda x: (x.to(torch.uint8) + 200, x > 0, x.max(1)), (x.abs(),))
    check(lambda x, n: x[1:] * n + x.shape[0], (x, 3), (x[1:], 4), dynamic=True)

    check(lambda x: (x + 1).flatten().cos().view(x.shape[1], -1), (x,), dynamic=True)
    rows = torch.tensor([1, -1, 3])
    for dynamic in (False, True):
        check(lambda x, at: x.index_put((at,), x[0]), (x, rows), dynamic=dynamic)
    check(lambda x: x * torch.tensor([True, False] * 4), (x,))
    check(lambda: image[1].weight * torch.arange(4), ())

    # Results keep PyTorch's strides and aliases, and inputs are updated.
    def alias(x):
        y = x.T + 1
        x.mul_(2)
        return y, y[1:, ::2], x[0]

    own = x.clone()
    y, part, row = torch.compile(alias, backend="uopc")(own)
    assert_close((y, part, row, own), (*alias(x.clone()), x * 2), check_stride=True)
    y.zero_()
    assert not part.any() and row.data_ptr() == own.data_ptr()

    check(lambda x: twice(x.sin().T).cos() + x.T, (x,), left=["test.twice.default at "])
    check(
        lambda x: (x + torch.rand_like(x)) * torch.rand(8),
        (x,),
        left=["random numbers"] * 2,
    )
    check(lambda x: (x.T * 2).as_strided((3, 3), (1, 2), 1) + 1, (x,), left=["layout"])
    check(lambda x: torch.special.i1e(x + 1) * 2, (x,), left=["failed to legalize"])
    embed = check(nn.Embedding(4, 3), (torch.tensor([3, 0]),))
    with raises(RuntimeError, "index"):
        embed(torch.tensor([4, 0]))
    with raises(Exception, "uopc has no option 'fast'"):
        check(torch.sin, (x,), options={"fast": True})

# Both passes of training are compiled.
model = nn.Sequential(nn.Linear(8, 5), nn.Tanh(), nn.Linear(5, 1))
twin = copy.deepcopy(model)
for network, call in ((model, check(model, (x,))), (twin, twin)):
    optimizer = torch.optim.SGD(network.parameters(), lr=0.1)
    for _ in range(3):
        optimizer.zero_grad()
        call(x).square().mean().backward()
        optimizer.step()
assert_close(model.state_dict(), twin.state_dict())
