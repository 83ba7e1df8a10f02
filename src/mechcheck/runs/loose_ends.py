"""What was still under way when a run ended, or had never begun, and so was not judged."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from mechcheck.problems import Problem, problem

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


def loose_ends(stations: Sequence[Station], time: float) -> list[Problem]:
    found = [
        problem("ended-early", f"When the run ended, {text}.", node=node, time=time)
        for station in stations
        for node, text in _under_way(station, time)
    ]
    grips = [grip for station in stations for grip in station.grips.values()]
    if (watching := [grip for grip in grips if grip.grip.watches and not grip.grip.reach]) and not any(
        g.grasp for g in grips
    ):
        name, where = watching[0].name, watching[0].grip.where
        found.append(problem("grip-unused", f"{name} never held a part.", node=name, time=time, where=where))
    return found
