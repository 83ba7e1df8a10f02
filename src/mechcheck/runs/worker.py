"""The process behind `Confirmation`: scenes come in, and verdicts go out."""

from __future__ import annotations

import gc

from mechcheck.runs import processes


def main() -> None:
    gc.disable()  # imports make no garbage
    import mechcheck.machine.station  # noqa: F401
    from mechcheck.runs.agreement import outline
    from mechcheck.runs.runner import run_once

    gc.freeze()
    gc.enable()
    processes.serve(lambda scene: outline(run_once(scene, 2, None)))


if __name__ == "__main__":
    main()
