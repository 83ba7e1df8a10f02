"""How the give of two surfaces combines."""

from __future__ import annotations

from typing import NamedTuple

from mechcheck.scene.profiles import DEFAULT_SOLIMP, DEFAULT_SOLREF, Profile


class Compliance(NamedTuple):
    why: str = ""
    stiffness: float | None = None
    damping_ratio: float = 1.0
    solref: tuple[float, float] | None = None
    solimp: tuple[float, float, float, float, float] | None = None
    margin: float = 0.0


def combine(a: Profile, b: Profile, lead: int) -> Compliance:
    """`lead` is the priority of `a` less that of `b`."""
    if a.stiffness or b.stiffness:
        return _in_series(a, b)
    if a.uses_solver_terms and b.uses_solver_terms:
        return _mixed(a, b) if lead == 0 else _alone(a if lead > 0 else b)
    if a.uses_solver_terms or b.uses_solver_terms:
        return _alone(a if a.uses_solver_terms else b)
    return Compliance()


def _in_series(a: Profile, b: Profile) -> Compliance:
    """1/k = 1/k₁ + 1/k₂. Each damping ratio counts by its surface's share of the deflection."""
    springs = [(1 / p.stiffness, 1.0 if p.damping_ratio is None else p.damping_ratio) for p in (a, b) if p.stiffness]
    total = sum(give for give, _ in springs)
    why = "the two stiffnesses act in series" if len(springs) == 2 else ""
    if a.uses_solver_terms or b.uses_solver_terms:
        why = "the physical stiffness replaces the other surface's solref, solimp and margin"
    return Compliance(why, 1 / total, sum(give * ratio for give, ratio in springs) / total)


def _alone(profile: Profile) -> Compliance:
    return Compliance(
        solref=profile.solref or DEFAULT_SOLREF, solimp=profile.solimp or DEFAULT_SOLIMP, margin=profile.margin or 0.0
    )


def _mixed(a: Profile, b: Profile) -> Compliance:
    """MuJoCo's rule for geoms of equal priority."""
    weight_a, weight_b = (1.0 if p.solmix is None else p.solmix for p in (a, b))
    share = weight_a / (weight_a + weight_b) if weight_a + weight_b else 0.5

    def mix(first: tuple[float, ...], second: tuple[float, ...]) -> list[float]:
        return [y + share * (x - y) for x, y in zip(first, second, strict=True)]

    ref_a, ref_b = a.solref or DEFAULT_SOLREF, b.solref or DEFAULT_SOLREF
    # A negative solref is a stiffness and a damping, which cannot be averaged with a time constant.
    spring, damper = mix(ref_a, ref_b) if min(ref_a[0], ref_b[0]) > 0 else map(min, ref_a, ref_b)
    low, high, width, midpoint, power = mix(a.solimp or DEFAULT_SOLIMP, b.solimp or DEFAULT_SOLIMP)
    return Compliance(
        "solref and solimp are mixed by solmix",
        solref=(spring, damper),
        solimp=(low, high, width, midpoint, power),
        margin=(a.margin or 0.0) + (b.margin or 0.0),
    )
