# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Exports a PyTorch module as linalg on tensors.

FILE defines `model` and `inputs`, a tuple of examples. It may also define
`dynamic_shapes`, as torch.export takes them.

This needs torch 2.11.0 and torch-mlir 20261001. Pin torch-mlir: one built on a later
MLIR may print syntax that MLIR 22 cannot read.
"""

import argparse
import copy
import runpy
from pathlib import Path
from typing import Any

import torch
from torch.nn.attention import SDPBackend, sdpa_kernel
from torch_mlir import fx


def export(
    model: torch.nn.Module,
    inputs: tuple[torch.Tensor, ...],
    path: Path,
    dynamic_shapes: Any = None,
) -> None:
    """Writes text, as torch-mlir's bytecode is of a later MLIR."""
    # The copy shares the tensors. torch-mlir finds only persistent buffers.
    tensors = [*model.parameters(), *model.buffers()]
    model = copy.deepcopy(model, {id(tensor): tensor for tensor in tensors}).eval()
    for part in model.modules():
        part._non_persistent_buffers_set.clear()
    # Other forms of attention have strides that their decompositions lack.
    with torch.no_grad(), sdpa_kernel(SDPBackend.MATH):
        module = fx.export_and_import(
            model,
            *inputs,
            dynamic_shapes=dynamic_shapes,
            output_type="linalg-on-tensors",
        )
    with path.open("wb") as file:
        module.operation.print(file=file, binary=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", metavar="FILE")
    parser.add_argument("-o", "--output", type=Path, required=True)
    options = parser.parse_args()
    names = runpy.run_path(options.file)
    export(names["model"], names["inputs"], options.output, names.get("dynamic_shapes"))


if __name__ == "__main__":
    main()
