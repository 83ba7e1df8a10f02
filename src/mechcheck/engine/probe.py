"""A second copy of the state, for trying poses and finding what is near in them."""

from __future__ import annotations

from typing import Any

import mujoco
import numpy as np

from mechcheck.engine.arena import MAX_CONTACTS, check_room, contact_list
from mechcheck.engine.assembly import Assembly
from mechcheck.engine.kernels import proximity, records, travel


class Probe:
    def __init__(self, assembly: Assembly) -> None:
        self._assembly, self._model = assembly, assembly.model
        self.data = mujoco.MjData(assembly.model)
        self.qpos = self.data.qpos
        self.poses = np.zeros_like(assembly.poses)
        self._frames = self.data.xmat, self.data.xpos
        self._margins = self._model.geom_margin, self._model.body_margin
        self._raw = contact_list(self.data)
        self._near = np.zeros(MAX_CONTACTS, records.NEAR)
        self._fresh = np.zeros(records.MAX_POINTS + 1, records.CONTACT)
        corners = int(assembly.shapes[1]["corners"].max(initial=0))
        self.work = np.zeros((3, 2 * max(corners, 32) + 8, 3))
        self._has_curves = bool(assembly.geoms["sag"].any())

    def place(self, qvel: Any, time: float) -> None:
        """Goes to where `qvel` takes the present state in `time`."""
        self.qpos[:] = self._assembly.qpos
        mujoco.mj_integratePos(self._model, self.qpos, qvel, time)
        mujoco.mj_kinematics(self._model, self.data)
        travel.read_poses(*self._frames, self.poses)

    def look_ahead(self, twists: Any, time: float, *, keep: bool) -> None:
        """Makes `near` reach as far as these twists go in `time`; with `keep`, no less far than before."""
        assembly = self._assembly
        travel.look_ahead(assembly.bodies, assembly.geoms, assembly.poses, twists, time, keep, *self._margins)

    def collide(self) -> Any:
        """The engine's own contacts here."""
        mujoco.mj_collision(self._model, self.data)
        count = self.data.ncon
        check_room(count)
        return self._raw[:count]

    def near(self) -> Any:
        """A new NEAR table of the pairs within reach of each other here."""
        assembly = self._assembly
        count = proximity.gather(self.collide(), assembly.geoms, assembly.pairs.law_of, assembly.laws, self._near)
        near = self._near[:count].copy()
        if self._has_curves:
            proximity.true_distances(near, assembly.shapes, assembly.laws, self.poses, self.work, self._fresh)
        return near

    def add_contacts(self, near: Any, mark: int, poses: Any, contacts: Any, count: int) -> int:
        """Appends the contacts of the pairs whose `has_rows` is `mark`, found in `poses`. Returns the new count."""
        assembly = self._assembly
        count = proximity.adopt(
            near, mark, assembly.shapes, assembly.laws, poses, assembly.poses, self.work, contacts, count
        )
        check_room(count)
        return count
