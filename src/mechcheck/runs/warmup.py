"""Gets the kernels ready before a run, so that no step of it waits for them."""

from __future__ import annotations

import functools
from pathlib import Path

from mechcheck.engine.world import World
from mechcheck.loading import load
from mechcheck.machine.board import Board
from mechcheck.machine.context import Journal
from mechcheck.machine.station import Station


@functools.cache
def warm_up() -> None:
    """Takes a few steps of a scene that calls every kernel of the contact law."""
    scene, journal = load(Path(__file__).with_name("warmup.yaml")), Journal()
    world = World(scene, scene.regions[0], scene.regions[0].timestep, journal.problems)
    Station(scene, world, Board(scene.signals.values()), journal).advance(0.0, 3 * world.step)
