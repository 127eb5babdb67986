# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Exports the programs of test/Integration/TorchMLIR, with PyTorch's results."""

import argparse
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np
import timm
import torch
import transformers
from models import Example, with_text
from torch import Tensor, nn
from torch.nn.functional import scaled_dot_product_attention as attend
from uopc.export import export


class Function(nn.Module):  # type: ignore[misc]
    def __init__(self, body: Callable[..., Tensor]) -> None:
        super().__init__()
        self.body = body

    def forward(self, *inputs: Tensor) -> Tensor:
        return self.body(*inputs)


def make_models() -> Iterator[tuple[str, Example]]:
    mlp = nn.Sequential(
        *(nn.Linear(12, 20), nn.ReLU(), nn.LayerNorm(20), nn.Linear(20, 9)),
        *(nn.GELU(), nn.Linear(9, 4), nn.Softmax(-1)),
    )
    yield "mlp", Example(mlp, (torch.randn(5, 12),))
    resnet = timm.models.ResNet(
        timm.models.resnet.BasicBlock, (1, 1), 5, channels=(4, 8), stem_width=4
    )
    resnet.conv1, resnet.bn1 = nn.Conv2d(3, 4, 7, 2, 3, bias=False), nn.BatchNorm2d(4)
    resnet.layer1 = nn.Sequential(timm.models.resnet.BasicBlock(4, 4))
    resnet.layer3 = resnet.layer4 = nn.Identity()
    resnet.fc = nn.Linear(8, 5)
    yield "resnet", Example(resnet, (torch.randn(2, 3, 30, 30),))
    encoder = transformers.BertConfig(
        vocab_size=20,
        hidden_size=16,
        num_hidden_layers=1,
        num_attention_heads=2,
        intermediate_size=24,
        max_position_embeddings=40,
    )
    yield "bert", with_text(transformers.BertModel(encoder, False), 2, 19)
    decoder = transformers.GPT2Config(
        vocab_size=20, n_positions=40, n_embd=16, n_layer=1, n_head=2, n_inner=24
    )
    yield "gpt2", with_text(transformers.GPT2LMHeadModel(decoder), 2, 19)


def make_functions() -> Iterator[tuple[str, Example]]:
    """Each of these should be one kernel, whatever the sequence's length."""
    length = torch.export.Dim.DYNAMIC
    q, k, v = torch.randn(3, 1, 4, 37, 8)
    bias = torch.randn(1, 4, 37, 37)
    rows, columns = {2: length}, {3: length}

    def example(body: Callable[..., Tensor], *inputs: Tensor) -> Example:
        shapes = [rows | columns if x is bias else rows for x in inputs]
        return Example(Function(body), inputs, (tuple(shapes),))

    def capped(q: Tensor, k: Tensor, v: Tensor) -> Tensor:
        return torch.softmax(torch.tanh(q @ k.mT / 3) * 3, -1) @ v

    yield "plain", example(attend, q, k, v)
    yield "causal", example(partial(attend, is_causal=True), q, k, v)
    yield "biased", example(attend, q, k, v, bias)
    yield "capped", example(capped, q, k, v)
    halves = (x[:, :2].clone() for x in (k, v))
    yield "grouped", example(partial(attend, enable_gqa=True), q, *halves)
    yield "softmax", example(lambda x: x.softmax(-1), bias)
    yield "logsumexp", example(lambda x: x.logsumexp(-1), bias)
    yield "layer-norm", example(lambda x: nn.functional.layer_norm(x, (8,)), q)
    free = {0: length, 1: length, 2: length}
    narrow = tuple(torch.randn(3, 2, 2, 37, 16).half())
    causal = Function(partial(attend, is_causal=True))
    yield "half", Example(causal, narrow, ((free,) * 3,))
    yield "scores", example(lambda q, k: (q @ k.mT).logsumexp(-1), q, k)
    yield "variance", example(lambda x: x.var(-1), bias)


def write(name: str, example: Example, directory: Path) -> None:
    # A new norm's weights are ones and zeros, which would hide mistakes.
    for parameter in example.model.eval().parameters():
        nn.init.normal_(parameter, std=0.4)
    directory.mkdir(parents=True, exist_ok=True)
    path = directory / f"{name}.mlir"
    export(example.model, example.inputs, path, example.dynamic_shapes)
    with torch.no_grad():
        arrays = [*example.inputs, example.model(*example.inputs)]
    np.savez_compressed(path.with_suffix(".npz"), *(x.numpy() for x in arrays))
    *inputs, result = (
        f'load(here / "{name}.npz")["arr_{position}"]'
        for position in range(len(arrays))
    )
    # PyTorch's own rounding adds up over a whole network.
    tolerance = 1e-5 if name in ("resnet", "bert", "gpt2") else 1e-6
    if arrays[-1].dtype == torch.float16:
        tolerance = 1e-3
    checks = [f"// INPUT: {x}\n" for x in inputs]
    checks.append(f"// RESULT-NEAR {tolerance}: {result}\n")
    path.write_text("".join(checks) + path.read_text())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path, help="the directory to write")
    directory = parser.parse_args().output
    torch.manual_seed(0)
    for name, example in make_models():
        write(name, example, directory / "Models")
    for name, example in make_functions():
        write(name, example, directory / "Fused")


if __name__ == "__main__":
    main()
