"""Starts one of our modules in a second interpreter.

Not through `multiprocessing`, which on Windows would run the user's script again unless it had a `__main__` guard.
"""

from __future__ import annotations

import os
import subprocess
import sys
from contextlib import suppress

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
