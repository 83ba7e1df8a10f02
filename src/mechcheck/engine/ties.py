"""Closed loops and tendons as the engine's equality constraints."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import mujoco
from numpy.polynomial import Polynomial

from mechcheck.poses import Pose
from mechcheck.scene.ties import Cable, Cam, Lever, Pin, Tie

_EQ, _OBJ = mujoco.mjtEq, mujoco.mjtObj


def add_tie(spec: Any, bodies: Mapping[str, Any], tie: Tie) -> Any:
    """`bodies` is by node, and joints have their nodes' names. Returns the `MjsEquality`."""

    def site(node: str, pose: Pose) -> str:
        name = f"{node}.site{len(spec.sites)}"
        bodies[node].add_site(name=name, pos=pose.position, quat=pose.rotation)
        return name

    def tendon() -> Any:
        return spec.add_tendon(name=f"{tie.nodes[0]}.tendon{len(spec.tendons)}")

    if isinstance(tie, Pin):
        first, second = map(site, tie.nodes, tie.frames)
        kind = _EQ.mjEQ_WELD if tie.welded else _EQ.mjEQ_CONNECT
        return spec.add_equality(type=kind, objtype=_OBJ.mjOBJ_SITE, name1=first, name2=second)
    if isinstance(tie, Cam):
        return add_curve(spec, tie)
    own, path = tendon(), tendon()
    own.wrap_joint(tie.nodes[0], 1.0)
    if isinstance(tie, Lever):
        for node, factor in zip(tie.nodes[1:], tie.factors, strict=True):
            path.wrap_joint(node, factor)
    else:
        for place, node in enumerate(tie.nodes[1:]):
            for divisor in (divisor for at, divisor in tie.pulleys if at == place):
                path.wrap_pulley(divisor)
            path.wrap_site(site(node, Pose()))
    equality = spec.add_equality(type=_EQ.mjEQ_TENDON, objtype=_OBJ.mjOBJ_TENDON, name1=own.name, name2=path.name)
    equality.data[:5] = 0, 1, 0, 0, 0
    return equality


def add_curve(spec: Any, cam: Cam) -> Any:
    """The engine's polynomial counts from position 0."""
    equality = spec.add_equality(type=_EQ.mjEQ_JOINT, objtype=_OBJ.mjOBJ_JOINT, name1=cam.nodes[0])
    equality.name2 = cam.nodes[1] if len(cam.nodes) > 1 else ""
    shifted = (
        Polynomial(cam.coefficients)(Polynomial((-cam.center, 1.0))).coef if cam.nodes[1:] else cam.coefficients[:1]
    )
    equality.data[:5] = [*shifted, 0, 0, 0, 0][:5]
    return equality


def measure_cables_from_zero(model: Any, ties: list[tuple[Tie, Any]]) -> None:
    """The engine ties the changes of two tendons' lengths, but a cable's axis is its whole length."""
    for tie, equality in ties:
        if isinstance(tie, Cable):
            equality.data[0] = model.eq_data[equality.id, 0] = model.tendon_length0[model.eq_obj2id[equality.id]]
