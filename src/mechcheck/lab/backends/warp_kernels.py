"""What runs on the device before and after each step, so that a whole script plays without the host.

Every tape is indexed [step, world, ...], and `clock[0]` is the step.
"""

# Warp's decorator is untyped wherever Warp is not installed.
# mypy: allow-untyped-decorators

import warp as wp

# The columns of the tape `touch`, and of the tape `trouble`.
COUNT, NORMAL, OVERLAP, FORCE, TOUCH_WIDTH = 0, 1, 2, 3, 6
FLAGS, EXCESS, TROUBLE_WIDTH = 0, 1, 2
ROWS_PER_CONTACT = 3


@wp.kernel(enable_backward=False)
def command(
    clock: wp.array[int],
    lengths: wp.array[int],
    controls: wp.array3d[float],
    wrenches: wp.array3d[wp.spatial_vector],
    kick_at: wp.array[int],
    kicks: wp.array2d[float],
    start: wp.array2d[float],
    ctrl: wp.array2d[float],
    xfrc_applied: wp.array2d[wp.spatial_vector],
    qpos: wp.array2d[float],
    qvel: wp.array2d[float],
) -> None:
    """One thread for each world. A joint that is not kicked has NaN in `kicks`."""
    world, k = wp.tid(), clock[0]
    for i in range(ctrl.shape[1]):
        ctrl[world, i] = controls[k, world, i]
    for i in range(xfrc_applied.shape[1]):
        xfrc_applied[world, i] = wrenches[k, world, i]
    if k == kick_at[world]:
        for i in range(qvel.shape[1]):
            if not wp.isnan(kicks[world, i]):
                qvel[world, i] = kicks[world, i]
    # A world whose script is over is held at its start: left to run wild, it could take the others' room for contacts.
    if k >= lengths[world]:
        for i in range(qpos.shape[1]):
            qpos[world, i] = start[world, i]
        for i in range(qvel.shape[1]):
            qvel[world, i] = 0.0


@wp.kernel(enable_backward=False)
def record_contacts(
    clock: wp.array[int],
    is_watched: wp.array[float],
    found: wp.array[int],
    worlds: wp.array[int],
    geoms: wp.array[wp.vec2i],
    distances: wp.array[float],
    frames: wp.array[wp.mat33],
    rows: wp.array2d[int],
    row_forces: wp.array2d[float],
    touch: wp.array3d[float],
) -> None:
    """One thread for each place in the pool of contacts, which are still those that the step was solved with."""
    contact, k = wp.tid(), clock[0]
    if contact >= found[0]:
        return
    world = worlds[contact]
    sign = is_watched[geoms[contact][1]] - is_watched[geoms[contact][0]]
    if sign == 0.0:
        return
    local = wp.vec3()
    for i in range(ROWS_PER_CONTACT):
        row = rows[contact, i]
        if row < 0 or row >= row_forces.shape[1]:
            return
        local[i] = row_forces[world, row]
    force = sign * (local @ frames[contact])
    wp.atomic_add(touch, k, world, COUNT, 1.0)
    wp.atomic_add(touch, k, world, NORMAL, local[0])
    wp.atomic_max(touch, k, world, OVERLAP, -distances[contact])
    for i in range(3):
        wp.atomic_add(touch, k, world, FORCE + i, force[i])


@wp.kernel(enable_backward=False)
def record_state(
    clock: wp.array[int],
    qpos: wp.array2d[float],
    qvel: wp.array2d[float],
    found: wp.array[int],
    pool: int,
    rows: wp.array[int],
    row_room: int,
    overflow: wp.array[int],
    positions: wp.array3d[float],
    speeds: wp.array3d[float],
    trouble: wp.array3d[int],
) -> None:
    """One thread for each world. It clears the engine's flags, so that each step has its own."""
    world, k = wp.tid(), clock[0]
    for i in range(qpos.shape[1]):
        positions[k, world, i] = qpos[world, i]
    for i in range(qvel.shape[1]):
        speeds[k, world, i] = qvel[world, i]
    # The engine does not say whose contacts missed the pool, so every world is charged an equal share.
    unpooled = wp.max(found[0] - pool + qpos.shape[0] - 1, 0) // qpos.shape[0]
    unsolved = wp.max(rows[world] - row_room + ROWS_PER_CONTACT - 1, 0) // ROWS_PER_CONTACT
    trouble[k, world, FLAGS] = overflow[world]
    trouble[k, world, EXCESS] = unpooled + unsolved
    overflow[world] = 0


@wp.kernel(enable_backward=False)
def tick(clock: wp.array[int]) -> None:
    clock[0] += 1
