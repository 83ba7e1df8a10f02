"""Grips that drive nothing: they watch jaws that are commanded as axes, or attach what is within reach."""

from __future__ import annotations

import math
from collections.abc import Mapping
from functools import cached_property

import numpy as np

from mechcheck.machine.axes import DrivenAxis, FreeAxis, MotorAxis, PositionAxis
from mechcheck.machine.context import Context, Failure
from mechcheck.machine.grips import Gripper
from mechcheck.machine.jaws import REST_SHARE, REST_TIME, Jaws
from mechcheck.machine.wording import amount
from mechcheck.poses import Floats
from mechcheck.scene.model import Grip
from mechcheck.scene.tools import leader_of

FIRM_TIME = 0.05  # [s] of pressing after which a part is held, even if the force is still growing
EMPTY_REMEDY = "Check that the part lies between the jaws, and that they are sent far enough to press on it."
REACH_REMEDY = "Check where the part is at that moment, and the grip's `reach`."


def _last_command(axis: DrivenAxis) -> float:
    if isinstance(axis, MotorAxis):
        return axis.force
    return axis.motion.end.position if isinstance(axis, PositionAxis) else axis.motion.end.speed


class WatchedJaws(Jaws):
    def __init__(self, context: Context, name: str, grip: Grip, axes: Mapping[str, FreeAxis]) -> None:
        super().__init__(context, name, grip)
        lineages = [{node.name for node in context.scene.lineage(jaw)} for jaw in grip.jaws] or [set()]
        between = set.union(*lineages) - set.intersection(*lineages)
        declared = {each: axis.axis for each, axis in axes.items()}
        self._geared: dict[DrivenAxis, list[tuple[int, float]]] = {}
        for each in (each for each in axes if each in between):
            leader, ratio, _ = leader_of(each, declared)
            if isinstance(driven := axes[leader], DrivenAxis):
                self._geared.setdefault(driven, []).append((axes[each].dof, ratio))
        self.driven = list(self._geared)
        self._still_since = self._still_force = 0.0
        self.are_steady = False

    def update(self, time: float) -> None:
        self.force = self.normal_force()
        if abs(self.force - self._still_force) > REST_SHARE * self.force + 1e-9:
            self._still_since, self._still_force = time, self.force
        self.are_steady = time - self._still_since >= REST_TIME - 1e-9

    def commands(self) -> list[float]:
        """What each axis was last told: a position, a speed or a force."""
        return list(map(_last_command, self.driven))

    def squeeze(self) -> list[float]:
        """For each axis, the way in which it works against the contacts now."""
        pushed = self._context.world.assembly.contact_forces.tolist()
        return [-math.copysign(1.0, sum(pushed[dof] * ratio for dof, ratio in own)) for own in self._geared.values()]

    def are_opening(self, squeeze: list[float]) -> bool:
        """Whether an axis is told to go against `squeeze`."""
        return any(
            sense * (command - (axis.position if isinstance(axis, PositionAxis) else 0.0)) < -1e-6
            for axis, command, sense in zip(self.driven, self.commands(), squeeze, strict=True)
        )

    def have_arrived(self, time: float) -> bool:
        return all(time >= axis.motion.end_time and abs(axis.speed) < 1e-4 for axis in self.driven)


