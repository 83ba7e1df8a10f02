"""Axes: each turns its commands into what its drive is asked for in a step."""

from __future__ import annotations

import math
from dataclasses import replace

from mechcheck.machine import motion
from mechcheck.machine.context import Context
from mechcheck.machine.motion import Motion, Rates, State
from mechcheck.machine.wording import amount
from mechcheck.problems import Location, problem
from mechcheck.scene.model import Axis, Gear, Servo, Spring
from mechcheck.units import SCALE

UNLIMITED = (-1e12, 1e12)
STANDSTILL = 1e-9  # [m/s or rad/s] the least pace, which keeps a command and its direction
SPEED_HOLD = 1000.0  # a capped drive gives its whole force once it is a thousandth below its speed


class FreeAxis:
    """An axis that takes no commands: passive or geared. It is also the base of those that do."""

    def __init__(self, context: Context, name: str, axis: Axis) -> None:
        self.context, self.name, self.axis = context, name, axis
        assembly = context.world.assembly
        self.dof = assembly.dof_of[name]
        self.qpos_index = int(assembly.dofs[self.dof]["qpos"])
        self.unit, self.force_unit = ("mm", "N") if axis.kind == "slide" else ("deg", "N·m")
        self.scale = SCALE[self.unit]
        self.position, self.speed = axis.start, 0.0
        self._columns = context.columns(name, "Position", "Setpoint", "Speed")

    def setpoint(self, time: float) -> float:
        """In the unit of its signal."""
        drive = self.axis.drive
        if isinstance(drive, Gear):
            assembly = self.context.world.assembly
            leader = assembly.qpos[assembly.dofs[assembly.dof_of[drive.axis]]["qpos"]]
            return float(drive.ratio * leader + drive.offset) / self.scale
        return drive.rest / self.scale if isinstance(drive, Spring) else 0.0

    def publish(self, time: float, qpos: list[float], qvel: list[float]) -> None:
        values, (position, setpoint, speed) = self.context.board.values, self._columns
        self.position, self.speed = qpos[self.qpos_index], qvel[self.dof]
        values[position], values[speed] = self.position / self.scale, self.speed / self.scale
        values[setpoint] = self.setpoint(time)


