"""One try at one step, under either kind of contact."""

from __future__ import annotations

from typing import Any

import mujoco
import numpy as np

from mechcheck.engine.arena import MAX_CONTACTS, check_room, contact_list
from mechcheck.engine.assembly import Assembly
from mechcheck.engine.dynamics import MAX_TURN, Dynamics
from mechcheck.engine.kernels import patches, proximity, records, review, stock
from mechcheck.engine.probe import Probe

MAX_ROUNDS = 16  # of adding the pairs that a trial ran into
MAX_ADVANCES = 40  # towards the first meeting
MAX_CORRECTIONS = 3  # by points from the end of the step, where surfaces curve away from their rows
CORRECTABLE = 1e-5  # [m] from deeper than this, those points say little
OVERSHOOT = 1e-6  # [m] deeper than this past the meeting, the normal may be that of another face


class Stepper:
    """`contacts` and `near` describe the last accepted step, and `miss` [m] is how far it may be from the law."""

    def __init__(self, assembly: Assembly) -> None:
        self.assembly = assembly
        self.probe = Probe(assembly)
        self.dynamics = Dynamics(assembly, self.probe)
        self._room = np.zeros(MAX_CONTACTS + records.MAX_POINTS + 1, records.CONTACT)
        self._needed = np.zeros(len(self._room), records.CONTACT)
        self.contacts = self._tried = self._room[:0]
        self._looked, self._reach = assembly.bodies["looked"], assembly.bodies["reach"]
        self.miss = 0.0
        self.restart()

    def restart(self) -> None:
        """Takes up a state that was set from outside."""
        self.dynamics.refresh()
        self.probe.place(self.assembly.qvel, 0.0)
        self.probe.look_ahead(self.assembly.twists, self.assembly.base_step, keep=False)
        self._near_at_end = self.probe.near()
        self._start_with(self._near_at_end)

    def _start_with(self, near: Any) -> None:
        self.near = near
        self._looked[:] = self._reach

    def attempt(self, h: float, *, may_refuse: bool) -> bool:
        """Solves a step of `h`. With `may_refuse`, returns False where two half steps would be truer."""
        raise NotImplementedError

    def accept(self) -> float:
        """Returns the work [J] of drives, loads and springs."""
        self.contacts = records.copied(self._tried)
        self._start_with(self._near_at_end)
        return self.dynamics.accept()


class StockStepper(Stepper):
    def __init__(self, assembly: Assembly) -> None:
        super().__init__(assembly)
        self._raw = contact_list(self.probe.data)
        model = assembly.model
        model.geom_margin[:] = assembly.geoms["margin"]
        np.maximum.at(model.body_margin, model.geom_bodyid, model.geom_margin)

    def attempt(self, h: float, *, may_refuse: bool) -> bool:
        assembly, probe = self.assembly, self.probe
        probe.place(assembly.qvel, 0.0)
        mujoco.mj_collision(assembly.model, probe.data)
        check_room(probe.data.ncon)
        found = self._raw[: probe.data.ncon]
        count = stock.take_stock_contacts(found, assembly.geoms, assembly.pairs.law_of, assembly.laws, self._room)
        self._tried = self._room[:count]
        self.dynamics.begin(h)
        self.miss = self.dynamics.solve_stock(self._tried)
        self._near_at_end = probe.near()
        return True


class CoulombStepper(Stepper):
    def attempt(self, h: float, *, may_refuse: bool) -> bool:
        assembly, probe, dynamics = self.assembly, self.probe, self.dynamics
        dynamics.begin(h)
        count, corrections = self._expected(), 0
        for _ in range(MAX_ROUNDS):
            self.miss = self._solve(count)
            if dynamics.outran:
                self._look_further(h)
            too_fast = may_refuse and dynamics.turn > MAX_TURN
            before, count = count, self._add_first_meeting(h * MAX_TURN / dynamics.turn if too_fast else h, h, count)
            if count > before:
                continue
            if too_fast or (may_refuse and self.miss > 0.0):
                return False
            self._look_from_end()
            missed_by = proximity.mark_missed(self._near_at_end, assembly.geoms, self._tried)
            if missed_by > 0.0 and may_refuse and (missed_by > CORRECTABLE or corrections == MAX_CORRECTIONS):
                return False
            if missed_by == 0.0 or corrections == MAX_CORRECTIONS:
                break
            corrections += 1
            count = probe.add_contacts(self._near_at_end, records.MISSED, probe.poses, self._room, count)
        else:
            if may_refuse:
                return False
            self.miss = self._solve(count)
            self._look_from_end()
        state = self._tried, self.contacts, self._near_at_end, assembly.geoms, assembly.laws
        return not (may_refuse and review.wants_halving(*state, h))

    def _look_from_end(self) -> None:
        self.probe.look_ahead(self.dynamics.twists, self.assembly.base_step, keep=False)
        self._near_at_end = self.probe.near()

    def _solve(self, count: int) -> float:
        assembly = self.assembly
        needed = patches.form_patches(
            self._room[:count], self.contacts, assembly.geoms, assembly.laws, self.probe.work[0], self._needed
        )
        self._tried = self._needed[:needed]
        miss = self.dynamics.solve(self._tried)
        return self.dynamics.solve(self._tried) if patches.recenter(self._tried, assembly.laws) else miss

    def _expected(self) -> int:
        assembly = self.assembly
        proximity.mark_expected(self.near, assembly.geoms, assembly.laws, self.contacts)
        return self.probe.add_contacts(self.near, records.SOLVED, assembly.poses, self._room, 0)

    def _look_further(self, h: float) -> None:
        """Finds the pairs at the start of the step anew, as far out as the trial goes."""
        assembly, probe, dynamics = self.assembly, self.probe, self.dynamics
        probe.look_ahead(dynamics.twists, h, keep=True)
        probe.place(assembly.qvel, 0.0)
        self._start_with(probe.near())
        probe.place(dynamics.qvel, h)

    def _add_first_meeting(self, span: float, h: float, count: int) -> int:
        """Follows the trial for `span`, and adds the contacts of the pairs without rows that it first runs into.

        Returns the new count. If there are none, the probe is left at the end of the step.
        """
        assembly, probe, qvel = self.assembly, self.probe, self.dynamics.qvel
        pairs = assembly.geoms, assembly.laws, self.contacts, self._room[:count]
        near, poses, clear, end = self.near, assembly.poses, 0.0, span
        proximity.mark_meetings(near, *pairs)
        at, advances = h, 0
        while advances < MAX_ADVANCES:
            if at != end:
                probe.place(qvel, at := end)
            share = proximity.first_meeting(near, assembly.shapes, assembly.laws, self.contacts, poses, probe.poses)
            if share == np.inf and end == span:
                break
            probe.place(qvel, at := clear + min(share, 1.0) * (end - clear))
            splits, there = probe.splits, probe.near(measure_all=True)
            advances += probe.splits == splits  # the bound around part of a mesh was no meeting
            past = proximity.mark_meetings(there, *pairs)
            if past > OVERSHOOT and at - clear > 1e-9 * h:
                end = at if at < end else (clear + end) / 2
            elif past >= 0.0:
                return probe.add_contacts(there, records.MET, probe.poses, self._room, count)
            elif at == span:
                break
            else:
                near, poses, clear, end = there, probe.poses.copy(), at, span
        else:
            self.miss = max(self.miss, records.GRAZE)
        if at != h:
            probe.place(qvel, h)
        return count
