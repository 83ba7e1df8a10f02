"""The most that a servo's drive was asked for, against its force limit and its following-error limit."""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from mechcheck.machine.axes import DrivenAxis, MotorAxis, PositionAxis
from mechcheck.machine.limit_use import LimitUse

MOVING = 1e-4  # [m/s or rad/s]
BRIEF = 0.01  # [s] a motor that is held up for less than this only loses a little speed


class _Lasting:
    """Gives the least of the values of the last `duration` [s], which is the most that has lasted that long."""

    def __init__(self, duration: float) -> None:
        self._duration = duration + 1e-9
        self._rising: deque[tuple[float, float]] = deque([(0.0, 0.0)])

    def add(self, time: float, value: float) -> float:
        rising = self._rising
        while rising and rising[-1][1] >= value:
            rising.pop()
        rising.append((time, value))
        while rising[0][0] < time - self._duration:
            rising.popleft()
        return rising[0][1]


class _Peak(NamedTuple):
    load: float = 0.0
    capacity: float = 1.0
    time: float = 0.0

    def is_below(self, load: float, capacity: float) -> bool:
        return capacity > 0 and load * self.capacity > 1.0001 * self.load * capacity


class DriveLoad:
    """`pushed_back` [m or rad] is how far the axis has gone against its drive since that reached its force limit."""

    def __init__(self, axis: DrivenAxis, unit: str) -> None:
        assert axis.servo is not None
        self._axis, self._servo, self._unit = axis, axis.servo, unit
        self._inertia = axis.context.world.assembly.inertia_of(axis.name)
        self.forget()

    def forget(self) -> None:
        axis = self._axis
        self.pushed_back, self._position, self._speed, self._time = 0.0, axis.position, axis.speed, 0.0
        self._force = self._stroke = _Peak(capacity=max(axis.limits[1], -axis.limits[0]))
        self._resistance, self._order = _Lasting(BRIEF), axis.order
        self._errors, self._error, self._last_error = _Lasting(self._servo.following_error.time), _Peak(), 0.0

    def update(self, time: float, force: float, side: int, raw_error: float, error: float, weight: float) -> None:
        """`side` is that of the limit which the drive is at, or 0. `weight` is what gravity does along the axis."""
        axis = self._axis
        self.pushed_back = self.pushed_back + side * (self._position - axis.position) if side else 0.0
        if isinstance(axis, MotorAxis) and not axis.is_braked:
            load, capacity = self._motor_load(axis, time, force, weight), abs(axis.force)
        else:
            load, capacity = abs(force), abs(axis.limits[force > 0])
            if side and isinstance(axis, PositionAxis):
                asked = self._servo.kp * raw_error + axis.kv * (axis.motion.at(time).speed - axis.speed)
                load = max(load, side * (asked + axis.feedforward))
        if self._force.is_below(load, capacity):
            self._force = _Peak(load, capacity, time)
        if self._servo.following_error.limit and self._error.is_below(lasting := self._errors.add(time, error), 1.0):
            self._error = _Peak(lasting, 1.0, time)
        self._position, self._speed, self._time, self._last_error = axis.position, axis.speed, time, error

    def _motor_load(self, axis: MotorAxis, time: float, force: float, weight: float) -> float:
        """What weight and loads ask of it. All else that resists it is kept in `_stroke`, unless it is meant to stall.

        A motor gives all that it is told to while it gathers speed, and when it presses on something.
        """
        world, sense = axis.context.world, math.copysign(1.0, axis.force)
        load = -sense * (weight + world.stepper.step.external[axis.dof])
        if axis.order != self._order:
            self._force, self._order = self._highest(), axis.order
        pressing = -sense * world.assembly.contact_forces[axis.dof]
        if axis.axis.limits and abs(axis.position - axis.axis.limits[sense > 0]) < 1e-6:
            resistance = load + pressing
        elif sense * axis.speed > MOVING and time > self._time:
            resistance = sense * (force - self._inertia * (axis.speed - self._speed) / (time - self._time))
        else:
            resistance = 0.0
            self._stroke = self._force if pressing > 0 else self._stroke
        if self._stroke.is_below(lasting := float(self._resistance.add(time, resistance)), abs(axis.force)):
            self._stroke = _Peak(lasting, abs(axis.force), time)
        return float(load)

    def _highest(self) -> _Peak:
        return self._stroke if self._force.is_below(self._stroke.load, self._stroke.capacity) else self._force

    def uses(self, *, counts: bool) -> Iterator[LimitUse]:
        axis, name, (load, capacity, time) = self._axis, self._axis.name, self._highest()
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
            error, _, time = (
                _Peak(self._last_error, 1.0, self._time) if self._error.is_below(self._last_error, 1.0) else self._error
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
