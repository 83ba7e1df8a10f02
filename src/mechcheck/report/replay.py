"""The 3D replay's data, in millimetres: figures, their motion, and the contacts."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from mechcheck.machine.film import Footage
from mechcheck.poses import Floats, Pose
from mechcheck.report.blob import Blob
from mechcheck.report.depth import LEAST_DEPTH, Insertion
from mechcheck.report.story import Story
from mechcheck.scene.model import Region
from mechcheck.scenery import MAX_TRIANGLES, Figure, figures_of, link_from_node, surface_of_piece

MAX_NUMBERS = 2_000_000  # for the motion and contacts of all regions
CLOSE_UP = 200  # frames on each side of the opening moment that are always kept
MOST_POINTS = 12  # between two nodes in one frame


def replay_of(
    story: Story, moment: float, inserted: Sequence[Insertion], blob: Blob
) -> tuple[dict[str, Any], list[str]]:
    """The data, and a sentence for each way in which it shows less than the run had."""
    scene, figures = story.scene, figures_of(story.scene)
    simulated = {name for footage in story.footage for name in footage.nodes}
    merged = [_merged(footage) for footage in story.footage]
    reels = [_within_budget(footage, moment, MAX_NUMBERS // len(merged)) for footage in merged]
    pieces = _pieces(story)

    def placed(name: str) -> Pose:
        return link_from_node(scene, name) if name in simulated else scene.world_from_node(name)

    def mesh(name: str, vertices: Floats, triangles: Any) -> dict[str, Any]:
        return {
            "node": name,
            "link": scene.link(name) if name in simulated else None,
            "vertices": blob.add(1e3 * placed(name).apply(vertices)),
            "triangles": blob.add(triangles, "i4"),
        }

    data = {
        "parents": [[name, node.parent] for name, node in scene.nodes.items()],
        "parts": [name for name, node in scene.nodes.items() if node.free and name in simulated],
        "figures": [
            mesh(f.node, f.vertices, f.triangles) | {"colour": f.colour, "simulated": f.node in simulated}
            for f in figures
        ],
        "pieces": [
            mesh(name, np.vstack([vertices for vertices, _ in own]), np.vstack([triangles for _, triangles in own]))
            | {"sizes": blob.add([(len(vertices), len(triangles)) for vertices, triangles in own], "i4")}
            for name, own in pieces.items()
        ],
        "reels": [_reel(footage, blob) for footage in reels],
        "riders": _riders(story, figures, blob),
        "boxes": [_box(story, region, figures) for region in scene.regions if region.nodes[0] in simulated],
        "section": _section(inserted, moment),
    }
    notes = []
    if gaps := [float(np.diff(footage.times).max()) for footage in reels if footage.is_thinned]:
        notes.append(f"The replay leaves out frames, so that they are up to {1e3 * max(gaps):.3g} ms apart.")
    if any(len(fewer.touches) < len(footage.touches) for fewer, footage in zip(merged, story.footage, strict=True)):
        notes.append(f"Where two nodes touch at more than {MOST_POINTS} points, neighbours are drawn as one.")
    if error := max((figure.simplified for figure in figures), default=0.0):
        notes.append(f"Large meshes are drawn up to {1e3 * error:g} mm off. The simulation used them as they are.")
    if (shown := sum(map(len, pieces.values()))) < len(story.pieces):
        notes.append(f"Only {shown} of the {len(story.pieces)} collision pieces are drawn.")
    return data, notes


def _pieces(story: Story) -> dict[str, list[tuple[Floats, Any]]]:
    pieces: dict[str, list[tuple[Floats, Any]]] = defaultdict(list)
    budget = MAX_TRIANGLES
    for name, piece in story.pieces:
        vertices, triangles = surface_of_piece(piece)
        if (budget := budget - len(triangles)) < 0:
            break
        pieces[name].append((vertices, triangles))
    return pieces


def _merged(footage: Footage) -> Footage:
    """Keeps the strongest points between each two nodes, and adds each other one to the nearest of them."""
    touches, size, frame_of = footage.touches.copy(), len(footage.nodes), footage.frame_of
    keys = (frame_of * size + touches["on"]) * size + touches["by"]
    order = np.lexsort((-touches["load"], keys))
    _, starts, counts = np.unique(keys[order], return_index=True, return_counts=True)
    kept = np.ones(len(touches), dtype=bool)
    for start, count in zip(starts[counts > MOST_POINTS], counts[counts > MOST_POINTS], strict=True):
        strong, weak = np.split(order[start : start + count], [MOST_POINTS])
        apart = np.linalg.norm(touches["point"][weak, None] - touches["point"][strong], axis=2)
        for field in ("force", "load"):
            np.add.at(touches[field], strong[apart.argmin(axis=1)], touches[field][weak])
        kept[weak] = False
    return replace(footage, touches=touches[kept], counts=np.bincount(frame_of[kept], minlength=len(footage.times)))


def _within_budget(footage: Footage, moment: float, budget: int) -> Footage:
    stride = -(-(len(footage.times) * (3 + 7 * len(footage.links)) + 10 * len(footage.touches)) // budget)
    if stride <= 1:
        return footage
    kept, middle = footage.heaviest(stride), int(np.searchsorted(footage.times, moment))
    kept[max(middle - CLOSE_UP, 0) : middle + CLOSE_UP] = True
    return footage.only(kept)


def _reel(footage: Footage, blob: Blob) -> dict[str, Any]:
    """Each array goes coordinate by coordinate, since that compresses best."""
    from scipy.spatial.transform import Rotation  # slow to import

    poses, touches = np.nan_to_num(footage.poses.astype(float)).transpose(1, 0, 2), footage.touches
    rotations = poses[..., :9].reshape(-1, 3, 3)
    rotations[~(np.linalg.det(rotations) > 0.5)] = np.eye(3)  # after a numerical fault
    turns = Rotation.from_matrix(rotations).as_quat() if len(rotations) else np.zeros((0, 4))
    turns = turns.reshape(len(poses), len(footage.times), 4)
    return {
        "times": blob.add(footage.times, "f8"),
        "links": [
            {"name": name, "position": blob.add(1e3 * pose[:, 9:].T), "turn": blob.add(turn.T)}
            for name, pose, turn in zip(footage.links, poses, turns, strict=True)
        ],
        "nodes": footage.nodes,
        "linkOf": footage.link_of,
        "counts": blob.add(footage.counts, "i4"),
        **{field: blob.add(touches[field].astype(int), "i4") for field in ("on", "by", "sliding")},
        "point": blob.add(1e3 * touches["point"].T),
        "force": blob.add(touches["force"].T),
        "load": blob.add(touches["load"]),
    }


def _riders(story: Story, figures: Sequence[Figure], blob: Blob) -> dict[str, Any] | None:
    """Each frame has `counts` of the entries, and each entry is a rider's index with its position."""
    if story.riders is None:
        return None
    from scipy.spatial.transform import Rotation  # slow to import

    frames = story.riders.frames
    index_of = {rider: index for index, rider in enumerate(dict.fromkeys(r for _, own, _ in frames for r in own))}
    figure_of = {story.scene.nodes[figure.node].kind: index for index, figure in enumerate(figures)}
    turns = Rotation.from_matrix([rider.rotation for rider in index_of]).as_quat() if index_of else np.zeros((0, 4))
    return {
        "figure": blob.add([figure_of[rider.part.kind] for rider in index_of], "i4"),
        "turn": blob.add(turns.T),
        "times": blob.add([time for time, _, _ in frames], "f8"),
        "counts": blob.add([len(own) for _, own, _ in frames], "i4"),
        "rider": blob.add([index_of[rider] for _, own, _ in frames for rider in own], "i4"),
        "position": blob.add(1e3 * np.vstack([positions for _, _, positions in frames]).T),
    }


