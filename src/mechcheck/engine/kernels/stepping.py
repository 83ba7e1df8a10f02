"""One try at one step, under either kind of contact, and taking it. `step` is a `Stepper`'s bundle."""

from __future__ import annotations

import math

from mechcheck.engine.jit import inner, kernel
from mechcheck.engine.kernels import (
    faults,
    joints,
    native,
    patches,
    present,
    probing,
    proximity,
    records,
    review,
    solving,
    stock,
    travel,
)
from mechcheck.engine.kernels.native import NO, YES, wide
from mechcheck.engine.kernels.solving import MAX_TURN
from mechcheck.engine.kernels.vectors import Array

MAX_ROUNDS = 16  # of adding the pairs that a trial ran into
MAX_ADVANCES = 40  # towards the first meeting
MAX_CORRECTIONS = 3  # by points from the end of the step, where surfaces curve away from their rows
CORRECTABLE = 1e-5  # [m] from deeper than this, those points say little
OVERSHOOT = 1e-6  # [m] deeper than this past the meeting, the normal may be that of another face
SOLVED, MET, MISSED = wide(records.SOLVED), wide(records.MET), wide(records.MISSED)


@inner
def _note_reach(step: Array) -> None:
    for body in step.state.bodies:
        body["looked"] = body["reach"]


@inner
def _solve(step: Array, count: int) -> None:
    state, last = step.state, step.last[: step.last_count]
    step.tried_count = patches.form_patches(
        step.offered[:count], last, state.geoms, state.laws, step.probe.work[0], step.tried
    )
    tried = step.tried[: step.tried_count]
    step.miss = solving.solve(step, tried)
    if patches.recenter(tried, state.laws):
        step.miss = solving.solve(step, tried)


@inner
def _add_first_meeting(step: Array, span: float, count: int) -> int:
    """Follows the trial for `span`, and adds the contacts of the pairs without rows that it first runs into.

    Returns the new count. If there are none, the probe is left at the end of the step.
    """
    state, probe, h = step.state, step.probe, step.h
    geoms, laws, last, offered = state.geoms, state.laws, step.last[: step.last_count], step.offered[:count]
    near, poses, clear, end = step.near[: step.near_count], state.poses, 0.0, span
    proximity.mark_meetings(near, geoms, laws, last, offered)
    at, advances = h, 0
    while advances < MAX_ADVANCES:
        if at != end:
            at = end
            probing.place(probe, step.qvel, at)
        share = proximity.first_meeting(near, state.shapes, laws, last, poses, probe.poses)
        if share == math.inf and end == span:
            break
        at = clear + min(share, 1.0) * (end - clear)
        probing.place(probe, step.qvel, at)
        splits = probe.splits
        there = step.there[: probing.near(probe, YES, step.there)]
        advances += probe.splits == splits  # the bound around part of a mesh was no meeting
        past = proximity.mark_meetings(there, geoms, laws, last, offered)
        if past > OVERSHOOT and at - clear > 1e-9 * h:
            end = at if at < end else (clear + end) / 2
        elif past >= 0.0:
            return probing.add_contacts(probe, there, MET, probe.poses, step.offered, count)
        elif at == span:
            break
        else:
            near, poses, clear, end = step.passed[: len(there)], step.passed_poses, at, span
            probing.copy(there, near)
            travel.read_poses(probe.xmat, probe.xpos, poses)
    else:
        step.miss = max(step.miss, records.GRAZE)
    if at != h:
        probing.place(probe, step.qvel, h)
    return count


