"""Carries out a study's runs, or finds them done."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

from mechcheck.poses import Floats
from mechcheck.study.plan import Plan
from mechcheck.study.pool import Pool, as_completed
from mechcheck.study.store import Store, fingerprint
from mechcheck.study.trial import Task, Trial

# Told the number of runs that are done, how many of those were found in the store, and the number of all.
Progress = Callable[[int, int, int], None]


@dataclass(frozen=True)
class Runs:
    """`values` has each varied parameter's, in the order of `trials`."""

    plan: Plan
    values: dict[str, Floats]
    trials: list[Trial]

    def params(self, run: int) -> dict[str, float]:
        return {**self.plan.fixed, **{name: float(column[run]) for name, column in self.values.items()}}


def run_study(plan: Plan, sha256: str, folder: Path, open_pool: Callable[[], Pool], progress: Progress) -> Runs:
    """Raises `StoreError`, `SceneChanged`, or what the pool raises."""
    runs = Runs(plan, plan.values(), [])
    base = Task(file=plan.scene, sha256=sha256, params=plan.fixed, record=plan.record)
    count, before = len(next(iter(runs.values.values()))), fingerprint(base)

    def task(run: int) -> Task:
        return replace(base, params=runs.params(run), confirm=plan.is_confirmed(run))

    with closing(Store(folder, before)) as store:
        trials = {run: trial for run in range(count) if (trial := store.find(task(run)))}
        found, missing = len(trials), [run for run in range(count) if run not in trials]
        progress(found, found, count)
        if missing:
            with closing(open_pool()) as pool:
                for run, trial in as_completed(pool, ((run, task(run)) for run in missing)):
                    store.keep(task(run), trial)
                    trials[run] = trial
                    progress(len(trials), found, count)
    return replace(runs, trials=[trials[run] for run in range(count)])
