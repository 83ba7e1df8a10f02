"""Runs a scene to its end, and confirms the verdict: at half the step, and at the ends of what was assumed."""

from __future__ import annotations

from collections.abc import Callable

from mechcheck.problems import SceneError
from mechcheck.runs import evidence, verdict
from mechcheck.runs.agreement import compared
from mechcheck.runs.confirmation import Confirmation, Rerun
from mechcheck.runs.controller import Controller, run_under
from mechcheck.runs.range_ends import tried
from mechcheck.runs.regions import base_step
from mechcheck.runs.result import Result
from mechcheck.runs.simulation import Simulation
from mechcheck.scene.limits import MAX_SIMULATED_TIME
from mechcheck.scene.model import Scene

# Called now and then with the share that is done, if it is known, and what is going on.
Progress = Callable[[float | None, str], None]
REPORT_EVERY = 50  # steps


def run(scene: Scene, *, confirm: bool = True, controller: Controller | None = None) -> Result:
    """Simulates and judges. With `confirm`, the run is repeated at half the step and at the ends of what was assumed.

    A `controller` acts beside the program. It may have a memory, so its run is never repeated.
    """
    if controller is not None:
        try:
            return run_under(controller, scene)
        except SceneError as error:
            return invalid(error, scene)
    return run_with_progress(scene, confirm, None)


def run_with_progress(scene: Scene, confirm: bool, progress: Progress | None, *, tries: bool = True) -> Result:
    """Without `tries`, what was assumed is left as it is."""
    if not (confirm and isinstance(scene, Scene) and scene.sound_regions):
        return verdict.unconfirmed(run_once(scene, 1, progress))
    with Confirmation(rerun) as confirmation:
        finer = confirmation.start(Rerun(scene, 2))
        first = result = run_once(scene, 1, progress)
        if first.verdict not in ("works", "fails"):
            return first
        if tries and first._assumptions:
            if progress:
                progress(1.0, "trying the range of what was assumed")
            rated = first.verdict == "works" and first.safety_factor is not None
            result = tried(
                scene, first, lambda scenes: confirmation.run_all([Rerun(each, 1, rated) for each in scenes])
            )
        if result.verdict != first.verdict:
            return result
        if progress:
            progress(1.0, "confirming at half the step")
        return compared(scene, result, finer())


def rerun(asked: Rerun) -> Result:
    """Only as much of the result as a comparison needs."""
    result = run_once(asked.scene, asked.refinement, None, filmed=False, until_failure=True, rated=asked.rated)
    return Result(
        verdict=result.verdict,
        summary=result.summary,
        safety_factor=result.safety_factor,
        expectations=result.expectations,
    )


def run_once(
    scene: Scene,
    refinement: int,
    progress: Progress | None,
    *,
    filmed: bool = True,
    until_failure: bool = False,
    rated: bool = True,
) -> Result:
    """With every step divided by `refinement`. With `until_failure` it ends once it has certainly failed.

    Unless it is `rated` or the scene expects one, it has no safety factor.
    """
    try:
        simulation = Simulation(scene, _refinement=refinement, _filmed=filmed and refinement == 1)
    except SceneError as error:
        return invalid(error, scene)
    simulation._ending.is_due = True
    step, steps = base_step(scene) / refinement, 0
    unbroken_at = 0.0
    while not simulation.finished:
        # A failure that begins just after an expectation has broken is taken for the cause.
        if not (until_failure and simulation._expectations.is_broken):
            unbroken_at = simulation.time
        may_end = until_failure and not 0 < simulation.time - unbroken_at <= verdict.SAME_EVENT + 2 * step
        if simulation.time > 2 * MAX_SIMULATED_TIME or (may_end and simulation._ending.has_failed()):
            break
        simulation.advance(step)
        steps += 1
        if progress and steps % REPORT_EVERY == 0:
            progress(simulation._program.progress, f"{simulation.time:.1f} s simulated")
    return simulation._judged(rated=rated)


def invalid(error: SceneError, scene: Scene | None = None) -> Result:
    return Result(
        verdict="invalid",
        summary=verdict.summarize_errors(error.problems),
        problems=verdict.in_order(error.problems),
        _sections={"provenance": evidence.provenance(scene)} if scene else {},
        _inputs=tuple(scene.inputs) if scene else (),
    )
