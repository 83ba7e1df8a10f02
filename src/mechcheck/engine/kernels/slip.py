"""Brings the slip that the rows assume to the slip that results from them.

Taking the result as the next guess is not enough. Where the contacts enclose a part, as two jaws do, a wrong guess
cannot lift it and turns into normal force instead; the slip then looks settled while the forces are far off. So the
next guess comes from one Newton step on the true law, which also tells how wrong the forces still are.
"""

from __future__ import annotations

import math

from mechcheck.engine.jit import inner, kernel
from mechcheck.engine.kernels.law import row_speed
from mechcheck.engine.kernels.vectors import Array, dot, get

FORCE_TOLERANCE = 1e-3
QUADRATIC = 1  # the state of a row that is neither slack nor at its bound


@inner
def _tolerance(slip: float) -> float:
    return 1e-8 + min(0.02 * slip, 1e-5 + 1e-4 * slip)


@kernel
def measure_slip(contacts: Array, laws: Array, rows: Array, qvel: Array, qacc: Array, h: float) -> tuple[float, float]:
    """Sets each contact's `end_gap`, `resulting_slip`, `heading` and `slip_error`.

    Returns the largest error over its tolerance, and a bound on the largest relative error of a normal force.
    """
    jacobian, softness, hardness, reference, _, force = rows
    worst, worst_force = 0.0, 0.0
    for contact in contacts:
        row, friction = contact.row, laws[contact.law].friction
        speed = row_speed(jacobian, row, qvel) + h * row_speed(jacobian, row, qacc)
        speed += dot(get(contact.drift, 0), get(contact.normal, 0))
        contact.end_gap = contact.gap + h * speed
        total, carried = 0.0, 0.0
        for k in range(1, contact.dim):
            elastic = softness[row + k] * force[row + k]
            contact.heading[k - 1] = row_speed(jacobian, row + k, qacc) - reference[row + k] + elastic
            total, carried = total + contact.heading[k - 1] ** 2, carried + elastic**2
        contact.resulting_slip = h * math.sqrt(total) if total > 1e-12 * carried else 0.0
        for k in range(1, contact.dim):
            contact.heading[k - 1] /= math.sqrt(total) + 1e-300
        error = contact.resulting_slip - contact.slip
        if force[row] <= 0.0:
            # Unloaded, it is wrong only by as much as it has been let in.
            error = min(max(error, (speed - contact.target) / max(friction, 1e-9)), 0.0)
        else:
            worst_force = max(worst_force, abs(error) * friction * hardness[row] / (h * force[row]))
        worst = max(worst, abs(error) / _tolerance(max(contact.resulting_slip, contact.slip)))
        contact.last_error, contact.slip_error = contact.slip_error, error
    return worst, worst_force


@inner
def _add_outer(matrix: Array, left: Array, right: Array, weight: float) -> None:
    for i in range(len(left)):
        if left[i] != 0.0:
            for j in range(len(right)):
                matrix[i, j] += weight * left[i] * right[j]


@inner
def solve_in_place(matrix: Array, vector: Array) -> None:
    """Gaussian elimination with pivoting; the matrix is not symmetric."""
    n = len(vector)
    for column in range(n):
        pivot = column
        for i in range(column + 1, n):
            if abs(matrix[i, column]) > abs(matrix[pivot, column]):
                pivot = i
        for j in range(column, n):
            matrix[column, j], matrix[pivot, j] = matrix[pivot, j], matrix[column, j]
        vector[column], vector[pivot] = vector[pivot], vector[column]
        for i in range(column + 1, n):
            factor = matrix[i, column] / matrix[column, column]
            if factor != 0.0:
                for j in range(column, n):
                    matrix[i, j] -= factor * matrix[column, j]
                vector[i] -= factor * vector[column]
    for i in range(n - 1, -1, -1):
        for j in range(i + 1, n):
            vector[i] -= matrix[i, j] * vector[j]
        vector[i] /= matrix[i, i]


