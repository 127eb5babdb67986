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
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import torch
from torch._subclasses.fake_tensor import unset_fake_temporarily
from torch.nn.attention import SDPBackend, sdpa_kernel
from torch_mlir import fx, ir
from torch_mlir.compiler_utils import TorchMlirCompilerError
from torch_mlir.dialects.torch import register_dialect
from torch_mlir.extras.fx_decomp_util import get_decomposition_table
from torch_mlir.extras.fx_importer import FxImporter

from ._repairs import repair

_OUTPUT = "linalg-on-tensors"


@contextmanager
def tracing() -> Iterator[dict[Any, Any]]:
    """Has PyTorch trace ops that torch-mlir knows, and gives their decompositions."""
    # Other forms of attention have strides that their decompositions lack.
    with sdpa_kernel(SDPBackend.MATH):
        yield get_decomposition_table()


def lower(graph: torch.fx.GraphModule) -> str:
    """Returns linalg for a graph of ATen ops that was made under `tracing`."""
    repair(graph.graph)
    context, problems = ir.Context(), []
    register_dialect(context)

    def note(diagnostic: Any) -> bool:
        if diagnostic.severity == ir.DiagnosticSeverity.ERROR:
            problems.append(diagnostic.message)
        return True

    # The importer computes on the graph's constants.
    with context.attach_diagnostic_handler(note), unset_fake_temporarily():
        try:
            module = fx.stateless_fx_import(graph, _OUTPUT, FxImporter(context=context))
        except TorchMlirCompilerError:
            if problems:
                raise TorchMlirCompilerError(f"error: {problems[0]}") from None
            raise
    # A check that fails then names its line of Python.
    return str(module.operation.get_asm(enable_debug_info=True))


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
    with torch.no_grad(), tracing() as decompositions:
        module = fx.export_and_import(
            model,
            *inputs,
            dynamic_shapes=dynamic_shapes,
            decomposition_table=decompositions,
            output_type=_OUTPUT,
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
