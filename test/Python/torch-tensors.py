# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# REQUIRES: torch
# RUN: %python %s cpu
# RUN: %if cuda-gpu %{ %python %s cuda %}
"""Calls on PyTorch's tensors."""

import sys

import torch
from support import elementwise, identity, load, raises

device = sys.argv[1]
torch.set_default_device(device)
multiply = load("multiply", device=device)
a = torch.randint(-4, 5, (38, 37)).float()
# The second is misaligned on a GPU.
for x in (a[:37], a[1:]):
    assert torch.equal(multiply(x, x), x @ x)
assert multiply(a[:0], a[1:]).shape == (0, 37)
x = a[:37].clone()
expected, version = x + x @ x, x._version
load("accumulate", device=device)(x, x, x)
assert torch.equal(x, expected) and x._version > version

x = torch.arange(9, dtype=torch.bfloat16)
y = elementwise("arith.addf", "bf16", device=device)(x)
assert y.dtype == torch.bfloat16 and y.device == x.device and torch.equal(y, x + x)

weight = torch.nn.Parameter(a[1:])
with raises(ValueError, "input 0 needs a gradient"):
    multiply(weight, weight)
with torch.no_grad():
    assert torch.equal(multiply(weight, weight), weight @ weight)
with torch.inference_mode():
    fresh = torch.empty(37, 37)
    assert torch.equal(multiply(weight, weight, out=fresh), weight @ weight)
z = torch.tensor([1 + 2j])
same = identity("tensor<?xcomplex<f32>>", device=device)
assert torch.equal(same(z), z)
with raises(ValueError, "input 0 has a pending sign"):
    same(z.conj())
with raises(ValueError, "input 0 has a pending sign"):
    load("scale", device=device)(z.conj().imag, 1)
for other in (a.to("meta"), a.to_sparse()):
    with raises(ValueError, "input 0 cannot be shared"):
        multiply(other, a[1:])

if device == "cpu":
    assert torch.equal(multiply(a.T, a.numpy()), a.T @ a)
    with raises(ValueError, "input 0 is written, but its elements overlap"):
        load("accumulate")(a[0].expand(37, 37), a[1:], a[1:])
    sys.exit()

with raises(ValueError, "input 1 is on cpu, but should be on cuda:0"):
    multiply(a, a[1:].cpu())
with raises(ValueError, "input 0 is on cuda:0, but should be on cpu"):
    load("multiply")(a, a[1:])
with raises(ValueError, "input 0 is on a GPU, so it must be contiguous"):
    multiply(a.T, a)
numbers = torch.arange(4, dtype=torch.int32)
with raises(RuntimeError, "zero"):
    load("divide", device=device)(numbers, numbers)

# On any other stream, the kernel would run before the fill.
scale = load("scale", device=device)
for stream in (torch.cuda.Stream(), torch.cuda.Stream()):
    with torch.cuda.stream(stream):
        x = torch.zeros(1 << 20)
        scale(x, 1)
        torch.cuda._sleep(100_000_000)
        assert (scale(x.fill_(3), 2) == 6).all()
