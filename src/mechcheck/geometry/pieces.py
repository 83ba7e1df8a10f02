"""The convex pieces that stand for a shape in collisions. Everything is in metres, in the node's frame."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from mechcheck.poses import Floats, Pose, Vec3


class DegenerateShape(ValueError):
    """The shape has no volume, or is no solid. The message names the cause."""


class TooManyPieces(ValueError):
    """The shape needs more convex pieces than are left to spend."""


@dataclass(frozen=True)
class Primitive:
    """A shape that the engine has exactly.

    `half_size` is half the extent along each of its own axes, ends included: (r, r, length / 2) for a capsule.
    """

    kind: Literal["box", "sphere", "cylinder", "capsule", "ellipsoid"]
    pose: Pose
    half_size: Vec3


@dataclass(frozen=True)
class TrueCylinder:
    """The cylinder that a facet stands for. `hollow` is true for a bore's wall and false for an outer wall."""

    point: Vec3
    direction: Vec3
    radius: float
    hollow: bool


@dataclass(frozen=True)
class Face:
    """A flat convex polygon: its corners are indices of the hull's vertices, anticlockwise seen from outside.

    `departure` is how far at most the curved surface that it stands for lies from it; 0 for a flat one and for a seam.
    """

    corners: tuple[int, ...]
    normal: Vec3
    departure: float = 0.0
    cylinder: TrueCylinder | None = None


@dataclass(frozen=True, eq=False)
class Hull:
    """A convex polyhedron. `vertices` has shape (n, 3); coplanar triangles are one face."""

    vertices: Floats
    faces: tuple[Face, ...]


Piece = Primitive | Hull
