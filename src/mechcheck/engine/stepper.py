"""The tables that a step is worked out in, for `kernels.stepping`."""

from __future__ import annotations

from typing import Any

import numpy as np

from mechcheck.engine.arena import arena
from mechcheck.engine.assembly import Assembly
from mechcheck.engine.kernels import records, stepping
from mechcheck.engine.kernels.bundle import Bundle
from mechcheck.engine.kernels.faults import ArenaFull, ContactOverflow, SplitFailed
from mechcheck.engine.probe import Probe


class Stepper:
    """`contacts` and `near` describe the last accepted step, and the next one overwrites them."""

    def __init__(self, assembly: Assembly) -> None:
        self.assembly, self.probe = assembly, Probe(assembly)
        self.step = _bundle(assembly, self.probe)
        self._h, self.contact_count = 0.0, 0
        is_stock = assembly.built.region.contacts != "coulomb"
        self._attempt = stepping.attempt_stock if is_stock else stepping.attempt
        self.restart()
        if is_stock:
            model = assembly.model
            model.geom_margin[:] = assembly.geoms["margin"]
            np.maximum.at(model.body_margin, model.geom_bodyid, model.geom_margin)

    @property
    def contacts(self) -> Any:
        return self.step.last[: self.contact_count]

    @contacts.setter
    def contacts(self, kept: Any) -> None:
        self.step.last[: len(kept)] = kept
        self.step.last_count = self.contact_count = len(kept)

    @property
    def near(self) -> Any:
        return self.step.near[: self.step.near_count]

    def restart(self) -> None:
        """Takes up a state that was set from outside."""
        assembly = self.assembly
        assembly.refresh()
        self.probe.place(assembly.qvel, 0.0)
        self.probe.look_ahead(assembly.twists, assembly.base_step, keep=False)
        stepping.start_with(self.step, self.probe.near())

    def attempt(self, h: float, *, may_refuse: bool) -> bool:
        """Solves a step of `h`. With `may_refuse`, returns False where two half steps would be truer."""
        if h != self._h:
            self.assembly.model.opt.timestep = self._h = h
        try:
            return self._attempt(self.step, h, may_refuse)
        except SplitFailed:
            raise self.probe.failure from None
        except ArenaFull:
            count, freedoms = self.step.tried_count, self.assembly.model.nv
            raise ContactOverflow(
                f"The engine's memory does not hold {count} contacts among {freedoms} freedoms"
            ) from None


def _bundle(assembly: Assembly, probe: Probe) -> Bundle:
    data, nv = assembly.data, assembly.model.nv

    def contacts() -> Any:
        return np.zeros(records.MAX_CONTACTS + records.MAX_POINTS + 1, records.CONTACT)

    def pairs() -> Any:
        return np.zeros(records.MAX_CONTACTS, records.NEAR)

    return Bundle(
        "step",
        state=assembly.state,
        probe=probe.bundle,
        arena=arena(data),
        probe_arena=arena(probe.data),
        law_of=assembly.pairs.law_of,
        firmest=assembly.linkages.firmest,
        attached=np.full((assembly.model.neq, 2), -1, np.int64),  # by weld: the bodies of the holder and the part
        base_step=float(assembly.base_step),
        rigid=float(assembly.rigid_resistance),
        # The last accepted step
        last=contacts(),
        last_count=0,
        last_qacc=np.zeros(nv),
        near=pairs(),
        near_count=0,
        bare_mass=data.M.copy(),
        findings=np.zeros(4, records.FINDING),
        touching=np.zeros(max(len(assembly.surface_of) ** 2 // 2, 1), records.TOUCHING),
        # The step that is being tried
        h=0.0,
        offered=contacts(),
        tried=contacts(),  # those of `offered` that need rows
        tried_count=0,
        at_end=pairs(),
        end_count=0,
        qvel=assembly.qvel.copy(),
        twists=assembly.twists.copy(),
        external=np.zeros(nv),
        outran=0,
        turn=0.0,
        miss=0.0,
        solves=0,
        # On the way to a meeting: where the probe is, and the last place that was clear
        there=pairs(),
        passed=pairs(),
        passed_poses=np.zeros_like(assembly.poses),
        # The engine's own, and room for Newton's method
        mass=data.M,
        applied=data.qfrc_applied,
        qacc=data.qacc,
        warmstart=data.qacc_warmstart,
        iterations=data.solver_niter,
        matrix=np.zeros((nv, nv)),
        vectors=np.zeros((3, nv)),
    )
