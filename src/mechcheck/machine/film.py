"""Where everything was and what touched, in every part of every step: the stuff of a replay."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

import numpy as np

from mechcheck.poses import Floats

if TYPE_CHECKING:
    from mechcheck.engine.world import World

BATCH = 256  # frames that are packed at once
MAX_BYTES = 48 << 20  # past this, only every second frame is kept
SLIDING = 1e-4  # [m/s]
# `by` pushes `on` with `force` (world frame), of which `load` is normal. `point` is in the frame of the link of `on`.
TOUCH = np.dtype([("on", "i4"), ("by", "i4"), ("point", "f4", 3), ("force", "f4", 3), ("load", "f4"), ("sliding", "?")])
_FIELDS = {"base": 1, "tip": 1, "point": 3, "normal": 3, "friction": 3, "load": 1, "resulting_slip": 1}


@dataclass(frozen=True, eq=False)
class Footage:
    """`poses` (frames, links, 12) has a rotation by rows, then a position. Each frame has `counts` of the `touches`.

    Those name their two sides by an index of `nodes`, and `link_of` gives each one's index of `links`, or −1.
    """

    links: tuple[str, ...]
    nodes: tuple[str, ...]
    link_of: tuple[int, ...]
    times: Floats
    poses: Any
    counts: Any
    touches: Any
    is_thinned: bool = False

    @property
    def frame_of(self) -> Any:
        """For each touch."""
        return np.repeat(np.arange(len(self.times)), self.counts)

    def heaviest(self, stride: int) -> Any:
        """A mask of the first and last frame, and of the one with the most force in each `stride`."""
        count = len(self.times)
        loads = np.bincount(self.frame_of, self.touches["load"], -(-count // stride) * stride).astype(float)
        loads[count:] = -1.0
        kept = np.zeros(count, dtype=bool)
        kept[loads.reshape(-1, stride).argmax(axis=1) + np.arange(0, count, stride)] = kept[0] = kept[-1] = True
        return kept

    def only(self, kept: Any) -> Footage:
        return replace(
            self,
            times=self.times[kept],
            poses=self.poses[kept],
            counts=self.counts[kept],
            touches=self.touches[np.repeat(kept, self.counts)],
            is_thinned=self.is_thinned or not kept.all(),
        )


def _joined(parts: list[Footage]) -> Footage:
    arrays: dict[str, Any] = {
        name: np.concatenate([getattr(part, name) for part in parts])
        for name in ("times", "poses", "counts", "touches")
    }
    return replace(parts[0], **arrays, is_thinned=any(part.is_thinned for part in parts))


class Film:
    """Its first frame is the present state, at time 0."""

    def __init__(self, world: World) -> None:
        self._world, assembly = world, world.assembly
        scene = assembly.built.scene
        self._links = tuple(name for name in world.region.nodes if scene.nodes[name].moves)
        links = [scene.link(name) if name else None for name in assembly.node_of]
        self._link_of = np.array([self._links.index(link) if link else -1 for link in links])
        self._bodies = [*(assembly.body_of[link] for link in self._links), 0]
        # A force is shown on the free part, or else on what moves.
        self._rank = np.array([0 if link is None else 1 + scene.nodes[link].free for link in links])
        layout = world.stepper.contacts.dtype
        # As plain numbers, since NumPy would copy records field by field.
        self._contacts = world.stepper.step.last.view(np.float64).reshape(-1, layout.itemsize // 8)
        self._columns = np.array([layout.fields[name][1] // 8 + k for name, n in _FIELDS.items() for k in range(n)])
        self._packed: list[Footage] = []
        self._frames: list[tuple[float, Floats, Any]] = []
        self._before, self._stride, self._bytes = assembly.poses.copy(), 1, 0
        self.add(0.0)

    def add(self, time: float) -> None:
        if len(self._frames) == BATCH:
            self._pack()
        contacts = self._contacts[: self._world.stepper.contact_count].take(self._columns, 1)
        self._frames.append((time, self._world.assembly.poses.copy(), contacts))

    def footage(self) -> Footage:
        return _joined([*self._packed, self._developed()])

    def _pack(self) -> None:
        batch = self._developed()
        self._before, self._frames = self._frames[-1][1], []
        self._packed.append(batch if self._stride == 1 else batch.only(batch.heaviest(self._stride)))
        self._bytes += _size(self._packed[-1])
        if self._bytes > MAX_BYTES:
            whole = _joined(self._packed)
            self._packed = [whole.only(whole.heaviest(2))]
            self._stride, self._bytes = min(2 * self._stride, BATCH), _size(self._packed[0])

    def _developed(self) -> Footage:
        times, poses, contacts = zip(*self._frames, strict=True)
        frames = np.repeat(np.arange(len(times)), [len(rows) for rows in contacts])
        rows = np.concatenate(contacts)
        bears = rows[:, 11] > 0.0
        frames, rows = frames[bears], rows[bears]
        base, tip = self._world.assembly.geoms["body"][np.ascontiguousarray(rows[:, :2]).view(np.int64)].T
        on_tip = (self._rank[tip] > self._rank[base]) | ((self._rank[tip] == self._rank[base]) & (tip > base))
        touches = np.zeros(len(rows), TOUCH)
        touches["on"], touches["by"] = np.where(on_tip, tip, base), np.where(on_tip, base, tip)
        touches["force"] = (rows[:, 5:8] * rows[:, 11:12] + rows[:, 8:11]) * np.where(on_tip, 1, -1)[:, None]
        touches["load"], touches["sliding"] = rows[:, 11], rows[:, 12] > SLIDING
        # A step's points are where the bodies were when it began.
        placed = np.array([self._before, *poses])[:, self._bodies]
        start = placed[frames, self._link_of[touches["on"]]]
        touches["point"] = np.einsum("nij,ni->nj", start[:, :9].reshape(-1, 3, 3), rows[:, 2:5] - start[:, 9:])
        return Footage(
            links=self._links,
            nodes=tuple(self._world.assembly.node_of),
            link_of=tuple(self._link_of.tolist()),
            times=np.array(times),
            poses=placed[1:, :-1].astype(np.float32),
            counts=np.bincount(frames, minlength=len(times)).astype(np.int32),
            touches=touches,
        )


def _size(footage: Footage) -> int:
    return int(footage.times.nbytes + footage.poses.nbytes + footage.counts.nbytes + footage.touches.nbytes)