class DrivenAxis(FreeAxis):
    """`order` changes with every new command, so that a step can tell when its own has been replaced.

    `top_speed` is the axis's `speed`, until its signal `TargetSpeed` is written.
    """

    def __init__(self, context: Context, name: str, axis: Axis) -> None:
        super().__init__(context, name, axis)
        self.drive = context.world.assembly.drive_of[name]
        self.servo = axis.drive if isinstance(axis.drive, Servo) else None
        self.limits = (self.servo and self.servo.force_limit) or UNLIMITED
        self.kv = context.world.assembly.damping_gain(name, self.servo) if self.servo else 0.0
        self.motion = Motion(0.0, State(axis.start))
        self.order, self.top_speed = 0, axis.speed
        self._moving = context.board.column.get(f"{name}.Moving")

    def publish(self, time: float, qpos: list[float], qvel: list[float]) -> None:
        super().publish(time, qpos, qvel)
        if self._moving is not None:  # spares most axes a call in each step
            self._publish_moving(time)

    def _publish_moving(self, time: float) -> None:
        if self._moving is not None:
            is_moving = time < self.motion.end_time - 1e-9 or self.motion.end.speed != 0
            self.context.board.values[self._moving] = float(is_moving)

    def set_pace(self, speed: float) -> None:
        """Takes a new `top_speed`. What is under way goes on at that, as the same command."""
        if (speed := max(abs(speed), STANDSTILL)) != self.top_speed:
            self.top_speed = speed
            self._take_up_pace(self.context.journal.time)
        self.context.board.values[self.context.columns(self.name, "TargetSpeed")[0]] = speed / self.scale

    def _take_up_pace(self, now: float) -> None:
        raise NotImplementedError

    def command(self, start: float, h: float) -> None:
        """Fills its row of the DRIVE table."""
        raise NotImplementedError

    def write(self, value: float) -> None:
        """Takes a new setpoint, in SI."""
        raise NotImplementedError

    def stop(self, deceleration: float | None = None) -> None:
        now = self.context.journal.time
        if (state := self.motion.at(now)).speed or state.acceleration:
            self.follow(motion.change_speed(now, state, 0.0, self.rates(math.inf, deceleration)))
        else:
            self.follow(Motion(now, state))

    def follow(self, planned: Motion) -> None:
        self.motion = planned
        self.order += 1
        self._publish_moving(self.context.journal.time)

    def rates(self, speed: float | None = None, acceleration: float | None = None, jerk: float | None = None) -> Rates:
        """The given rates, else the axis's own, else the defaults."""
        axis, assumed = self.axis, []
        defaults, used = self.context.scene.rates_of(self.name), self.context.journal.defaults_used
        if (speed := speed or self.top_speed) is None:
            speed, used["speed", self.name] = defaults.speed_of(axis.kind), None
            assumed.append(f"a speed of {amount(speed / self.scale, f'{self.unit}/s')}")
        if (acceleration := acceleration or axis.acceleration) is None:
            acceleration, used["acceleration", self.name] = defaults.acceleration_of(axis.kind), None
            assumed.append(f"an acceleration of {amount(acceleration / self.scale, f'{self.unit}/s²')}")
        if assumed:
            message = f"{self.name} moved with {' and '.join(assumed)}, by default."
            self.context.journal.once(problem("motion-assumed", message, node=self.name, where=axis.where))
        return Rates(speed, acceleration, jerk or axis.jerk or math.inf)

    def clamped(self, value: float, low: float, high: float, unit: str, step: Location | None = None) -> float:
        """Without a `step`, the command comes now and fails. With one, that place in the program is warned of."""
        allowed = min(max(value, low), high)
        if abs(allowed - value) > 1e-12:
            sent, used = amount(value / SCALE[unit], unit, 5), amount(allowed / SCALE[unit], unit, 5)
            message = f"{self.name} is sent {sent}, which is past its limit, and takes {used}."
            journal = self.context.journal
            found = problem("setpoint-clamped", message, node=self.name, where=step or self.axis.where)
            if step:
                journal.once(replace(found, severity="warning"))
            else:
                journal.fail_once(replace(found, time=journal.time))
        return allowed

    def _ask(self, target: float, speed: float, kp: float, kv: float, limits: tuple[float, float]) -> None:
        rigid = self.servo is None and limits is UNLIMITED
        self.context.world.assembly.demand(self.drive, rigid, target, speed, kp, kv, limits)


class PositionAxis(DrivenAxis):
    """Kinematic, or a position servo that is also told the speed of its setpoint."""

    feedforward = 0.0  # the force that its servo is given beforehand

    def reachable(self, target: float, step: Location | None = None) -> float:
        return self.clamped(target, *(self.axis.limits or (-math.inf, math.inf)), self.unit, step)

    def write(self, value: float, speed: float | None = None) -> None:
        target, now = self.reachable(value), self.context.journal.time
        if target != self.motion.end.position:
            self.follow(motion.move_to(now, self.motion.at(now), target, self.rates(speed)))

    def _take_up_pace(self, now: float) -> None:
        # One axis alone cannot change the pace of a curve that it shares.
        if now < self.motion.end_time and type(self.motion) is Motion:
            self.motion = motion.move_to(now, self.motion.at(now), self.motion.end.position, self.rates())

    def target(self, time: float) -> float:
        position, limits = self.motion.at(time).position, self.axis.limits
        return min(max(position, limits[0]), limits[1]) if limits else position

    def setpoint(self, time: float) -> float:
        return self.target(time) / self.scale

    def command(self, start: float, h: float) -> None:
        target = self.target(start + h)
        speed, kp = (target - self.target(start)) / h, self.servo.kp if self.servo else 0.0
        # The row's force is kp × (target − position) + …, so a shift of the target adds to it, within the same limit.
        self._ask(target + self.feedforward / kp if kp else target, speed, kp, self.kv, self.limits)