class WatchingGripper(Gripper[WatchedJaws]):
    """It holds from when all jaws press on a part until one is told to open. `Close` only says that it should."""

    _pressing_since: float | None = None
    _squeeze: list[float]
    _commands: list[float]
    _gripping: list[float] | None = None  # the commands under which it last held a part
    _judged: list[int] | None = None  # the axes' orders when a close was last judged
    _is_owed = _is_compared = False

    def write(self, value: float) -> None:
        if bool(value) == self.closed:
            return
        super().write(value)
        journal = self._context.journal
        if self._is_owed:
            self._judged = [axis.order for axis in self.jaws.driven]
            journal.failures.append(self._without_part(journal.time))
        self._is_owed = self.closed and not self.holding

    def missed(self, time: float) -> Failure | None:
        was_worked = any(axis.order for axis in self.jaws.driven) and self.grasp is None and self._judged is None
        return self._without_part(time) if self._is_owed or was_worked else None

    def _without_part(self, time: float) -> Failure:
        return self._empty(time, "its jaws never all pressed on one", EMPTY_REMEDY)

    def _update(self, time: float) -> bool:
        jaws = self.jaws
        jaws.update(time)
        if self.holding:
            # Only a new command opens them: jaws that lose their part may swing past their target.
            last, self._commands = self._commands, jaws.commands()
            if last != self._commands and jaws.are_opening(self._squeeze):
                self._let_go(time)
            elif jaws.are_steady and not self._is_compared:
                self._is_compared = True
                self._compare_force(time)
            return False
        parts = jaws.parts_between() if jaws.force else []
        if not parts or jaws.are_opening(squeeze := jaws.squeeze()):
            self._pressing_since = None
            self._judge_repeat(time)
            return False
        self._pressing_since = time if self._pressing_since is None else self._pressing_since
        if time - self._pressing_since < (REST_TIME if jaws.are_steady else FIRM_TIME) - 1e-9:
            return False
        self._squeeze, self._pressing_since = squeeze, None
        self._gripping = self._commands = jaws.commands()
        self._judged, self._is_owed, self._is_compared = [axis.order for axis in jaws.driven], False, False
        self._take_hold(time, parts)
        return True

    def _judge_repeat(self, time: float) -> None:
        """A command that has gripped a part before is meant to do so again."""
        jaws = self.jaws
        if self._gripping and jaws.commands() == self._gripping and jaws.are_steady and jaws.have_arrived(time):
            orders = [axis.order for axis in jaws.driven]
            if orders != self._judged:
                self._judged, self._is_owed = orders, False
                self._context.journal.failures.append(self._empty(time, jaws.describe_touches(), EMPTY_REMEDY))


class ReachingGripper(Gripper[WatchedJaws]):
    """Closing attaches the nearest loose part, measured to the box around it."""

    def write(self, value: float) -> None:
        if bool(value) == self.closed:
            return
        super().write(value)
        journal, reach = self._context.journal, self.grip.reach or 0.0
        if self.holding:
            self._let_go(journal.time)
        elif self.closed:
            distance, name = min(((self._distance(name), name) for name in self._boxes), default=(math.inf, ""))
            if distance <= reach:
                self._take_hold(journal.time, [(self._context.world.assembly.body_of[name], name)])
            else:
                nearest = f"; {name} is {amount(distance * 1e3, 'mm')} away" if distance < 100 else ""
                detail = f"no loose part is within {amount(reach * 1e3, 'mm')}{nearest}"
                journal.failures.append(self._empty(journal.time, detail, REACH_REMEDY))
        self._context.board.values[self._columns[1]] = float(self.holding)

    def _update(self, time: float) -> bool:
        self.jaws.update(time)
        return False

    @cached_property
    def _boxes(self) -> dict[str, tuple[Floats, Floats]]:
        """The lowest and the highest corner of each free node, in its own frame."""
        from mechcheck.machine.feed.zones import outline_of  # slow to import

        scene = self._context.scene
        free = [name for name in self._context.world.region.nodes if scene.nodes[name].free]
        outlines = {name: outline_of(scene, name) for name in free if name != scene.link(self.name)}
        return {name: (own.min(axis=0), own.max(axis=0)) for name, own in outlines.items() if own is not None}

    def _distance(self, name: str) -> float:
        assembly = self._context.world.assembly
        own, part = (assembly.poses[assembly.body_of[each]] for each in (self.name, name))
        point = (own[9:] - part[9:]) @ part[:9].reshape(3, 3)
        return float(np.linalg.norm(point - np.clip(point, *self._boxes[name])))
