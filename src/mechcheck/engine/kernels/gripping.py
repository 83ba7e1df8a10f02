"""A gripped part against its jaws."""

from __future__ import annotations

import math

from mechcheck.engine.jit import inner, kernel
from mechcheck.engine.kernels.slip import solve_in_place
from mechcheck.engine.kernels.vectors import (
    ZERO,
    Array,
    Vec,
    add,
    along,
    cross,
    get,
    norm,
    put,
    scale,
    sub,
    to_world,
    unrotate,
    velocity_at,
)

TURNED, CENTER, VELOCITY, ACCELERATION = range(4)  # the rows of a gauge's state
PEAKS = 13
PAD = 0.01  # [m] the arm at which a torque is compared with a force


@inner
def slip_and_twist(
    bodies: Array, points: Array, poses: Array, twists: Array, h: float, state: Array
) -> tuple[float, float]:
    """`bodies` are the part and then the jaws, and `points` is where each, in its own frame, has the grasp's centre.

    The twist is summed over the steps, so it does not wrap.
    """
    center, velocity, spin = ZERO, ZERO, ZERO
    share = 1.0 / (len(bodies) - 1)
    for i in range(1, len(bodies)):
        point = to_world(poses[bodies[i]], get(points[i], 0))
        center, velocity = along(center, point, share), along(velocity, velocity_at(twists[bodies[i]], point), share)
        spin = along(spin, get(twists[bodies[i]], 0), share)
    put(
        state[TURNED], along(get(state[TURNED], 0), unrotate(poses[bodies[0]], sub(get(twists[bodies[0]], 0), spin)), h)
    )
    if h > 0.0:
        put(state[ACCELERATION], scale(sub(velocity, get(state[VELOCITY], 0)), 1.0 / h))
    put(state[CENTER], center)
    put(state[VELOCITY], velocity)
    return norm(sub(to_world(poses[bodies[0]], get(points[0], 0)), center)), norm(get(state[TURNED], 0))


@inner
def _weigh_row(matrix: Array, force: Vec, torque: Vec, weight: float) -> None:
    row = (force[0], force[1], force[2], torque[0], torque[1], torque[2])
    for i in range(6):
        for j in range(6):
            matrix[i, j] += weight * row[i] * row[j]


@inner
def _sign_on_part(contact: Array, geoms: Array, is_jaw: Array, part: int) -> float:
    """Of the contact's force as it acts on the link `part`; 0 unless it is between that and a jaw."""
    base, tip = geoms[contact.base], geoms[contact.tip]
    return 1.0 if tip.link == part and is_jaw[base.body] else -1.0 if base.link == part and is_jaw[tip.body] else 0.0


@inner
def friction_load(
    contacts: Array, geoms: Array, laws: Array, is_jaw: Array, part: int, state: Array, wrench: Array, matrix: Array
) -> tuple[float, bool]:
    """The `wrench` that friction at the jaws puts on the link `part`, and the `matrix` of what it could resist.

    Returns Σ μN, and whether every point slides. The share in use is √(wrenchᵀ matrix⁻¹ wrench / Σ μN).
    """
    for i in range(6):
        wrench[i] = 0.0
        for j in range(6):
            matrix[i, j] = 0.0
    capacity, sliding, origin = 0.0, True, get(state[CENTER], 0)
    for contact in contacts:
        sign = _sign_on_part(contact, geoms, is_jaw, part)
        limit = laws[contact.law].friction * contact.load
        if sign == 0.0 or limit <= 0.0:
            continue
        # The engine's own soft contact creeps long before its friction is spent.
        spin = norm(get(contact.torque, 0)) / max(contact.spin_arm, 1e-12)
        spent = norm(get(contact.friction, 0)) ** 2 + spin**2 > 0.98 * limit**2 or contact.roll_arm > 0.0
        capacity, sliding = capacity + limit, sliding and spent and contact.slip > 1e-6
        arm = sub(add(get(contact.point, 0), get(contact.shift, 0)), origin)
        force, n, tangent = get(contact.friction, 0), get(contact.normal, 0), get(contact.tangent, 0)
        torque = add(get(contact.torque, 0), cross(arm, force))
        for k in range(3):
            wrench[k] += sign * force[k]
            wrench[3 + k] += sign * torque[k]
        _weigh_row(matrix, ZERO, scale(n, contact.spin_arm), limit)
        for direction in (tangent, cross(n, tangent)):
            _weigh_row(matrix, direction, cross(arm, direction), limit)
            _weigh_row(matrix, ZERO, scale(direction, contact.roll_arm), limit)
    for i in range(6):
        matrix[i, i] += 1e-9 * capacity * (1.0 if i < 3 else 1e-4)
    return capacity, sliding


@inner
def _pass_peak(peaks: Array, index: int, value: float) -> int:
    if value <= 1.002 * peaks[index] + 1e-4:
        return 0
    peaks[index] = value
    return 1 << index


@inner
def _new_peaks(gauge: Array, contacts: Array, use: float) -> int:
    """Renews the `peaks`, and returns a bit for each that was passed.

    The first is of the friction in use. The others are of what the jaws put on the part in all, for each newton that
    they press with: along and about each of a jaw's axes, both ways.
    """
    state, origin = gauge.step.state, get(gauge.state[CENTER], 0)
    force, torque, pressed = ZERO, ZERO, 1e-300
    for contact in contacts:
        sign = _sign_on_part(contact, state.geoms, gauge.is_jaw, gauge.part)
        push = scale(along(get(contact.friction, 0), get(contact.normal, 0), contact.load), sign)
        force, pressed = add(force, push), pressed + abs(sign) * contact.load
        torque = along(add(torque, cross(sub(get(contact.point, 0), origin), push)), get(contact.torque, 0), sign)
    pose, passed = state.poses[gauge.bodies[1]], _pass_peak(gauge.peaks, 0, use)
    force, torque = unrotate(pose, scale(force, 1.0 / pressed)), unrotate(pose, scale(torque, 1.0 / (PAD * pressed)))
    for k in range(3):
        passed |= _pass_peak(gauge.peaks, 1 + k, force[k]) | _pass_peak(gauge.peaks, 4 + k, -force[k])
        passed |= _pass_peak(gauge.peaks, 7 + k, torque[k]) | _pass_peak(gauge.peaks, 10 + k, -torque[k])
    return passed


@kernel
def read_gauge(gauge: Array, h: float) -> tuple[float, float, float, float, int]:
    """After a step of `h`: slip [m], twist [rad], the share of the friction in use, Σ μN [N], and the new peaks."""
    step, wrench, solution = gauge.step, gauge.wrench, gauge.solution
    state, contacts = step.state, step.last[: step.last_count]
    slip, twist = slip_and_twist(gauge.bodies, gauge.points, state.poses, state.twists, h, gauge.state)
    capacity, sliding = friction_load(
        contacts, state.geoms, state.laws, gauge.is_jaw, gauge.part, gauge.state, wrench, gauge.matrix
    )
    use = 1.0
    if not sliding:
        for i in range(6):
            solution[i] = wrench[i]
        solve_in_place(gauge.matrix, solution)
        used = 0.0
        for i in range(6):
            used += solution[i] * wrench[i]
        use = min(math.sqrt(max(used, 0.0) / capacity), 1.0)
    return slip, twist, use, capacity, _new_peaks(gauge, contacts, use) if h > 0.0 else 0