@inner
def _linearize(contact: Array, friction: float, rows: Array, h: float, matrix: Array, vectors: Array) -> None:
    """Adds a loaded contact to the Newton system: `matrix` × change of acceleration = `vectors[0]`."""
    jacobian, softness, hardness, _, _, force = rows
    right, sliding, pushing = vectors[0], vectors[1], vectors[2]
    nv, row = len(right), contact.row
    slides = contact.resulting_slip > 0.0
    for j in range(nv):
        sliding[j] = 0.0
        for k in range(1, contact.dim if slides else 0):
            sliding[j] += contact.heading[k - 1] * jacobian[(row + k) * nv + j]
        pushing[j] = jacobian[row * nv + j] - friction * sliding[j]
        right[j] -= pushing[j] * hardness[row] * friction * contact.slip_error / h
    _add_outer(matrix, pushing, jacobian[row * nv : (row + 1) * nv], hardness[row])
    if contact.dim > 1:
        # A sliding point's friction keeps its size and only turns with the slip.
        bound = friction * force[row]
        turning = bound / (contact.resulting_slip / h + softness[row + 1] * bound) if slides else hardness[row + 1]
        _add_outer(matrix, sliding, sliding, -turning)
        for k in range(row + 1, row + contact.dim):
            _add_outer(matrix, jacobian[k * nv : (k + 1) * nv], jacobian[k * nv : (k + 1) * nv], turning)


@kernel
def newton_slip(
    contacts: Array, laws: Array, rows: Array, states: Array, h: float, matrix: Array, vectors: Array
) -> tuple[bool, bool]:
    """Sets each contact's `next_slip`. `matrix` comes holding the mass matrix, and `vectors` (3, nv) is scratch.

    Returns whether the present solution is within tolerance, and whether the new guess can be used. It cannot where
    sliding on would need a pull, as in a jam.
    """
    jacobian, _, hardness, _, _, force = rows
    change, nv = vectors[0], vectors.shape[1]
    for j in range(nv):
        change[j] = 0.0
    for row in range(contacts[0].row):
        if states[row] == QUADRATIC:
            _add_outer(matrix, jacobian[row * nv : (row + 1) * nv], jacobian[row * nv : (row + 1) * nv], hardness[row])
    mean_load = 0.0
    for contact in contacts:
        if force[contact.row] > 0.0:
            _linearize(contact, laws[contact.law].friction, rows, h, matrix, vectors)
            mean_load += force[contact.row] / len(contacts)
    solve_in_place(matrix, change)

    settled, agreement = True, 0.0
    for contact in contacts:
        row, slip = contact.row, contact.resulting_slip
        ahead, squared = slip, 0.0
        for k in range(1, contact.dim if slip > 0.0 else 0):
            gain = h * row_speed(jacobian, row + k, change)
            ahead, squared = (
                ahead + gain * contact.heading[k - 1],
                squared + (slip * contact.heading[k - 1] + gain) ** 2,
            )
        contact.next_slip = math.sqrt(squared) if ahead > 0.0 else 0.0
        if force[row] > 0.0:
            lift = row_speed(jacobian, row, change) + laws[contact.law].friction * contact.slip_error / h
            settled &= abs(hardness[row] * lift) <= FORCE_TOLERANCE * (force[row] + mean_load)
            settled &= abs(contact.next_slip - slip) <= _tolerance(slip)
            agreement += (contact.next_slip - contact.slip) * contact.slip_error
    return settled, agreement >= 0.0 and math.isfinite(agreement)


@kernel
def guess_again(contacts: Array, by_newton: bool, relaxation: float) -> float:
    """Sets the slip for the next solve, and returns the relaxation for the next call (0 on the first).

    Without Newton's guess it goes towards the result, the further the more it has been creeping there (Aitken).
    """
    if by_newton:
        for contact in contacts:
            contact.slip = contact.next_slip
        return 0.0
    old_by_change, change_squared = 0.0, 0.0
    for contact in contacts:
        old_by_change += contact.last_error * (contact.slip_error - contact.last_error)
        change_squared += (contact.slip_error - contact.last_error) ** 2
    if relaxation == 0.0:
        relaxation = 1.0
    elif old_by_change < 0.0:
        relaxation = max(min(-relaxation * old_by_change / change_squared, 8.0 * relaxation), 0.3)
    else:
        relaxation = min(4.0 * relaxation, 1e4)
    for contact in contacts:
        contact.slip = max(contact.resulting_slip + (relaxation - 1.0) * contact.slip_error, 0.0)
    return relaxation


@kernel
def largest_error(contacts: Array) -> float:
    """Of the slip [m/s]; never 0."""
    largest = 1e-12
    for contact in contacts:
        largest = max(largest, abs(contact.slip_error))
    return largest
