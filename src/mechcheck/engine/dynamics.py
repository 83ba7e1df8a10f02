"""The forces of one step: sets the rows, has the engine solve them, and repeats until the law is met."""

from __future__ import annotations

from typing import Any

import mujoco
import numpy as np

from mechcheck.engine.arena import ContactOverflow, EngineFault, contact_list
from mechcheck.engine.assembly import SOLVER_ITERATIONS, Assembly
from mechcheck.engine.kernels import joints, law, slip, stock, travel
from mechcheck.engine.probe import Probe

MAX_SOLVES = 30
NEWTON_SOLVES = 8  # by then it is going round in circles between sticking and sliding
DRIFT_TOLERANCE = 1e-6  # [m/s]
MAX_TURN = 0.2  # [rad] in one step; beyond it, planes and straight paths describe nothing
RUNAWAY = 1e7  # [m/s or rad/s]


class Dynamics:
    """After a solve, `qvel` and `twists` are those at the end of the step, and the probe stands at its end."""

    def __init__(self, assembly: Assembly, probe: Probe) -> None:
        self._assembly, self._probe = assembly, probe
        self._model, self._data = assembly.model, assembly.data
        self._raw = contact_list(self._data)
        self._qacc, self._warmstart = self._data.qacc, self._data.qacc_warmstart
        self._applied, self._mass = self._data.qfrc_applied, self._data.M
        self._bare_mass = self._mass.copy()
        self._niter = self._data.solver_niter
        self._external, self._last_qacc = np.zeros(self._model.nv), np.zeros(self._model.nv)
        self._matrix, self._vectors = np.zeros((self._model.nv, self._model.nv)), np.zeros((3, self._model.nv))
        self.qvel, self.twists = assembly.qvel.copy(), assembly.twists.copy()
        self.attached: dict[int, tuple[int, int]] = {}  # by weld: the bodies of the holder and the part
        self.outran, self.turn = False, 0.0
        self.solves = 0

    def begin(self, h: float) -> None:
        """Takes in the drives and loads for a step of `h` from the present state."""
        assembly = self._assembly
        self._model.opt.timestep = self._h = h
        self._clock = h, assembly.base_step, assembly.rigid_resistance
        self._tables = assembly.bodies, assembly.dofs, assembly.drives, assembly.loads
        self._mass[:] = self._bare_mass
        joints.apply_forces(
            self._tables, assembly.poses, assembly.motion, assembly.qvel, h, self._mass, self._applied, self._external
        )
        mujoco.mj_factorM(self._model, self._data)

    def solve(self, contacts: Any) -> float:
        """Under the corrected law. Returns by how much [m] the result may still miss it; 0 once it has converged."""
        assembly, h = self._assembly, self._h
        rows = self._make_rows(contacts)
        self._try(self._last_qacc)
        law.shape_rows(contacts, assembly.geoms, assembly.laws, self._raw, rows, assembly.qvel, self.qvel, self._clock)
        self._follow_paths(contacts)
        relaxation = 0.0
        for attempt in range(MAX_SOLVES):
            law.aim_rows(contacts, assembly.laws, rows, assembly.qvel, h)
            solved = self._solve_rows()
            error, force_error = slip.measure_slip(contacts, assembly.laws, rows, assembly.qvel, self._qacc, h)
            settled, by_newton = True, False
            if force_error > slip.FORCE_TOLERANCE and attempt < NEWTON_SOLVES:
                mujoco.mj_fullM(self._model, self._data, self._matrix)
                settled, by_newton = slip.newton_slip(
                    contacts, assembly.laws, rows, self._data.efc_state, h, self._matrix, self._vectors
                )
            if (
                self._follow_paths(contacts) < DRIFT_TOLERANCE
                and error <= 1.0
                and solved
                and (settled or not by_newton)
            ):
                miss = 0.0
                break
            relaxation = slip.guess_again(contacts, by_newton, relaxation)
        else:
            miss = h * float(np.abs(contacts["slip_error"]).max(initial=1e-12)) if solved else np.inf
        law.read_forces(contacts, rows, assembly.dofs)
        return miss

    def solve_stock(self, contacts: Any) -> float:
        """Under the engine's own soft contact."""
        assembly = self._assembly
        rows = self._make_rows(contacts)
        stock.stock_rows(contacts, assembly.geoms, assembly.laws, self._raw, rows, assembly.qvel, self._h)
        self._try(self._last_qacc)
        self._follow_paths(contacts[:0])
        solved = self._solve_rows() or self._solve_rows()
        law.read_forces(contacts, rows, assembly.dofs)
        return 0.0 if solved else np.inf

    def accept(self) -> float:
        """Makes the end of the solved step the present. Returns the work [J] of drives, loads and springs."""
        assembly = self._assembly
        kind, index = self._kinds[:2]
        work = joints.read_joint_forces(
            kind, index, self._tables, self._rows[5], assembly.qpos, self.qvel, self._external, self._h
        )
        self._last_qacc[:] = self._qacc
        assembly.qpos[:], assembly.qvel[:] = self._probe.qpos, self.qvel
        self.refresh()
        return work

    def refresh(self) -> None:
        self._assembly.refresh()
        self._bare_mass[:] = self._mass

    def _make_rows(self, contacts: Any) -> tuple[Any, ...]:
        model, data, assembly = self._model, self._data, self._assembly
        law.hand_over(contacts, assembly.geoms, assembly.laws, self._raw)
        data.ncon = len(contacts)
        mujoco.mj_makeConstraint(model, data)
        if data.ncon != len(contacts) or (len(contacts) and self._raw[len(contacts) - 1]["efc_address"] < 0):
            raise ContactOverflow(
                f"The engine's memory does not hold {len(contacts)} contacts among {model.nv} freedoms"
            )
        mujoco.mj_fwdVelocity(model, data)
        mujoco.mj_fwdAcceleration(model, data)
        self._rows = data.efc_J, data.efc_R, data.efc_D, data.efc_aref, data.efc_KBIP, data.efc_force
        self._kinds = data.efc_type, data.efc_id, data.efc_pos, data.efc_frictionloss, assembly.linkages.firmest
        joints.joint_rows(self._kinds, self._tables, self._rows, assembly.qpos, assembly.qvel, self._clock)
        return self._rows

    def _solve_rows(self) -> bool:
        mujoco.mj_fwdConstraint(self._model, self._data)
        self.solves += 1
        self._warmstart[:] = self._qacc
        self._try(self._qacc)
        return bool(self._niter[0] < SOLVER_ITERATIONS)

    def _try(self, qacc: Any) -> None:
        assembly = self._assembly
        fastest = travel.step_velocity(assembly.qvel, qacc, self._h, self.qvel)
        if not fastest < RUNAWAY:
            raise EngineFault("A velocity ran away")
        travel.body_twists(assembly.bodies, assembly.motion, self.qvel, self.twists)
        self.outran, self.turn = travel.outrun(assembly.bodies, assembly.poses, self.twists, self._h)
        self._probe.place(self.qvel, self._h)

    def _follow_paths(self, contacts: Any) -> float:
        """Corrects the rows for the curve of the tried motion; returns the largest change [m/s]."""
        if self.turn > 2 * MAX_TURN:
            return 0.0
        assembly = self._assembly
        paths = assembly.poses, self._probe.poses, self.twists
        change = law.update_drift(contacts, assembly.geoms, *paths, self._h)
        for weld, bodies in self.attached.items():
            kind, index, residual = self._kinds[:3]
            row = int(np.flatnonzero((kind == joints.EQUALITY) & (index == weld))[0])
            change = max(
                change, joints.attachment_rows(row, *bodies, residual, self._rows, paths, assembly.qvel, self._clock)
            )
        return change
