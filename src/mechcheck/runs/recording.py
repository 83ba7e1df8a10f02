"""Every signal at every base step, and its extremes within the steps too."""

from __future__ import annotations

from array import array

import numpy as np

from mechcheck.poses import Floats


class Recording:
    def __init__(self, columns: int) -> None:
        self._columns = columns
        self._rows = array("d")
        self._low, self._high = np.full(columns, np.inf), np.full(columns, -np.inf)

    def add_row(self, time: float, values: list[float]) -> None:
        self._rows.append(time)
        self._rows.fromlist(values)

    def add_substep(self, values: list[float]) -> None:
        np.minimum(self._low, values, out=self._low)
        np.maximum(self._high, values, out=self._high)

    def table(self) -> Floats:
        """Shape (rows, 1 + columns): the time, then the signals."""
        table = np.array(self._rows).reshape(-1, 1 + self._columns)
        table.flags.writeable = False
        return table

    def extremes(self, table: Floats) -> tuple[Floats, Floats]:
        return np.minimum(self._low, table[:, 1:].min(axis=0)), np.maximum(self._high, table[:, 1:].max(axis=0))
