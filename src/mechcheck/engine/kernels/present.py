"""What follows from the present positions and speeds. `state` is an assembly's bundle."""

from __future__ import annotations

from mechcheck.engine.jit import kernel
from mechcheck.engine.kernels import joints, native, travel
from mechcheck.engine.kernels.vectors import Array


@kernel
def refresh(state: Array) -> None:
    mj = state.mj
    for stage in (mj.kinematics, mj.comPos, mj.tendon, mj.makeM):
        native.run(state, stage)
    travel.read_poses(state.xmat, state.xpos, state.poses)
    travel.body_twists(state.bodies, state.motion, state.qvel, state.twists)


@kernel
def energies(state: Array) -> tuple[float, float]:
    """Kinetic and potential [J]."""
    native.run(state, state.mj.energyVel)
    return state.energy[1], joints.potential_energy(state.bodies, state.mass_centers, state.gravity)


@kernel
def weigh(state: Array, carrier: Array, out: Array) -> None:
    joints.weigh(state.bodies, state.motion, state.mass_centers, carrier, state.gravity, out)
