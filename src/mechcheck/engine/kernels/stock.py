"""`contacts: mujoco`: the engine's own points and rows, given only each pair's numbers."""

from __future__ import annotations

import math

from mechcheck.engine.jit import kernel
from mechcheck.engine.kernels.law import row_speed, spring_row
from mechcheck.engine.kernels.records import SPRING
from mechcheck.engine.kernels.vectors import ZERO, Array, get, put


@kernel
def take_stock_contacts(raw: Array, geoms: Array, law_of: Array, laws: Array, contacts: Array) -> int:
    count = 0
    for found in raw:
        law = law_of[geoms[found.geom[0]].surface, geoms[found.geom[1]].surface]
        if law < 0 or found.dist >= laws[law].margin:
            continue
        contact = contacts[count]
        count += 1
        contact.base, contact.tip, contact.law = found.geom[0], found.geom[1], law
        contact.gap, contact.departure = found.dist - laws[law].margin, 0.0
        contact.spin_arm = laws[law].spin / max(laws[law].friction, 1e-300)
        contact.roll_arm = laws[law].roll / max(laws[law].friction, 1e-300)
        put(contact.point, get(found.pos, 0))
        put(contact.normal, get(found.frame, 0))
        put(contact.shift, ZERO)
    for contact in contacts[:count]:
        contact.sharers = 0
        for other in contacts[:count]:
            contact.sharers += (geoms[other.base].shape, geoms[other.tip].shape) == (
                geoms[contact.base].shape,
                geoms[contact.tip].shape,
            )
    return count


@kernel
def stock_rows(contacts: Array, geoms: Array, laws: Array, raw: Array, rows: Array, qvel: Array, h: float) -> None:
    """Scales spin and roll rows to speeds, which leaves the engine's cone as it is, and puts in physical springs."""
    jacobian, softness, hardness, reference, _, _ = rows
    for i in range(len(contacts)):
        contact = contacts[i]
        row = contact.row = raw[i].efc_address
        contact.approach = -row_speed(jacobian, row, qvel)
        contact.end_gap, contact.known, contact.resulting_slip = contact.gap, 1, 0.0
        for k in range(3, contact.dim):
            arm = contact.spin_arm if k == 3 else contact.roll_arm
            reference[row + k] *= arm
            for j in range(len(qvel)):
                jacobian[(row + k) * len(qvel) + j] *= arm
        if contact.dim > 1:
            contact.resulting_slip = math.hypot(row_speed(jacobian, row + 1, qvel), row_speed(jacobian, row + 2, qvel))
        if laws[contact.law].kind == SPRING:
            resistance, target = spring_row(contact, laws[contact.law], geoms, h)
            raw[i].mu *= math.sqrt(h * resistance / hardness[row])
            hardness[row], softness[row] = h * resistance, 1.0 / (h * resistance)
            reference[row] = (target + contact.approach) / h