def _box(story: Story, region: Region, figures: Sequence[Figure]) -> dict[str, Any]:
    """The one that the region gives, or else the bounds of its shapes as they are authored."""
    scene = story.scene
    frame = scene.world_from_node(region.node) if region.node else Pose()
    if region.box:
        center, size = np.array(region.box.center), np.array(region.box.size)
    else:
        own = [scene.world_from_node(f.node).apply(f.vertices) for f in figures if f.node in region.nodes]
        points = (np.vstack(own or [np.array(frame.position)]) - frame.position) @ frame.matrix
        center, size = (points.min(axis=0) + points.max(axis=0)) / 2, np.ptp(points, axis=0)
    w, *turn = frame.rotation
    return {
        "center": (1e3 * frame.apply(center)).tolist(),
        "turn": [*turn, w],
        "size": (1e3 * size).tolist(),
        "shown": region.show_box,
    }


def _section(inserted: Sequence[Insertion], moment: float) -> dict[str, Any] | None:
    """A cut through a part that is inside something at that moment, in the plane in which the walls push it."""
    for each in inserted:
        if each.met <= moment <= each.times[-1] + 1e-9 and each.depth.max() >= LEAST_DEPTH:
            scores = 2 * np.abs(each.direction) + np.abs(each.across) - (0.0, 0.01, 0.0)
            return {"axis": int(scores.argmin()), "through": each.part}
    return None
