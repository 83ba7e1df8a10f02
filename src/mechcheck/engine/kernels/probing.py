"""Tries poses on a second copy of the state, and finds what is near in them. `probe` is a `Probe`'s bundle."""

from __future__ import annotations

from mechcheck.engine.jit import inner, kernel
from mechcheck.engine.kernels import faults, native, proximity, search, travel
from mechcheck.engine.kernels.faults import SplitFailed
from mechcheck.engine.kernels.native import wide
from mechcheck.engine.kernels.vectors import Array

FAILED, SPLIT, ENOUGH = range(3)  # what came of asking Python to split meshes


@inner
def copy(source: Array, out: Array) -> None:
    for i in range(len(source)):
        out[i] = source[i]


@kernel
def place(probe: Array, qvel: Array, time: float) -> None:
    """Goes to where `qvel` takes the present state in `time`."""
    mj = probe.mj
    copy(probe.state.qpos, probe.qpos)
    native.call(mj, mj.integratePos, probe.model, wide(probe.qpos.ctypes.data), wide(qvel.ctypes.data), time)
    native.run(probe, mj.kinematics)
    travel.read_poses(probe.xmat, probe.xpos, probe.poses)


@kernel
def near(probe: Array, measure_all: bool, out: Array) -> int:
    """Fills the NEAR table `out`, and returns the count. Meshes are split where they are touched."""
    state = probe.state
    while True:
        count, touches_coarse = search.find_near(
            probe.candidates,
            probe.in_use,
            state.bodies,
            state.shapes,
            probe.laws,
            probe.poses,
            probe.tools,
            measure_all,
            out,
        )
        faults.check_room(count)
        if not touches_coarse:
            return count
        probe.outcome = FAILED
        native.call(probe.mj, probe.split, wide(out.ctypes.data), count, count, 0.0)
        if probe.outcome == FAILED:
            raise SplitFailed
        if probe.outcome == ENOUGH:
            return count
        probe.splits += 1


@inner
def add_contacts(probe: Array, pairs: Array, mark: int, poses: Array, contacts: Array, count: int) -> int:
    """Appends the contacts of the pairs whose `state` is `mark`, found in `poses`. Returns the new count."""
    state = probe.state
    count = proximity.adopt(pairs, mark, state.shapes, state.laws, poses, state.poses, probe.work, contacts, count)
    faults.check_room(count)
    return count
