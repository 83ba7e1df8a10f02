"""Rows and forces that are not contacts: drives, stops, gears, attachments, springs and loads."""

from __future__ import annotations

import math

from mechcheck.engine.jit import inner, kernel
from mechcheck.engine.kernels.law import STICKING, closing_target, path_drift, row_speed
from mechcheck.engine.kernels.records import RECOVERY
from mechcheck.engine.kernels.vectors import (
    Array,
    Vec,
    add,
    along,
    cross,
    dot,
    get,
    rotate,
    scale,
    sub,
    to_world,
)

EQUALITY, JOINT_FRICTION, DRIVE_ROW, STOP = range(4)  # MuJoCo's first four types of row


@inner
def _spring_lead(dof: Array, h: float) -> float:
    """How far into the step a spring's force is taken.

    At the start it keeps its energy, but is stable only while the step resolves its swing. At the end it is always
    stable, but damps.
    """
    return float(h * min(4.0 * (dof.frequency * h) ** 2, 1.0))


@inner
def push(body: int, point: Vec, force: Vec, torque: Vec, bodies: Array, motion: Array, out: Array) -> None:
    """Adds to `out` what a wrench at a world point of `body` does to each degree of freedom."""
    axes, centers = motion
    torque = add(torque, cross(sub(point, get(centers[bodies[body].root], 0)), force))
    while body > 0:
        for j in range(bodies[body].first_dof, bodies[body].first_dof + bodies[body].dofs):
            out[j] += dot(get(axes[j], 0), torque) + dot(get(axes[j], 3), force)
        body = bodies[body].parent


@inner
def _gyroscopic_remedy(body: Array, spin: Vec, h: float) -> Vec:
    """The torque that moves the gyroscopic term to the middle of the step, where it adds no energy."""
    middle = spin
    for _ in range(5):
        middle = along(spin, rotate(body.inverse_inertia, cross(middle, rotate(body.inertia, middle))), -h / 2.0)
    return sub(cross(spin, rotate(body.inertia, spin)), cross(middle, rotate(body.inertia, middle)))


@kernel
def apply_forces(
    tables: Array, poses: Array, motion: Array, qvel: Array, h: float, mass: Array, applied: Array, external: Array
) -> None:
    """Fills `applied`, and folds springs and dampers into the `mass` matrix. `external` gets the loads alone."""
    bodies, dofs, drives, loads = tables
    for j in range(len(dofs)):
        external[j] = 0.0
    for load in loads:
        point = to_world(poses[load.body], get(load.point, 0))
        push(load.body, point, get(load.force, 0), get(load.torque, 0), bodies, motion, external)
    for j in range(len(dofs)):
        lead = _spring_lead(dofs[j], h)
        mass[dofs[j].diagonal] += h * (dofs[j].damping + lead * dofs[j].stiffness)
        applied[j] = external[j] - lead * dofs[j].stiffness * qvel[j]
    for drive in drives:
        if not drive.rigid:
            applied[drive.dof] += (drive.low + drive.high) / 2.0
    for body in bodies:
        if body.spins_freely:
            remedy = _gyroscopic_remedy(body, get(qvel, body.first_dof + 3), h)
            for k in range(3):
                applied[body.first_dof + 3 + k] += remedy[k]


