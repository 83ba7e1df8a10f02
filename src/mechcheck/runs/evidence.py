"""The parts of a result that say what the verdict rests on."""

from __future__ import annotations

from collections.abc import Sequence
from importlib.metadata import version
from typing import TYPE_CHECKING, Any

from mechcheck.problems import Problem
from mechcheck.scene.model import Scene

if TYPE_CHECKING:
    from mechcheck.machine.station import Station


def touched_pairs(stations: Sequence[Station]) -> tuple[list[dict[str, Any]], list[Problem]]:
    """The numbers that each pair which touched really had, and what there is to say about them."""
    entries, problems = [], []
    for station in stations:
        assembly = station.world.assembly
        for bodies, time in station.log.first.items():
            a, b = (assembly.surface_of[body] for body in bodies)
            law = assembly.pairs.pairing.law(a, b)
            problems += assembly.pairs.pairing.problems(a, b)
            entries.append(
                {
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
                    "why": law.why,
                    "source": law.source,
                    "first_touch_s": round(time, 9),
                    "peak_normal_force_n": station.log.peak[bodies],
                }
            )
    return entries, problems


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
                "pieces": len(world.assembly.geoms),
            }
            for world in worlds
        ],
    }


def provenance(scene: Scene) -> dict[str, Any]:
    return {
        "mechcheck": version("mechcheck"),
        "mujoco": version("mujoco-core"),
        "scene": scene.name,
        "scene_sha256": scene.sha256,
        "params": dict(scene.params),
    }
