"""The numbers that hold between two surfaces, and why."""

from __future__ import annotations

from dataclasses import dataclass

from mechcheck.scene.profiles import Dimensions


@dataclass(frozen=True)
class Surface:
    """The shapes of one node that share a profile."""

    node: str
    profile: str


@dataclass(frozen=True, kw_only=True)
class PairLaw:
    """In SI. Rigid unless it has `stiffness`, or `solref` and `solimp` (both or neither)."""

    friction: float  # 0 where `dimensions` is frictionless
    spin_friction: float  # 0 unless `dimensions` has it
    roll_friction: float  # likewise
    dimensions: Dimensions
    why: str  # such as "profile pad has the higher priority"
    source: str | None  # what the winning profile or pair says of its numbers
    assumed_range: tuple[float, float] | None  # the plausible range, where the friction is the library's
    stiffness: float | None = None
    damping_ratio: float = 1.0
    solref: tuple[float, float] | None = None
    solimp: tuple[float, float, float, float, float] | None = None
    margin: float = 0.0
