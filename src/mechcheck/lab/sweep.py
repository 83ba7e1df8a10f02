"""A whole run of the lab, and its document."""

from __future__ import annotations

import math
import os
import platform
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from importlib.metadata import version
from pathlib import Path
from typing import Any

from mechcheck.lab import checks
from mechcheck.lab.backends import BACKENDS, open_backend
from mechcheck.lab.backends.contract import Backend
from mechcheck.lab.bench import Fixture
from mechcheck.lab.trials import Trial, run_trials
from mechcheck.runs.runner import Progress

LAB_FORMAT = 1


@dataclass(frozen=True)
class Plan:
    backends: Sequence[str]
    fixtures: Sequence[Fixture]
    repeats: int
    quick: bool


def run_lab(plan: Plan, progress: Progress) -> dict[str, Any]:
    """The document that `results.json` holds."""
    opened = {name: open_backend(name) if name in plan.backends else "not asked for" for name in BACKENDS}
    backends = [backend for backend in opened.values() if isinstance(backend, Backend)]
    jobs = [
        (fixture, backend, step)
        for backend in backends
        for fixture in plan.fixtures
        for step in (fixture.quick_steps if plan.quick else fixture.steps)
    ]
    trials: list[Trial] = []
    for index, (fixture, backend, step) in enumerate(jobs):
        progress(index / len(jobs), f"{backend.name}: {fixture.name} at {step * 1e3:g} ms")
        trials += run_trials(fixture, backend, step, plan.repeats)
    checked = checks.verify(trials)
    document = {
        "format": LAB_FORMAT,
        "passed": not any(check.outcome == "failed" for check in checked),
        "configuration": {"repeats": plan.repeats, "quick": plan.quick},
        "versions": {"python": platform.python_version(), **{name: version(name) for name in ("mechcheck", "numpy")}},
        "machine": _machine(),
        "backends": {name: _describe(backend) for name, backend in opened.items()},
        "fixtures": {
            f.name: {"group": f.group, "description": f.description, "error_of": f.error_of} for f in plan.fixtures
        },
        "checks": [asdict(check) for check in checked],
        "trials": [trial.to_dict() for trial in trials],
        "batches": {backend.name: _batches(backend, checked, progress) for backend in backends if backend.batches},
    }
    plain: dict[str, Any] = _without_nan(document)
    return plain


def _describe(backend: Backend | str) -> dict[str, Any]:
    if isinstance(backend, str):
        return {"status": "not run", "reason": backend}
    return {"status": "ran", "timing_covers": backend.timing_covers, **backend.describe()}


def _batches(backend: Backend, checked: Sequence[checks.Checked], progress: Progress) -> dict[str, Any]:
    """An engine is timed in batches only once it has shown that it gets the physics right."""
    if any(check.backend == backend.name and check.outcome != "passed" for check in checked):
        return {"status": "not run", "reason": "not all of its physical checks were run and passed"}
    progress(1.0, f"{backend.name}: batches")
    try:
        return {"status": "ran", **backend.throughput()}
    except Exception as cause:  # such as a full device, which must not cost the trials
        return {"status": "not run", "reason": f"it broke down: {type(cause).__name__}: {cause}"}


def _machine() -> dict[str, Any]:
    processor = platform.processor()
    with suppress(OSError, StopIteration):
        lines = Path("/proc/cpuinfo").read_text(encoding="utf-8").splitlines()
        processor = next(line for line in lines if line.startswith("model name")).partition(":")[2].strip()
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return {"system": platform.system(), "architecture": platform.machine(), "processor": processor, "cores": cores}


def _without_nan(value: Any) -> Any:
    """JSON has no NaN or infinity, so they become null."""
    if isinstance(value, dict):
        return {key: _without_nan(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_without_nan(item) for item in value]
    return None if isinstance(value, float) and not math.isfinite(value) else value
