"""The compiled model and its pieces, as the tables that the kernels read."""

from __future__ import annotations

import itertools
from typing import Any

import mujoco
import numpy as np

from mechcheck.engine.kernels import records
from mechcheck.engine.pairs import PairTable
from mechcheck.engine.spec import RegionSpec, driven_jaws
from mechcheck.geometry import Face, Hull, Primitive
from mechcheck.poses import vec3

ROUND_KINDS = {
    "sphere": records.SPHERE,
    "cylinder": records.CYLINDER,
    "capsule": records.CAPSULE,
    "ellipsoid": records.ELLIPSOID,
}
BOX_FACES = ((0, 1, 3, 2), (4, 6, 7, 5), (0, 4, 5, 1), (2, 3, 7, 6), (0, 2, 6, 4), (1, 5, 7, 3))  # −X, +X, −Y, …
IMMOVABLE = 1e9  # [kg]


def _box_as_hull(box: Primitive) -> Hull:
    vertices = box.pose.apply(np.array(list(itertools.product((-1, 1), repeat=3))) * box.half_size)
    normals = [vec3(sign * box.pose.matrix[:, axis]) for axis in range(3) for sign in (-1, 1)]
    return Hull(vertices, tuple(Face(*entry) for entry in zip(BOX_FACES, normals, strict=True)))


def _face_record(face: Face, first_corner: int) -> tuple[object, ...]:
    head = face.normal, first_corner, len(face.corners), face.departure
    if (true := face.cylinder) is None:
        return *head, records.FLAT, (0, 0, 0), (0, 0, 0), 0.0
    return *head, records.HOLLOW if true.hollow else records.OUTER, true.point, true.direction, true.radius


def _carried_masses(built: RegionSpec, model: Any) -> dict[str | None, float]:
    """The mass that a blow on each link has to move, for the damping of compliant contacts."""
    jaws = {jaw for node in built.nodes if node.grip for jaw in driven_jaws(built.scene, node.grip)}
    masses: dict[str | None, float] = {None: IMMOVABLE}
    for name, joint in built.joints.items():
        node = built.scene.nodes[name]
        if node.axis is not None and node.axis.drive is None and name not in jaws:
            masses[name] = masses[built.scene.link(node.parent) if node.parent else None]
        else:
            rotor = joint.armature if node.axis is not None and node.axis.kind == "slide" else 0.0
            masses[name] = float(model.body_subtreemass[model.jnt_bodyid[joint.id]]) + rotor
    return masses


def shape_tables(built: RegionSpec, model: Any, pairs: PairTable) -> tuple[Any, Any, Any]:
    """The GEOM table, the FACE table, and the faces' corners (n, 3)."""
    geoms = np.zeros(model.ngeom, records.GEOM)
    faces: list[tuple[object, ...]] = []
    corners: list[Any] = []
    masses = _carried_masses(built, model)
    for collider in built.colliders:
        geom, piece = geoms[collider.geom.id], collider.piece
        geom["body"] = body = model.geom_bodyid[collider.geom.id]
        geom["link"], geom["shape"] = model.body_weldid[body], collider.shape
        geom["surface"] = surface = pairs.class_of[collider.surface]
        geom["radius"] = model.geom_rbound[collider.geom.id]
        geom["carried_mass"] = masses[built.scene.link(collider.surface.node)]
        laws = pairs.law_of[surface]
        geom["margin"] = pairs.laws["margin"][laws[laws >= 0]].max(initial=0.0)
        if isinstance(piece, Primitive) and piece.kind != "box":
            geom["kind"], geom["half_size"] = ROUND_KINDS[piece.kind], piece.half_size
            geom["pose"] = *piece.pose.matrix.ravel(), *piece.pose.position
            geom["box_center"], geom["box_half"] = piece.pose.position, np.abs(piece.pose.matrix) @ piece.half_size
            continue
        hull = _box_as_hull(piece) if isinstance(piece, Primitive) else piece
        geom["kind"], geom["first_face"], geom["faces"] = records.POLYTOPE, len(faces), len(hull.faces)
        low, high = hull.vertices.min(axis=0), hull.vertices.max(axis=0)
        geom["box_center"], geom["box_half"] = (low + high) / 2, (high - low) / 2
        geom["sag"] = max((face.departure for face in hull.faces if face.cylinder), default=0.0)
        for face in hull.faces:
            faces.append(_face_record(face, len(corners)))
            corners.extend(hull.vertices[list(face.corners)])
    return geoms, np.array(faces, dtype=records.FACE), np.array(corners, dtype=float).reshape(-1, 3)


def body_table(model: Any) -> Any:
    bodies = np.zeros(model.nbody, records.BODY)
    bodies["parent"], bodies["root"], bodies["mass"] = model.body_parentid, model.body_rootid, model.body_mass
    bodies["first_dof"], bodies["dofs"] = model.body_dofadr, model.body_dofnum
    bodies["first_geom"], bodies["geoms"] = model.body_geomadr, model.body_geomnum
    bodies["moves"] = model.body_weldid > 0
    for b, body in enumerate(bodies):
        own = slice(body["first_geom"], body["first_geom"] + body["geoms"])
        if body["geoms"]:
            body["center"] = model.geom_pos[own].mean(axis=0)
            body["radius"] = (
                np.linalg.norm(model.geom_pos[own] - body["center"], axis=1) + model.geom_rbound[own]
            ).max()
        if body["dofs"] == 6 and np.isclose(model.body_subtreemass[b], body["mass"], rtol=1e-9, atol=0):
            axes = np.zeros(9)
            mujoco.mju_quat2Mat(axes, model.body_iquat[b])
            tensor = axes.reshape(3, 3) * model.body_inertia[b] @ axes.reshape(3, 3).T
            body["spins_freely"], body["inertia"], body["inverse_inertia"] = (
                1,
                tensor.ravel(),
                np.linalg.inv(tensor).ravel(),
            )
    return bodies


def dof_table(model: Any, data: Any) -> Any:
    """`data` must hold the starting pose."""
    dofs = np.zeros(model.nv, records.DOF)
    dofs["diagonal"] = model.M_rowadr + model.M_rownnz - 1
    dofs["damping"], dofs["lever_squared"] = model.dof_damping, 1.0
    for joint in range(model.njnt):
        dof, body = dofs[model.jnt_dofadr[joint]], model.jnt_bodyid[joint]
        if model.jnt_type[joint] == mujoco.mjtJoint.mjJNT_FREE:
            continue
        dof["qpos"], dof["stiffness"] = model.jnt_qposadr[joint], model.jnt_stiffness[joint]
        dof["rest"] = model.qpos_spring[dof["qpos"]]
        dof["frequency"] = np.sqrt(dof["stiffness"] * model.dof_invweight0[model.jnt_dofadr[joint]])
        if model.jnt_type[joint] == mujoco.mjtJoint.mjJNT_HINGE:
            carried = subtree_mask(model, body)[model.geom_bodyid]
            reach = np.linalg.norm(data.geom_xpos[carried] - data.xanchor[joint], axis=1) + model.geom_rbound[carried]
            dof["lever_squared"] = reach.max(initial=0.03) ** 2
    return dofs


def subtree_mask(model: Any, root: int) -> Any:
    """Which bodies are `root` or below it."""
    mask = np.zeros(model.nbody, dtype=bool)
    mask[root] = True
    for body in range(root + 1, model.nbody):
        mask[body] = mask[model.body_parentid[body]]
    return mask
