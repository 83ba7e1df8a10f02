"""The role library. Every number in it is assumed, not measured."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Assumed:
    """A library number in SI, the range in which the real one plausibly lies, and where it comes from."""

    value: float
    plausible: tuple[float, float]
    origin: str


@dataclass(frozen=True)
class Role:
    friction: Assumed
    spin_friction: Assumed
    roll_friction: Assumed
    priority: int = 0


# These are for a point of contact. A flat patch resists twist through the spread of its points, not through them.
_HARD_SPIN = Assumed(2e-5, (2e-6, 1e-4), "2/3 µ a for a contact spot of radius a = 0.1 mm at µ = 0.3")
_SOFT_SPIN = Assumed(4e-4, (1e-4, 1e-3), "2/3 µ a for a contact spot of radius a = 1.5 mm at µ = 0.4")
_HARD_ROLL = Assumed(5e-6, (1e-6, 5e-5), "an estimate: a twentieth of the radius of a hard contact spot")
_SOFT_ROLL = Assumed(7.5e-5, (1e-5, 5e-4), "an estimate: a twentieth of the radius of a soft contact spot")


def _hard(friction: float, plausible: tuple[float, float], origin: str, priority: int = 0) -> Role:
    return Role(Assumed(friction, plausible, origin), _HARD_SPIN, _HARD_ROLL, priority)


def _soft(friction: float, plausible: tuple[float, float], origin: str, priority: int = 0) -> Role:
    return Role(Assumed(friction, plausible, origin), _SOFT_SPIN, _SOFT_ROLL, priority)


ROLES: dict[str, Role] = {
    "workpiece": _hard(0.3, (0.12, 0.8), "dry steel on steel, published as 0.12 to 0.8"),
    "pallet": _hard(0.2, (0.1, 0.3), "POM on steel, published as 0.1 to 0.3"),
    "belt_surface": _soft(0.45, (0.3, 0.8), "rubber on metal, published as 0.4 to 0.5; widened for other covers"),
    "stopper_face": _hard(0.2, (0.1, 0.35), "greased steel on steel, published as 0.10 to 0.35", priority=1),
    "gripper_jaw": _soft(
        0.4, (0.12, 0.8), "rubber on metal, published as 0.4 to 0.5; the range is that of bare steel", priority=1
    ),
    "machine_frame": _hard(
        0.35, (0.12, 0.8), "aluminium on steel, published as 0.35 to 0.61; the range is dry steel's"
    ),
    "fixture_bore": _hard(0.15, (0.1, 0.35), "greased steel on steel, published as 0.10 to 0.35", priority=1),
    "custom": _hard(0.3, (0.1, 0.8), "no material is known; the range spans greased and dry steel"),
}