class VelocityAxis(DrivenAxis):
    def write(self, value: float) -> None:
        top, now = self.top_speed or math.inf, self.context.journal.time
        speed = self.clamped(value, -top, top, f"{self.unit}/s")
        if speed != self.motion.end.speed:
            self.follow(motion.change_speed(now, self.motion.at(now), speed, self.rates(math.inf)))

    def _take_up_pace(self, now: float) -> None:
        if running := self.motion.end.speed:
            speed = math.copysign(self.top_speed or 0.0, running)
            self.motion = motion.change_speed(now, self.motion.at(now), speed, self.rates(math.inf))

    def setpoint(self, time: float) -> float:
        return self.motion.at(time).speed / self.scale

    def command(self, start: float, h: float) -> None:
        self._ask(0.0, self.motion.at(start + h).speed, 0.0, self.kv, self.limits)


class MotorAxis(DrivenAxis):
    """Pushes with the commanded force; with a `speed`, no faster than that. Once stopped, it brakes."""

    def __init__(self, context: Context, name: str, axis: Axis) -> None:
        super().__init__(context, name, axis)
        self.force, self.is_braked = 0.0, False

    def write(self, value: float) -> None:
        force, now = self.clamped(value, *self.limits, self.force_unit), self.context.journal.time
        if force != self.force or self.is_braked:
            self.force, self.is_braked = force, False
            cap = math.copysign(self.axis.speed or 0.0, force) if force else 0.0
            self.follow(motion.change_speed(now, State(0.0, self.speed), cap, self._ramp()))

    def stop(self, deceleration: float | None = None) -> None:
        now = self.context.journal.time
        self.follow(motion.change_speed(now, State(0.0, self.speed), 0.0, self._ramp(deceleration)))
        self.force, self.is_braked = 0.0, True

    def setpoint(self, time: float) -> float:
        return self.force

    def command(self, start: float, h: float) -> None:
        speed, force, (low, high) = self.motion.at(start + h).speed, self.force, self.limits
        if self.is_braked:
            self._ask(0.0, speed, 0.0, self.context.world.assembly.rigid_resistance, self.limits)
        elif self.axis.speed and force:
            # The throttle also holds back a load that runs ahead.
            limits = (max(low, -1e4 * force), force) if force > 0 else (force, min(high, -1e4 * force))
            self._ask(0.0, speed, 0.0, SPEED_HOLD * abs(force) / self.axis.speed, limits)
        else:
            self._ask(0.0, 0.0, 0.0, 0.0, (force, force))

    def _ramp(self, acceleration: float | None = None) -> Rates:
        return Rates(math.inf, acceleration or self.axis.acceleration or math.inf, self.axis.jerk or math.inf)


class JawAxis(DrivenAxis):
    """Driven by its grip with a force, no faster than the grip's speed. The grip sets `force` and `top_speed`."""

    force = 0.0

    def write(self, value: float) -> None:
        """`value` is the speed."""
        rates = Rates(math.inf, self.axis.acceleration or math.inf, self.axis.jerk or math.inf)
        self.follow(motion.change_speed(self.context.journal.time, State(0.0, self.speed), value, rates))

    def setpoint(self, time: float) -> float:
        assert self.axis.limits is not None
        speed = self.motion.end.speed
        return (self.axis.limits[speed > 0] if speed else self.axis.start) / self.scale

    def command(self, start: float, h: float) -> None:
        assert self.top_speed
        kv = SPEED_HOLD * self.force / self.top_speed
        self._ask(0.0, self.motion.at(start + h).speed, 0.0, kv, (-self.force, self.force))


def make_axis(context: Context, name: str, axis: Axis, *, is_jaw: bool) -> FreeAxis:
    if isinstance(axis.drive, Servo):
        kinds = {"position": PositionAxis, "velocity": VelocityAxis, "motor": MotorAxis}
        return kinds[axis.drive.kind](context, name, axis)
    if axis.drive is None:
        return JawAxis(context, name, axis) if is_jaw else PositionAxis(context, name, axis)
    return FreeAxis(context, name, axis)
