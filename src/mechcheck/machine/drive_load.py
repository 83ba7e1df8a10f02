"""The most that a servo's drive was asked for, against its force limit and its following-error limit."""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Iterator

from mechcheck.machine.axes import DrivenAxis, MotorAxis, PositionAxis
from mechcheck.machine.limit_use import LimitUse

CRUISING = 0.01  # a motor whose speed is this near its cap gives no more force than it needs


class DriveLoad:
    """`pushed_back` [m or rad] is how far the axis has gone against its drive since that reached its force limit."""

    def __init__(self, axis: DrivenAxis, unit: str) -> None:
        assert axis.servo is not None
        self._axis, self._servo, self._unit = axis, axis.servo, unit
        self.forget()

    def forget(self) -> None:
        self.pushed_back, self._position, self._was_cruising = 0.0, self._axis.position, False
        self._force = 0.0, 0.0, max(self._axis.limits[1], -self._axis.limits[0]), 0.0  # share, load, capacity, time
        self._error = 0.0, 0.0  # that lasted for the monitor's time, and when
        self._rising: deque[tuple[float, float]] = deque()  # times and errors; the first is the least of that time

    def update(self, time: float, force: float, side: int, raw_error: float, error: float, weight: float) -> None:
        """`side` is that of the limit which the drive is at, or 0. `weight` is what gravity does along the axis."""
        axis = self._axis
        self.pushed_back = self.pushed_back + side * (self._position - axis.position) if side else 0.0
        self._position = axis.position
        if isinstance(axis, MotorAxis) and not axis.is_braked:
            load, capacity = self._motor_load(axis, force, weight), abs(axis.force)
        else:
            load, capacity = abs(force), abs(axis.limits[force > 0])
            if side and isinstance(axis, PositionAxis):
                asked = self._servo.kp * raw_error + axis.kv * (axis.motion.at(time).speed - axis.speed)
                load = max(load, side * (asked + axis.feedforward))
        if capacity and load > 1.0001 * self._force[0] * capacity:
            self._force = load / capacity, load, capacity, time
        if self._servo.following_error.limit:
            self._watch_error(time, error)

    def _motor_load(self, axis: MotorAxis, force: float, weight: float) -> float:
        """A motor gives all that it is told to while it gathers speed and when it stalls, as it is meant to."""
        sense, cap = math.copysign(1.0, axis.force), axis.axis.speed or math.inf
        was_cruising, self._was_cruising = self._was_cruising, sense * axis.speed > (1 - CRUISING) * cap
        return max(-sense * weight, sense * force if was_cruising and self._was_cruising else 0.0)

    def _watch_error(self, time: float, error: float) -> None:
        rising, start = self._rising, time - self._servo.following_error.time - 1e-9
        while rising and rising[-1][1] >= error:
            rising.pop()
        rising.append((time, error))
        while rising[0][0] < start:
            rising.popleft()
        if rising[0][1] > 1.0001 * self._error[0] and start > -2e-9:
            self._error = rising[0][1], time

    def uses(self, *, counts: bool) -> Iterator[LimitUse]:
        axis, name, (_, load, capacity, time) = self._axis, self._axis.name, self._force
        if self._servo.force_limit or (isinstance(axis, MotorAxis) and load):
            yield LimitUse(
                name=f"Drive of {name}",
                kind="force",
                node=name,
                load=load,
                capacity=capacity,
                unit=axis.force_unit,
                time=time,
                in_safety_factor=counts,
            )
        if limit := self._servo.following_error.limit:
            # The error that a run ends with lasts.
            error, time = max(
                self._error, self._rising[-1][::-1] if self._rising else (0.0, 0.0), key=lambda each: each[0]
            )
            yield LimitUse(
                name=f"Following error of {name}",
                kind="following_error",
                node=name,
                load=error / axis.scale,
                capacity=limit / axis.scale,
                unit=self._unit,
                time=time,
                in_safety_factor=counts,
            )
