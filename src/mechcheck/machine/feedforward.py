"""The force that a robot controller gives a servo beforehand: what weight and the planned motion need.

It knows the setpoints and the masses, and nothing of contacts, loads or dry friction. Those are left to the gains, and
so show as following error.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

import mujoco
import numpy as np

from mechcheck.engine.world import World
from mechcheck.machine.axes import PositionAxis
from mechcheck.planning.rotations import cross
from mechcheck.poses import Floats

Held = Callable[[], Iterable[tuple[int, int]]]  # the link of each held part, and the body that holds it


class Feedforward:
    """`axes` are all position axes of the region: a kinematic one also accelerates what a servo carries."""

    def __init__(self, world: World, axes: Sequence[PositionAxis], held: Held) -> None:
        assembly, count = world.assembly, world.assembly.model.nv
        self._world, self._axes, self._held = world, axes, held
        self._data = mujoco.MjData(assembly.model)
        self._gearing = np.zeros((len(axes), count))
        for row, axis in enumerate(axes):
            for dof, ratio in assembly.geared_to(axis.name):
                self._gearing[row, dof] = ratio
        self._commanded = np.flatnonzero(self._gearing.any(0))
        self._qpos = assembly.dofs["qpos"][self._commanded]
        self._armature, self._damping = assembly.model.dof_armature, assembly.dofs["damping"]
        self._at_rest, self._moving = np.zeros((2, count))
        self._jacobian, self._change = np.zeros((2, 6, count))
        # The last try at a step, as its start, length and speeds; and the length and speeds of the step before it.
        self._tried = -1.0, world.step, np.zeros(len(axes))
        self._before = self._tried[1:]

    def command(self, start: float, h: float) -> None:
        """Sets each axis's `feedforward` for the step."""
        if start != self._tried[0]:
            self._before = self._tried[1:]
        here, there = np.array([(axis.target(start), axis.target(start + h)) for axis in self._axes]).T
        speeds, (earlier_h, earlier) = (there - here) / h, self._before
        self._tried = start, h, speeds
        forces = -np.array(self._world.weights())
        if speeds.any() or earlier.any():
            # The engine takes inertia and Coriolis terms at the start of a step, and damping at its end.
            accelerations = (speeds - earlier) / ((h + earlier_h) / 2)
            forces += self._inertial(here, earlier @ self._gearing, accelerations @ self._gearing)
            forces += self._damping * (speeds @ self._gearing)
        for axis, force in zip(self._axes, (self._gearing @ forces).tolist(), strict=True):
            if axis.servo and axis.servo.feedforward:
                axis.feedforward = min(max(force, axis.limits[0]), axis.limits[1])

    def _inertial(self, setpoints: Floats, qvel: Floats, qacc: Floats) -> Floats:
        """Inverse dynamics without gravity. What takes no position commands counts as locked where it is."""
        assembly, data = self._world.assembly, self._data
        model = assembly.model
        errors = setpoints - assembly.qpos[[axis.qpos_index for axis in self._axes]]
        data.qpos[:] = assembly.qpos
        data.qpos[self._qpos] += (errors @ self._gearing)[self._commanded]
        mujoco.mj_kinematics(model, data)
        mujoco.mj_comPos(model, data)
        for speeds, accelerates, forces in ((0.0, 0, self._at_rest), (qvel, 1, self._moving)):
            data.qvel[:], data.qacc[:] = speeds, qacc
            mujoco.mj_comVel(model, data)
            mujoco.mj_rne(model, data, accelerates, forces)
        total: Floats = self._moving - self._at_rest + self._armature * qacc
        for part, holder in self._held():
            total += self._carrying(part, holder, qvel, qacc)
        return total

    def _carrying(self, part: int, holder: int, qvel: Floats, qacc: Floats) -> Floats:
        """What it takes to move a part as one with its holder (Newton and Euler)."""
        assembly, data, jacobian, change = self._world.assembly, self._data, self._jacobian, self._change
        model, real = assembly.model, assembly.data
        planned_from_real = data.xmat[holder].reshape(3, 3) @ real.xmat[holder].reshape(3, 3).T
        center = data.xpos[holder] + planned_from_real @ (real.subtree_com[part] - real.xpos[holder])
        axes = planned_from_real @ real.ximat[part].reshape(3, 3)
        inertia = axes * model.body_inertia[part] @ axes.T
        mujoco.mj_jac(model, data, jacobian[:3], jacobian[3:], center, holder)
        mujoco.mj_jacDot(model, data, change[:3], change[3:], center, holder)
        spin, acceleration = jacobian[3:] @ qvel, jacobian @ qacc + change @ qvel
        force = model.body_subtreemass[part] * acceleration[:3]
        needed: Floats = np.concatenate([force, inertia @ acceleration[3:] + cross(spin, inertia @ spin)]) @ jacobian
        return needed
