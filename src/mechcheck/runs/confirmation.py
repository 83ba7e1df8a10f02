"""The half-step rerun, in a process of its own."""

from __future__ import annotations

import atexit
import os
import pickle
from contextlib import suppress
from types import TracebackType

from mechcheck.runs import processes
from mechcheck.runs.result import Result
from mechcheck.scene.model import Scene

_idle: list[processes.Process] = []  # kept for the next run, which then need not wait for the imports


@atexit.register
def _end_idle() -> None:
    while _idle:
        processes.end(_idle.pop())


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_idle.clear)


def start_early() -> None:
    """Has the process do its imports while this one is still busy with its own."""
    with suppress(OSError):
        if not _idle:
            _idle.append(processes.start("mechcheck.runs.worker"))


class Confirmation:
    """Starts the rerun on entry, and ends it on exit if it is still going."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._worker: processes.Process | None = None

    def __enter__(self) -> Confirmation:
        from mechcheck.runs.warmup import compile_once  # slow to import

        compile_once()  # or both processes would do it
        with suppress(OSError):
            try:
                self._worker = _idle.pop()
            except IndexError:
                self._worker = processes.start("mechcheck.runs.worker")
            assert self._worker.stdin is not None
            pickle.dump(self._scene, self._worker.stdin)
            self._worker.stdin.flush()
        return self

    def wait(self) -> Result | None:
        """The rerun's outline. None if there is no second process to be had: the caller then does it."""
        if self._worker is None or self._worker.stdout is None:
            return None
        try:
            result: Result = pickle.load(self._worker.stdout)
        except (EOFError, OSError, pickle.UnpicklingError):
            return None
        _idle.append(self._worker)
        self._worker = None
        return result

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        if self._worker is not None:
            processes.end(self._worker)
