"""Holds a run against what the scene expects of it."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

from mechcheck.machine.board import Board
from mechcheck.machine.context import Journal
from mechcheck.machine.wording import amount
from mechcheck.problems import SceneError, problem
from mechcheck.runs.result import Outcome
from mechcheck.runs.watches import Watch, outcome, shown, slack
from mechcheck.scene import program
from mechcheck.scene.model import Scene
from mechcheck.scene.program import ContactStays, Ends, Expectation, Held, NoContact, Reaches, Stays

if TYPE_CHECKING:
    from mechcheck.machine.station import Station

# Why an expectation was not judged, where the scene itself says so. For any other reason the verdict is in doubt.
NOT_SIMULATED, NOT_MEASURED = "its region is not simulated", "not measured"
NOT_YET = "not decided yet"


class Expectations:
    """Raises `SceneError` for a contact expectation that could never fail."""

    def __init__(self, scene: Scene, stations: Mapping[str, Station], board: Board, journal: Journal) -> None:
        self._scene, self._stations, self._board, self._journal = scene, stations, board, journal
        self._checks = [step.expectation for step in program.walk(scene.program) if isinstance(step, program.Check)]
        self._checked: dict[int, Outcome] = {}
        self._followed: dict[int, Watch] = {}
        for expectation in (*scene.expect, *self._checks):
            if isinstance(expectation, Stays | Reaches | ContactStays | NoContact) and self._is_simulated(expectation):
                self._followed[id(expectation)] = self._watch(expectation)
            if self.is_unmeasured(getattr(expectation, "signal", "")):
                message = f'"{expectation.text}" cannot fail: a grip in `mode: form` does not measure this.'
                journal.problems.append(problem("slip-not-measured", message, where=expectation.where))
        self._watches = [self._followed[id(each)] for each in scene.expect if id(each) in self._followed]
        for watch in self._watches:
            watch.is_open = watch.expectation.start is None
        self._start = list(board.values)

    def is_unmeasured(self, signal: str) -> bool:
        node, _, field = signal.rpartition(".")
        grip = self._scene.nodes[node].grip if node else None
        return (
            grip is not None
            and grip.mode == "form"
            and field in ("PartSlip", "PartTwist", "PartSlipping", "FrictionUse")
        )

    def sample(self, time: float) -> None:
        for watch in self._watches:
            if watch.is_open:
                watch.sample(time)

    def begin(self, label: str) -> None:
        for watch in self._watches:
            if watch.expectation.start == label:
                if watch.first is None and not watch.is_open:
                    watch.opened_at = self._journal.time
                watch.is_open = True
                watch.sample(self._journal.time)

    def end(self, label: str) -> None:
        for watch in self._watches:
            if watch.expectation.until == label and watch.is_open:
                watch.sample(self._journal.time)
                watch.is_open = False

    def check(self, expectation: Expectation) -> None:
        """A check in a loop keeps its first failure."""
        earlier, now = self._checked.get(id(expectation)), self._journal.time
        if earlier is not None and earlier.met is False:
            return
        if watch := self._followed.get(id(expectation)):
            watch = replace(watch)
            if isinstance(expectation, Reaches):
                watch.first = self._start[self._board.column[expectation.signal]]
            watch.sample(now)
        self._checked[id(expectation)] = self._judge(expectation, watch, now)

    def outcomes(self, *, cut_short: bool) -> list[Outcome]:
        """Those of `expect`, then those of the program's checks. In a run `cut_short`, only what is broken is known."""
        found = []
        for expectation in self._scene.expect:
            watch = self._followed.get(id(expectation))
            if cut_short and not (watch and watch.broken_at is not None):
                found.append(outcome(expectation, None, None, "the run was stopped"))
            elif watch and watch.is_momentary:
                found.append(outcome(expectation, None, None, "no time passed in its window"))
            else:
                found.append(self._judge(expectation, watch, self._journal.time))
        return found + [
            self._checked.get(id(each)) or outcome(each, None, None, "its step did not run") for each in self._checks
        ]

    def certain_outcomes(self) -> list[Outcome]:
        """Before the end, only a broken limit or a `check` that has run is known."""
        outcomes = self.outcomes(cut_short=False)
        for index, expectation in enumerate(self._scene.expect):
            if isinstance(expectation, Ends | Held | Reaches) or outcomes[index].met is not False:
                outcomes[index] = replace(outcomes[index], met=None, time=None)
        return [each if each.met is not None else replace(each, detail=NOT_YET) for each in outcomes]

    @property
    def is_broken(self) -> bool:
        """Whether one has failed for good."""
        broken = any(watch.broken_at is not None for watch in self._watches)
        return broken or any(each.met is False for each in self._checked.values())

    def _judge(self, expectation: Expectation, watch: Watch | None, now: float) -> Outcome:
        if not self._is_simulated(expectation):
            return outcome(expectation, None, None, NOT_SIMULATED)
        if self.is_unmeasured(getattr(expectation, "signal", "")):
            return outcome(expectation, None, None, NOT_MEASURED)
        if watch is not None:
            return watch.outcome(now)
        if isinstance(expectation, Ends):
            value = self._board.read(expectation.signal)
            unit, miss = (
                self._board.signals[expectation.signal].unit,
                abs(value - expectation.value) - expectation.within,
            )
            return outcome(
                expectation, miss <= slack(value, unit), value, f"it is {shown(value, unit, abs(miss))}", now
            )
        assert isinstance(expectation, Held)
        return self._held(expectation, now)

    def _held(self, expectation: Held, now: float) -> Outcome:
        gripper = self._stations[expectation.grip].grips[expectation.grip]
        grasp, met = gripper.grasp, gripper.holding and not gripper.limit_passed
        if grasp is None:
            return outcome(expectation, False, None, "it never had a part", now)
        state = f"it holds {grasp.name}" if gripper.holding else f"it no longer holds {grasp.name}"
        if gripper.grip.mode == "form":
            return outcome(expectation, met, None, f"{state}; slip not measured", now)
        moved = f"slip {amount(grasp.slip * 1e3, 'mm', 3)}, twist {amount(math.degrees(grasp.twist), 'deg', 3)}"
        return outcome(
            expectation, met, grasp.slip * 1e3, f"{state}{', past a limit' * gripper.limit_passed}; {moved}", now
        )

    def _is_simulated(self, expectation: Expectation) -> bool:
        if isinstance(expectation, Held):
            return expectation.grip in self._stations
        if isinstance(expectation, ContactStays | NoContact):
            return expectation.between[0] in self._stations
        return getattr(expectation, "signal", "") in self._board.column

    def _watch(self, expectation: Stays | Reaches | ContactStays | NoContact) -> Watch:
        if isinstance(expectation, Stays | Reaches):
            values, column = self._board.values, self._board.column[expectation.signal]
            return Watch(expectation, lambda: values[column], self._board.signals[expectation.signal].unit)
        world = self._stations[expectation.between[0]].world
        one, other = (world.subtree(name) for name in expectation.between)
        surfaces = world.assembly.surface_of.items()
        if not any(
            one[a] and other[b] and world.assembly.pairs.collides(s, t) for a, s in surfaces for b, t in surfaces
        ):
            message = "{} and {} never collide, so this says nothing.".format(*expectation.between)
            remedy = (
                "Both need shapes and must move against each other; two sides of one axis also need `collide: true`."
            )
            raise SceneError([problem("scene-invalid", message, remedy=remedy, where=expectation.where)])

        def normal_force() -> float:
            """−1 while they are apart."""
            loads = [t.load for t in world.touches if (one[t.a] and other[t.b]) or (one[t.b] and other[t.a])]
            return sum(loads) if loads else -1.0

        return Watch(expectation, normal_force, "N")
