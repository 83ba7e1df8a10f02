"""Runs the program. Each step is a generator that yields once for every base step that it has to wait."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, NamedTuple, Protocol

from mechcheck.machine.axes import PositionAxis
from mechcheck.machine.board import Board
from mechcheck.machine.context import Journal
from mechcheck.machine.travel import Traveller, Waiting, is_past, until
from mechcheck.machine.wording import amount, seconds
from mechcheck.problems import problem
from mechcheck.scene import program as steps
from mechcheck.scene.model import Scene

if TYPE_CHECKING:
    from mechcheck.machine.station import Station

MAX_SPANS = 2000


class Span(NamedTuple):
    """When a step ran [s]. `end` is None while it does."""

    step: steps.Step
    start: float
    end: float | None = None


class Observer(Protocol):
    def begin(self, label: str) -> None: ...
    def end(self, label: str) -> None: ...
    def check(self, expectation: steps.Expectation) -> None: ...


class Program:
    """`stations` gives the station of each node that is simulated."""

    def __init__(
        self, scene: Scene, stations: Mapping[str, Station], board: Board, journal: Journal, observer: Observer
    ) -> None:
        self._scene, self._stations, self._board, self._journal, self._observer = (
            scene,
            stations,
            board,
            journal,
            observer,
        )
        self._traveller = Traveller(scene, stations, board, journal)
        self._running: Waiting = self._sequence(scene.program)
        self._length = len(list(steps.walk(scene.program)))
        self._reached: set[int] = set()
        self._skipped: set[int] = set()
        self._halting = False
        self.done = False
        self.spans: list[Span] = []  # of the first `MAX_SPANS` steps
        for step in steps.walk(scene.program):
            for name, target in step.targets.items() if isinstance(step, steps.Move) else ():
                if name in stations and isinstance(axis := self._traveller.axis(name), PositionAxis):
                    axis.reachable(target, step.where)  # warns before anything runs

    @property
    def progress(self) -> float:
        return 1.0 if self.done else max(len(self._reached) - 1, 0) / max(self._length, 1)

    def resume(self) -> None:
        """Does all that is due at the present time."""
        if self._journal.tripped_by and not self._halting:
            self._halting, self.done, self._running = True, False, self._halt(self._journal.tripped_by)
        self.done = self.done or next(self._running, True) is True

    def clear_trip(self) -> None:
        """Lets the axes take commands again. The program stays ended."""
        if self._journal.tripped_by:
            self.resume()
            self._journal.tripped_by, self._halting, self.done = None, False, True

    def _sequence(self, sequence: Iterable[steps.Step]) -> Waiting:
        for step in sequence:
            self._reached.add(id(step))
            if step.label is not None:
                self._observer.begin(step.label)
            missing = [name for name in self._named_by(step) if name not in self._stations]
            if not missing:
                yield from self._timed(step)
            elif id(step) not in self._skipped:
                self._skipped.add(id(step))
                message = f"This step was skipped, since the region of {missing[0]} is not simulated."
                self._journal.problems.append(problem("step-skipped", message, node=missing[0], where=step.where))
            if step.label is not None:
                self._observer.end(step.label)

    def _timed(self, step: steps.Step) -> Waiting:
        index = len(self.spans)
        if index < MAX_SPANS:
            self.spans.append(Span(step, self._journal.time))
        yield from self._run(step)
        if index < MAX_SPANS:
            self.spans[index] = self.spans[index]._replace(end=self._journal.time)

    def _named_by(self, step: steps.Step) -> list[str]:
        nodes: list[str] = []
        signals: list[str] = []
        match step:
            case steps.Travel():
                nodes, signals = list(step.axes), [step.until.signal] if step.until else []
            case steps.Drive():
                nodes = list(step.commands)
            case steps.Close() | steps.Open():
                nodes = [step.grip]
            case steps.Load():
                nodes = [step.body]
            case steps.WaitFor():
                signals = [step.condition.signal]
            case steps.Set():
                signals = list(step.values)
        return nodes + [node for name in signals if (node := self._scene.signals[name].node)]

    def _run(self, step: steps.Step) -> Waiting:
        match step:
            case steps.Move():
                yield from self._traveller.move(step)
            case steps.MoveTool():
                yield from self._traveller.move_tool(step)
            case steps.Play():
                yield from self._traveller.play(step)
            case steps.Drive():
                for name, value in step.commands.items():
                    if not self._board.is_forced(f"{name}.Setpoint"):
                        self._traveller.axis(name).write(value)
            case steps.Stop():
                yield from self._traveller.stop(
                    {name: rate for name, rate in step.decelerations.items() if name in self._stations}
                )
            case steps.Close() | steps.Open():
                self._board.write(f"{step.grip}.Close", float(isinstance(step, steps.Close)))
                while self._stations[step.grip].grips[step.grip].jaws.moving:
                    yield
            case steps.Load():
                self._stations[step.body].loads.apply(step)
            case steps.Wait():
                yield from until(self._journal, self._journal.time + step.duration)
            case steps.WaitFor():
                yield from self._wait_for(step)
            case steps.Set():
                for name, value in step.values.items():
                    self._board.write(name, value)
            case steps.Check():
                self._observer.check(step.expectation)
            case steps.Parallel():
                branches = [self._sequence(branch) for branch in step.branches]
                while branches := [branch for branch in branches if next(branch, True) is None]:
                    yield
            case steps.Repeat():
                for _ in range(step.times):
                    yield from self._sequence(step.steps)

    def _halt(self, cause: str) -> Waiting:
        left = [step for step in steps.walk(self._scene.program) if id(step) not in self._reached]
        message = f"{cause} tripped, which stopped all axes and ended the program"
        message += f" before {len(left)} of its steps." if left else "."
        where = left[0].where if left else None
        self._journal.problems.append(
            problem("step-skipped", message, node=cause, time=self._journal.time, where=where)
        )
        # Jaws keep their grip.
        yield from self._traveller.stop(
            {name.rpartition(".")[0]: None for name in self._board.commands if name.endswith(".Setpoint")}
        )

    def _wait_for(self, step: steps.WaitFor) -> Waiting:
        condition, deadline = step.condition, self._journal.time + step.timeout
        while not self._board.holds(condition):
            if is_past(self._journal, deadline):
                signal = self._board.signals[condition.signal]
                wanted = ("" if condition.test == "is" else f"{condition.test} ") + amount(
                    condition.value, signal.unit, 6
                )
                text = f"{signal.name} was not {wanted} within {seconds(step.timeout)}: it is "
                text += amount(self._board.read(signal.name), signal.unit, 4)
                found = problem("wait-timeout", f"{text}.", node=signal.node, time=self._journal.time, where=step.where)
                self._journal.fail(found, text)
                return
            yield
