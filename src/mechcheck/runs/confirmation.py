"""The half-step rerun, in a process of its own.

It is started as a module and not through `multiprocessing`, which on Windows would run the user's script again.
"""

from __future__ import annotations

import atexit
import os
import pickle
import subprocess
import sys
from contextlib import suppress
from types import TracebackType

from mechcheck.scene.model import Scene

Worker = subprocess.Popen[bytes]
_idle: list[Worker] = []  # kept for the next run, which then need not wait for the imports


def _start() -> Worker:
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
    command = [sys.executable, "-P", "-m", "mechcheck.runs.worker"]
    return subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, env=environment
    )


def _end(worker: Worker) -> None:
    worker.kill()
    with suppress(OSError), worker:
        pass


@atexit.register
def _end_idle() -> None:
    while _idle:
        _end(_idle.pop())


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_idle.clear)


class Confirmation:
    """Starts the rerun on entry, and ends it on exit if it is still going."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._worker: Worker | None = None

    def __enter__(self) -> Confirmation:
        if sys.executable and not getattr(sys, "frozen", False):
            with suppress(OSError):
                try:
                    self._worker = _idle.pop()
                except IndexError:
                    self._worker = _start()
                assert self._worker.stdin is not None
                pickle.dump(self._scene, self._worker.stdin)
                self._worker.stdin.flush()
        return self

    def wait(self) -> tuple[str, str] | None:
        """The rerun's verdict and summary. None if there is no second process to be had: the caller then does it."""
        if self._worker is None or self._worker.stdout is None:
            return None
        try:
            verdict, summary = pickle.load(self._worker.stdout)
        except (EOFError, OSError, pickle.UnpicklingError):
            return None
        _idle.append(self._worker)
        self._worker = None
        return verdict, summary

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        if self._worker is not None:
            _end(self._worker)
