"""Gets the kernels ready before a run, so that no step of it waits for them."""

from __future__ import annotations

import functools
from contextlib import suppress
from pathlib import Path
from typing import Any, cast

from mechcheck.engine import jit
from mechcheck.engine.kernels import stepping
from mechcheck.engine.world import World
from mechcheck.loading import load
from mechcheck.machine.board import Board
from mechcheck.machine.context import Journal
from mechcheck.machine.station import Station
from mechcheck.runs import processes


def _call_every_kernel() -> None:
    scene, journal = load(Path(__file__).with_name("warmup.yaml")), Journal()
    world = World(scene, scene.regions[0], scene.regions[0].timestep, journal.problems)
    Station(scene, world, Board(scene.signals.values()), journal).advance(0.0, 3 * world.step)


@functools.cache
def compile_once() -> None:
    """In a process of its own, which takes the compiler's 100 MB with it when it ends.

    If that fails, each kernel is compiled here when it is first called.
    """
    if jit.READY is not None and not jit.compiled_before():
        # The kernels run no faster for more optimisation, and compile a quarter sooner without it.
        with suppress(OSError):
            compiler = processes.start(__name__, NUMBA_OPT="1", NUMBA_LOOP_VECTORIZE="0")
            try:
                compiler.wait()
            finally:
                processes.end(compiler)


@functools.cache
def warm_up() -> None:
    compile_once()
    _call_every_kernel()


if __name__ == "__main__" and jit.READY is not None:
    _call_every_kernel()
    # For `contacts: mujoco`. It is cheap here, where all that the two share is at hand.
    cast(Any, stepping.attempt_stock).compile(cast(Any, stepping.attempt).signatures[0])
    jit.READY.touch()
