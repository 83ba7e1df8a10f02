"""The program's entry. Ctrl-C must end it cleanly even while the libraries are still being imported."""

import gc
import os
import signal
import sys


def main() -> None:
    pressed = []

    def interrupt(number: int, frame: object) -> None:
        pressed.append(number)
        raise KeyboardInterrupt

    signal.signal(signal.SIGINT, interrupt)
    # Our matrices are small, and idle threads would spin on the core that the second run needs.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        gc.disable()  # imports make no garbage
        from mechcheck import cli

        gc.freeze()
        gc.enable()
        # A compiled library turns an interruption of its import into some other error.
        status = cli.execute(was_interrupted=lambda: bool(pressed))
    except BaseException:
        if not pressed:
            raise
        status = 130
    if status == 130:
        print("Interrupted.", file=sys.stderr)
    gc.freeze()  # or the interpreter would search all the libraries' objects for cycles before it ends
    sys.exit(status)


if __name__ == "__main__":
    main()
