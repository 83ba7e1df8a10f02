"""Solids that have no volume, as far as their own numbers show it."""

from __future__ import annotations

import math

import numpy as np

from mechcheck.poses import Floats
from mechcheck.scene.limits import SMALLEST_SIZE
from mechcheck.scene.shapes import Bore, Capsule, Cylinder, Pocket, Prism, Solid

_ROUNDING = 1 + 1e-9


def fault_of(solid: Solid) -> str | None:
    """What is wrong with the solid, as the end of a sentence that starts with its name."""
    for key in ("size", "diameter", "length", "height", "depth"):
        size = np.min(getattr(solid, key, math.inf))
        if size * _ROUNDING < SMALLEST_SIZE:
            return f"has a {key} of {_mm(size)}; the least is {_mm(SMALLEST_SIZE)}"
    if isinstance(solid, Cylinder | Bore | Pocket) and solid.chamfer < 0:
        return "has a negative chamfer"
    if isinstance(solid, Cylinder) and (
        2 * solid.chamfer > solid.diameter - SMALLEST_SIZE or 2 * solid.chamfer > solid.length * _ROUNDING
    ):
        return f"has a chamfer of {_mm(solid.chamfer)}, too large for its diameter or its length"
    if isinstance(solid, Bore | Pocket) and solid.chamfer > solid.depth * math.tan(solid.chamfer_angle) * _ROUNDING:
        return f"has a chamfer that is {_mm(solid.chamfer / math.tan(solid.chamfer_angle))} deep, deeper than itself"
    if isinstance(solid, Capsule) and solid.length * _ROUNDING < solid.diameter:
        return f"is {_mm(solid.length)} long overall, less than its diameter"
    return _outline_fault(np.array(solid.outline)) if isinstance(solid, Prism) else None


def _mm(size: float) -> str:
    return f"{size * 1e3:g} mm"


def _cross(a: Floats, b: Floats) -> Floats:
    return a[..., 0] * b[..., 1] - a[..., 1] * b[..., 0]


def _outline_fault(corners: Floats) -> str | None:
    if len(corners) < 3:
        return "has an outline of fewer than three corners"
    corners = corners - corners.mean(axis=0)
    edges = np.roll(corners, -1, axis=0) - corners
    lengths = np.linalg.norm(edges, axis=1)
    # Row i, column j: corner j as seen from edge i, across it and along it.
    offsets = corners[None, :, :] - corners[:, None, :]
    ahead = (edges / lengths[:, None])[:, None, :]
    across, along = _cross(ahead, offsets), (ahead * offsets).sum(axis=2)
    near = SMALLEST_SIZE / 1000
    sides = np.sign(across) * (np.abs(across) > near)
    straddles = sides * np.roll(sides, -1, axis=1) < 0
    own_ends = np.eye(len(corners), dtype=bool) | np.roll(np.eye(len(corners), dtype=bool), 1, axis=1)
    touches = (sides == 0) & (along > -near) & (along < lengths[:, None] + near) & ~own_ends
    if sides.any() and ((straddles & straddles.T).any() or touches.any()):
        return "has an outline that crosses or touches itself"
    # Twice the area over the perimeter is the width of a thin outline.
    if abs(_cross(corners, edges).sum()) / lengths.sum() < SMALLEST_SIZE / 2:
        return "has an outline with no area"
    return None