@kernel
def joint_rows(kinds: Array, tables: Array, rows: Array, qpos: Array, qvel: Array, clock: Array) -> None:
    """Sets resistance and target of every row that comes before the contacts.

    A drive is a friction row: its resistance is the servo's gains and its bound the force limit, so the solver finds
    saturation exactly, within the step.
    """
    kind, index, residual, bound, firmest = kinds
    _, dofs, drives, _ = tables
    jacobian, softness, hardness, reference, _, _ = rows
    h, base_step, rigid = clock
    driven = 0
    for row in range(len(kind)):
        if kind[row] > STOP:
            break
        lever_squared = math.inf
        for j in range(len(dofs)):
            if jacobian[row * len(dofs) + j] != 0.0:
                lever_squared = min(lever_squared, dofs[j].lever_squared / jacobian[row * len(dofs) + j] ** 2)
        resistance, target, held = STICKING * rigid * lever_squared, 0.0, 0.0
        if kind[row] == EQUALITY:
            resistance, target = min(resistance, firmest[index[row]]), -RECOVERY * residual[row] / base_step
        elif kind[row] == STOP:
            target = closing_target(residual[row], h, base_step)
        elif kind[row] == JOINT_FRICTION:
            held = dofs[index[row]].friction_force
        else:
            drive, driven = drives[driven], driven + 1
            error = drive.target - qpos[drive.qpos]
            if drive.rigid:
                target, held, bound[row] = error / h, drive.force, 1e15
            else:
                resistance = max(drive.kp * h + drive.kv, 1e-12)
                target = (drive.kp * error + drive.kv * drive.speed) / resistance
                held, bound[row] = -(drive.low + drive.high) / 2.0, (drive.high - drive.low) / 2.0
        hardness[row] = h * resistance
        softness[row] = 1.0 / hardness[row]
        reference[row] = (target - row_speed(jacobian, row, qvel)) / h + held * softness[row]


@kernel
def attachment_rows(
    first_row: int, holder: int, part: int, residual: Array, rows: Array, paths: Array, qvel: Array, clock: Array
) -> float:
    """Corrects the three rows that tie the part's origin to its holder for the curve of the path.

    Returns the largest change of a target [m/s].
    """
    jacobian, _, _, reference, _, _ = rows
    now, trial, twists = paths
    h, base_step, _ = clock
    drift = path_drift(holder, part, get(now[part], 9), now, trial, twists, h)
    change = 0.0
    for k in range(3):
        row = first_row + k  # its residual is the holder's point less the part's
        wanted = (drift[k] - RECOVERY * residual[row] / base_step - row_speed(jacobian, row, qvel)) / h
        change, reference[row] = max(change, h * abs(wanted - reference[row])), wanted
    return change


@kernel
def read_joint_forces(
    kind: Array, index: Array, tables: Array, force: Array, qpos: Array, qvel: Array, external: Array, h: float
) -> float:
    """Stores the forces of drives and of joint friction. Returns the work [J] of drives, loads and springs.

    `qpos` is from the start of the step and `qvel` from its end.
    """
    _, dofs, drives, _ = tables
    power, driven = 0.0, 0
    for row in range(len(kind)):
        if kind[row] == JOINT_FRICTION:
            dofs[index[row]].friction_force = force[row]
        elif kind[row] == DRIVE_ROW:
            drive, driven = drives[driven], driven + 1
            drive.force = force[row] + (0.0 if drive.rigid else (drive.low + drive.high) / 2.0)
            power += drive.force * qvel[drive.dof]
    for j in range(len(dofs)):
        dof = dofs[j]
        spring = dof.stiffness * (dof.rest - qpos[dof.qpos] - _spring_lead(dof, h) * qvel[j])
        power += (external[j] + spring) * qvel[j]
    return float(power * h)


@kernel
def weigh(bodies: Array, motion: Array, mass_centers: Array, carrier: Array, gravity: Array, out: Array) -> None:
    """What gravity does to each degree of freedom, with each body's weight borne by the body `carrier` names."""
    for j in range(len(out)):
        out[j] = 0.0
    for b in range(1, len(bodies)):
        if bodies[b].mass > 0.0:
            weight = scale(get(gravity, 0), bodies[b].mass)
            push(carrier[b], get(mass_centers[b], 0), weight, (0.0, 0.0, 0.0), bodies, motion, out)


@kernel
def potential_energy(bodies: Array, mass_centers: Array, gravity: Array) -> float:
    total = 0.0
    for b in range(1, len(bodies)):
        total -= bodies[b].mass * dot(get(gravity, 0), get(mass_centers[b], 0))
    return total
