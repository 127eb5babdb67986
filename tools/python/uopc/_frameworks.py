# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""What DLPack leaves open about each framework's arrays."""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Framework:
    has_arrays: bool = True
    is_numpy: bool = False
    is_immutable: bool = False
    # The capsule of DLPack's exchange API, which is far quicker than `__dlpack__`.
    exchange: object = None
    # Returns why an array's memory does not tell all about it, if that is so.
    check: Callable[[Any], str | None] | None = None
    # Notes that an array has been written.
    touch: Callable[[Any], None] | None = None
    # Views an array whose type `__dlpack__` refuses as unsigned integers.
    as_bits: Callable[[Any], Any] | None = None
    # Makes an array of a result, given the name of its type.
    wrap: Callable[[Any, str], Any] | None = None
    # Allocates in a stream's order, given a shape, a type's name and a GPU's number.
    empty: Callable[[list[int], str, int], Any] | None = None


def _describe_numpy() -> Framework:
    def wrap(bits: Any, dtype: str) -> Any:
        import ml_dtypes

        return bits.view(getattr(ml_dtypes, dtype))

    return Framework(
        is_numpy=True, as_bits=lambda x: x.view(f"u{x.itemsize}"), wrap=wrap
    )


def _describe_torch() -> Framework:
    import torch

    def check(x: Any) -> str | None:
        if x.requires_grad and torch.is_grad_enabled():
            return "needs a gradient; use detach() or torch.no_grad()"
        if x.is_neg() or x.is_conj():
            return "has a pending sign; use resolve_conj() and resolve_neg()"
        return None

    return Framework(
        exchange=getattr(torch.Tensor, "__dlpack_c_exchange_api__", None),
        check=check,
        touch=lambda x: torch._C._increment_version((x,)),
        wrap=lambda result, _: torch.from_dlpack(result),
        empty=lambda shape, dtype, gpu: torch.empty(
            shape, dtype=getattr(torch, dtype), device=gpu
        ),
    )


def _describe_jax() -> Framework:
    import jax

    def wrap(result: Any, dtype: str) -> Any:
        array = jax.dlpack.from_dlpack(result)
        if array.dtype.name != dtype:
            raise ValueError(f"a result is {dtype}, which needs jax_enable_x64")
        return array

    return Framework(is_immutable=True, wrap=wrap)


def find(kind: type) -> Framework:
    """Imports no framework that is not loaded yet."""
    if not hasattr(kind, "__dlpack__"):
        return Framework(has_arrays=False)
    for module, base, describe in (
        ("numpy", "ndarray", _describe_numpy),
        ("torch", "Tensor", _describe_torch),
        ("jax", "Array", _describe_jax),
    ):
        if issubclass(kind, getattr(sys.modules.get(module), base, ())):
            return describe()
    return Framework()
