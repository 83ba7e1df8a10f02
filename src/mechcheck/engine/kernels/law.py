"""The contact law, as the rows that the engine's solver is given.

Every row says the same thing: force = resistance × (target speed − speed at the end of the step). A rigid row has a
huge resistance, and its target is the speed that just closes the gap. The solver's friction cone turns sliding into
separation at μ × slip speed, so that much is taken off the normal row's target (De Saxcé's correction), and the step
is solved again until the slip that was assumed is the slip that results.
"""

from __future__ import annotations

import math

from mechcheck.engine.jit import inner, kernel
from mechcheck.engine.kernels.records import ALLOWANCE, RECOVERY, RIGID, SPRING
from mechcheck.engine.kernels.vectors import (
    ZERO,
    Array,
    Vec,
    along,
    carry,
    cross,
    dot,
    get,
    perpendicular,
    put,
    scale,
    sub,
    velocity_at,
)

STICKING = 10.0  # a friction row's resistance over a rigid normal row's


@inner
def row_speed(jacobian: Array, row: int, qvel: Array) -> float:
    total = 0.0
    for i in range(len(qvel)):
        total += jacobian[row * len(qvel) + i] * qvel[i]
    return total


@inner
def closing_target(gap: float, h: float, base_step: float) -> float:
    """The speed that closes a gap within the step, or takes an overlap back at the base step's rate."""
    return -gap / h if gap > 0.0 else -RECOVERY * gap / base_step


@inner
def path_drift(base: int, tip: int, point: Vec, now: Array, trial: Array, twists: Array, h: float) -> Vec:
    """How a point of body `tip` really moves against body `base` in the step, less what its velocity says."""
    moved = sub(carry(trial[base], now[base], carry(now[tip], trial[tip], point)), point)
    return sub(scale(moved, 1.0 / h), sub(velocity_at(twists[tip], point), velocity_at(twists[base], point)))


@kernel
def hand_over(contacts: Array, geoms: Array, laws: Array, raw: Array) -> None:
    """Writes the contacts into the engine's list, from which it makes the rows and their Jacobians."""
    for i in range(len(contacts)):
        contact, out = contacts[i], raw[i]
        law = laws[contact.law]
        contact.dim = 1 if law.friction == 0.0 else 6 if contact.roll_arm > 0.0 else 4
        n = get(contact.normal, 0)
        put(contact.tangent, perpendicular(n))
        tangent = get(contact.tangent, 0)
        bitangent = cross(n, tangent)
        for k in range(3):
            out.pos[k], out.surfacevel[k] = contact.point[k], 0.0
            out.frame[k], out.frame[3 + k], out.frame[6 + k] = n[k], tangent[k], bitangent[k]
        for k in range(5):
            out.friction[k], out.solimp[k] = max(law.friction, 1e-5), law.solimp[k]
        for k in range(2):
            out.solref[k], out.solreffriction[k] = law.solref[k], 0.0
            out.flex[k], out.elem[k], out.vert[k] = -1, -1, -1
        out.geom[0], out.geom[1] = geoms[contact.base].engine, geoms[contact.tip].engine
        out.dist, out.includemargin, out.adhesion = contact.gap, 0.0, 0.0
        out.dim, out.exclude, out.efc_address = contact.dim, 0, -1


@inner
def spring_row(contact: Array, law: Array, geoms: Array, h: float) -> tuple[float, float]:
    """Resistance and target of one point of a spring and damper, taken at the end of the step."""
    mass = 1.0 / (1.0 / geoms[contact.base].carried_mass + 1.0 / geoms[contact.tip].carried_mass)
    damping = 2.0 * law.damping_ratio * math.sqrt(law.stiffness * mass) if contact.gap < 0.0 else 0.0
    resistance = law.stiffness * h + damping
    return resistance / contact.sharers, -law.stiffness * contact.gap / resistance


@inner
def _solref_row(contact: Array, rows: Array, h: float) -> tuple[float, float]:
    """The engine's own spring and damper, taken at the end of the step so that any step is stable."""
    _, softness, _, _, gains, _ = rows
    stiffness, damping = gains[contact.row, 0] * gains[contact.row, 2], gains[contact.row, 1]
    rate = 1.0 / h + damping + stiffness * h
    target = (-stiffness * contact.gap - contact.approach / h) / rate
    return rate / softness[contact.row], min(target, -contact.gap / h) if contact.gap > 0.0 else target


