"""From problems and expectations to the verdict, and the one line that explains it."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from mechcheck.codes import SEVERITIES
from mechcheck.machine.context import Failure
from mechcheck.machine.wording import seconds
from mechcheck.problems import Problem
from mechcheck.runs.expectations import NOT_MEASURED, NOT_SIMULATED
from mechcheck.runs.result import Outcome, Verdict
from mechcheck.scene.model import Scene

SEVERITY_ORDER = list(SEVERITIES)
NOT_NUMERICAL = ("not-modelled", "grip-unclear")
SAME_EVENT = 0.1  # [s]


class Decision(NamedTuple):
    """`time` [s] is when a failure or a doubt settled it."""

    verdict: Verdict
    summary: str
    time: float | None = None


def mark_allowed(scene: Scene, failure: Failure) -> Failure:
    found = failure.problem
    allowed = any(entry.code == found.code and entry.node in (None, found.node) for entry in scene.allow)
    return replace(failure, problem=replace(found, allowed=allowed))


def in_order(problems: Sequence[Problem]) -> tuple[Problem, ...]:
    """The gravest first; then by time, and by line."""
    return tuple(
        sorted(dict.fromkeys(problems), key=lambda p: (SEVERITY_ORDER.index(p.severity), p.time or 0.0, p.line or 0))
    )


def summarize_errors(problems: Sequence[Problem]) -> str:
    errors = [entry for entry in in_order(problems) if entry.severity == "error"]
    place = f"line {errors[0].line}: " if errors[0].line else ""
    more = f" ({len(errors) - 1} more)" if len(errors) > 1 else ""
    return f"{place}{errors[0].message.rstrip('.')}{more}"


def decide(problems: Sequence[Problem], failures: Sequence[Failure], outcomes: Sequence[Outcome]) -> Decision:
    """For a run in which at least one region was simulated. `failures` have been through `mark_allowed`."""
    # Each is: when it was certain, when it began, and its line. Of one event, a failure tells more than an expectation.
    causes = [(f.problem.time or 0.0, f.onset, f.headline) for f in failures if not f.problem.allowed]
    causes += [
        (o.time or 0.0, (o.time or 0.0) + SAME_EVENT, f'"{o.text}" is not met: {o.detail}')
        for o in outcomes
        if o.met is False
    ]
    failed_at = min((cause[0] for cause in causes), default=math.inf)

    if any(entry.severity == "error" for entry in problems):
        return Decision("inconclusive", f"a region could not be built: {summarize_errors(problems)}")
    doubts = [entry for entry in in_order(problems) if entry.severity == "doubt" and (entry.time or 0.0) <= failed_at]
    if doubts:
        when = "" if doubts[0].time is None else f" from {seconds(doubts[0].time)}"
        lead = "it cannot be judged" if doubts[0].code in NOT_NUMERICAL else "the numbers cannot be trusted"
        summary = f"{lead}{when}: {doubts[0].message.rstrip('.')}"
        return Decision("inconclusive", summary, doubts[0].time)
    if causes:
        time, _, headline = min(causes, key=lambda cause: cause[1])
        return Decision("fails", headline, time)

    missed = [o for o in outcomes if o.met is None and o.detail not in (NOT_SIMULATED, NOT_MEASURED)]
    if missed or (outcomes and all(outcome.met is None for outcome in outcomes)):
        first = (missed or outcomes)[0]
        return Decision("inconclusive", f'"{first.text}" could not be judged: {first.detail}')

    met, unjudged = sum(outcome.met is True for outcome in outcomes), sum(outcome.met is None for outcome in outcomes)
    said = [f"{met} of {len(outcomes)} expectations met" if len(outcomes) > 1 or unjudged else "its expectation is met"]
    said = said if outcomes else []
    if unjudged:
        said.append(f"{unjudged} not judged")
    allowed = sorted({failure.problem.code for failure in failures})
    said.append(f"nothing gave way but the allowed {' and '.join(allowed)}" if allowed else "nothing gave way")
    unfinished = [entry.message for entry in problems if entry.code == "ended-early"]
    but = f". But {unfinished[0][0].lower()}{unfinished[0][1:-1]}" if unfinished else ""
    return Decision("works", ", ".join(said) + but)
