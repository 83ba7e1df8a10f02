"""What a surface is like in contact."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

from mechcheck.problems import Location

Dimensions = Literal["frictionless", "sliding", "sliding_torsional", "full"]


@dataclass(frozen=True, kw_only=True)
class Profile:
    """A contact profile, in SI. A field left None takes its role's library value.

    It is rigid unless it gives `stiffness` [N/m], or any of MuJoCo's `solref`, `solimp` (five values) and `margin`.
    `spin_friction` and `roll_friction` are lengths [m]: the limit torque is that length × the normal force.
    """

    role: str = "workpiece"
    friction: float | None = None
    spin_friction: float | None = None
    roll_friction: float | None = None
    dimensions: Dimensions | None = None
    priority: int | None = None
    source: str | None = None
    stiffness: float | None = None
    damping_ratio: float | None = None
    solref: tuple[float, float] | None = None
    solimp: tuple[float, float, float, float, float] | None = None
    margin: float | None = None
    solmix: float | None = None


@dataclass(frozen=True)
class Side:
    """One side of a `pairs` entry: a node with its children, or a profile (a role stands for all its profiles)."""

    kind: Literal["node", "profile"]
    name: str


@dataclass(frozen=True, kw_only=True)
class Pair:
    between: tuple[Side, Side]
    collide: bool | None = None
    friction: float | None = None
    spin_friction: float | None = None
    roll_friction: float | None = None
    dimensions: Dimensions | None = None
    source: str | None = None
    where: Location = field(default_factory=Location)
