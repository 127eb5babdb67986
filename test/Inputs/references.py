# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""What the ops that NumPy lacks should give."""

import numpy as np


def windows(images, size, stride=1, dilation=1):
    """Turns NCHW images into their windows, as NCHWRS."""
    span = (size - 1) * dilation + 1
    every = np.lib.stride_tricks.sliding_window_view(images, (span, span), (2, 3))
    return every[:, :, ::stride, ::stride, ::dilation, ::dilation]


def softmax(scores, axis=-1):
    """A row that is wholly masked gives zeros."""
    weights = np.exp(scores - scores.max(axis, keepdims=True))
    return np.nan_to_num(weights / weights.sum(axis, keepdims=True))


def attention(queries, keys, values, bias=0):
    scores = queries.astype(float) @ keys.astype(float).swapaxes(-1, -2)
    return softmax(scores / np.sqrt(keys.shape[-1]) + bias) @ values.astype(float)


def descending(values):
    """The order of a stable sort along the last axis, with NaNs first."""
    last = values.shape[-1] - 1
    return last - np.argsort(values[..., ::-1], kind="stable")[..., ::-1]


def scatter(original, places, updates, combine):
    result = original.copy()
    for place, update in zip(places, updates, strict=True):
        result[place] = combine(update, result[place])
    return result


def unpack_nibbles(packed):
    """The signed halves of each byte, the low one first."""
    halves = np.stack([packed << 4 >> 4, packed >> 4], -1)
    return halves.reshape(*packed.shape[:-1], -1)
