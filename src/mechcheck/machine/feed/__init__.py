"""The parts that come to a region and leave it: sources, belts outside its box, sensors and sinks."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from mechcheck.machine.board import Board
from mechcheck.machine.context import Journal
from mechcheck.scene.model import Scene

if TYPE_CHECKING:
    from mechcheck.machine.feed.line import Feed
    from mechcheck.machine.station import Station


def start_feed(
    scene: Scene, stations: Sequence[Station], board: Board, journal: Journal, *, filmed: bool
) -> Feed | None:
    """None for a scene that has no use for one. Raises `SceneError`."""
    nodes = [scene.nodes[name] for station in stations for name in station.world.region.nodes]
    if not any(node.source or node.sink or node.sensor for node in nodes):
        return None
    from mechcheck.machine.feed.line import Feed  # needs the engine, which is slow to import

    return Feed(scene, stations, board, journal, filmed=filmed)
