"""Runs the program. Each step is a generator that yields once for every base step that it has to wait."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, NamedTuple, Protocol

from mechcheck.machine.axes import PositionAxis
from mechcheck.machine.board import Board
from mechcheck.machine.context import Journal
from mechcheck.machine.travel import Traveller, Waiting, is_past, until
from mechcheck.machine.wiring import Wiring, copy
from mechcheck.machine.wording import amount, seconds
from mechcheck.problems import Problem, problem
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
        self._said: set[int] = set()
        self._running: Waiting = self._whole()
        self._wiring = Wiring([wire for wire in scene.wiring if self._can_run(wire)], board, self._sequence)
        self._own = {id(step) for step in steps.walk(scene.program)}
        self._reached: set[int] = set()
        self._halting = False
        self.done = False
        self.spans: list[Span] = []  # of the first `MAX_SPANS` steps
        for step in steps.walk(scene.program):
            for name, target in step.targets.items() if isinstance(step, steps.Move) else ():
                if name in stations and isinstance(axis := self._traveller.axis(name), PositionAxis):
                    axis.reachable(target, step.where)  # warns before anything runs

    @property
    def progress(self) -> float:
        return 1.0 if self.done else max(len(self._reached) - 1, 0) / max(len(self._own), 1)

    def resume(self) -> None:
        """Does all that is due at the present time."""
        if self._journal.tripped_by and not self._halting:
            self._halting, self.done, self._running = True, False, self._halt(self._journal.tripped_by)
        self.react()
        self.done = self.done or next(self._running, True) is True

    def react(self) -> None:
        """Lets the wiring see what has been written."""
        if self._scene.wiring and not self._journal.tripped_by:
            self._wiring.update()

    def clear_trip(self) -> None:
        """Lets the axes take commands again. The program stays ended."""
        if self._journal.tripped_by:
            self.resume()
            self._journal.tripped_by, self._halting, self.done = None, False, True

    def _whole(self) -> Waiting:
        yield from self._sequence(self._scene.program)
        yield from self._wiring.finish()

    def _sequence(self, sequence: Iterable[steps.Step]) -> Waiting:
        for step in sequence:
            is_own = id(step) in self._own
            if is_own:
                self._reached.add(id(step))
            if step.label is not None:
                self._observer.begin(step.label)
            if self._can_run(step):
                yield from self._timed(step) if is_own else self._run(step)
                self.react()
            if step.label is not None:
                self._observer.end(step.label)

    def _can_run(self, step: steps.Step) -> bool:
        missing = next((name for name in self._named_by(step) if name not in self._stations), None)
        if missing:
            message = f"This step was skipped, since the region of {missing} is not simulated."
            self._say_once(step, problem("step-skipped", message, node=missing, where=step.where))
        return missing is None

    def _say_once(self, step: steps.Step, found: Problem) -> None:
        if id(step) not in self._said:
            self._said.add(id(step))
            self._journal.problems.append(found)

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
            case steps.Copy():
                signals = [step.source, step.target]
            case steps.When():
                signals = [condition.signal for condition in step.conditions]
        return nodes + [node for name in signals if (node := self._scene.signals[name].node)]

    def _run(self, step: steps.Step) -> Waiting:
        match step:
            case steps.Move():
                yield from self._traveller.move(step)
            case steps.Arrive():
                yield from self._traveller.arrive(step)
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
            case steps.Copy():
                copy(step, self._board)
            case steps.When():
                yield from self._sequence(step.then if all(map(self._board.holds, step.conditions)) else step.otherwise)
            case steps.Doubt():
                self._say_once(step, problem("not-modelled", step.text, time=self._journal.time, where=step.where))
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
                if step.otherwise:
                    yield from self._sequence(step.otherwise)
                    return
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
