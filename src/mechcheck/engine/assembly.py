"""A region, compiled for stepping: the engine's model and state, and the kernels' tables beside them."""

from __future__ import annotations

import math
import struct
from typing import Any

import mujoco
import numpy as np

from mechcheck.engine import tables
from mechcheck.engine.colliders import Colliders
from mechcheck.engine.kernels import native, present, records
from mechcheck.engine.kernels.bundle import Bundle
from mechcheck.engine.kernels.solving import SOLVER_ITERATIONS
from mechcheck.engine.linkages import Linkages
from mechcheck.engine.pairs import PairTable
from mechcheck.engine.spec import RegionSpec, starting_state
from mechcheck.engine.ties import measure_cables_from_zero
from mechcheck.problems import SceneError, problem
from mechcheck.scene.model import Gear, Servo

ARENA_BYTES = 64 << 20  # only what is used of it takes memory
MAX_FREEDOMS = 600
TABLES = "bodies", "dofs", "drives", "shapes", "geoms", "laws", "poses", "twists", "motion", "mass_centers", "gravity"
# A rigid row's inertia [kg] and stiffness [N/m] are at least these: 500 N press it in by 0.2 µm, as they would steel.
RIGID_INERTIA, RIGID_STIFFNESS = 2e4, 2.5e9
_DEMAND, _DEMAND_AT = struct.Struct("q6d"), records.DRIVE.fields["rigid"][1]  # type: ignore[index]


def silence_engine() -> None:
    """Its warnings are counted and reported by us, so it need not print them or leave a log file."""
    log = mujoco.MjLogConfig.get()
    log.logto_file = log.logto_console = False
    log.set()


def compile_spec(built: RegionSpec) -> Any:
    """Raises `SceneError` where the engine refuses the model."""
    silence_engine()
    try:
        model = built.spec.compile()
    except (ValueError, mujoco.FatalError) as cause:
        message = f"The engine refused the model: {' '.join(str(cause).split())}"
        failure = problem("mujoco-region-failed", message, node=built.region.node, where=built.region.where)
        raise SceneError([failure]) from None
    measure_cables_from_zero(model, built.ties)
    return model


def _set_options(built: RegionSpec) -> None:
    option, off = built.spec.option, mujoco.mjtDisableBit
    option.jacobian = mujoco.mjtJacobian.mjJAC_DENSE
    option.disableflags |= off.mjDSBL_ISLAND | off.mjDSBL_AUTORESET
    option.iterations, option.tolerance, option.ls_iterations = SOLVER_ITERATIONS, 1e-12, 100
    if built.region.contacts == "coulomb":
        option.disableflags |= off.mjDSBL_REFSAFE | off.mjDSBL_MULTICCD
    option.ccd_tolerance, option.ccd_iterations = 1e-10, 100
    built.spec.memory = ARENA_BYTES


def _reserve_rows(built: RegionSpec) -> tuple[list[str], dict[str, Any]]:
    """Makes the engine keep a row for each stop and drive, and six for each form grip.

    Returns the driven axes in the order of their rows, and the grips' welds.
    """
    driven, welds = [], {}
    for node in built.nodes:
        if node.axis is not None:
            built.joints[node.name].margin = 1e6
            if node.axis.drive is None or isinstance(node.axis.drive, Servo):
                built.spec.add_tendon(frictionloss=1.0).wrap_joint(node.name, 1.0)
                driven.append(node.name)
        if node.grip is not None and node.grip.mode == "form":
            welds[node.name] = built.spec.add_equality(
                type=mujoco.mjtEq.mjEQ_WELD,
                objtype=mujoco.mjtObj.mjOBJ_BODY,
                name1=built.bodies[next(iter(node.grip.jaws), node.name)].name,
                active=False,
            )
    return driven, welds


