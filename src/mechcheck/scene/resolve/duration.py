"""How long a program can take, estimated without running it."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

from mechcheck.scene.defaults import DEFAULT_ACCELERATION, DEFAULT_SPEED
from mechcheck.scene.limits import MAX_PROGRAM_STEPS, MAX_SIMULATED_TIME, MAX_STEPS
from mechcheck.scene.model import Scene
from mechcheck.scene.program import Close, Move, Open, Parallel, Repeat, Step, Wait, WaitFor
from mechcheck.scene.syntax.mistakes import Mistakes


class _Cost(NamedTuple):
    """The time [s], the steps run with repeats unrolled, and the last target of each axis that is moved."""

    time: float
    steps: int
    targets: dict[str, float]


def check_duration(scene: Scene, mistakes: Mistakes) -> None:
    """Refuses a program that is too long, at the step that takes it past a limit."""
    timestep = min((region.timestep for region in scene.regions if region.enabled), default=math.inf)
    estimator = _Estimator(scene)
    positions = {name: node.axis.start for name, node in scene.nodes.items() if node.axis}
    time, count = 0.0, 0
    for step in scene.program:
        cost = estimator.step(step, positions)
        time, count, positions = time + cost.time, count + cost.steps, positions | cost.targets
        remedy = "Simulate one operation: shorten waits, timeouts and repeats, and check the units of speeds."
        if time > MAX_SIMULATED_TIME:
            message = f"By here the program can take {time:.6g} s; the limit is {MAX_SIMULATED_TIME:g} s simulated."
        elif time / timestep > MAX_STEPS:
            message = f"By here the program can take {time / timestep:,.0f} time steps; the limit is {MAX_STEPS:,}."
            remedy = "Use a larger `timestep`, or a shorter program."
        elif count > MAX_PROGRAM_STEPS:
            message = f"With its repeats, the program has more than the limit of {MAX_PROGRAM_STEPS:,} steps."
        else:
            continue
        mistakes.add(step.where, message, remedy)
        return


def travel_time(distance: float, speed: float, acceleration: float, jerk: float | None = None) -> float:
    """Exact for a trapezoid; a jerk limit adds at most the time of one change of acceleration."""
    peak = min(speed, math.sqrt(distance * acceleration))
    if peak == 0:
        return 0.0
    rounding = min(acceleration / jerk, (32 * distance / jerk) ** (1 / 3)) if jerk else 0.0
    return distance / peak + peak / acceleration + rounding


class _Estimator:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._laps: dict[int, _Cost] = {}

    def step(self, step: Step, positions: dict[str, float]) -> _Cost:
        if isinstance(step, Move):
            return self._move(step, positions)
        if isinstance(step, Parallel):
            costs = [self._sequence(branch, positions) for branch in step.branches]
            targets = {name: target for cost in costs for name, target in cost.targets.items()}
            return _Cost(max((cost.time for cost in costs), default=0), 1 + sum(cost.steps for cost in costs), targets)
        if isinstance(step, Repeat):
            first = self._sequence(step.steps, positions)
            # Targets are absolute, so all later laps are alike. Keeping one stops nested repeats doubling the work.
            if id(step) not in self._laps:
                self._laps[id(step)] = self._sequence(step.steps, positions | first.targets)
            time = first.time + (step.times - 1) * self._laps[id(step)].time
            return _Cost(time, 1 + step.times * first.steps, first.targets)
        if isinstance(step, Close | Open):
            return _Cost(self._stroke(step.grip), 1, {})
        return _Cost(
            step.duration if isinstance(step, Wait) else step.timeout if isinstance(step, WaitFor) else 0, 1, {}
        )

    def _sequence(self, steps: Sequence[Step], positions: dict[str, float]) -> _Cost:
        time, count, current = 0.0, 0, dict(positions)
        targets: dict[str, float] = {}
        for step in steps:
            cost = self.step(step, current)
            time, count = time + cost.time, count + cost.steps
            current |= cost.targets
            targets |= cost.targets
        return _Cost(time, count, targets)

    def _move(self, move: Move, positions: dict[str, float]) -> _Cost:
        planned, targets = 0.0, {}
        for name, target in move.targets.items():
            axis = self._scene.nodes[name].axis
            assert axis is not None
            low, high = axis.limits or (-math.inf, math.inf)
            targets[name] = min(max(target, low), high)
            speed = move.speeds.get(name) or axis.speed or DEFAULT_SPEED[axis.kind]
            acceleration = move.accelerations.get(name) or axis.acceleration or DEFAULT_ACCELERATION[axis.kind]
            planned = max(planned, travel_time(abs(targets[name] - positions[name]), speed, acceleration, axis.jerk))
        return _Cost(move.timeout or planned, 1, targets)

    def _stroke(self, name: str) -> float:
        grip = self._scene.nodes[name].grip
        assert grip is not None
        axes = [axis for jaw in grip.jaws if (axis := self._scene.nodes[jaw].axis)]
        return max(
            (
                (axis.limits[1] - axis.limits[0]) / (grip.speed or axis.speed or DEFAULT_SPEED[axis.kind])
                for axis in axes
                if axis.limits
            ),
            default=0.0,
        )
