"""An expectation that is followed through the run."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

from mechcheck.machine.wording import amount, seconds
from mechcheck.runs.result import Outcome
from mechcheck.scene.program import ContactStays, Expectation, NoContact, Reaches, Stays

# By unit, what counts as equal: a part rests some 0.03 µm inside its support, and a hard stop yields as little.
RESOLUTION = {"mm": 2e-4, "deg": 1e-4, "mm/s": 1e-3, "deg/s": 1e-3, "N": 1e-4, "N·m": 1e-6, "": 1e-9}
FORCE_UNITS = ("N", "N·m")


def slack(value: float, unit: str) -> float:
    return RESOLUTION[unit] + 1e-6 * abs(value)


def shown(value: float, unit: str, miss: float, window: float = math.inf) -> str:
    """With enough digits to show that it misses by `miss`, and where it lies in a `window` of that width."""
    sizes = [size for size in (miss, window) if slack(0.0, unit) < size < math.inf]
    digits = [math.ceil(math.log10(max(abs(value), size) / size)) + 2 for size in sizes]
    return amount(value, unit, max([4, *digits]))


def outcome(
    expectation: Expectation, met: bool | None, measured: float | None, detail: str, time: float | None = None
) -> Outcome:
    failed_at = time if met is False else None
    line = expectation.where.line
    return Outcome(text=expectation.text, met=met, measured=measured, detail=detail, time=failed_at, line=line)


@dataclass
class Watch:
    """`read` gives the quantity now; for two nodes that is their normal force, or −1 while they are apart."""

    expectation: Stays | Reaches | ContactStays | NoContact
    read: Callable[[], float]
    unit: str
    is_open: bool = False
    first: float | None = None
    opened_at: float = 0.0
    last_time: float = 0.0
    lowest: float = math.inf
    lowest_time: float = 0.0
    highest: float = -math.inf
    highest_time: float = 0.0
    cause: str | None = None  # of its breaking
    worst: float = 0.0
    excess: float = -math.inf  # how far `worst` is on the wrong side
    worst_time: float = 0.0
    broken_at: float | None = None

    @property
    def is_momentary(self) -> bool:
        """Whether it has a window in which no time passed, and so nothing could happen."""
        has_window = bool(self.expectation.start or self.expectation.until)
        return has_window and self.first is not None and self.last_time == self.opened_at and self.broken_at is None

    def sample(self, time: float) -> None:
        expectation = self.expectation
        if time == 0.0 and self.unit in FORCE_UNITS and not isinstance(expectation, NoContact):
            return  # a force is that of a step, and there has been none
        value = self.read()
        if self.first is None:
            self.first = value
        self.last_time = time
        if value > self.highest:
            self.highest, self.highest_time = value, time
        if value < self.lowest:
            self.lowest, self.lowest_time = value, time
        if isinstance(expectation, Reaches):
            short = math.copysign(1.0, expectation.value - self.first) * (expectation.value - value)
            if self.excess == -math.inf or short < self.excess:
                self.worst, self.excess, self.worst_time = value, short, time
            return
        if isinstance(expectation, NoContact):
            excess = value + 1.0 if value >= 0.0 else 0.0
        elif isinstance(expectation, ContactStays):
            value = max(value, 0.0)
            # No force is ever below 0, so that bound is not the one to report a margin to.
            excess = max(value - expectation.high, expectation.low - value if expectation.low > 0 else -math.inf)
        else:
            excess = max(value - expectation.high, expectation.low - value)
        if excess > self.excess:
            self.worst, self.excess, self.worst_time = value, excess, time
        if self.broken_at is None and excess > slack(value, self.unit):
            self.broken_at = time

    def use(self) -> tuple[float, float, float] | None:
        """Its load, capacity and time: how far it went and may go, from 0 or else from the middle of its range."""
        expectation = self.expectation
        if self.first is None or isinstance(expectation, NoContact):
            return None
        if isinstance(expectation, Reaches):  # here the way that is asked for is the load
            needed = abs(expectation.value - self.first)
            return needed, max(needed - self.excess, 0.0), self.worst_time
        low, high = expectation.low, expectation.high
        origin = 0.0 if low <= 0 <= high else (low + high) / 2 if math.isfinite(high - low) else self.first
        lowest = max(self.lowest, 0.0) if isinstance(expectation, ContactStays) else self.lowest
        sides = [
            (self.highest - origin, high - origin, self.highest_time),
            (origin - lowest, origin - low, self.lowest_time),
        ]
        sides = [(max(way, 0.0), max(room, 0.0), time) for way, room, time in sides if math.isfinite(room)]
        noise = slack(origin, self.unit)
        way, room, time = max(sides, key=lambda side: (max(side[0] - noise, 0.0) / (side[1] or 1e-300), side[1]))
        return way if room or way > noise else 0.0, room, time

    def outcome(self, end: float) -> Outcome:
        expectation = self.expectation
        window = getattr(expectation, "high", math.inf) - getattr(expectation, "low", 0.0)
        worst = shown(self.worst, self.unit, self.excess, window)
        if self.first is None:
            return outcome(expectation, None, None, "no step was taken in its window")
        if isinstance(expectation, Reaches):
            return outcome(
                expectation, self.excess <= slack(self.worst, self.unit), self.worst, f"it got to {worst}", end
            )
        if isinstance(expectation, NoContact):
            detail = "they stayed apart" if self.broken_at is None else f"they touched at {seconds(self.broken_at)}"
            # They touched before the step's end, and so before any doubt about what the crash then did.
            touched = self.broken_at and round(self.broken_at - 1e-9, 12)
            return outcome(expectation, touched is None, max(self.worst, 0.0), detail, touched)
        when = f"{worst} at {seconds(self.worst_time)}"
        if self.broken_at is None:
            return replace(outcome(expectation, True, self.worst, f"it came nearest with {when}"), _peak=self.highest)
        detail = f"it was outside from {seconds(self.broken_at)}, and got to {when}"
        return replace(outcome(expectation, False, self.worst, detail, self.broken_at), cause=self.cause or None)
