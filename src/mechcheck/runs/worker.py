"""The process behind `Confirmation`: scenes come in, and verdicts go out."""

from __future__ import annotations

import gc

from mechcheck.runs import processes


def main() -> None:
    gc.disable()  # imports make no garbage
    import mechcheck.machine.station  # noqa: F401
    from mechcheck.runs.runner import rerun

    gc.freeze()
    gc.enable()
    processes.serve(rerun)


if __name__ == "__main__":
    main()
