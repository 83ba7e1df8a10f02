"""A recording of any length in a fixed amount of memory, with every peak."""

from __future__ import annotations

import numpy as np

from mechcheck.poses import Floats
from mechcheck.runs.recording import Recording

MOST_NUMBERS = 1_500_000  # in each of its three tables: 36 MB in all
FEWEST_ROWS = 1000


class BoundedRecording(Recording):
    """Row 0 is the start. Each later row ends a stretch of `stride` steps, whose extremes are kept beside it.

    When the table is full, neighbouring stretches are joined and `stride` doubles.
    """

    def __init__(self, first: list[float]) -> None:
        super().__init__(len(first))
        rows = max(MOST_NUMBERS // (1 + len(first)), FEWEST_ROWS) // 2 * 2 + 1
        self._last, self._low, self._high = (np.empty((rows, 1 + len(first))) for _ in range(3))
        self._last[0] = 0.0, *first
        self.stride = 1
        self._row, self._filled = 0, 1  # the newest row, and the steps that it has so far

    def add_row(self, time: float, values: list[float]) -> None:
        is_new = self._filled == self.stride
        if is_new:
            if self._row == len(self._last) - 1:
                self._join()
            self._row, self._filled = self._row + 1, 0
        last, low, high = self._last[self._row], self._low[self._row], self._high[self._row]
        last[0], last[1:] = time, values
        if is_new:
            low[:] = high[:] = last
        else:
            np.minimum(low, last, out=low)
            np.maximum(high, last, out=high)
        if self._substeps:
            parts, self._substeps = np.array(self._substeps), []
            np.minimum(low[1:], parts.min(axis=0), out=low[1:])
            np.maximum(high[1:], parts.max(axis=0), out=high[1:])
        self._filled += 1

    def table(self) -> Floats:
        table = self._last[: self._row + 1].copy()
        table.flags.writeable = False
        return table

    def within(self) -> Floats:
        """Two rows for each stretch in which anything changed: the lowest values in it, then the highest."""
        low, high = self._low[1 : self._row + 1], self._high[1 : self._row + 1]
        changed = (low[:, 1:] != high[:, 1:]).any(axis=1)
        both = np.stack([low[changed], high[changed]], axis=1)
        both[:, 0, 0] = both[:, 1, 0]
        return both.reshape(-1, 1 + self._columns)

    def _join(self) -> None:
        self._row //= 2
        kept = slice(1, self._row + 1)
        self._last[kept] = self._last[2::2]
        self._low[kept] = np.minimum(self._low[1::2], self._low[2::2])
        self._high[kept] = np.maximum(self._high[1::2], self._high[2::2])
        self.stride *= 2
