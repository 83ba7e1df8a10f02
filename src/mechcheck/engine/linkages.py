"""What closed loops and tendons mean for a region: how it is put together, and which drive bears which weight."""

from __future__ import annotations

import math
from typing import Any

import mujoco
import numpy as np

from mechcheck.engine.kernels.records import RECOVERY
from mechcheck.engine.spec import RegionSpec
from mechcheck.problems import SceneError, problem
from mechcheck.scene.model import Gear, Spring
from mechcheck.scene.ties import Pin

# That of a steel pin in its bush [N/m]. A loop has more conditions than it needs, and if they were quite rigid, axes
# that are parallel only to a file's rounding would bind.
PIN_STIFFNESS = 1e8
CLOSED = 2e-5  # [m or rad] a loop that is open by less counts as closed
NOTEWORTHY = 1e-3  # [m or rad]
_RANK = 1e-5  # below this share of the strongest, a condition repeats the others
_LARGEST_MOVE = 0.2  # [m or rad] in one round, so that a loop keeps its branch


class Linkages:
    """`firmest` bounds the resistance of each of the engine's equalities."""

    def __init__(self, built: RegionSpec, model: Any, data: Any, base_step: float) -> None:
        self._built, self._model, self._data = built, model, data
        self.firmest = np.full(model.neq, math.inf)
        for tie, equality in built.ties:
            if isinstance(tie, Pin):
                self.firmest[equality.id] = PIN_STIFFNESS * base_step / RECOVERY
        self._lasting = model.eq_active0.astype(bool)
        self._yielding = {
            int(model.jnt_dofadr[built.joints[node.name].id]): node
            for node in built.nodes
            if node.axis is not None and isinstance(node.axis.drive, Spring | Gear)
        }
        self._passive = np.array(list(self._yielding), dtype=int)

    def assemble(self) -> None:
        """Moves the axes that yield until all loops are closed. Raises `SceneError` if they cannot be."""
        before = self._data.qpos.copy()
        if left := self.close():
            at = self._model.jnt_qposadr[self._model.dof_jntid[self._passive]]
            self._report(*left, np.abs(self._data.qpos - before)[at])

    def close(self) -> tuple[Any, Any] | None:
        """As far as they can be. Returns what is left of each condition, with its equality; None without ties."""
        model, qpos = self._model, self._data.qpos
        if not self._built.ties:
            return None
        joints = model.dof_jntid[self._passive]
        at = model.jnt_qposadr[joints]
        low, high = np.where(model.jnt_limited[joints, None], model.jnt_range[joints], (-math.inf, math.inf)).T
        for _ in range(100):
            for stage in (mujoco.mj_kinematics, mujoco.mj_comPos, mujoco.mj_tendon, mujoco.mj_makeConstraint):
                stage(model, self._data)
            jacobian, residual, owners = self._rows()
            movable = np.ones(len(at), dtype=bool)
            for _ in range(2):
                move = -np.linalg.lstsq(jacobian[:, self._passive] * movable, residual, rcond=_RANK)[0]
                movable &= ~(((qpos[at] <= low) & (move < 0)) | ((qpos[at] >= high) & (move > 0)))
            if (size := np.abs(move).max(initial=0.0)) < 1e-12:
                break
            qpos[at] = np.clip(qpos[at] + move * min(1.0, _LARGEST_MOVE / size), low, high)
        return residual, owners

    def pass_on(self, forces: Any) -> None:
        """Moves what acts on the axes that yield to the drives that bear it, as of the last solve."""
        if self._built.ties:
            jacobian = self._rows()[0]
            forces -= jacobian.T @ np.linalg.lstsq(jacobian[:, self._passive].T, forces[self._passive], rcond=_RANK)[0]
            forces[self._passive] = 0.0

    def _rows(self) -> tuple[Any, Any, Any]:
        data = self._data
        rows = np.flatnonzero(self._lasting[data.efc_id[: data.ne]])
        return data.efc_J.reshape(-1, self._model.nv)[rows], data.efc_pos[rows], data.efc_id[rows]

    def _report(self, residual: Any, owners: Any, moved: Any) -> None:
        built = self._built
        for tie, equality in built.ties:
            if (gap := float(np.linalg.norm(residual[owners == equality.id]))) > CLOSED:
                node = built.scene.nodes[tie.nodes[0]]
                size = f"stays open by {gap * 1e3:.3g} mm" if isinstance(tie, Pin) else "cannot be met"
                message = f"With the axes at their `start`, the tie between {' and '.join(tie.nodes[:2])} {size}."
                remedy = "Start the driven axes where the linkage can reach."
                raise SceneError(
                    [problem("mujoco-region-failed", message, remedy=remedy, node=node.name, where=node.where)]
                )
        if nodes := [node for node, by in zip(self._yielding.values(), moved, strict=True) if by > NOTEWORTHY]:
            message = f"To close the linkage, {', '.join(node.name for node in nodes)} had to start elsewhere."
            built.problems.append(problem("model-changed", message, node=nodes[0].model, where=nodes[0].where))
