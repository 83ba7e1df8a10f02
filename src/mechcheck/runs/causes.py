"""Says in a mechanic's words what keeps a node where it is, or moves it, at this instant."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from mechcheck.machine.film import SLIDING
from mechcheck.machine.wording import amount, figure, seconds
from mechcheck.poses import Floats
from mechcheck.runs.round_fits import RoundFit, round_fit

if TYPE_CHECKING:
    from mechcheck.machine.station import Station

WEDGED = 0.5  # of the normal forces, the share that must cancel against each other
TIPPING = 0.01  # [rad/s]


class Bearing(NamedTuple):
    """All the `contacts` by which the link of `other` presses on the node: their `normals` (n, 3) point into that."""

    node: str
    other: str
    contacts: Any
    normals: Floats
    friction: float

    @property
    def load(self) -> float:
        return float(self.contacts["load"].sum())

    @property
    def is_wedged(self) -> bool:
        return bool(np.linalg.norm(self.contacts["load"] @ self.normals) < WEDGED * self.load)

    @property
    def slides(self) -> bool:
        return bool((self.contacts["resulting_slip"] > SLIDING).all()) and self.friction > 0


def cause_of(station: Station, node: str) -> str:
    """A sentence without its full stop, or nothing."""
    bearings = _bearings(station, node)
    for bearing in bearings:
        if fit := round_fit(station.world.assembly, bearing.contacts):
            return _of_fit(bearing, fit)
    if wedge := next((each for each in bearings if each.is_wedged and not each.slides), None):
        pressed = f"its opposite faces press with {amount(wedge.load, 'N')} in all"
        return f"{wedge.node} is wedged in {wedge.other}: {pressed}, at a friction of {figure(wedge.friction)}"
    return "; ".join(filter(None, [_of_bearings(station, node, bearings), _of_axis(station, node)]))


def _bearings(station: Station, node: str) -> list[Bearing]:
    """The heaviest first. Jaws that hold the node count as a part of it."""
    assembly, contacts, inside = station.world.assembly, station.world.stepper.contacts, station.moved_by(node)
    own = inside.copy()
    for grip in station.grips.values():
        if grip.held_part == station.world.link_of[assembly.body_of[node]]:
            own |= grip.jaws.mask
    base, tip = assembly.geoms["body"][contacts["base"]], assembly.geoms["body"][contacts["tip"]]
    mine, other = np.where(inside[tip], tip, base), np.where(inside[tip], base, tip)
    links, bears = np.array(station.world.link_of)[other], inside[mine] & ~own[other] & (contacts["load"] > 0)
    # Fixed nodes are one link, and are told apart unless they pinch it together.
    found = []
    for link in np.unique(links[bears]):
        whole = bears & (links == link)
        parts = [whole & (other == body) for body in np.unique(other[whole])]
        for index, chosen in enumerate([whole, *parts]):
            first = np.flatnonzero(chosen)[contacts["load"][chosen].argmax()]
            bearing = Bearing(
                assembly.node_of[mine[first]],
                " and ".join(dict.fromkeys(assembly.node_of[body] for body in other[chosen])),
                contacts[chosen],
                np.where(inside[tip], 1.0, -1.0)[chosen, None] * contacts["normal"][chosen],
                float(assembly.laws["friction"][contacts["law"][first]]),
            )
            if index or bearing.is_wedged:
                found.append(bearing)
            if not index and bearing.is_wedged:
                break
    return sorted(found, key=lambda each: -each.load)


def _of_fit(bearing: Bearing, fit: RoundFit) -> str:
    pin, bore, clearance = fit.pin.name, fit.bore.name, 2e3 * (fit.bore.radius - fit.pin.radius)
    if clearance < 0:
        return f"{pin} is too large for {bore}, by {amount(-clearance, 'mm')}"
    off = f"{amount(1e3 * fit.offset, 'mm', 2)} off its centre"
    askew = f"{amount(math.degrees(fit.tilt), 'deg', 2)} askew"
    along = np.average(np.abs(bearing.normals @ fit.bore.direction), weights=bearing.contacts["load"])
    if along > 0.98:
        is_inside = 2e3 * fit.offset <= clearance + 1e-3
        return (
            f"{pin} is in {bore}, and {bearing.node} rests on a face of {bearing.other}"
            if is_inside
            else (f"{pin} misses {bore}, {off}, so {bearing.node} rests on a face of {bearing.other}")
        )
    forces = f"with {amount(bearing.load, 'N')} at a friction of {figure(bearing.friction)}"
    if bearing.slides:
        return f"{pin} rubs in {bore} {forces}"
    if along > 0.3 and not bearing.is_wedged:
        return f"{pin} rests on the chamfer of {bore}, {off}, {forces}"
    return f"{pin} is wedged in {bore}: it is {askew} in {amount(clearance, 'mm')} of clearance, and presses {forces}"


def _of_bearings(station: Station, node: str, bearings: list[Bearing]) -> str:
    assembly = station.world.assembly
    body, is_free = assembly.body_of[node], assembly.built.scene.nodes[node].free
    force = float(np.linalg.norm(station.loads.wrench_on(station.world.link_of[body], np.zeros(3))[0]))
    loaded = f", under a load of {amount(force, 'N')}" * (force > 0)
    if not bearings:
        if holder := next(
            (g.name for g in station.grips.values() if g.holding and g.grasp and g.grasp.name == node), None
        ):
            return f"{node} is held by {holder}, and touches nothing else"
        last = station.log.last_touched(station.moved_by(node))
        since = f", since it left {last[0]} at {seconds(last[1])}" if last else ""
        return f"{node} touches nothing{since}{loaded}" if is_free else f"nothing touches {node}{loaded}"
    spin, up = assembly.twists[body, :3], -assembly.gravity / max(float(np.linalg.norm(assembly.gravity)), 1e-300)
    is_tipping = is_free and np.linalg.norm(np.cross(spin, up)) > TIPPING
    clauses = []
    for each in bearings[:3]:
        is_below, pressed = each.contacts["load"] @ each.normals @ up > 0.7 * each.load, amount(each.load, "N")
        if each.slides:
            held = amount(each.friction * each.load, "N")
            clauses.append(f"slides on {each.other} ({figure(each.friction)} × {pressed} can hold {held})")
        elif is_below:
            clauses.append(f"{'tips or rolls' if is_tipping else 'rests'} on {each.other}")
        else:
            clauses.append(f"presses against {each.other} with {pressed}")
    return f"{bearings[0].node} {' and '.join(clauses)}{loaded}"


def _of_axis(station: Station, node: str) -> str:
    if (axis := station.axes.get(node)) is None:
        return ""
    said = ["is at its end stop"] * any(abs(axis.position - stop) < 1e-6 for stop in axis.axis.limits or ())
    if (monitor := station.monitors.get(node)) and monitor.force:
        weight, friction = abs(station.world.weights()[axis.dof]), monitor.servo.friction
        sizes = {"a weight": weight, "a friction": friction}
        against = [f"{name} of {amount(size, axis.force_unit)}" for name, size in sizes.items() if size > 1e-6]
        said.append(f"drives {monitor.describe()[0]}" + f", with {' and '.join(against)} on it" * bool(against))
    return f"{node} {' and '.join(said)}" if said else ""
