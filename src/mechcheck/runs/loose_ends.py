"""What was still under way when a run ended, or had never begun, and so was not judged."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from mechcheck.machine.wording import seconds
from mechcheck.problems import Problem, problem
from mechcheck.scene.model import Scene

if TYPE_CHECKING:
    from mechcheck.machine.station import Station

UNSETTLED = 0.1  # [m/s²]


def _under_way(station: Station, time: float) -> Iterator[tuple[str, str]]:
    for body in station.loads.coming(time):
        yield body, f"the load on {body} had not yet acted in full"
    for name, axis in station.driven.items():
        if axis.motion.end_time > time + 1e-9 or (axis.order and axis.motion.start_time >= time):
            yield name, f"{name} had not yet carried out its last command"
    held = {grip.grasp.part for grip in station.grips.values() if grip.holding and grip.grasp}
    for node in station.world.assembly.built.nodes:
        link = station.world.link_of[station.world.assembly.body_of[node.name]]
        if node.free and link not in held and station.world.acceleration_of(node.name) > UNSETTLED:
            yield node.name, f"{node.name} was still changing its speed"


def _unclear_holds(stations: Sequence[Station]) -> Iterator[tuple[str, str]]:
    grips = [grip for station in stations for grip in station.grips.values()]
    for grip in grips:
        if (time := grip.closed_on_air()) is not None:
            yield grip.name, f"closed on nothing at {seconds(time)}, which may be a missed pick"
    watching = [grip for grip in grips if grip.grip.watches and not grip.grip.reach]
    if watching and not any(grip.grasp for grip in grips):
        yield watching[0].name, "never held a part"


def loose_ends(scene: Scene, stations: Sequence[Station], time: float) -> list[Problem]:
    under_way = [
        problem("ended-early", f"When the run ended, {text}.", node=node, time=time)
        for station in stations
        for node, text in _under_way(station, time)
    ]
    return under_way + [
        problem("grip-unclear", f"{node} {text}.", node=node, time=time, where=scene.nodes[node].where)
        for node, text in _unclear_holds(stations)
    ]
