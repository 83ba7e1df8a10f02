"""Neighbours, groups and sums over triangles, all as whole-array operations."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

from mechcheck.poses import Floats

Ints = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]

_NEXT, _LAST = np.array([1, 2, 0]), np.array([2, 0, 1])


def cross(a: Floats, b: Floats) -> Floats:
    """As `np.cross`, which takes three times as long for small arrays."""
    return a.take(_NEXT, -1) * b.take(_LAST, -1) - a.take(_LAST, -1) * b.take(_NEXT, -1)


def dots(a: Floats, b: Floats) -> Floats:
    products: Floats = np.einsum("...i,...i->...", a, b)
    return products


def lengths(vectors: Floats) -> Floats:
    return np.sqrt(dots(vectors, vectors))


def units(vectors: Floats) -> Floats:
    """Zero stays zero."""
    return vectors / np.maximum(lengths(vectors), 1e-300)[..., None]


def area_vectors(corners: Floats) -> Floats:
    """Each triangle's normal times its area. `corners` has shape (n, 3, 3)."""
    return cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]) / 2


def sides_of(triangles: Ints) -> tuple[Ints, Ints]:
    """Where each side starts and ends. Side 3t + k leaves corner k of triangle t."""
    return triangles.ravel().astype(np.int64), triangles[:, _NEXT].ravel().astype(np.int64)


def twin_sides(triangles: Ints) -> tuple[Ints, Ints]:
    """The two sides that make each edge of a closed surface."""
    start, end = sides_of(triangles)
    keys = np.minimum(start, end) << 32 | np.maximum(start, end)
    rising, falling = np.flatnonzero(start < end), np.flatnonzero(start > end)
    return rising[np.argsort(keys[rising], kind="stable")], falling[np.argsort(keys[falling], kind="stable")]


def groups(count: int, first: Ints, second: Ints) -> Ints:
    """For each of `count` items the lowest item that the links from `first` to `second` join it to."""
    labels = np.arange(count)
    while True:
        a, b = labels[first], labels[second]
        differ = a != b
        if not differ.any():
            return labels
        first, second, a, b = first[differ], second[differ], a[differ], b[differ]
        np.minimum.at(labels, np.maximum(a, b), np.minimum(a, b))
        while not np.array_equal(above := labels[labels], labels):
            labels = above


def sums(labels: Ints, vectors: Floats, count: int) -> Floats:
    return np.stack([np.bincount(labels, column, count) for column in vectors.T], axis=1).astype(float)


def highest(labels: Ints, values: Floats, count: int) -> Floats:
    tops = np.full(count, -np.inf)
    np.maximum.at(tops, labels, values)
    return tops


def lowest(labels: Ints, values: Floats, count: int) -> Floats:
    return -highest(labels, -values, count)


def champions(labels: Ints, values: Floats, count: int) -> Ints:
    """For each label the first item with its highest value, or 0 if it has none."""
    best = np.flatnonzero(values == highest(labels, values, count)[labels])[::-1]
    chosen = np.zeros(count, dtype=np.intp)
    chosen[labels[best]] = best
    return chosen


def compacted(labels: Ints, count: int) -> tuple[Ints, Ints]:
    """The labels in use, and `labels` as indices of those."""
    used = np.zeros(count, dtype=bool)
    used[labels] = True
    return np.flatnonzero(used), (np.cumsum(used) - 1)[labels]


def spread(count: int, most: int) -> Ints:
    """At most `most` of `count` indices, evenly spaced."""
    return np.arange(count) if count <= most else (2 * np.arange(most) + 1) * count // (2 * most)
