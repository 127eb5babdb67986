# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Exports the MLP of test/Integration/TorchMLIR, with PyTorch's results.

It needs torch 2.11.0 and torch-mlir 20261001. Pin torch-mlir: one built on a later
MLIR may print syntax that MLIR 22 cannot read.
"""

import argparse
from pathlib import Path

import numpy as np
import torch
from torch import nn
from torch_mlir import fx


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path, help="the directory to write")
    directory = parser.parse_args().output

    torch.manual_seed(0)
    model = nn.Sequential(
        nn.Linear(12, 20),
        nn.ReLU(),
        nn.LayerNorm(20),
        nn.Linear(20, 9),
        nn.GELU(),
        nn.Linear(9, 4),
        nn.Softmax(-1),
    ).eval()
    # A new layer norm's weights are ones and zeros, which would hide mistakes.
    for parameter in model.parameters():
        nn.init.normal_(parameter, std=0.4)
    batch = torch.randn(5, 12)

    module = fx.export_and_import(
        model, batch, output_type="linalg-on-tensors", func_name="mlp"
    )
    (directory / "mlp.mlir").write_text(str(module))
    np.savetxt(directory / "mlp-input.txt", batch.numpy(), fmt="%.9g")
    np.savetxt(directory / "mlp-result.txt", model(batch).detach().numpy(), fmt="%.9g")


if __name__ == "__main__":
    main()
