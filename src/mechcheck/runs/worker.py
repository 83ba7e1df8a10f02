"""The process behind `Confirmation`: scenes come in on standard input, and verdicts go out on standard output."""

from __future__ import annotations

import gc
import os
import pickle
import queue
import signal
import sys
import threading
from typing import Any, BinaryIO


def _receive(stream: BinaryIO, scenes: queue.SimpleQueue[Any]) -> None:
    try:
        while True:
            scenes.put(pickle.load(stream))
    finally:
        os._exit(0)  # the parent has gone, so a run under way is of no use


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # what a library prints must not mix with the answers
    # Windows can hang in loading a library while another thread waits on standard input, so the imports come first.
    gc.disable()  # they make no garbage
    import mechcheck.machine.station  # noqa: F401
    from mechcheck.runs.agreement import outline
    from mechcheck.runs.runner import run_once

    gc.freeze()
    gc.enable()
    scenes: queue.SimpleQueue[Any] = queue.SimpleQueue()
    requests = os.fdopen(os.dup(sys.stdin.fileno()), "rb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), sys.stdin.fileno())
    threading.Thread(target=_receive, args=(requests, scenes), daemon=True).start()
    while True:
        result = run_once(scenes.get(), 2, None)
        pickle.dump(outline(result), answers)
        answers.flush()


if __name__ == "__main__":
    main()
