"""The tables that the kernels work on, and the lengths that decide what counts as touching."""

from __future__ import annotations

from typing import Any

import numpy as np

# Rigid surfaces rest this far inside each other [m], so that a fit with no clearance at all can still slide.
ALLOWANCE = 3e-8
# A pair that is not pushing yet is ignored until it would overlap by this much more than its neighbours do [m].
GRAZE = 1.5e-7
# Points nearer than this belong to the patch [m].
TOUCH = 1e-6
# The share of an overlap that one base step takes back. At 1 the part would be thrown out.
RECOVERY = 0.5

POLYTOPE, SPHERE, CYLINDER, CAPSULE, ELLIPSOID = range(5)
FLAT, OUTER, HOLLOW = range(3)
RIGID, SPRING, SOLREF = range(3)
# A near pair has no rows, has them, has just been run into, or ends the step deeper than its rows foresaw.
IDLE, SOLVED, MET, MISSED = range(4)

MAX_CONTACTS = 4000
MAX_POINTS = 8  # contact points of one pair of pieces


def _record(**fields: Any) -> np.dtype[Any]:
    """A field is `int`, `float`, or the length of a vector of floats."""
    kinds = {int: (np.int64,), float: (np.float64,)}
    return np.dtype([(name, *kinds.get(kind, (np.float64, (kind,)))) for name, kind in fields.items()], align=True)


def copied(table: Any) -> Any:
    """As bytes, since NumPy would copy field by field."""
    return np.frombuffer(bytearray(table.view(np.uint8)), table.dtype)


BODY = _record(
    parent=int,
    root=int,
    first_dof=int,
    dofs=int,
    first_geom=int,  # its place in the list of the geoms that are in use
    geoms=int,
    center=3,  # of a ball around its geoms, in its own frame
    radius=float,
    low=3,  # a box around them in the world
    high=3,
    moves=int,
    mass=float,
    reach=float,  # how far its geoms look for others
    looked=float,  # how far they did at the start of the step
    spins_freely=int,
    inertia=9,
    inverse_inertia=9,
)

# Geometry is in the frame of the geom's body.
GEOM = _record(
    kind=int,
    body=int,
    engine=int,  # the engine's geom that stands for it in a contact
    own=int,  # whether that is this very piece; if not, the piece is lent to a spare geom to be measured
    coarse=int,  # only a bound around part of a mesh, to be split before anything touches it
    link=int,  # the same for all geoms that move together
    shape=int,
    surface=int,  # indexes the table of laws
    pose=12,
    half_size=3,
    first_face=int,
    faces=int,
    first_vertex=int,
    vertices=int,
    radius=float,
    box_center=3,
    box_half=3,
    low=3,  # a box around it in the world
    high=3,
    sag=float,  # how far a true cylinder may stand out from the facets
    slack=float,  # how far it may stand out of its solid, as a step that is not there
    error=float,  # how far a piece of a mesh may lie from what the file describes
    margin=float,  # the widest margin that its laws have
    carried_mass=float,
)

FACE = _record(
    normal=3,
    first_corner=int,
    corners=int,
    departure=float,
    curve=int,
    axis_point=3,
    axis=3,
    radius=float,
)

LAW = _record(
    kind=int,
    friction=float,
    spin=float,
    roll=float,
    stiffness=float,
    damping_ratio=float,
    solref=2,
    solimp=5,
    margin=float,
)

# Two geoms within reach of each other. The normal points from a to b.
NEAR = _record(a=int, b=int, law=int, measured=int, distance=float, raw_distance=float, position=3, normal=3, state=int)

# A point of the `tip` geom over a plane that moves with the `base` geom. Forces act on the tip.
CONTACT = _record(
    base=int,
    tip=int,
    law=int,
    point=3,
    anchor=3,  # the point that keeps its distance from the plane: `point` itself, or the centre of a round tip
    normal=3,
    tangent=3,
    gap=float,
    fill=float,  # the true patch's size over that of the polygon of its points
    departure=float,
    patch=int,
    patch_radius=float,  # the mean distance of its area from its centroid
    center=3,  # of its pressure, as assumed
    idle=int,
    shift=3,  # from `point` to where its friction acts
    spin_arm=float,
    roll_arm=float,
    sharers=int,  # points that share one spring
    row=int,
    dim=int,
    approach=float,  # closing speed at the start of the step
    target=float,  # the normal speed at which it neither pushes nor pulls
    drift=3,  # what the curve of the path adds to the relative velocity
    slip=float,  # the speed that the rows assume
    resulting_slip=float,
    next_slip=float,
    heading=5,  # of the slip, by friction row
    slip_error=float,
    last_error=float,
    end_gap=float,
    known=int,  # whether it pushed in the last step
    load=float,
    friction=3,
    torque=3,
)

# What an axis is asked for in one step: kp (target − q) + kv (speed − v), within [low, high], or else rigidly.
DRIVE = _record(
    dof=int,
    qpos=int,
    rigid=int,
    target=float,
    speed=float,
    kp=float,
    kv=float,
    low=float,
    high=float,
    force=float,
)

DOF = _record(
    qpos=int,
    diagonal=int,  # its place in the mass matrix
    lever_squared=float,  # 1 for a slide; for a turn, what makes a stiffness [N/m] one in [N m/rad]
    stiffness=float,
    rest=float,
    damping=float,
    frequency=float,
    friction_force=float,
    contact_force=float,
)

LOAD = _record(body=int, point=3, force=3, torque=3)

# All that passed between two bodies in one step. `force` acts on b.
TOUCHING = np.dtype(
    [(name, np.int64) for name in ("a", "b")] + [(name, np.float64) for name in ("load", "fx", "fy", "fz")]
)

# The worst of one step, each with the pair of geoms that had it.
FINDING = _record(value=float, a=int, b=int)
OVERLAP, SQUEEZE, IMPACT, COARSE = range(4)
