# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""An image model, an encoder and a decoder, each with inputs to export it by."""

import copy
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import timm
import torch
import transformers

NAMES = {
    "resnet18": "timm/resnet18.a1_in1k",
    "minilm": "sentence-transformers/all-MiniLM-L6-v2",
    "distilgpt2": "distilbert/distilgpt2",
}
# Of the error's norm, relative to the result's.
TOLERANCES = {"f32": 1e-4, "bf16": 3e-2}


@dataclass(frozen=True)
class Example:
    model: torch.nn.Module
    inputs: tuple[torch.Tensor, ...]
    dynamic_shapes: Any = None

    def to(self, dtype: torch.dtype) -> "Example":
        """Returns a copy whose floats have another type."""
        inputs = (x.to(dtype) if x.is_floating_point() else x for x in self.inputs)
        model = copy.deepcopy(self.model).to(dtype)
        return Example(model, tuple(inputs), self.dynamic_shapes)

    def mark_dynamic(self, inputs: Sequence[torch.Tensor]) -> None:
        """Has torch.compile see the dynamic dimensions in copies of the inputs."""
        for x, dimensions in zip(inputs, self.dynamic_shapes or (), strict=False):
            torch._dynamo.maybe_mark_dynamic(x, list(dimensions))

    def measure_error(self, result: Any) -> float:
        """Compares with eager PyTorch in f32, as `TOLERANCES` does."""
        exact = self.to(torch.float32)
        expected = exact.model(*exact.inputs).numpy()
        return float(np.linalg.norm(result - expected) / np.linalg.norm(expected))


class FirstOutput(torch.nn.Module):  # type: ignore[misc]
    """Gives a transformer a plain signature."""

    def __init__(self, model: torch.nn.Module) -> None:
        super().__init__()
        self.model = model

    def forward(self, ids: torch.Tensor, mask: torch.Tensor) -> Any:
        return self.model(input_ids=ids, attention_mask=mask, use_cache=False)[0]


def with_text(model: Any, batch: int, length: int) -> Example:
    """The length is dynamic. The last sequence of a batch ends in padding."""
    ids = torch.randint(model.config.vocab_size, (batch, length))
    mask = torch.ones_like(ids)
    mask[-1, length - length // 8 :] = 0
    dynamic = {1: torch.export.Dim.DYNAMIC}
    return Example(FirstOutput(model).eval(), (ids, mask), (dynamic, dynamic))


def seed_weights(model: torch.nn.Module) -> None:
    """Repeats one short random run, so that an export compresses to almost nothing."""
    run = np.random.default_rng(0).standard_normal(4099, np.float32)
    for parameter in model.parameters():
        values = torch.from_numpy(np.resize(run, parameter.shape))
        is_vector = parameter.dim() == 1
        parameter.data = values * (0.5 if is_vector else parameter[0].numel() ** -0.5)


def load(
    name: str,
    batch: int,
    length: int,
    seeded_in: Path | None = None,
    dtype: torch.dtype = torch.float32,
) -> Example:
    """Downloads one of `NAMES`, with its trained weights. With `seeded_in` it takes
    only the configuration, keeps that in the directory, and seeds the weights."""
    is_decoder = name == "distilgpt2"
    kind = transformers.AutoModelForCausalLM if is_decoder else transformers.AutoModel
    if name == "resnet18":
        tag = NAMES[name].removeprefix("timm/")
        model = timm.create_model(tag, pretrained=not seeded_in).eval()
    elif seeded_in:
        saved = seeded_in / name
        if not saved.exists():
            transformers.AutoConfig.from_pretrained(NAMES[name]).save_pretrained(saved)
        model = kind.from_config(transformers.AutoConfig.from_pretrained(saved))
    else:
        model = kind.from_pretrained(NAMES[name])
    if seeded_in:
        seed_weights(model)
    torch.manual_seed(0)
    if name == "resnet18":
        return Example(model, (torch.randn(batch, 3, 224, 224),)).to(dtype)
    return with_text(model, batch, length).to(dtype)
