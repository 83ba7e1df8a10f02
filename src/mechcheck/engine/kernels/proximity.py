"""Which pairs of pieces get rows in a step.

A near pair is a plane that extends past its face, so at a seam or a rim it would catch what is free. Only a pair that
pushed in the last step gets rows at once. The others get them when the step, solved without them, really runs into
them, and then with the geometry of that moment.
"""

from __future__ import annotations

import math

from mechcheck.engine.jit import inner, kernel
from mechcheck.engine.kernels.features import separation
from mechcheck.engine.kernels.manifold import manifold
from mechcheck.engine.kernels.records import ALLOWANCE, GRAZE, IDLE, MAX_POINTS, MET, MISSED, RIGID, SOLVED, TOUCH
from mechcheck.engine.kernels.vectors import (
    Array,
    add,
    carry,
    dot,
    get,
    put,
    rotate,
    sub,
    unrotate,
)


@inner
def same_pair(contact: Array, a: int, b: int) -> bool:
    return bool((contact.base == a and contact.tip == b) or (contact.base == b and contact.tip == a))


@inner
def link_sign(contact: Array, geoms: Array, a: int, b: int) -> float:
    """1 if the contact runs from the link of geom `a` to that of `b`, −1 if the other way, 0 if between others."""
    base, tip = geoms[contact.base].link, geoms[contact.tip].link
    if base == geoms[a].link and tip == geoms[b].link:
        return 1.0
    return -1.0 if base == geoms[b].link and tip == geoms[a].link else 0.0


@inner
def _ignored_depth(pair: Array, geoms: Array, laws: Array, last: Array) -> float:
    """The overlap that means nothing: across a seam, a part is as deep in the next piece as in the one it rests on."""
    depth = ALLOWANCE
    for contact in last:
        alike = laws[contact.law].kind == RIGID or laws[pair.law].kind != RIGID
        if contact.load > 0.0 and alike and link_sign(contact, geoms, pair.a, pair.b) != 0.0:
            depth = max(depth, -contact.end_gap)
    return float(depth + GRAZE / 2.0 + geoms[pair.a].slack + geoms[pair.b].slack)


@inner
def _is_expected(pair: Array, geoms: Array, laws: Array, last: Array) -> bool:
    for contact in last:
        if contact.load > 0.0:
            if same_pair(contact, pair.a, pair.b):
                return True
            # A piece in the plane that already bears the part cannot catch it.
            facing = link_sign(contact, geoms, pair.a, pair.b) * dot(get(contact.normal, 0), get(pair.normal, 0))
            if facing > 1.0 - 1e-8 and pair.distance < TOUCH:
                return True
    return bool(pair.distance < 0.0 and pair.distance < -_ignored_depth(pair, geoms, laws, last))


@kernel
def mark_expected(near: Array, geoms: Array, laws: Array, last: Array) -> None:
    """Marks as SOLVED the pairs that get rows without a trial."""
    for pair in near:
        pair.state = SOLVED if pair.measured and _is_expected(pair, geoms, laws, last) else IDLE


@kernel
def first_meeting(near: Array, shapes: Array, laws: Array, last: Array, start: Array, end: Array) -> float:
    """The share of the way from `start` to `end` at which a pair without rows first crosses its separating plane.

    Infinite if none does.
    """
    geoms = shapes[0]
    first = math.inf
    for pair in near:
        if pair.state == SOLVED:
            continue
        n = get(pair.normal, 0)
        at_end = -math.inf
        for geom in (pair.a, pair.b):  # the plane may turn with either
            turned = rotate(end[geoms[geom].body], unrotate(start[geoms[geom].body], n))
            at_end = max(at_end, separation(pair.a, pair.b, shapes, end, turned))
        closing = separation(pair.a, pair.b, shapes, start, n) - at_end
        if closing > pair.distance:
            room = pair.distance + _ignored_depth(pair, geoms, laws, last)
            if closing > room:
                first = min(first, max(room + GRAZE, 0.0) / max(closing, GRAZE))
    return first


@kernel
def mark_meetings(near: Array, geoms: Array, laws: Array, last: Array, contacts: Array) -> float:
    """Marks as SOLVED the pairs that `contacts` has, and as MET the others that overlap.

    Returns how far the deepest of those is past meeting, or −1 if none has met.
    """
    deepest = -1.0
    for pair in near:
        pair.state = IDLE
        for contact in contacts:
            if same_pair(contact, pair.a, pair.b):
                pair.state = SOLVED
        if pair.state == IDLE and pair.distance < 0.0:
            excess = -pair.distance - _ignored_depth(pair, geoms, laws, last)
            if excess > 0.0:
                pair.state, deepest = MET, max(deepest, excess)
    return deepest


@kernel
def mark_missed(near: Array, geoms: Array, contacts: Array) -> float:
    """Marks the pairs that end the step deeper than any of `contacts` between their links foresaw.

    Returns by how much at most, or 0.
    """
    deepest = 0.0
    for pair in near:
        pair.state, sunk = IDLE, 0.0
        if pair.distance < -TOUCH / 2.0:
            for contact in contacts:
                sunk = max(sunk, -contact.end_gap * abs(link_sign(contact, geoms, pair.a, pair.b)))
            if -pair.distance > 1.05 * sunk + TOUCH / 2.0 + geoms[pair.a].slack + geoms[pair.b].slack:
                pair.state, deepest = MISSED, max(deepest, -pair.distance - sunk)
    return deepest


@inner
def _bring_back(contact: Array, base: int, tip: int, then: Array, now: Array) -> None:
    """Restates a contact that was found in the poses `then` for the poses `now`."""
    anchor = carry(then[tip], now[tip], get(contact.anchor, 0))
    n = rotate(now[base], unrotate(then[base], get(contact.normal, 0)))
    radial = rotate(now[base], unrotate(then[base], sub(get(contact.point, 0), get(contact.anchor, 0))))
    contact.gap += dot(sub(anchor, carry(then[base], now[base], get(contact.anchor, 0))), n)
    put(contact.anchor, anchor)
    put(contact.point, add(anchor, radial))
    put(contact.normal, n)


@kernel
def adopt(
    near: Array,
    mark: int,
    shapes: Array,
    laws: Array,
    then: Array,
    now: Array,
    work: Array,
    contacts: Array,
    count: int,
) -> int:
    """Appends the contacts of the pairs whose `state` is `mark`, and returns the new count."""
    geoms = shapes[0]
    for pair in near:
        if pair.state != mark or count + MAX_POINTS >= len(contacts):
            continue
        found = manifold(pair, shapes, then, work, contacts[count:])
        for contact in contacts[count : count + found]:
            if mark == MISSED:  # how the surface curves is what was misjudged, so the point itself is followed
                put(contact.anchor, get(contact.point, 0))
            _bring_back(contact, geoms[contact.base].body, geoms[contact.tip].body, then, now)
            contact.gap -= laws[pair.law].margin
        count += found
    return count
