"""A second copy of the state, for trying poses and finding what is near in them."""

from __future__ import annotations

import ctypes
import weakref
from typing import Any

import mujoco
import numpy as np

from mechcheck.engine.assembly import Assembly
from mechcheck.engine.kernels import native, probing, records, travel
from mechcheck.engine.kernels.bundle import Bundle
from mechcheck.engine.kernels.faults import SplitFailed
from mechcheck.engine.kernels.guard import address_of

REMEMBERED_PLANES = 4099


class Probe:
    """With `pairs` (n, 2), it looks at those pairs of bodies as if rigid, and not at the ones that collide."""

    def __init__(self, assembly: Assembly, pairs: Any = None) -> None:
        self._assembly, model = assembly, assembly.model
        self.data = data = mujoco.MjData(model)
        self._near = np.zeros(records.MAX_CONTACTS, records.NEAR)
        self._fatal_overlap: float | None = None
        self._fatal: Any = None
        self.failure: BaseException = KeyboardInterrupt()  # behind a `SplitFailed`; nothing else can go unnoted
        if pairs is None:
            law_of = assembly.pairs.by_body(assembly.surface_of, model.nbody)
            a, b = np.nonzero(np.triu(law_of >= 0))
            candidates, laws = np.column_stack([a, b, law_of[a, b]]), assembly.laws
        else:
            candidates, laws = np.column_stack([pairs, np.zeros(len(pairs))]), np.zeros(1, records.LAW)
        work = np.zeros((3, 2 * max(assembly.colliders.widest_face, 32) + 8, 3))
        planes = np.tile([0.0, 0.0, 1.0], (REMEMBERED_PLANES, 1))
        spare = np.zeros(records.MAX_POINTS + 1, records.CONTACT)
        spares = (
            *(data.geom_xpos, data.geom_xmat, model.geom_type, model.geom_size, model.geom_rbound),
            *(model.mesh_vert, model.mesh_vertadr, model.mesh_vertnum),
        )
        this = weakref.proxy(self)  # so that the engine's memory is freed with the probe's last use
        self._callback = ctypes.CFUNCTYPE(None, ctypes.c_int64, ctypes.c_int64)(lambda *table: this._split(*table))
        self.bundle = Bundle(
            "probe",
            mj=native.functions(),
            model=model._address,
            data=data._address,
            state=assembly.state,
            qpos=data.qpos,
            xmat=data.xmat,
            xpos=data.xpos,
            poses=np.zeros_like(assembly.poses),
            candidates=np.ascontiguousarray(candidates, np.int64),
            laws=laws,
            in_use=assembly.colliders.listed,
            tools=(native.handle(model, data), spares, planes, np.zeros(6), work, spare),
            work=work,
            split=address_of(self._callback),
            outcome=probing.FAILED,
            splits=0,
        )

    def place(self, qvel: Any, time: float) -> None:
        """Goes to where `qvel` takes the present state in `time`."""
        probing.place(self.bundle, qvel, time)

    def look_ahead(self, twists: Any, time: float, *, keep: bool) -> None:
        """Makes `near` reach as far as these twists go in `time`; with `keep`, no less far than before."""
        travel.look_ahead(self._assembly.bodies, self._assembly.poses, twists, time, keep)

    def near(self, *, measure_all: bool = False, fatal_overlap: float | None = None) -> Any:
        """A new NEAR table of the pairs within reach of each other here. Meshes are split where they are touched.

        The splitting stops once rigid pieces overlap by more than `fatal_overlap`, and the table has only those.
        """
        self._fatal_overlap, self._fatal = fatal_overlap, None
        try:
            count = probing.near(self.bundle, measure_all, self._near)
        except SplitFailed:
            raise self.failure from None
        finally:
            self._fatal_overlap = None
        return records.copied(self._near[:count]) if self._fatal is None else self._fatal

    def near_within(self, distance: float) -> Any:
        """The pairs of pieces that are this close in the present state, all measured."""
        assembly = self._assembly
        usual = assembly.bodies["reach"].copy()
        assembly.bodies["reach"] = distance / 2
        self.place(assembly.qvel, 0.0)
        near = self.near(measure_all=True)
        assembly.bodies["reach"] = usual
        return near

    def overlaps(self, enough: float | None = None) -> dict[tuple[int, int], float]:
        """How deep [m] each two bodies are in each other in the present state.

        Meshes are split only until an overlap of `enough` is found, and then the others may be left out.
        """
        assembly, depths = self._assembly, dict[tuple[int, int], float]()
        self.place(assembly.qvel, 0.0)
        self.look_ahead(np.zeros_like(assembly.twists), assembly.base_step, keep=False)
        body_of = assembly.geoms["body"]
        for a, b, distance in self.near(fatal_overlap=enough)[["a", "b", "distance"]].tolist():
            one, other = sorted((int(body_of[a]), int(body_of[b])))
            if distance < 0.0:
                depths[one, other] = max(depths.get((one, other), 0.0), -distance)
        return depths

    def _split(self, address: int, count: int) -> None:
        """Called back by the kernel with the NEAR table in which a coarse geom is touched."""
        try:
            near, limit = native.array_at(address, (count,), records.NEAR), self._fatal_overlap
            if limit is not None:
                coarse = self._assembly.geoms["coarse"]
                rigid = self.bundle.laws["kind"][near["law"]] == records.RIGID
                fatal = near[rigid & (near["distance"] < -limit) & (coarse[near["a"]] + coarse[near["b"]] == 0)]
                if len(fatal):
                    self._fatal, self.bundle.outcome = fatal, probing.ENOUGH
                    return
            self._assembly.colliders.split_touched(near, deep_first=limit is not None)
            self.bundle.outcome = probing.SPLIT
        except BaseException as failure:  # none can pass through compiled code
            self.failure = failure
