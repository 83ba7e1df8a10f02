"""Every signal at every base step, and its extremes within the steps too."""

from __future__ import annotations

from array import array

import numpy as np

from mechcheck.poses import Floats


class Recording:
    def __init__(self, columns: int) -> None:
        self._columns = columns
        self._rows, self._within = array("d"), array("d")
        self._substeps: list[list[float]] = []

    def add_row(self, time: float, values: list[float]) -> None:
        if self._substeps:
            columns = list(zip(*self._substeps, strict=True))
            self._within.fromlist([time, *map(min, columns), time, *map(max, columns)])
            self._substeps = []
        self._rows.append(time)
        self._rows.fromlist(values)

    def add_substep(self, values: list[float]) -> None:
        self._substeps.append(values.copy())

    def table(self) -> Floats:
        """Shape (rows, 1 + columns): the time, then the signals."""
        table = np.array(self._rows).reshape(-1, 1 + self._columns)
        table.flags.writeable = False
        return table

    def within(self) -> Floats:
        """Two such rows for each step that was taken in parts: the lowest values in it, then the highest."""
        return np.array(self._within).reshape(-1, 1 + self._columns)
