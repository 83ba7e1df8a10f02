"""How many steps a frame takes, to keep simulated time up with the clock on the wall."""

from __future__ import annotations

import math

FRAME = 1 / 60  # [s]
MAX_STEPS = 16  # in one frame, so that the controls keep answering
WINDOW = 1.0  # [s] over which the speed is measured
BEHIND = 0.9  # of the speed that was asked for


class Pacer:
    """`speed` is simulated time over real time. Time that a frame cannot make up is dropped, never a step."""

    def __init__(self) -> None:
        self.speed = 1.0
        self.rest()

    def rest(self) -> None:
        self.reached: float | None = None  # the speed, while that is too low
        self._owed = self._elapsed = self._dropped = 0.0

    def steps(self, elapsed: float, timestep: float) -> int:
        """For a frame that begins `elapsed` [s] after the last one."""
        self._owed += elapsed * self.speed
        due = math.floor(self._owed / timestep + 1e-9)
        self._owed -= due * timestep
        self._elapsed += elapsed
        self._dropped += max(due - MAX_STEPS, 0) * timestep
        if self._elapsed >= WINDOW:
            reached = self.speed - self._dropped / self._elapsed
            self.reached = reached if reached < BEHIND * self.speed else None
            self._elapsed = self._dropped = 0.0
        return min(due, MAX_STEPS)
