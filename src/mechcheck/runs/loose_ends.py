"""What was still under way when a run ended, or had never begun, and so was not judged."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from mechcheck.machine.wording import seconds
from mechcheck.problems import Problem, problem
from mechcheck.runs.unrest import pending, unrest_in
from mechcheck.scene.model import Scene

if TYPE_CHECKING:
    from mechcheck.machine.station import Station


def _unclear_holds(stations: Sequence[Station]) -> Iterator[tuple[str, str]]:
    grips = [grip for station in stations for grip in station.grips.values()]
    for grip in grips:
        if (time := grip.closed_on_air()) is not None:
            yield grip.name, f"closed on nothing at {seconds(time)}, which may be a missed pick"
    watching = [grip for grip in grips if grip.grip.watches and not grip.grip.reach]
    if watching and not any(grip.grasp for grip in grips):
        yield watching[0].name, "never held a part"


def under_way(stations: Sequence[Station], time: float) -> list[Problem]:
    """For a run that ends where it stands, and was not run on."""
    found = [each for station in stations for each in pending(station, time)]
    found += [(each.node, f"{each.node} {each.doing}") for station in stations for each in unrest_in(station)]
    first = dict(reversed(found))
    return [problem("ended-early", f"When the run ended, {first[node]}.", node=node, time=time) for node in dict(found)]


def unclear_grips(scene: Scene, stations: Sequence[Station], time: float) -> list[Problem]:
    return [
        problem("grip-unclear", f"{node} {text}.", node=node, time=time, where=scene.nodes[node].where)
        for node, text in _unclear_holds(stations)
    ]
