"""Reads the moves that a caller gives to `Batch.step`."""
from __future__ import annotations

import operator
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray


def as_int64(moves: ArrayLike, size: int) -> NDArray[np.int64]:
    """Raises ValueError unless there are `size` integers. The engine checks that they are legal."""
    if isinstance(moves, Sequence):
        # NumPy would expand a long range, take True for 1, and make floats of mixed integer types.
        _require_shape((len(moves),), size)
        return np.array([_as_int(index, move) for index, move in enumerate(moves)], np.int64)
    array = np.asarray(moves)
    if array.dtype == object and array.ndim == 0:
        raise ValueError(f"the moves must be an array or a list, not {type(moves).__name__}")
    _require_shape(array.shape, size)
    if array.dtype == object:
        return as_int64(array.tolist(), size)
    if array.dtype.kind not in "iu":
        raise ValueError(f"the moves must be integers, not {array.dtype}")
    if not np.can_cast(array.dtype, np.int64) and int(array.max()) >= 2 ** 63:
        raise ValueError(f"game {array.argmax()}: {array.max()} is not a hole number")
    return array.astype(np.int64, copy=False)


def _require_shape(shape: tuple[int, ...], size: int) -> None:
    if shape != (size,):
        raise ValueError(f"the moves must have the shape ({size},), not {shape}")


def _as_int(index: int, move: Any) -> int:
    try:
        if isinstance(move, (bool, np.bool_)):
            raise TypeError
        number = operator.index(move)
    except TypeError:
        raise ValueError(f"game {index}: a move must be an integer, "
                         f"not {type(move).__name__}") from None
    if number.bit_length() > 63:
        raise ValueError(f"game {index}: a move is far out of range")
    return number
