"""The limits that the scene puts on each signal."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from mechcheck.machine.wording import amount, figure
from mechcheck.report.story import Story
from mechcheck.scene import program
from mechcheck.scene.model import Node, Servo
from mechcheck.units import SCALE


class Limit(NamedTuple):
    """A `bound` must not be passed, and a `goal` is to be reached. It holds from `start` to `end` [s]."""

    name: str
    values: tuple[float, ...]
    kind: str = "bound"
    start: float = 0.0
    end: float | None = None
    is_expected: bool = False  # and not the machine's own

    def text(self, unit: str) -> str:
        if len(self.values) == 2 and self.values[0] == -self.values[1]:
            return f"{self.name} ±{amount(self.values[1], unit, 5)}"
        *lower, upper = self.values
        return f"{self.name} " + " to ".join([*(figure(value, 6) for value in lower), amount(upper, unit, 6)])


def expectations_of(story: Story) -> list[program.Expectation]:
    """In the order of the result's."""
    checks = [step.expectation for step in program.walk(story.scene.program) if isinstance(step, program.Check)]
    return [*story.scene.expect, *checks]


def limits_by_signal(story: Story) -> dict[str, list[Limit]]:
    limits: dict[str, list[Limit]] = defaultdict(list)
    for node in story.scene.nodes.values():
        for field, name, values in _of_node(node):
            if signal := story.scene.signals.get(f"{node.name}.{field}"):
                limits[signal.name].append(Limit(name, tuple(value / SCALE.get(signal.unit, 1) for value in values)))
    for expectation in expectations_of(story):
        if isinstance(expectation, program.Ends | program.Stays | program.Reaches):
            limits[expectation.signal].append(limit_of(story, expectation))
    return limits


def limit_of(story: Story, expectation: program.Ends | program.Stays | program.Reaches | program.ContactStays) -> Limit:
    start = min((span.start for span in story.spans if span.step.label == (expectation.start or "")), default=0.0)
    ends = [span.end for span in story.spans if span.step.label == (expectation.until or "")]
    end = ends[-1] if ends else None
    match expectation:
        case program.Ends(value=value, within=within):
            return Limit("to end at", (value - within, value + within), "goal", is_expected=True)
        case program.Reaches(value=value):
            return Limit("to reach", (value,), "goal", start, end, is_expected=True)
        case _:
            values = tuple(filter(math.isfinite, (expectation.low, expectation.high)))
            name = "to stay in" if len(values) == 2 else "at least" if math.isfinite(expectation.low) else "at most"
            return Limit(name, values, "bound", start, end, is_expected=True)


def _of_node(node: Node) -> Iterator[tuple[str, str, tuple[float, ...]]]:
    if node.axis and node.axis.limits:
        yield "Position", "stops", node.axis.limits
    if node.axis and isinstance(servo := node.axis.drive, Servo):
        if servo.force_limit:
            yield "IsTorque", "limit", servo.force_limit
        if servo.following_error.limit:
            yield "FollowingError", "limit", (servo.following_error.limit,)
    if (grip := node.grip) and grip.mode == "friction":
        yield "FrictionUse", "slides at", (1.0,)
        if grip.slip_limit:
            yield "PartSlip", "limit", (grip.slip_limit,)
        if grip.twist_limit:
            yield "PartTwist", "limit", (grip.twist_limit,)
