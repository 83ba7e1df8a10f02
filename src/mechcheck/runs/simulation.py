"""A scene in motion, to be stepped by `run` or by a controller of your own."""

from __future__ import annotations

import difflib
import math
import numbers
from collections.abc import Iterable
from time import perf_counter
from typing import TYPE_CHECKING, Any

import numpy as np

from mechcheck.geometry import save_splits
from mechcheck.machine.board import Board
from mechcheck.machine.context import Failure, Journal
from mechcheck.machine.feed import start_feed
from mechcheck.machine.film import Film
from mechcheck.machine.program import Program
from mechcheck.poses import Floats
from mechcheck.problems import SceneError
from mechcheck.report.story import Story
from mechcheck.runs import evidence, limits, verdict
from mechcheck.runs.assumptions import assumptions_of
from mechcheck.runs.ending import Ending
from mechcheck.runs.expectations import NOT_YET, Expectations
from mechcheck.runs.recording import Recording
from mechcheck.runs.regions import base_step, build_worlds
from mechcheck.runs.result import Result
from mechcheck.scene.model import Scene, Signal
from mechcheck.scene.program import SafetyFactor

if TYPE_CHECKING:
    from mechcheck.machine.station import Station


class Simulation:
    """Runs the scene's program too, if it has one. Values are in the signals' own units: mm, degrees, N.

    Raises `SceneError` if no region can be built.
    """

    def __init__(self, scene: Scene, *, _refinement: int = 1, _filmed: bool = True) -> None:
        if not isinstance(scene, Scene):
            raise TypeError(f"Expected the scene that mechcheck.load returns, not {scene!r}.")
        started = perf_counter()
        self._scene, self._step = scene, base_step(scene) / _refinement
        self._journal = journal = Journal(problems=list(scene.problems))
        worlds = build_worlds(scene, journal.problems, _refinement)
        simulated = {None, *(name for world in worlds for name in world.region.nodes)}
        self._board = board = Board(signal for signal in scene.signals.values() if signal.node in simulated)
        self._stations: list[Station] = []
        for world in worlds:
            from mechcheck.machine.station import Station  # needs the engine, which is slow to import

            self._stations.append(Station(scene, world, board, journal))
            self._stations[-1].on_substep = self._on_substep
            self._stations[-1].film = Film(world) if _filmed else None
        station_of = {name: station for station in self._stations for name in station.world.region.nodes}
        try:
            self._expectations = Expectations(scene, station_of, board, journal)
        except SceneError as error:
            raise SceneError([*journal.problems, *error.problems]) from None
        self._feed = start_feed(scene, self._stations, board, journal, filmed=_filmed)
        self._program = Program(scene, station_of, board, journal, self._expectations)
        self._caveats = None
        if self._stations:
            from mechcheck.runs.caveats import Caveats  # needs the engine too

            self._caveats = Caveats(scene, self._stations, self._expectations, journal)
        self._ending = Ending(scene, self._stations, board, journal, self._program, self._expectations, self._feed)
        self._recording = Recording(len(board.values))
        self._ticks, self._asked_time = 0, 0.0
        self._expectations.sample(0.0)
        self._end_tick()
        self._load_time, self._step_time = perf_counter() - started, 0.0

    @property
    def time(self) -> float:
        """The simulated time [s]."""
        return self._journal.time

    @property
    def finished(self) -> bool:
        """Whether the program has ended, and what it left under way has an outcome. You may go on advancing."""
        return self._ending.finished

    def advance(self, duration: float) -> None:
        """Goes on by `duration` [s], in whole steps; what is left over counts towards the next call."""
        if not isinstance(duration, (float, numbers.Real)) or not 0 <= duration < math.inf:
            raise ValueError(f"The duration must be a number of seconds, 0 or more, not {duration!r}.")
        self._asked_time += duration
        started = perf_counter()
        self._program.react()
        while (self._ticks + 1) * self._step <= self._asked_time + 1e-6 * self._step:
            for station in self._stations:
                if station.world.fault is not None:
                    raise RuntimeError("The engine has stopped on a numerical fault; result() says which.")
            for station in self._stations:
                station.advance(self._journal.time, self._step)
            self._ticks += 1
            self._journal.time = round(self._ticks * self._step, 12)
            if self._feed:
                self._feed.update(self._step)
            self._end_tick()
        self._step_time += perf_counter() - started

    def read(self, signal: str) -> float:
        return self._board.read(self._signal(signal).name)

    def write(self, signal: str, value: float) -> None:
        """Commands a setpoint, a grip's `Close`, or one of the scene's own signals.

        An axis goes to a new setpoint within its speed, acceleration and jerk.
        """
        found = self._signal(signal)
        refuse_output(found, self._board.signals.values())
        self._refuse_if_tripped(signal)
        self._board.write(signal, checked(found, value))
        self._ending.cancel()

    def force(self, signal: str, value: float) -> None:
        """Holds any signal at a value, whatever the program or the physics says, until it is released."""
        self._refuse_if_tripped(signal)
        self._board.force(signal, checked(self._signal(signal), value))
        self._ending.cancel()

    def release(self, signal: str) -> None:
        self._board.release(self._signal(signal).name)

    def result(self) -> Result:
        """The verdict on the run so far. It is not confirmed."""
        return verdict.unconfirmed(self._judged())

    def _judged(self, *, rated: bool = True) -> Result:
        scene, journal, stations, expectations = self._scene, self._journal, self._stations, self._expectations
        save_splits()
        table, within = self._recording.table(), self._recording.within()
        signals = {name: table[:, 1 + column] for name, column in self._board.column.items()}
        rated = rated or any(isinstance(each, SafetyFactor) for each in scene.expect)
        uses = limits.machine_limits(scene, stations, rated=rated)
        governing = limits.governing(uses) if rated else None
        if self.finished:
            outcomes = expectations.outcomes(cut_short=self._halted, governing=governing)
        else:
            outcomes = expectations.certain_outcomes()
        failures, (pairs, found) = self._failures(), evidence.touched_pairs(stations)
        found = [*journal.problems, *(failure.problem for failure in failures), *found]
        found += (
            self._caveats.doubts(outcomes, uses, table[:, 0], signals, is_finished=self.finished and self._ticks > 0)
            if self._caveats
            else ()
        )
        has_failed = any(not each.problem.allowed for each in failures) or any(each.met is False for each in outcomes)
        if self.finished and not self._halted and not has_failed:
            found += self._ending.doubts({failure.problem.node for failure in failures})
        problems = verdict.in_order(verdict.marked(scene, found))
        judged = [each for each in outcomes if each.detail != NOT_YET]
        margins = limits.in_words(governing, stations)
        margins += self._caveats.beside_the_factor(uses) if self._caveats and governing else ()
        decision, summary, decided_at = verdict.decide(problems, failures, judged, margins)
        if not stations:
            decision, summary = "inconclusive", "every region is disabled, so nothing was simulated"
        elif decision == "works" and not self.finished:
            decision, summary = "inconclusive", "no limit has been passed so far, but the run has not finished"
        spin = evidence.spin_range(stations, self._caveats.stand_ins) if self._caveats else None
        assumptions = assumptions_of(scene, pairs, spin, list(journal.defaults_used), problems)
        return Result(
            verdict=decision,
            summary=summary,
            safety_factor=limits.factor_of(governing) if governing else None,
            problems=problems,
            expectations=tuple(outcomes),
            time=table[:, 0],
            signals=signals,
            _assumptions=assumptions,
            _inputs=tuple(scene.inputs),
            _sections={
                "limits": [each.to_dict() for each in (*uses, *expectations.uses())],
                "assumptions": [each.to_dict() | {"tried": False, "flips_at": None} for each in assumptions],
                "signals": self._signal_ranges(table, within),
                "pairs": pairs,
                "masses": evidence.masses(stations),
                "forced": list(self._board.ever_forced),
                "feed": self._feed.tally() if self._feed else {},
                "trust": evidence.trust(stations),
                "timing": {
                    "simulated_s": self.time,
                    "run_on_s": self._ending.run_on_time,
                    "load_s": self._load_time,
                    "step_s": self._step_time,
                },
                "provenance": evidence.provenance(scene),
            },
            _story=Story(
                scene=scene,
                columns={name: 1 + column for name, column in self._board.column.items()},
                rows=table,
                within=within,
                footage=[station.film.footage() for station in self._stations if station.film],
                riders=self._feed.footage() if self._feed else None,
                pieces=evidence.pieces(self._stations),
                spans=tuple(self._program.spans),
                decided_at=decided_at,
            ),
        )

    def _failures(self) -> list[Failure]:
        """Marked where they are allowed."""
        for grip in (grip for station in self._stations for grip in station.grips.values()):
            grip.finish()
        at_end = self._ending.failures() if self.finished and not self._halted else ()
        return [verdict.mark_allowed(self._scene, failure) for failure in (*self._journal.failures, *at_end)]

    @property
    def _halted(self) -> bool:
        return self._ending.halted

    def _refuse_if_tripped(self, signal: str) -> None:
        if self._journal.tripped_by and signal.endswith(".Setpoint"):
            raise RuntimeError(f"{self._journal.tripped_by} has tripped, and all axes are stopped.")

    def _on_substep(self, time: float, h: float) -> None:
        self._expectations.sample(time)
        if self._caveats:
            self._caveats.after_substep(time)
        if h < self._step:
            self._recording.add_substep(self._board.values)

    def _end_tick(self) -> None:
        self._program.resume()
        self._recording.add_row(self.time, self._board.values)
        self._expectations.sample(self.time)
        if self._caveats:
            self._caveats.after_step(self.time, self._ticks)
        if self._ticks:  # even a scene without a program takes one step, so that its forces exist
            self._ending.after_step(self._step)

    def _signal(self, name: str) -> Signal:
        if name in self._board.signals:
            return self._board.signals[name]
        if name in self._scene.signals:
            raise KeyError(f"{name} belongs to a region that is not simulated.")
        close = difflib.get_close_matches(str(name), self._board.signals, n=1)
        hint = f"Did you mean {close[0]}?" if close else f"There are: {', '.join(self._board.signals)}."
        raise KeyError(f"There is no signal {name}. {hint}")

    def _signal_ranges(self, table: Floats, within: Floats) -> dict[str, dict[str, Any]]:
        low = np.minimum(table.min(axis=0), within.min(axis=0, initial=np.inf))[1:]
        high = np.maximum(table.max(axis=0), within.max(axis=0, initial=-np.inf))[1:]
        final, ranges = self._ending.final or table[-1, 1:], dict[str, dict[str, Any]]()
        for column, (name, signal) in enumerate(self._board.signals.items()):
            figures = {"final": float(final[column]), "min": float(low[column]), "max": float(high[column])}
            if self._expectations.is_unmeasured(name):
                ranges[name] = {"unit": signal.unit, **dict.fromkeys(figures), "note": "not measured"}
            else:
                ranges[name] = {"unit": signal.unit, **figures}
        return ranges


def refuse_output(signal: Signal, among: Iterable[Signal]) -> None:
    if not signal.writable:
        writable = ", ".join(each.name for each in among if each.writable) or "none"
        raise ValueError(f"{signal.name} is an output. Those that can be written are: {writable}.")


def checked(signal: Signal, value: float) -> float:
    try:
        number = math.nan if isinstance(value, str | bytes) else float(value)
    except (TypeError, OverflowError):
        number = math.nan
    fits = {"bool": number in (0, 1), "int": number.is_integer(), "float": abs(number) < 1e12}[signal.type]
    if not fits:
        wanted = {"bool": "0 or 1", "int": "a whole number", "float": "a finite number under 1e12"}[signal.type]
        raise ValueError(f"{signal.name} takes {wanted}, not {value!r}.")
    return number
