# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Tells, in well under a microsecond, whether a weight is what it was.

A tensor's version does not count writes through `.data`, and to read a model's weights
in each call would cost a tenth of its time. So a weight's storage is marked as copy-on-
write, with no other owner. PyTorch clears that mark, and copies nothing, whenever it
hands out a pointer that could write. Only then are the bytes read again.
"""

import hashlib
import threading
import weakref

import numpy
import torch

_digests: weakref.WeakKeyDictionary[torch.UntypedStorage, bytes | None] = (
    weakref.WeakKeyDictionary()
)
_lock = threading.Lock()


def _watch(weight: torch.Tensor) -> bytes | None:
    storage = weight.untyped_storage()
    # What is not resizable is shared with NumPy, a file or another library.
    if not storage.resizable() or storage.is_shared() and weight.is_cpu:
        return None
    whole = torch.empty(0, dtype=torch.uint8, device=weight.device).set_(storage)
    # Unlike `numpy()`, this leaves the storage resizable.
    digest = hashlib.sha256(numpy.from_dlpack(whole.cpu()).data).digest()
    try:
        whole._lazy_clone()
    except RuntimeError:
        return None
    return digest


def identify(weight: torch.Tensor) -> tuple[bytes, int] | None:
    """Returns what changes when the weight does, or None if that cannot be known."""
    storage = weight.untyped_storage()
    with _lock:
        digest = _digests.get(storage)
        if not digest or not torch._C._is_cow_tensor(weight):
            digest = _digests[storage] = _watch(weight)
    return (digest, weight.storage_offset()) if digest else None
