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
    def __init__(self, assembly: Assembly) -> None:
        self._assembly, self._model = assembly, assembly.model
        self.data = mujoco.MjData(assembly.model)
        self.qpos = self.data.qpos
        self.poses = np.zeros_like(assembly.poses)
        self._frames = self.data.xmat, self.data.xpos
        self._near = np.zeros(MAX_CONTACTS, records.NEAR)
        corners = int(assembly.shapes[1]["corners"].max(initial=0))
        self.work = np.zeros((3, 2 * max(corners, 32) + 8, 3))
        planes = np.tile([0.0, 0.0, 1.0], (REMEMBERED_PLANES, 1))
        spare = np.zeros(records.MAX_POINTS + 1, records.CONTACT)
        self._tools = native.handle(self._model, self.data), self.data.geom_xpos, planes, np.zeros(6), self.work, spare
        law_of = assembly.pairs.by_body(assembly.surface_of, self._model.nbody)
        a, b = np.nonzero(np.triu(law_of >= 0))
        self._candidates = np.column_stack([a, b, law_of[a, b]]).astype(np.int64)

    def place(self, qvel: Any, time: float) -> None:
        """Goes to where `qvel` takes the present state in `time`."""
        self.qpos[:] = self._assembly.qpos
        mujoco.mj_integratePos(self._model, self.qpos, qvel, time)
        mujoco.mj_kinematics(self._model, self.data)
        travel.read_poses(*self._frames, self.poses)

    def look_ahead(self, twists: Any, time: float, *, keep: bool) -> None:
        """Makes `near` reach as far as these twists go in `time`; with `keep`, no less far than before."""
        travel.look_ahead(self._assembly.bodies, self._assembly.poses, twists, time, keep)

    def near(self, *, measure_all: bool = False) -> Any:
        """A new NEAR table of the pairs within reach of each other here."""
        assembly = self._assembly
        count = search.find_near(
            self._candidates,
            assembly.bodies,
            assembly.shapes,
            assembly.laws,
            self.poses,
            self._tools,
            measure_all,
            self._near,
        )
        check_room(count)
        return records.copied(self._near[:count])

    def add_contacts(self, near: Any, mark: int, poses: Any, contacts: Any, count: int) -> int:
        """Appends the contacts of the pairs whose `state` is `mark`, found in `poses`. Returns the new count."""
        assembly = self._assembly
        count = proximity.adopt(
            near, mark, assembly.shapes, assembly.laws, poses, assembly.poses, self.work, contacts, count
        )
        check_room(count)
        return count