@kernel
def attempt(step: Array, h: float, may_refuse: bool) -> bool:
    """Solves a step of `h`. With `may_refuse`, returns False where two half steps would be truer."""
    state, probe = step.state, step.probe
    geoms, laws, last, near = state.geoms, state.laws, step.last[: step.last_count], step.near[: step.near_count]
    solving.begin(step, h)
    proximity.mark_expected(near, geoms, laws, last)
    count, corrections = probing.add_contacts(probe, near, SOLVED, state.poses, step.offered, wide(0)), 0
    for rounds in range(MAX_ROUNDS + 1):
        is_last = rounds == MAX_ROUNDS  # its solution stands, whatever it runs into
        if is_last and may_refuse:
            return False
        _solve(step, count)
        if not is_last:
            if step.outran:
                # The pairs at the start of the step are found anew, as far out as the trial goes.
                travel.look_ahead(state.bodies, state.poses, step.twists, h, YES)
                probing.place(probe, state.qvel, 0.0)
                step.near_count = probing.near(probe, NO, step.near)
                _note_reach(step)
                probing.place(probe, step.qvel, h)
            too_fast = may_refuse and step.turn > MAX_TURN
            before, count = count, _add_first_meeting(step, h * MAX_TURN / step.turn if too_fast else h, count)
            if count > before:
                continue
            if too_fast or (may_refuse and step.miss > 0.0):
                return False
        travel.look_ahead(state.bodies, state.poses, step.twists, step.base_step, NO)
        step.end_count = probing.near(probe, NO, step.at_end)
        if is_last:
            break
        at_end = step.at_end[: step.end_count]
        missed_by = proximity.mark_missed(at_end, geoms, step.tried[: step.tried_count])
        if missed_by > 0.0 and may_refuse and (missed_by > CORRECTABLE or corrections == MAX_CORRECTIONS):
            return False
        if missed_by == 0.0 or corrections == MAX_CORRECTIONS:
            break
        corrections += 1
        count = probing.add_contacts(probe, at_end, MISSED, probe.poses, step.offered, count)
    tried, at_end = step.tried[: step.tried_count], step.at_end[: step.end_count]
    return not (may_refuse and review.wants_halving(tried, last, at_end, geoms, laws, h))


@kernel
def attempt_stock(step: Array, h: float, may_refuse: bool) -> bool:
    """Solves a step of `h` with the engine's own contacts. It never refuses."""
    state, probe, found = step.state, step.probe, step.probe_arena
    probing.place(probe, state.qvel, 0.0)
    native.run(probe, probe.mj.collision)
    count = wide(found.ncon[0])
    faults.check_room(count)
    step.tried_count = stock.take_stock_contacts(
        found.contacts[:count], state.geoms, step.law_of, state.laws, step.tried
    )
    solving.begin(step, h)
    step.miss = solving.solve_stock(step, step.tried[: step.tried_count])
    step.end_count = probing.near(probe, NO, step.at_end)
    return True


@kernel
def start_with(step: Array, near: Array) -> None:
    """Takes up the present state, in which these pairs are within reach."""
    probing.copy(step.mass, step.bare_mass)
    probing.copy(near, step.near)
    step.near_count = len(near)
    _note_reach(step)


@kernel
def survey(step: Array) -> tuple[int, float]:
    last, near = step.last[: step.last_count], step.near[: step.near_count]
    return review.survey(last, near, step.state.geoms, step.state.laws, step.findings, step.touching)


@kernel
def accept(step: Array) -> tuple[int, int, float, float, float, float, float]:
    """Makes the end of the solved step the present, and fills `findings` and `touching`.

    Returns the numbers of contacts and of touches; how far [m] the step may be from the law; and in J the work of
    drives, loads and springs, a bound on what overlaps store, and the kinetic and potential energy.
    """
    state = step.state
    kind, index, _, _, _ = solving.kinds_of(step)
    tables, force = (state.bodies, state.dofs, state.drives, state.loads), solving.rows_of(step)[5]
    work = joints.read_joint_forces(kind, index, tables, force, state.qpos, step.qvel, step.external, step.h)
    probing.copy(step.tried[: step.tried_count], step.last)
    step.last_count = step.tried_count
    probing.copy(step.qacc, step.last_qacc)
    probing.copy(step.probe.qpos, state.qpos)
    probing.copy(step.qvel, state.qvel)
    present.refresh(state)
    start_with(step, step.at_end[: step.end_count])
    touches, stored = survey(step)
    kinetic, potential = present.energies(state)
    return step.last_count, touches, step.miss, work, stored, kinetic, potential
