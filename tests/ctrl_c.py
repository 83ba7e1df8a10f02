"""Runs mechcheck, and presses Ctrl-C once a file appears. Windows cannot send that to a single process."""

import os
import signal
import sys
import threading
import time
from pathlib import Path


def until_ctrl_c(file):
    """The command's first words."""
    return [sys.executable, __file__, file]


def press_on(file):
    while not file.exists():
        time.sleep(0.02)
    if os.name == "nt":
        signal.raise_signal(signal.SIGINT)  # from another thread, as the console does
    else:
        os.kill(os.getpid(), signal.SIGINT)


if __name__ == "__main__":
    from mechcheck.__main__ import main

    threading.Thread(target=press_on, args=(Path(sys.argv.pop(1)),), daemon=True).start()
    main()
