"""What a servo reports: its force, its net following error, overload and chatter."""

from __future__ import annotations

import math
from collections.abc import Callable

from mechcheck.codes import CODES
from mechcheck.machine.axes import DrivenAxis, PositionAxis, VelocityAxis
from mechcheck.machine.contacts import Obstacle
from mechcheck.machine.context import Failure
from mechcheck.machine.drive_load import DriveLoad
from mechcheck.machine.wording import amount, seconds
from mechcheck.problems import problem
from mechcheck.scene.defaults import DEFAULT_ARRIVAL_TOLERANCE

ARMATURE_SHARE = 0.2  # of the inertia, below which a default is not worth a note
CHATTER_SWINGS = 8  # from one force limit to the other, …
CHATTER_STEPS = 50  # … each within this many steps of the last


class ServoMonitor:
    """`geared` lists the degrees of freedom that the axis lifts, each with its ratio."""

    def __init__(
        self, axis: DrivenAxis, geared: list[tuple[int, float]], obstacle: Callable[[], Obstacle | None]
    ) -> None:
        assert axis.servo is not None
        self.axis, self.servo, self._geared, self._obstacle = axis, axis.servo, geared, obstacle
        self.unit = axis.unit if isinstance(axis, PositionAxis) else f"{axis.unit}/s"
        self.error = self.raw_error = self.base = self.force = 0.0
        self.saturated = self.overloaded = False
        self._above_since: float | None = None
        self._columns = axis.context.columns(axis.name, "FollowingError", "IsTorque", "Saturated", "Overload")
        self._side, self._swings, self._swung_at = 0, 0, 0.0
        self.load = DriveLoad(axis, self.unit)
        self.assumed = self._assumed()
        if self.assumed:
            message = f"The servo of {axis.name} has {self.assumed}."
            axis.context.journal.once(problem("servo-assumed", message, node=axis.name, where=axis.axis.where))

    def _assumed(self) -> str:
        """The defaults that can decide how it moves, in words."""
        axis, servo, said = self.axis, self.servo, []
        gain, mass = ("N/m", "kg") if axis.axis.kind == "slide" else ("N·m/rad", "kg·m²")
        if "kp" in servo.unstated:
            damping = f", and from it a `kv` of {amount(axis.kv, gain.replace('/', '·s/'))}" * (servo.kv is None)
            axis.context.journal.defaults_used["kp", axis.name] = None
            said.append(f"a default `kp` of {amount(servo.kp, gain)}{damping}")
        share = servo.armature / axis.context.world.assembly.inertia_of(axis.name)
        if "armature" in servo.unstated and share > ARMATURE_SHARE:
            axis.context.journal.defaults_used["armature", axis.name] = None
            said.append(f"a default `armature` of {amount(servo.armature, mass)}, which is {share:.0%} of its inertia")
        return ", and ".join(said)

    def remedy(self, code: str) -> str:
        return CODES[code].remedy + (f" Its servo has {self.assumed}." if self.assumed else "")

    @property
    def counting(self) -> bool:
        return self._above_since is not None and not self.overloaded

    def publish(self, time: float, force: float, weights: list[float]) -> None:
        axis, watch = self.axis, self.servo.following_error
        weight = sum(weights[dof] * ratio for dof, ratio in self._geared)
        if isinstance(axis, PositionAxis):
            self.raw_error, gain = axis.target(time) - axis.position, self.servo.kp
        elif isinstance(axis, VelocityAxis):
            self.raw_error, gain = axis.motion.at(time).speed - axis.speed, axis.kv
        else:
            gain = math.inf
        if watch.base is None:
            sags = gain and not self.servo.feedforward
            self.base = -weight / gain if sags else 0.0
            self.error = abs(self.raw_error - self.base)
        else:
            self.base, self.error = watch.base, max(abs(self.raw_error) - watch.base, 0.0)

        low, high = axis.limits
        slack = 1e-9 * (high - low)
        side = 1 if force >= high - slack and high else -1 if force <= low + slack and low else 0
        self.force, self.saturated = force, side != 0
        self.load.update(time, force, side, self.raw_error, self.error, weight)
        if side and side != self._side:
            self._count_swing(time, side)

        if not watch.limit or self.error <= watch.limit:
            self._above_since, self.overloaded = None, False
        elif self._above_since is None:
            self._above_since = time
        if self.counting and self._above_since is not None and time - self._above_since >= watch.time - 1e-9:
            self._overload(time, self._above_since)

        values, (error, torque, saturated, overload) = axis.context.board.values, self._columns
        values[error], values[torque] = self.error / axis.scale, force
        values[saturated], values[overload] = float(self.saturated), float(self.overloaded)

    def describe(self) -> tuple[str, str]:
        """The force, and what it works against: a clause each. The second may be empty."""
        pushing = f"with {amount(abs(self.force), self.axis.force_unit)}" + (", its force limit" * self.saturated)
        found = self._obstacle()
        if found is None:
            return pushing, ""
        return (
            pushing,
            f"{found.node} met {found.against} at {seconds(found.since)} and presses with {amount(found.force, 'N')}",
        )

    def show(self, value: float) -> str:
        return amount(value / self.axis.scale, self.unit)

    @property
    def is_overpowered(self) -> bool:
        """Whether its drive gives all that it can, and has been pushed back by more than it may be off."""
        is_placed = isinstance(self.axis, PositionAxis)
        tolerance = self.servo.arrival_tolerance if is_placed else DEFAULT_ARRIVAL_TOLERANCE * self.axis.scale
        return self.load.pushed_back > tolerance and not self.overloaded

    def overpowered(self, time: float) -> Failure:
        axis, (pushing, against) = self.axis, self.describe()
        way = amount(self.load.pushed_back / axis.scale, axis.unit)
        text = f"{axis.name} could not hold its load: by {seconds(time)} it had given way by {way}, driving {pushing}"
        text += f"; {against}" if against else ""
        remedy, where = self.remedy("axis-overload"), axis.axis.where
        return Failure(
            problem("axis-overload", f"{text}.", remedy=remedy, node=axis.name, time=time, where=where), text, time
        )

    def _overload(self, time: float, since: float) -> None:
        self.overloaded = True
        axis, watch = self.axis, self.servo.following_error
        journal = axis.context.journal
        if watch.trip:
            journal.tripped_by = journal.tripped_by or axis.name
        pushing, against = self.describe()
        message = (
            f"{axis.name} was {self.show(self.error)} off (net; raw error {self.show(self.raw_error)}, base "
            f"{self.show(self.base)}, limit {self.show(watch.limit)}) from {seconds(since)}, driving {pushing}."
        )
        headline = f"{axis.name} overloaded from {seconds(since)}: {self.show(self.error)} off"
        headline += f" (limit {self.show(watch.limit)}) {pushing}"
        if against:
            message, headline = f"{message} {against}.", f"{headline}; {against}"
        remedy = self.remedy("axis-overload")
        found = problem("axis-overload", message, remedy=remedy, node=axis.name, time=time, where=axis.axis.where)
        journal.fail(found, headline, since)

    def _count_swing(self, time: float, side: int) -> None:
        axis, step = self.axis, self.axis.context.world.step
        self._swings = self._swings + 1 if time - self._swung_at <= CHATTER_STEPS * step else 0
        self._side, self._swung_at = side, time
        # Taking the servo's force at the end of each step damps it as a kv of kp × step would.
        own = axis.kv + self.servo.damping
        if self._swings >= CHATTER_SWINGS and isinstance(axis, PositionAxis) and self.servo.kp * step > 10 * own:
            message = (
                f"{axis.name} swung between its force limits {self._swings} times in a row. Nearly all of its damping "
                "comes from the time step, so whether it settles cannot be told."
            )
            axis.context.journal.once(
                problem("servo-chatter", message, node=axis.name, time=time, where=axis.axis.where)
            )
