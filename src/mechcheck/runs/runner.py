"""Runs a scene to its end, and confirms the verdict at half the step."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import nullcontext

from mechcheck.problems import SceneError
from mechcheck.runs import evidence, verdict
from mechcheck.runs.agreement import compared, outline
from mechcheck.runs.confirmation import Confirmation
from mechcheck.runs.controller import Controller, run_under
from mechcheck.runs.regions import base_step
from mechcheck.runs.result import Result
from mechcheck.runs.simulation import Simulation
from mechcheck.scene.limits import MAX_SIMULATED_TIME
from mechcheck.scene.model import Scene

# Called now and then with the share that is done, if it is known, and what is going on.
Progress = Callable[[float | None, str], None]
REPORT_EVERY = 50  # steps


def run(scene: Scene, *, confirm: bool = True, controller: Controller | None = None) -> Result:
    """Simulates and judges. With `confirm`, a second process repeats the run at half the step.

    A `controller` acts beside the program. It may have a memory, so its run is never repeated.
    """
    if controller is not None:
        try:
            return run_under(controller, scene)
        except SceneError as error:
            return invalid(error, scene)
    return run_with_progress(scene, confirm, None)


def run_with_progress(scene: Scene, confirm: bool, progress: Progress | None) -> Result:
    confirm = confirm and isinstance(scene, Scene) and bool(scene.sound_regions)
    with Confirmation(scene) if confirm else nullcontext() as confirmation:
        result = run_once(scene, 1, progress)
        if confirmation is None or result.verdict not in ("works", "fails"):
            return result
        if progress:
            progress(1.0, "confirming at half the step")
        finer = confirmation.wait() or outline(run_once(scene, 2, None))
    return compared(scene, result, finer)


def run_once(
    scene: Scene, refinement: int, progress: Progress | None, *, filmed: bool = True, until_failure: bool = False
) -> Result:
    """With every step divided by `refinement`. With `until_failure` it ends once it has certainly failed."""
    try:
        simulation = Simulation(scene, _refinement=refinement, _filmed=filmed and refinement == 1)
    except SceneError as error:
        return invalid(error, scene)
    step, steps = base_step(scene) / refinement, 0
    unbroken_at = 0.0
    # Even a scene without a program takes one step, so that its forces exist.
    while simulation._stations and not simulation._halted and (steps == 0 or not simulation.finished):
        # A failure that begins just after an expectation has broken is taken for the cause.
        if not (until_failure and simulation._expectations.is_broken):
            unbroken_at = simulation.time
        may_end = until_failure and not 0 < simulation.time - unbroken_at <= verdict.SAME_EVENT + 2 * step
        if simulation.time > 2 * MAX_SIMULATED_TIME or (may_end and _has_failed(simulation)):
            break
        simulation.advance(step)
        steps += 1
        if progress and steps % REPORT_EVERY == 0:
            progress(simulation._program.progress, f"{simulation.time:.1f} s simulated")
    return simulation.result()


def _has_failed(simulation: Simulation) -> bool:
    """Not while a monitor is counting, since what it watches may have begun earlier and so be the cause."""
    failures = (verdict.mark_allowed(simulation._scene, each) for each in simulation._journal.failures)
    has_failed = simulation._expectations.is_broken or any(not each.problem.allowed for each in failures)
    return has_failed and not any(station.counting for station in simulation._stations)


def invalid(error: SceneError, scene: Scene | None = None) -> Result:
    return Result(
        verdict="invalid",
        summary=verdict.summarize_errors(error.problems),
        problems=verdict.in_order(error.problems),
        _sections={"provenance": evidence.provenance(scene)} if scene else {},
    )