class Assembly:
    """`poses` (bodies, 12) and `twists` (bodies, 6) are laid out as in `kernels.vectors`, and follow `data`.

    `state` is all this as one argument for the kernels.
    """

    def __init__(self, built: RegionSpec, base_step: float) -> None:
        self.built, self.base_step = built, base_step
        self.pairs = PairTable(built)
        _set_options(built)
        driven, welds = _reserve_rows(built)
        self.model = model = compile_spec(built)
        if model.nv > MAX_FREEDOMS:
            message = (
                f"The region has {model.nv} degrees of freedom, six for each free part; the limit is {MAX_FREEDOMS}."
            )
            remedy = "Keep only the parts that take part in the operation, or split the region."
            region = built.region
            raise SceneError(
                [problem("mujoco-region-failed", message, remedy=remedy, node=region.node, where=region.where)]
            )
        self.data = data = mujoco.MjData(model)
        self.qpos, self.qvel = data.qpos, data.qvel
        self.qpos[:], self.qvel[:] = starting_state(built, model)
        self.linkages = Linkages(built, model, data, base_step)
        self.linkages.assemble()

        self.body_of: dict[str, int] = {name: body.id for name, body in built.bodies.items()}
        self.node_of = [built.node_of.get(model.body(body).name, "") for body in range(model.nbody)]
        self.surface_of = {int(model.geom_bodyid[c.geom.id]): c.surface for c in built.colliders}
        self.dof_of = {name: int(model.jnt_dofadr[joint.id]) for name, joint in built.joints.items()}
        self.drive_of = {name: index for index, name in enumerate(driven)}
        self.weld_of: dict[str, int] = {name: weld.id for name, weld in welds.items()}

        self.bodies = tables.body_table(model)
        self.colliders = Colliders(built, model, self.pairs, self.bodies)
        self.shapes, self.geoms, self.laws = self.colliders.shapes, self.colliders.geoms, self.pairs.laws
        self.poses, self.twists = np.zeros((model.nbody, 12)), np.zeros((model.nbody, 6))
        self.motion = data.cdof, data.subtree_com
        self.mass_centers, self.gravity = data.xipos, model.opt.gravity
        mujoco.mj_kinematics(model, data)
        self.dofs = tables.dof_table(model, data)
        self.drives = np.zeros(len(driven), records.DRIVE)
        self.drives["dof"] = [self.dof_of[name] for name in driven]
        self.drives["qpos"] = self.dofs["qpos"][self.drives["dof"]]
        self._drive_bytes = self.drives.view(np.uint8).data
        self.drive_forces, self.contact_forces = self.drives["force"], self.dofs["contact_force"]
        self.state = Bundle(
            "state",
            mj=native.functions(),
            model=model._address,
            data=data._address,
            **{name: getattr(data, name) for name in ("qpos", "qvel", "xmat", "xpos", "energy")},
            **{name: getattr(self, name) for name in TABLES},
            loads=np.zeros(0, records.LOAD),
        )
        self.refresh()

        masses = model.body_mass[model.body_mass > 0]
        inertia = max(RIGID_INERTIA, 1000 * masses.max(initial=0.0))
        self.rigid_resistance = max(inertia / base_step, RIGID_STIFFNESS * base_step / records.RECOVERY)
        # The solver's tolerance is relative to this, and the lightest part must be solved as well as the heaviest.
        model.stat.meaninertia = max(masses.min(initial=1.0), 1e-4)

    @property
    def loads(self) -> Any:
        """A LOAD table, which may be replaced."""
        return self.state.loads

    @loads.setter
    def loads(self, table: Any) -> None:
        self.state.loads = table

    def demand(
        self, drive: int, rigid: bool, target: float, speed: float, kp: float, kv: float, limits: tuple[float, float]
    ) -> None:
        """Fills in what a row of the DRIVE table asks for."""
        at = drive * records.DRIVE.itemsize + _DEMAND_AT
        _DEMAND.pack_into(self._drive_bytes, at, rigid, target, speed, kp, kv, limits[0], limits[1])

    def refresh(self) -> None:
        """Brings poses, twists and the mass matrix up to date with `qpos` and `qvel`."""
        present.refresh(self.state)

    def geared_to(self, axis: str) -> list[tuple[int, float]]:
        """The axis's degree of freedom and those that gears make follow it, each with its ratio."""
        found = [(self.dof_of[axis], 1.0)]
        for node in self.built.nodes:
            if node.axis is not None and isinstance(gear := node.axis.drive, Gear) and gear.axis == axis:
                found += [(dof, ratio * gear.ratio) for dof, ratio in self.geared_to(node.name)]
        return found

    def inertia_of(self, axis: str) -> float:
        """All that the axis has to move in the present pose [kg or kg m²]."""
        motion, momentum = np.zeros((2, self.model.nv))
        for dof, ratio in self.geared_to(axis):
            motion[dof] = ratio
        mujoco.mj_mulM(self.model, self.data, momentum, motion)
        return float(motion @ momentum)

    def damping_gain(self, axis: str, servo: Servo) -> float:
        """Its `kv`, or else critical damping."""
        return 2 * math.sqrt(servo.kp * self.inertia_of(axis)) if servo.kv is None else servo.kv

    def node_of_geom(self, geom: int) -> str:
        return self.node_of[int(self.geoms[geom]["body"])]
