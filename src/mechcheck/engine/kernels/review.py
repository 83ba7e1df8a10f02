"""Holds a solved step against the geometry at its end, and sums up what happened in it."""

from __future__ import annotations

import math

from mechcheck.engine.jit import inner, kernel
from mechcheck.engine.kernels.proximity import link_sign, same_pair
from mechcheck.engine.kernels.records import ALLOWANCE, COARSE, GRAZE, IMPACT, OVERLAP, RIGID, SPRING, SQUEEZE, TOUCH
from mechcheck.engine.kernels.vectors import ZERO, Array, Vec, add, along, cross, dot, get, norm, scale, sub


@inner
def _link_load(contacts: Array, geoms: Array, a: int, b: int) -> float:
    total = 0.0
    for contact in contacts:
        total += abs(link_sign(contact, geoms, a, b)) * contact.load
    return total


@kernel
def wants_halving(contacts: Array, last: Array, near: Array, geoms: Array, laws: Array, h: float) -> bool:
    """Whether a force changed in a way that half the step would tell better. `near` is from the end of the step."""
    first = 0
    while first < len(contacts):
        base, tip, law = contacts[first].base, contacts[first].tip, laws[contacts[first].law]
        predicted, load = math.inf, 0.0
        while first < len(contacts) and same_pair(contacts[first], base, tip):
            contact = contacts[first]
            predicted, load, first = min(predicted, contact.end_gap), load + contact.load, first + 1
            # A blow on a spring is followed closely enough to get its peak force and its bounce.
            swerve = abs(contact.end_gap - contact.gap + h * contact.approach)
            if law.kind == SPRING and contact.load > 0.0 and swerve > TOUCH / 2.0 + 0.002 * abs(contact.end_gap):
                return True
        actual, borne = math.inf, False
        for pair in near:
            if (pair.a == base and pair.b == tip) or (pair.a == tip and pair.b == base):
                actual = pair.distance
            facing = link_sign(contact, geoms, pair.a, pair.b) * dot(get(contact.normal, 0), get(pair.normal, 0))
            borne |= facing > 0.999 and pair.distance < TOUCH
        # It pushed from past the end of its face. That matters if no other piece has taken over, or the force rose.
        beyond = actual - max(0.95 * predicted, predicted) if load > 0.0 else 0.0
        if beyond > 5.0 * TOUCH and not borne:
            return True
        if beyond > TOUCH / 2.0 and _link_load(contacts, geoms, base, tip) > 1.1 * _link_load(last, geoms, base, tip):
            return True
    return False


@inner
def _note(finding: Array, value: float, a: int, b: int) -> None:
    if value > finding.value:
        finding.value, finding.a, finding.b = value, a, b


@inner
def _squeeze(contacts: Array, geoms: Array, laws: Array, leader: int) -> float:
    """The overlap [m] between the leader's two links that no shift or turn could relieve.

    That is so when the normal forces balance each other without any outside load.
    """
    a, b, origin = contacts[leader].base, contacts[leader].tip, get(contacts[leader].point, 0)
    force, torque, total, depth, span, sliding = ZERO, ZERO, 0.0, 0.0, 0.0, False
    for i in range(len(contacts)):
        contact = contacts[i]
        sign = link_sign(contact, geoms, a, b)
        if sign == 0.0 or contact.load <= 0.0 or laws[contact.law].kind == SPRING:
            continue
        if i < leader:
            return 0.0
        push, arm = scale(get(contact.normal, 0), sign * contact.load), sub(get(contact.point, 0), origin)
        force, torque, span = add(force, push), add(torque, cross(arm, push)), max(span, norm(arm))
        total, depth = total + contact.load, depth - contact.load * contact.gap
        sliding |= contact.slip > 1e-4
    if total == 0.0 or norm(force) > 0.05 * total or norm(torque) > 0.02 * total * span:
        return 0.0
    return depth / total if depth / total > (ALLOWANCE + GRAZE / 2.0 if sliding else TOUCH / 2.0) else 0.0


@inner
def _add_touch(touching: Array, count: int, a: int, b: int, load: float, force: Vec) -> int:
    if a > b:
        a, b, force = b, a, scale(force, -1.0)
    at = 0
    while at < count and (touching[at].a != a or touching[at].b != b):
        at += 1
    if at == len(touching):
        return count
    entry = touching[at]
    if at == count:
        entry.a, entry.b, entry.load, entry.fx, entry.fy, entry.fz = a, b, 0.0, 0.0, 0.0, 0.0
    entry.load += load
    entry.fx, entry.fy, entry.fz = add((entry.fx, entry.fy, entry.fz), force)
    return max(count, at + 1)


@kernel
def survey(
    contacts: Array, near: Array, geoms: Array, laws: Array, findings: Array, touching: Array
) -> tuple[int, float]:
    """Fills `findings` and `touching`. Returns the number of the latter, and a bound on the energy [J] in overlaps."""
    for finding in findings:
        finding.value = 0.0
    count, stored = 0, 0.0
    for i in range(len(contacts)):
        contact = contacts[i]
        if contact.load <= 0.0:
            continue
        force = along(get(contact.friction, 0), get(contact.normal, 0), contact.load)
        count = _add_touch(touching, count, geoms[contact.base].body, geoms[contact.tip].body, contact.load, force)
        stored += contact.load * max(-contact.gap, -contact.end_gap, 0.0)
        departure = max(contact.departure, geoms[contact.base].error, geoms[contact.tip].error)
        _note(findings[COARSE], departure, contact.base, contact.tip)
        if laws[contact.law].kind == RIGID and not contact.known:
            _note(findings[IMPACT], contact.approach, contact.base, contact.tip)
        if laws[contact.law].kind != SPRING:
            _note(findings[SQUEEZE], _squeeze(contacts, geoms, laws, i), contact.base, contact.tip)
    for pair in near:
        if pair.distance < ALLOWANCE:
            count = _add_touch(touching, count, geoms[pair.a].body, geoms[pair.b].body, 0.0, ZERO)
        if laws[pair.law].kind == RIGID:
            _note(findings[OVERLAP], -pair.distance, pair.a, pair.b)
    return count, stored
