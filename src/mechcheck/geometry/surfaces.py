"""Triangles for a stack of polygons."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from mechcheck.poses import Floats


def closed_surface(rings: Floats, lid: NDArray[np.intp]) -> tuple[Floats, NDArray[np.intp]]:
    """The vertices and triangles of the closed surface through `rings`. `lid` triangulates one ring."""
    numbers = np.arange(rings.shape[0] * rings.shape[1]).reshape(rings.shape[:2])
    poles = (rings == rings[:, :1]).all(axis=(1, 2))
    numbers[poles] = numbers[poles, :1]
    following = np.roll(numbers, -1, axis=1)
    triangles = np.vstack(
        [
            np.stack([numbers[:-1], following[:-1], following[1:]], axis=-1).reshape(-1, 3),
            np.stack([numbers[:-1], following[1:], numbers[1:]], axis=-1).reshape(-1, 3),
            numbers[0][lid[:, ::-1]],
            numbers[-1][lid],
        ]
    )
    triangles = triangles[(triangles != np.roll(triangles, 1, axis=1)).all(axis=1)]
    used, renumbered = np.unique(triangles, return_inverse=True)
    return rings.reshape(-1, 3)[used], renumbered.reshape(-1, 3)
