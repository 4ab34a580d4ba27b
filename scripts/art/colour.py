"""Colours and blends. Pictures are arrays of sRGB values from 0 to 1, indexed by row, column and channel."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.floating[Any]]
Point = tuple[float, float]


def rgb(code: str) -> Array:
    return np.array(list(bytes.fromhex(code.removeprefix("#"))), dtype=np.float32) / 255


WHITE = rgb("#ffffff")
BLACK = rgb("#000000")
GAMMA = 2.2


def luminance(colour: Array) -> float:
    return float(np.dot(colour**GAMMA, [0.2126, 0.7152, 0.0722]))


def mix(start: Array, end: Array, amount: Array | float) -> Array:
    """Blends two colours or pictures. The amount is one number, or one for each pixel."""
    return start + (end - start) * np.asarray(amount, dtype=np.float32)[..., None]


def ramp(value: Array, start: float, end: float) -> Array:
    """0 at the start, 1 at the end, and level beyond both."""
    return np.clip((value - start) / (end - start), 0, 1)


def ease(value: Array, start: float, end: float) -> Array:
    """A ramp with rounded ends."""
    amount = ramp(value, start, end)
    return amount * amount * (3 - 2 * amount)


def bell(distance: Array, width: float) -> Array:
    return np.exp(-((distance / width) ** 2))


def gradient(position: Array, stops: Sequence[float], colours: Sequence[Array]) -> Array:
    channels = [np.interp(position, stops, channel) for channel in np.transpose(colours)]
    return np.stack(channels, axis=-1).astype(np.float32)


def with_alpha(colour: Array, alpha: Array) -> Array:
    return np.dstack([np.broadcast_to(colour, (*alpha.shape, 3)), alpha])
