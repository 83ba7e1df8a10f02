"""The numbers of one MuJoCo contact pair, by name."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass
from numbers import Real

_Rule = tuple[Callable[[float], bool], str]

_NOT_NEGATIVE: _Rule = (lambda value: value >= 0, "0 or more")
_POSITIVE: _Rule = (lambda value: value > 0, "above 0")
_FRACTION: _Rule = (lambda value: 0 < value < 1, "between 0 and 1, both excluded")
_AT_LEAST_ONE: _Rule = (lambda value: value >= 1, "1 or more")


@dataclass(kw_only=True)
class ContactParams:
    """Friction, `solref`, `solimp` and margin for a MuJoCo `<pair>`, compatible with flygym's class of this name.

    Lengths are in the model's unit, and the defaults suit a model in millimetres. Values are checked when they are
    read, so they may be changed after construction.

    Attributes:
        sliding_friction: Coulomb's coefficient, the same in both tangent directions.
        torsional_friction: A length: the limit torque about the normal, per unit of normal force.
        rolling_friction: Likewise, about the two tangents.
        solver_refaccl_timeconst: The time [s] in which overlap decays.
        solver_refaccl_dampratio: The damping of that decay; 1 is critical.
        solver_impedance_min: The impedance at no overlap.
        solver_impedance_max: The impedance at `solver_impedance_min2max_width` of overlap and beyond.
        solver_impedance_min2max_width: A length.
        solver_impedance_transitionmidpoint: Where the impedance rises fastest, as a share of the width.
        solver_impedance_transitionsharpness: The power of that rise; 1 is a straight line.
        margin: The distance at which the contact begins.
    """

    sliding_friction: float = 1.0
    torsional_friction: float = 0.02
    rolling_friction: float = 1e-4
    solver_refaccl_timeconst: float = 2e-4
    solver_refaccl_dampratio: float = 1.0
    solver_impedance_min: float = 0.98
    solver_impedance_max: float = 0.99
    solver_impedance_min2max_width: float = 1e-5
    solver_impedance_transitionmidpoint: float = 0.5
    solver_impedance_transitionsharpness: float = 3.0
    margin: float = 1e-3

    def get_friction_tuple(self) -> tuple[float, float, float, float, float]:
        """(slide, slide, spin, roll, roll). Raises `ValueError` on a bad value."""
        slide = self._checked("sliding_friction", _NOT_NEGATIVE)
        spin = self._checked("torsional_friction", _NOT_NEGATIVE)
        roll = self._checked("rolling_friction", _NOT_NEGATIVE)
        return slide, slide, spin, roll, roll

    def get_solref_tuple(self) -> tuple[float, float]:
        """(time constant, damping ratio). Raises `ValueError` on a bad value."""
        return (
            self._checked("solver_refaccl_timeconst", _POSITIVE),
            self._checked("solver_refaccl_dampratio", _POSITIVE),
        )

    def get_solimp_tuple(self) -> tuple[float, float, float, float, float]:
        """(min, max, width, midpoint, sharpness). Raises `ValueError` on a bad value.

        Always five values: MuJoCo fills its slots in order, so a missing width would shift the last two.
        """
        low = self._checked("solver_impedance_min", _FRACTION)
        high = self._checked("solver_impedance_max", _FRACTION)
        if low > high:
            raise ValueError(f"solver_impedance_min ({low}) must not exceed solver_impedance_max ({high}).")
        return (
            low,
            high,
            self._checked("solver_impedance_min2max_width", _POSITIVE),
            self._checked("solver_impedance_transitionmidpoint", _FRACTION),
            self._checked("solver_impedance_transitionsharpness", _AT_LEAST_ONE),
        )

    def is_valid(self, raise_on_invalid: bool = True) -> bool:
        """True if every value is valid. Otherwise raises `ValueError`, or returns False if told not to raise."""
        try:
            self.get_friction_tuple()
            self.get_solref_tuple()
            self.get_solimp_tuple()
            self._checked("margin", _NOT_NEGATIVE)
        except ValueError:
            if raise_on_invalid:
                raise
            return False
        return True

    def _checked(self, name: str, rule: _Rule) -> float:
        value, (holds, wording) = getattr(self, name), rule
        if not (is_finite_number(value) and holds(value)):
            raise ValueError(f"{name} must be a finite number, {wording}; it is {value!r}.")
        return float(value)


def is_finite_number(value: object) -> bool:
    """False for booleans, text, NaN, infinities and integers too large for a float."""
    try:
        return isinstance(value, Real) and not isinstance(value, bool) and math.isfinite(value)
    except OverflowError:
        return False
