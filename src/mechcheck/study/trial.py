"""One run of many, and the little that is kept of it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal

from mechcheck.loading import load
from mechcheck.problems import SceneError
from mechcheck.report.limits import expectations_of
from mechcheck.report.moment import closest_call
from mechcheck.runs import runner
from mechcheck.runs.agreement import compared
from mechcheck.runs.confirmation import Rerun
from mechcheck.runs.result import Result
from mechcheck.scene import program
from mechcheck.scene.model import Allowance, Friction, Scene

Ending = Literal["works", "fails", "inconclusive", "invalid", "crashed", "hung"]
DECIDED = ("works", "fails")
STATISTICS = ("min", "max", "final")


class SceneChanged(Exception):
    """The scene's file is no longer the one that the earlier runs had."""


@dataclass(frozen=True, kw_only=True)
class Task:
    """`sha256` is that of the scene's file. `record` names figures such as `z.IsTorque.max`.

    Unless there are some, a run stops as soon as it has failed. With `confirm` it is repeated at half the step.
    """

    file: str
    sha256: str
    params: Mapping[str, float]
    assets: Path | None = None
    frictions: Mapping[Friction, float] = field(default_factory=dict)
    record: tuple[str, ...] = ()
    refinement: int = 1
    confirm: bool = False
    only_measures: bool = False  # so it needs nothing to judge, and no outcome after the program

    def scene(self) -> Scene:
        """Raises `SceneError` or `SceneChanged`."""
        scene = load(self.file, self.params, assets=self.assets)
        if scene.sha256 != self.sha256:
            raise SceneChanged(f"{self.file} was changed while it was being run.")
        idle = [Allowance(code=code) for code in ("nothing-to-judge", "ended-early") if self.only_measures]
        return replace(scene, varied_frictions=self.frictions, allow=(*scene.allow, *idle))


@dataclass(frozen=True, kw_only=True)
class Trial:
    """`cause` is the same for runs that went wrong in the same way, at `time` [s].

    `closest` is the largest share of a limit that a run which works has used, and `remarks` has one message for the
    code of each warning and note.
    """

    verdict: Ending
    summary: str
    cause: str = ""
    time: float | None = None
    closest: float | None = None
    recorded: Mapping[str, float | None] = field(default_factory=dict)
    remarks: Mapping[str, str] = field(default_factory=dict)


def perform(task: Task, scene: Scene | None = None) -> Trial:
    """`scene` is the task's own, if it has been loaded elsewhere."""
    try:
        scene = scene or task.scene()
    except SceneError as error:
        return trial_of(runner.invalid(error), task)
    brief = not task.record
    result = runner.run_once(scene, task.refinement, None, filmed=False, until_failure=brief, rated=False)
    if task.confirm and result.verdict in DECIDED:
        result = compared(scene, result, runner.rerun(Rerun(scene, 2)))
    return trial_of(result, task)


def trial_of(result: Result, task: Task) -> Trial:
    story, signals = result._story, result._sections.get("signals", {})
    figures: dict[str, Any] = {name: name.rpartition(".") for name in task.record}
    call = closest_call(result.limits) if result.verdict == "works" else None
    remarks = [found for found in reversed(result.problems) if found.severity in ("warning", "note")]
    return Trial(
        verdict=result.verdict,
        summary=result.summary,
        cause=_cause(result),
        time=story.decided_at if story else None,
        closest=call["share"] if call else None,
        recorded={name: signals.get(signal, {}).get(key) for name, (signal, _, key) in figures.items()},
        remarks={found.code: found.message for found in remarks},
    )


def _cause(result: Result) -> str:
    story = result._story
    if result.verdict != "fails" or story is None:
        grave = (found.code for found in result.problems if found.severity in ("error", "doubt") and not found.allowed)
        return "" if result.verdict == "works" else next(grave, "not judged")
    failures = [found for found in result.problems if found.severity == "failure" and not found.allowed]
    if first := next((found for found in failures if found.time == story.decided_at), None):
        return f"{first.code} at {first.node}" if first.node else first.code
    unmet = [pair for pair in zip(expectations_of(story), result.expectations, strict=True) if pair[1].met is False]
    match min(unmet, key=lambda pair: pair[1].time or 0.0)[0]:
        case program.Held(grip=grip):
            return f"part not held by {grip}"
        case program.ContactStays(between=between) | program.NoContact(between=between):
            return f"contact of {between[0]} and {between[1]}"
        case program.SafetyFactor():
            return "safety factor too low"
        case other:
            return f"{getattr(other, 'signal', '')} not as expected"