@kernel
def shape_rows(
    contacts: Array, geoms: Array, laws: Array, raw: Array, rows: Array, qvel: Array, guess: Array, clock: Array
) -> None:
    """Sets the Jacobians and resistances, and a first guess at the slip from the velocities `guess`."""
    jacobian, softness, hardness, _, _, _ = rows
    h, base_step, rigid = clock
    nv = len(qvel)
    for i in range(len(contacts)):
        contact = contacts[i]
        law, row = laws[contact.law], raw[i].efc_address
        contact.row, contact.approach, contact.slip_error = row, -row_speed(jacobian, row, qvel), 0.0
        if law.kind == RIGID:
            resistance, contact.target = rigid, closing_target(contact.gap + ALLOWANCE, h, base_step)
        elif law.kind == SPRING:
            resistance, contact.target = spring_row(contact, law, geoms, h)
        else:
            resistance, contact.target = _solref_row(contact, rows, h)
        sticking = min(STICKING * rigid, 1e4 * resistance)
        for k in range(contact.dim):
            hardness[row + k] = h * (sticking if k else resistance)
            softness[row + k] = 1.0 / hardness[row + k]
        raw[i].mu = raw[i].friction[0] * math.sqrt(resistance / sticking)

        slip = 0.0
        if contact.dim > 1:
            # Moved within the plane, a point gains the spin's share of velocity. Spin and roll become speeds too.
            tangent = get(contact.tangent, 0)
            swirl = cross(get(contact.normal, 0), get(contact.shift, 0))
            first, second = dot(swirl, tangent), dot(swirl, cross(get(contact.normal, 0), tangent))
            for j in range(row * nv, row * nv + nv):
                jacobian[j + nv] += first * jacobian[j + 3 * nv]
                jacobian[j + 2 * nv] += second * jacobian[j + 3 * nv]
                for k in range(3, contact.dim):
                    jacobian[j + k * nv] *= contact.spin_arm if k == 3 else contact.roll_arm
            for k in range(1, contact.dim):
                slip += row_speed(jacobian, row + k, guess) ** 2
        contact.slip = math.sqrt(slip) if contact.slip > 0.0 else 0.0


@inner
def _row_direction(contact: Array, k: int) -> Vec:
    n, tangent = get(contact.normal, 0), get(contact.tangent, 0)
    return n if k % 3 == 0 else tangent if k % 3 == 1 else cross(n, tangent)


@kernel
def aim_rows(contacts: Array, laws: Array, rows: Array, qvel: Array, h: float) -> None:
    """Sets the targets for the present slip and drift.

    Friction rows start from the force of the last step, so that a steady load causes no creep.
    """
    jacobian, softness, _, reference, _, _ = rows
    for contact in contacts:
        for k in range(contact.dim):
            row, direction = contact.row + k, _row_direction(contact, k)
            target = -dot(get(contact.drift, 0), direction) if k < 3 else 0.0
            held = 0.0
            if k == 0:
                target += contact.target - laws[contact.law].friction * contact.slip
            elif k < 3:
                held = dot(get(contact.friction, 0), direction)
            else:
                arm = contact.spin_arm if k == 3 else contact.roll_arm
                held = dot(get(contact.torque, 0), direction) / arm if arm > 0.0 else 0.0
                held = math.copysign(min(abs(held), laws[contact.law].friction * contact.load), held)
            reference[row] = (target - row_speed(jacobian, row, qvel)) / h + held * softness[row]


@kernel
def update_drift(contacts: Array, geoms: Array, now: Array, trial: Array, twists: Array, h: float) -> float:
    """Takes each contact's drift from the trial poses. Returns the largest change [m/s]."""
    change = 0.0
    for contact in contacts:
        drift = path_drift(
            geoms[contact.base].body, geoms[contact.tip].body, get(contact.anchor, 0), now, trial, twists, h
        )
        for k in range(3):
            change = max(change, abs(drift[k] - contact.drift[k]))
        put(contact.drift, drift)
    return change


@kernel
def read_forces(contacts: Array, rows: Array, dofs: Array) -> None:
    """Stores each contact's forces, and what all of them do to each degree of freedom."""
    jacobian, _, _, _, _, force = rows
    for dof in dofs:
        dof.contact_force = 0.0
    for contact in contacts:
        friction, torque = ZERO, ZERO
        for k in range(contact.dim):
            row = contact.row + k
            for j in range(len(dofs)):
                dofs[j].contact_force += jacobian[row * len(dofs) + j] * force[row]
            if 0 < k < 3:
                friction = along(friction, _row_direction(contact, k), force[row])
            elif k >= 3:
                arm = contact.spin_arm if k == 3 else contact.roll_arm
                torque = along(torque, _row_direction(contact, k), force[row] * arm)
        contact.load, contact.slip = force[contact.row], contact.resulting_slip
        put(contact.friction, friction)
        put(contact.torque, torque)
