"""One region in motion: what the machine commands and reads."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NamedTuple

import mujoco
import numpy as np

from mechcheck.engine.colliders import TooManyChunks
from mechcheck.engine.fits import Fits
from mechcheck.engine.health import Health
from mechcheck.engine.kernels import present, stepping
from mechcheck.engine.kernels.faults import ContactOverflow, EngineFault
from mechcheck.engine.start import assemble
from mechcheck.engine.stepper import Stepper
from mechcheck.engine.tables import subtree_mask
from mechcheck.problems import Problem
from mechcheck.scene.model import Region, Scene

MAX_HALVINGS = 5
FEWER_FACETS = "Export the part with fewer triangles, or without the details that do not matter here."
Hook = Callable[[float, float], None]


class Touch(NamedTuple):
    """Two bodies in contact: the sum of their normal forces, and the whole force on `b` [N]."""

    a: int
    b: int
    load: float
    fx: float
    fy: float
    fz: float


class World:
    """Raises `SceneError` if the region cannot be built. Problems found later are appended to `problems`.

    Bodies are the engine's: `assembly.body_of` and `assembly.node_of` translate.
    """

    def __init__(self, scene: Scene, region: Region, step: float, problems: list[Problem]) -> None:
        self.region, self.step = region, step
        self.assembly = assembly = assemble(scene, region, step)
        self.stepper = Stepper(assembly)
        problems += assembly.built.problems
        self.health = Health(assembly, problems, (assembly.data, self.stepper.probe.data))
        self.fits = Fits(assembly, self.health)
        self.fault: Exception | None = None
        self.substeps = 0
        self.link_of: list[int] = assembly.model.body_weldid.tolist()
        self.touches: list[Touch] = []
        self._carrier = np.arange(assembly.model.nbody)
        self._held: dict[str, tuple[int, int]] = {}
        self._weights = np.zeros(assembly.model.nv)
        axes = {name: axis for name in region.nodes if (axis := scene.nodes[name].axis)}
        self._belts = {name: int(assembly.dofs[assembly.dof_of[name]]["qpos"]) for name in axes if axes[name].belt}
        for name in self._belts:  # the engine's soft contact yields by this, and a belt gives way no more than a floor
            assembly.model.body_invweight0[assembly.body_of[name]] = 0.0
        self.belt_runs = dict.fromkeys(self._belts, 0.0)  # how far [m] each surface has gone
        self._survey()

    @property
    def halted(self) -> bool:
        return self.fault is not None

    def advance(self, start: float, h: float, command: Hook, observe: Hook, level: int = 0) -> None:
        """Takes one step, in as many parts as it needs.

        `command(start, h)` sets the drives and loads before each try at a part, so it may be asked for the same time
        again. `observe(end, h)` follows each part that is taken.
        """
        if self.fault is not None:
            return
        command(start, h)
        try:
            solved = self.stepper.attempt(h, may_refuse=level < MAX_HALVINGS)
            taken = stepping.accept(self.stepper.step) if solved else None
            if solved and self._belts:
                self._draw_belts_back()
        except TooManyChunks as cause:
            self.fault = cause
            self.health.too_coarse(start, cause.geom, f"{cause}, so the run was stopped.", FEWER_FACETS)
            return
        except (EngineFault, mujoco.FatalError) as cause:
            self.fault = cause
            remedy = FEWER_FACETS if isinstance(cause, ContactOverflow) and self.assembly.built.meshes else None
            self.health.fault(start, f"{' '.join(str(cause).split()).rstrip('.')}, so the run was stopped", remedy)
            return
        if taken is None:
            self.advance(start, h / 2, command, observe, level + 1)
            self.advance(start + h / 2, h / 2, command, observe, level + 1)
            return
        stepper, end = self.stepper, start + h
        stepper.contact_count, touches, miss, work, stored, kinetic, potential = taken
        self._list_touches(touches)
        self.substeps += 1
        self.health.check(end, stepper.step.findings, stepper.contact_count, miss)
        self.fits.check(end, stepper)
        self.health.check_energy(end, work, stored, kinetic, potential)
        self.health.check_engine(end)
        observe(end, h)

    @contextmanager
    def before_start(self) -> Iterator[list[int]]:
        """Steps taken inside have no gravity and start from rest.

        Afterwards only the bodies added to the yielded list, and their children, stay where they have got to.
        """
        assembly, model = self.assembly, self.assembly.model
        qpos, qvel, gravity = assembly.qpos.copy(), assembly.qvel.copy(), assembly.gravity.copy()
        assembly.qvel[:] = assembly.gravity[:] = 0.0
        self.restart()
        moved: list[int] = []
        yield moved
        ends = [*model.jnt_qposadr[1:], model.nq]
        for body in filter(None, moved):
            for joint in np.flatnonzero(subtree_mask(model, body)[model.jnt_bodyid]):
                own = slice(model.jnt_qposadr[joint], ends[joint])
                qpos[own] = assembly.qpos[own]
        assembly.qpos[:], assembly.qvel[:], assembly.gravity[:] = qpos, qvel, gravity
        self.belt_runs = dict.fromkeys(self._belts, 0.0)
        self.restart()

    def restart(self) -> None:
        """Takes up a state that was set from outside."""
        self.stepper.restart()
        self.health.restart()

    def take_up_shift(self, shifted: Any) -> None:
        """Goes on after the bodies in the mask `shifted` were set down elsewhere. Their old contacts are forgotten."""
        stepper, body_of = self.stepper, self.assembly.geoms["body"]
        contacts = stepper.contacts
        stepper.contacts = contacts[~(shifted[body_of[contacts["base"]]] | shifted[body_of[contacts["tip"]]])]
        stepper.restart()
        self.health.rebase()
        self._survey()

    def subtree(self, node: str) -> list[bool]:
        """Which bodies belong to the node and its children."""
        scene = self.assembly.built.scene
        return [bool(name) and any(n.name == node for n in scene.lineage(name)) for name in self.assembly.node_of]

    def weights(self, riders: Mapping[int, int] | None = None) -> list[float]:
        """What the weight of its links, and of the parts that they hold, does to each degree of freedom.

        `riders` are further free links, each with the body that bears it.
        """
        assembly, carrier = self.assembly, self._carrier
        for part, base in riders.items() if riders else ():
            carrier = np.where(subtree_mask(assembly.model, part), base, carrier)
        present.weigh(assembly.state, carrier, self._weights)
        assembly.linkages.pass_on(self._weights)
        weights: list[float] = self._weights.tolist()
        return weights

    def carry(self, grip: str, held: tuple[int, int] | None) -> None:
        """Notes the link that a grip holds and the body that holds it, or None once it has let go.

        A free part's weight counts as borne by the grip that has had it longest.
        """
        self._held.pop(grip, None)
        if held is not None:
            self._held[grip] = held
        self._carrier[:] = np.arange(len(self._carrier))
        for part, holder in reversed(self._held.values()):
            if self.assembly.bodies[part]["dofs"] == 6:
                self._carrier[subtree_mask(self.assembly.model, part)] = holder

    def attach(self, grip: str, holder: int, part: int) -> None:
        """Fixes the body `part` to the body `holder`, as they are now."""
        model, data, weld = self.assembly.model, self.assembly.data, self.assembly.weld_of[grip]
        inverse, turn = np.zeros(4), np.zeros(4)
        mujoco.mju_negQuat(inverse, data.xquat[holder])
        mujoco.mju_mulQuat(turn, inverse, data.xquat[part])
        offset = data.xmat[holder].reshape(3, 3).T @ (data.xpos[part] - data.xpos[holder])
        model.eq_obj1id[weld], model.eq_obj2id[weld] = holder, part
        model.eq_data[weld, :11] = 0, 0, 0, *offset, *turn, 1
        data.eq_active[weld] = True
        self.stepper.step.attached[weld] = holder, part

    def detach(self, grip: str) -> None:
        weld = self.assembly.weld_of[grip]
        self.assembly.data.eq_active[weld] = False
        self.stepper.step.attached[weld] = -1

    def _draw_belts_back(self) -> None:
        """A belt is a slide that starts every step at 0, so its drive, its friction and its work are an axis's."""
        qpos = self.assembly.qpos
        for name, index in self._belts.items():
            self.belt_runs[name] += qpos.item(index)
            qpos[index] = 0.0
        self.stepper.restart()

    def _survey(self) -> None:
        self._list_touches(stepping.survey(self.stepper.step)[0])

    def _list_touches(self, count: int) -> None:
        self.touches = [tuple.__new__(Touch, row) for row in self.stepper.step.touching[:count].tolist()]
