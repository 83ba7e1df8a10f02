"""Joins neighbouring cells whose union is convex."""

from __future__ import annotations

import numpy as np

from mechcheck.geometry.cells import ON_PLANE, Cell, box_around, clip_all

# Faces are matched by their centres on a grid [m]. It is shifted so that round dimensions do not fall on its lines.
_GRID = 1e-7
_SHIFT = 0.318


def merged(cells: list[Cell]) -> list[Cell]:
    """The same solid in as many cells or fewer. Two cells can only join across a face that is the same in both."""
    done: dict[Cell, None] = {}
    by_center: dict[tuple[float, float, float], list[tuple[Cell, int]]] = {}
    pending = cells[::-1]
    while pending:
        cell = pending.pop()
        centers = _face_centers(cell)
        matches = (
            (other, union)
            for face, center in centers
            for other, other_face in by_center.get(center, ())
            if other in done and (union := _union(cell, face, other, other_face))
        )
        if match := next(matches, None):
            del done[match[0]]
            pending.append(match[1])
            continue
        done[cell] = None
        for face, center in centers:
            by_center.setdefault(center, []).append((cell, face))
    return list(done)


def _face_centers(cell: Cell) -> list[tuple[int, tuple[float, float, float]]]:
    centers = []
    for face, (_, loop) in enumerate(cell.faces):
        x, y, z = map(sum, zip(*[cell.vertices[k] for k in loop], strict=True))
        scale = 1 / (_GRID * len(loop))
        centers.append((face, ((x * scale + _SHIFT) // 1, (y * scale + _SHIFT) // 1, (z * scale + _SHIFT) // 1)))
    return centers


def _union(first: Cell, first_face: int, second: Cell, second_face: int) -> Cell | None:
    """It is convex if the two faces oppose each other and each cell is inside all other faces of the other cell."""
    for cell, face, other in ((first, first_face, second), (second, second_face, first)):
        heights = other.heights(cell.equations)
        heights[:, face] *= -1
        if heights.max() > ON_PLANE:
            return None
    shared = (first.faces[first_face][0], second.faces[second_face][0])
    planes = [plane for plane, _ in first.faces + second.faces if plane not in shared]
    # Of two faces in one plane the first survives, and that must be the one that stands for a curved surface.
    planes.sort(key=lambda plane: -plane.departure)
    points = np.vstack([first.points, second.points])
    union = clip_all(box_around(points, 0.1 * float(np.ptp(points, axis=0).max())), planes)
    # Between faces that are all but parallel, a nanometre of tolerance could move an edge a long way.
    if union is None or np.abs(np.ptp(union.points, axis=0) - np.ptp(points, axis=0)).max() > 10 * ON_PLANE:
        return None
    return union
