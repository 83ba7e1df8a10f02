"""Starts one of our modules in a second interpreter.

Not through `multiprocessing`, which on Windows would run the user's script again unless it had a `__main__` guard.
"""

from __future__ import annotations

import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any, BinaryIO

Process = subprocess.Popen[bytes]


def start(module: str, **settings: str) -> Process:
    """With pipes for its input and output, and `settings` in its environment. Raises `OSError` if it cannot."""
    if not sys.executable or getattr(sys, "frozen", False):
        raise OSError("There is no Python interpreter to start.")
    environment = {**os.environ, **settings, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
    pipes = subprocess.PIPE
    command = [sys.executable, "-P", "-m", module]
    return subprocess.Popen(command, stdin=pipes, stdout=pipes, stderr=subprocess.DEVNULL, env=environment)


def end(process: Process) -> None:
    process.kill()
    with suppress(OSError), process:
        pass


def serve(answer: Callable[[Any], object]) -> None:
    """In the started process: answers each pickled request on standard input, until the parent has gone.

    Windows can hang in loading a library while another thread waits on standard input, so import what is needed first.
    """
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # what a library prints must not mix with the answers
    requests: queue.SimpleQueue[Any] = queue.SimpleQueue()
    stream = os.fdopen(os.dup(sys.stdin.fileno()), "rb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), sys.stdin.fileno())
    threading.Thread(target=_receive, args=(stream, requests), daemon=True).start()
    while True:
        pickle.dump(answer(requests.get()), answers)
        answers.flush()


def _receive(stream: BinaryIO, requests: queue.SimpleQueue[Any]) -> None:
    try:
        while True:
            requests.put(pickle.load(stream))
    finally:
        os._exit(0)  # the parent has gone, so a run under way is of no use
