"""Runs tasks side by side, each in a process that can crash or hang without harm to the others."""

from __future__ import annotations

import os
import pickle
import queue
import threading
from collections.abc import Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from typing import Any, Protocol

from mechcheck.runs import processes
from mechcheck.study.trial import SceneChanged, Task, Trial

DEFAULT_TIMEOUT = 600.0  # [s] of the clock, for one run
START_TIMEOUT = 600.0  # [s] the first process on a machine compiles the contact law
_ONE_THREAD = dict.fromkeys(("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS"), "1")


class Runner:
    """One process, started anew after it has crashed or been killed."""

    def __init__(self) -> None:
        self._process: processes.Process | None = None
        self._closed = self._killed = False

    def run(self, task: Task, timeout: float, shipped: Any = None) -> Trial:
        """`shipped` is the scene from `shipping.packed`, where its files are not at hand."""
        try:
            if self._process is None or self._process.poll() is not None:
                self._start()
            answer = self._ask((task, shipped), timeout)
        except (EOFError, OSError, ValueError, pickle.UnpicklingError) as error:
            process, self._process = self._process, None
            if process is not None:
                processes.end(process)
            if self._killed:
                return Trial(verdict="hung", summary=f"the run had not ended after {timeout:g} s", cause="hung")
            how = f"ended with status {process.returncode}" if process else f"could not be started: {error}"
            return Trial(verdict="crashed", summary=f"the run's process {how}", cause="crashed")
        if isinstance(answer, SceneChanged):
            raise answer
        assert isinstance(answer, Trial)
        return answer

    def close(self) -> None:
        """May be called while another thread is in `run`."""
        self._closed = True
        if process := self._process:
            process.kill()

    def _start(self) -> None:
        self._process = processes.start("mechcheck.study.worker", **_ONE_THREAD)
        if self._closed:
            raise OSError("The pool is closed.")
        self._ask(None, START_TIMEOUT)

    def _ask(self, request: Any, timeout: float) -> Any:
        process, self._killed = self._process, False
        assert process and process.stdin and process.stdout

        def kill() -> None:
            self._killed = True
            process.kill()

        timer = threading.Timer(timeout, kill)
        timer.start()
        try:
            pickle.dump(request, process.stdin)
            process.stdin.flush()
            return pickle.load(process.stdout)
        finally:
            timer.cancel()


class Pool(Protocol):
    @property
    def size(self) -> int: ...
    def submit(self, task: Task) -> Future[Trial]: ...
    def close(self) -> None: ...


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class LocalPool:
    def __init__(self, size: int | None = None, timeout: float = DEFAULT_TIMEOUT) -> None:
        self.size, self._timeout = size or cores(), timeout
        self._runners = [Runner() for _ in range(self.size)]
        self._idle: queue.LifoQueue[Runner] = queue.LifoQueue()  # so that no more are started than there is work for
        for runner in self._runners:
            self._idle.put(runner)
        self._threads = ThreadPoolExecutor(self.size)

    def submit(self, task: Task) -> Future[Trial]:
        return self._threads.submit(self._run, task)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        for runner in self._runners:
            runner.close()
        self._threads.shutdown()
        for runner in self._runners:
            if runner._process:
                processes.end(runner._process)

    def _run(self, task: Task) -> Trial:
        runner = self._idle.get()
        try:
            return runner.run(task, self._timeout)
        finally:
            self._idle.put(runner)


def as_completed(pool: Pool, tasks: Iterable[tuple[int, Task]]) -> Iterator[tuple[int, Trial]]:
    """Each with its task's number. Only a few tasks are out at a time, so there may be any number of them."""
    waiting, out = iter(tasks), dict[Future[Trial], int]()
    while True:
        while len(out) < 3 * pool.size and (entry := next(waiting, None)):
            out[pool.submit(entry[1])] = entry[0]
        if not out:
            return
        # With a timeout, since Windows does not interrupt a wait without one.
        for future in wait(out, timeout=0.5, return_when=FIRST_COMPLETED).done:
            yield out.pop(future), future.result()


def run_all(pool: Pool, tasks: list[Task]) -> list[Trial]:
    return [trial for _, trial in sorted(as_completed(pool, enumerate(tasks)), key=lambda entry: entry[0])]
