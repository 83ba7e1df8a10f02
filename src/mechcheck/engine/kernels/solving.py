"""The forces of one step: sets the rows, has the engine solve them, and repeats until the law is met.

`step` is a `Stepper`'s bundle. After a solve, its `qvel` and `twists` are those at the end of the step, and the probe
stands there.
"""

from __future__ import annotations

import math

import numpy as np

from mechcheck.engine.jit import inner
from mechcheck.engine.kernels import joints, law, native, probing, slip, stock, travel
from mechcheck.engine.kernels.faults import ArenaFull, EngineFault
from mechcheck.engine.kernels.native import NO, YES, array_at, wide
from mechcheck.engine.kernels.vectors import Array

SOLVER_ITERATIONS = 200
MAX_SOLVES = 30
NEWTON_SOLVES = 8  # by then it is going round in circles between sticking and sliding
DRIFT_TOLERANCE = 1e-6  # [m/s]
MAX_TURN = 0.2  # [rad] in one step; beyond it, planes and straight paths describe nothing
RUNAWAY = 1e7  # [m/s or rad/s]


@inner
def rows_of(step: Array) -> Array:
    """The Jacobian, softness, hardness, reference, gains and force. They move whenever the rows are made."""
    arena, count = step.arena, wide(step.arena.nefc[0])
    return (
        array_at(arena.efc_J[0], (count * len(step.qvel),), np.float64),
        array_at(arena.efc_R[0], (count,), np.float64),
        array_at(arena.efc_D[0], (count,), np.float64),
        array_at(arena.efc_aref[0], (count,), np.float64),
        array_at(arena.efc_KBIP[0], (count, wide(4)), np.float64),
        array_at(arena.efc_force[0], (count,), np.float64),
    )


@inner
def kinds_of(step: Array) -> Array:
    """Each row's type, owner, residual and bound, and the greatest resistance of each equality."""
    arena, count = step.arena, wide(step.arena.nefc[0])
    return (
        array_at(arena.efc_type[0], (count,), np.int32),
        array_at(arena.efc_id[0], (count,), np.int32),
        array_at(arena.efc_pos[0], (count,), np.float64),
        array_at(arena.efc_frictionloss[0], (count,), np.float64),
        step.firmest,
    )


@inner
def begin(step: Array, h: float) -> None:
    """Takes in the drives and loads for a step of `h` from the present state."""
    state = step.state
    step.h = h
    probing.copy(step.bare_mass, step.mass)
    tables = state.bodies, state.dofs, state.drives, state.loads
    joints.apply_forces(tables, state.poses, state.motion, state.qvel, h, step.mass, step.applied, step.external)
    native.run(state, state.mj.factorM)


@inner
def _make_rows(step: Array, contacts: Array) -> None:
    state, arena, count = step.state, step.arena, len(contacts)
    law.hand_over(contacts, state.geoms, state.laws, arena.contacts)
    arena.ncon[0] = count
    native.run(state, state.mj.makeConstraint)
    if arena.ncon[0] != count or (count > 0 and arena.contacts[count - 1]["efc_address"] < 0):
        raise ArenaFull
    native.run(state, state.mj.fwdVelocity)
    native.run(state, state.mj.fwdAcceleration)
    tables, clock = (state.bodies, state.dofs, state.drives, state.loads), (step.h, step.base_step, step.rigid)
    joints.joint_rows(kinds_of(step), tables, rows_of(step), state.qpos, state.qvel, clock)


@inner
def _try(step: Array, qacc: Array) -> None:
    state = step.state
    if not travel.step_velocity(state.qvel, qacc, step.h, step.qvel) < RUNAWAY:
        raise EngineFault("A velocity ran away")
    travel.body_twists(state.bodies, state.motion, step.qvel, step.twists)
    outran, turn = travel.outrun(state.bodies, state.poses, step.twists, step.h)
    step.outran, step.turn = int(outran), turn
    probing.place(step.probe, step.qvel, step.h)


@inner
def _solve_rows(step: Array) -> bool:
    native.run(step.state, step.state.mj.fwdConstraint)
    step.solves += 1
    probing.copy(step.qacc, step.warmstart)
    _try(step, step.qacc)
    return bool(step.iterations[0] < SOLVER_ITERATIONS)


@inner
def _follow_paths(step: Array, contacts: Array) -> float:
    """Corrects the rows for the curve of the tried motion; returns the largest change [m/s]."""
    if step.turn > 2 * MAX_TURN:
        return 0.0
    state, clock = step.state, (step.h, step.base_step, step.rigid)
    paths = state.poses, step.probe.poses, step.twists
    change = law.update_drift(contacts, state.geoms, state.poses, step.probe.poses, step.twists, step.h)
    kind, index, residual, _, _ = kinds_of(step)
    for row in range(len(kind)):
        if kind[row] != joints.EQUALITY:
            break
        holder, part = step.attached[index[row], 0], step.attached[index[row], 1]
        if holder >= 0 and (row == 0 or index[row - 1] != index[row]):
            moved = joints.attachment_rows(row, holder, part, residual, rows_of(step), paths, state.qvel, clock)
            change = max(change, moved)
    return change


@inner
def solve(step: Array, contacts: Array) -> float:
    """Under the corrected law. Returns by how much [m] the result may still miss it; 0 once it has converged."""
    state, h, mj = step.state, step.h, step.state.mj
    laws, qvel = state.laws, state.qvel
    _make_rows(step, contacts)
    rows = rows_of(step)
    _try(step, step.last_qacc)
    law.shape_rows(
        contacts, state.geoms, laws, step.arena.contacts, rows, qvel, step.qvel, (h, step.base_step, step.rigid)
    )
    _follow_paths(step, contacts)
    relaxation, miss, solved = 0.0, 0.0, False
    for attempt in range(MAX_SOLVES):
        law.aim_rows(contacts, laws, rows, qvel, h)
        solved = _solve_rows(step)
        error, force_error = slip.measure_slip(contacts, laws, rows, qvel, step.qacc, h)
        settled, by_newton = YES, NO
        if force_error > slip.FORCE_TOLERANCE and attempt < NEWTON_SOLVES:
            native.call(mj, mj.fullM, state.model, state.data, wide(step.matrix.ctypes.data), 0.0)
            states = array_at(step.arena.efc_state[0], (len(rows[1]),), np.int32)
            settled, by_newton = slip.newton_slip(contacts, laws, rows, states, h, step.matrix, step.vectors)
        if _follow_paths(step, contacts) < DRIFT_TOLERANCE and error <= 1.0 and solved and (settled or not by_newton):
            break
        relaxation = slip.guess_again(contacts, by_newton, relaxation)
    else:
        miss = h * slip.largest_error(contacts) if solved else math.inf
    law.read_forces(contacts, rows, state.dofs)
    return miss


@inner
def solve_stock(step: Array, contacts: Array) -> float:
    """Under the engine's own soft contact."""
    state = step.state
    _make_rows(step, contacts)
    rows = rows_of(step)
    stock.stock_rows(contacts, state.geoms, state.laws, step.arena.contacts, rows, state.qvel, step.h)
    _try(step, step.last_qacc)
    _follow_paths(step, contacts[:0])
    solved = _solve_rows(step) or _solve_rows(step)
    law.read_forces(contacts, rows, state.dofs)
    return 0.0 if solved else math.inf
