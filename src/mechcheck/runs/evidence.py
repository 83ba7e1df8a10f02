"""The parts of a result that say what the verdict rests on."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from importlib.metadata import version
from typing import TYPE_CHECKING, Any

from mechcheck.geometry import Hull, Piece
from mechcheck.problems import Problem, problem
from mechcheck.scene.model import Scene
from mechcheck.scene.pairing import Surface
from mechcheck.scene.shapes import Mesh, Shape

if TYPE_CHECKING:
    from mechcheck.engine.assembly import Assembly
    from mechcheck.machine.station import Station


def touched_pairs(stations: Sequence[Station]) -> tuple[list[dict[str, Any]], list[Problem]]:
    """The numbers that each pair which touched really had, and what there is to say about them."""
    entries: dict[tuple[Surface, Surface], dict[str, Any]] = {}
    problems = []
    for station in stations:
        assembly = station.world.assembly
        for bodies, time in station.log.first.items():
            # All of a source's parts of one kind count as one.
            nodes, surfaces = assembly.built.scene.nodes, [assembly.surface_of[body] for body in bodies]
            a, b = (replace(surface, node=nodes[surface.node].kind or surface.node) for surface in surfaces)
            if known := entries.get((a, b)):
                known["peak_normal_force_n"] = max(known["peak_normal_force_n"], station.log.peak[bodies])
                continue
            law = assembly.pairs.pairing.law(a, b)
            problems += assembly.pairs.pairing.problems(a, b)
            if unexpected := assembly.pairs.pairing.unexpected(a, b):
                (why, remedy), where = unexpected, nodes[a.node].where
                message = f"{a.node} touched {b.node}. {why}"
                problems.append(
                    problem("contact-unexpected", message, remedy=remedy, node=a.node, time=time, where=where)
                )
            entries[a, b] = {
                "between": [a.node, b.node],
                "profiles": [a.profile, b.profile],
                "friction": law.friction,
                "spin_friction_mm": law.spin_friction * 1e3,
                "roll_friction_mm": law.roll_friction * 1e3,
                "dimensions": law.dimensions,
                "stiffness_n_per_mm": law.stiffness and law.stiffness / 1e3,
                "solref": law.solref and list(law.solref),
                "solimp": law.solimp and list(law.solimp),
                "assumed_range": law.assumed_range and list(law.assumed_range),
                "friction_range": law.friction_range and list(law.friction_range),
                "why": law.why,
                "source": law.source,
                "first_touch_s": round(time, 9),
                "peak_normal_force_n": station.log.peak[bodies],
            }
    return list(entries.values()), problems


def trust(stations: Sequence[Station]) -> dict[str, Any]:
    worlds = [station.world for station in stations]
    return {
        "confirmed": False,
        "max_overlap_mm": 1e3 * max((world.health.max_overlap for world in worlds), default=0.0),
        "max_facet_error_mm": 1e3 * max((world.health.max_departure for world in worlds), default=0.0),
        "max_contacts": max((world.health.max_contacts for world in worlds), default=0),
        "regions": [
            {
                "node": world.region.node,
                "contacts": world.region.contacts,
                "timestep_s": world.step,
                "steps": world.substeps,
                "pieces": len(world.assembly.colliders.pieces),
            }
            for world in worlds
        ],
        "meshes": [entry for world in worlds for entry in _meshes(world.assembly)],
    }


def pieces(stations: Sequence[Station]) -> list[tuple[str, Piece]]:
    """The convex pieces that the run collided, each with its node."""
    assemblies = [station.world.assembly for station in stations]
    return [(each.node_of_geom(geom), piece) for each in assemblies for geom, piece in each.colliders.pieces.items()]


def _meshes(assembly: Assembly) -> Iterator[dict[str, Any]]:
    """Of each mesh, the pieces that the run came to need."""
    hulls: dict[int, list[Hull]] = {number: [] for number in assembly.built.meshes}
    counts = Counter(int(assembly.geoms[index]["shape"]) for index in assembly.colliders.pieces)
    for index, piece in assembly.colliders.pieces.items():
        if isinstance(piece, Hull) and (number := int(assembly.geoms[index]["shape"])) in hulls:
            hulls[number].append(piece)
    for number in sorted(hulls):
        node, shape = assembly.built.shapes[number]
        mesh = next(_meshes_in(shape))
        faces = [face for hull in hulls[number] for face in hull.faces]
        yield {
            "node": node,
            "file": mesh.name,
            "digest": mesh.solid.digest,
            "triangles": len(mesh.solid.triangles),
            "collision": mesh.collision,
            "pieces": counts[number],
            "max_intrusion_mm": 1e3 * max((hull.slack for hull in hulls[number]), default=0.0),
            "max_departure_mm": 1e3 * max((face.departure for face in faces), default=0.0),
            "max_file_facet_error_mm": 1e3 * max((face.facet_error for face in faces), default=0.0),
        }


def _meshes_in(shape: Shape) -> Iterator[Mesh]:
    if isinstance(shape.solid, Mesh):
        yield shape.solid
    for cut in shape.cuts:
        yield from _meshes_in(cut)


@cache
def _versions() -> dict[str, str]:
    return {"mechcheck": version("mechcheck"), "mujoco": version("mujoco-core")}


def provenance(scene: Scene) -> dict[str, Any]:
    return {
        **_versions(),
        "scene": scene.name,
        "scene_sha256": scene.sha256,
        "params": dict(scene.params),
    }
