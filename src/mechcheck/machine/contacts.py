"""Who presses on whom, and since when."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from mechcheck.engine.world import World

BREAK = 0.05  # [s] apart for less than this, two bodies count as still in the same encounter


class Obstacle(NamedTuple):
    """`against` presses on `node` with `force` [N], and has since the time `since` [s]."""

    node: str
    against: str
    force: float
    since: float


class ContactLog:
    """By pair of bodies: `first` is when they first pressed on each other, and `peak` their largest normal force."""

    def __init__(self, world: World) -> None:
        self._world = world
        self.first: dict[tuple[int, int], float] = {}
        self.peak: dict[tuple[int, int], float] = {}
        self._since: dict[tuple[int, int], float] = {}
        self._last: dict[tuple[int, int], float] = {}

    def update(self, time: float) -> None:
        for a, b, load, _, _, _ in self._world.touches:
            if load > 0.0:
                pair = a, b
                if time - self._last.get(pair, -math.inf) > BREAK:
                    self._since[pair] = time
                    self.first.setdefault(pair, time)
                self._last[pair] = time
                if load > self.peak.get(pair, 0.0):
                    self.peak[pair] = load

    def rewind(self) -> None:
        """Dates all that has touched so far to time 0."""
        for times in (self.first, self._since, self._last):
            times.update(dict.fromkeys(times, 0.0))

    def last_touched(self, inside: Any) -> tuple[str, float] | None:
        """The node outside the mask `inside` that pressed on it last, and when."""
        outer = [(time, a if inside[b] else b) for (a, b), time in self._last.items() if inside[a] != inside[b]]
        return (self._world.assembly.node_of[max(outer)[1]], max(outer)[0]) if outer else None

    def obstacle(self, inside: Any, ignored: Any = None) -> Obstacle | None:
        """What presses hardest on the bodies in the mask `inside`, from outside it and outside the mask `ignored`."""
        names, found = self._world.assembly.node_of, None
        for a, b, load, *force in self._world.touches:
            mine, other = (a, b) if inside[a] else (b, a)
            if load > 0.0 and inside[mine] and not inside[other] and (ignored is None or not ignored[other]):
                size = math.hypot(*force)
                if found is None or size > found.force:
                    found = Obstacle(names[mine], names[other], size, self._since[a, b])
        return found
