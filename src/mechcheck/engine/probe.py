"""A second copy of the state, for trying poses and finding what is near in them."""

from __future__ import annotations

from typing import Any

import mujoco
import numpy as np

from mechcheck.engine.arena import MAX_CONTACTS, check_room
from mechcheck.engine.assembly import Assembly
from mechcheck.engine.kernels import native, proximity, records, search, travel

REMEMBERED_PLANES = 4099


class Probe:
    """With `pairs` (n, 2), it looks at those pairs of bodies as if rigid, and not at the ones that collide."""

    def __init__(self, assembly: Assembly, pairs: Any = None) -> None:
        self._assembly, self._model = assembly, assembly.model
        self.data = mujoco.MjData(assembly.model)
        self.qpos = self.data.qpos
        self.poses = np.zeros_like(assembly.poses)
        self._frames = self.data.xmat, self.data.xpos
        self._near = np.zeros(MAX_CONTACTS, records.NEAR)
        self.work = np.zeros((3, 2 * max(assembly.colliders.widest_face, 32) + 8, 3))
        planes = np.tile([0.0, 0.0, 1.0], (REMEMBERED_PLANES, 1))
        spare = np.zeros(records.MAX_POINTS + 1, records.CONTACT)
        model, data = self._model, self.data
        spares = (
            *(data.geom_xpos, data.geom_xmat, model.geom_type, model.geom_size, model.geom_rbound),
            *(model.mesh_vert, model.mesh_vertadr, model.mesh_vertnum),
        )
        self._tools = native.handle(model, data), spares, planes, np.zeros(6), self.work, spare
        self.splits = 0
        law_of = assembly.pairs.by_body(assembly.surface_of, self._model.nbody)
        a, b = np.nonzero(np.triu(law_of >= 0))
        self._candidates = np.column_stack([a, b, law_of[a, b]]).astype(np.int64)
        self.laws = assembly.laws
        if pairs is not None:
            self._candidates = np.column_stack([pairs, np.zeros(len(pairs))]).astype(np.int64)
            self.laws = np.zeros(1, records.LAW)

    def place(self, qvel: Any, time: float) -> None:
        """Goes to where `qvel` takes the present state in `time`."""
        self.qpos[:] = self._assembly.qpos
        mujoco.mj_integratePos(self._model, self.qpos, qvel, time)
        mujoco.mj_kinematics(self._model, self.data)
        travel.read_poses(*self._frames, self.poses)

    def look_ahead(self, twists: Any, time: float, *, keep: bool) -> None:
        """Makes `near` reach as far as these twists go in `time`; with `keep`, no less far than before."""
        travel.look_ahead(self._assembly.bodies, self._assembly.poses, twists, time, keep)

    def near(self, *, measure_all: bool = False, fatal_overlap: float | None = None) -> Any:
        """A new NEAR table of the pairs within reach of each other here. Meshes are split where they are touched.

        The splitting stops once rigid pieces overlap by more than `fatal_overlap`, and the table has only those.
        """
        assembly, colliders = self._assembly, self._assembly.colliders
        while True:
            count, touches_coarse = search.find_near(
                self._candidates,
                colliders.in_use,
                assembly.bodies,
                assembly.shapes,
                self.laws,
                self.poses,
                self._tools,
                measure_all,
                self._near,
            )
            check_room(count)
            near = self._near[:count]
            if not touches_coarse:
                return records.copied(near)
            if fatal_overlap is not None:
                coarse = assembly.geoms["coarse"]
                rigid = self.laws["kind"][near["law"]] == records.RIGID
                fatal = near[rigid & (near["distance"] < -fatal_overlap) & (coarse[near["a"]] + coarse[near["b"]] == 0)]
                if len(fatal):
                    return fatal
            colliders.split_touched(near, deep_first=fatal_overlap is not None)
            self.splits += 1

    def near_within(self, distance: float) -> Any:
        """The pairs of pieces that are this close in the present state, all measured."""
        assembly = self._assembly
        usual = assembly.bodies["reach"].copy()
        assembly.bodies["reach"] = distance / 2
        self.place(assembly.qvel, 0.0)
        near = self.near(measure_all=True)
        assembly.bodies["reach"] = usual
        return near

    def add_contacts(self, near: Any, mark: int, poses: Any, contacts: Any, count: int) -> int:
        """Appends the contacts of the pairs whose `state` is `mark`, found in `poses`. Returns the new count."""
        assembly = self._assembly
        count = proximity.adopt(
            near, mark, assembly.shapes, assembly.laws, poses, assembly.poses, self.work, contacts, count
        )
        check_room(count)
        return count
