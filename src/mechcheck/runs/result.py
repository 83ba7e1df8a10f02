"""What a run found."""

from __future__ import annotations

import copy
import os
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, Literal, TextIO

import numpy as np

from mechcheck.poses import Floats
from mechcheck.problems import Problem
from mechcheck.report.story import Story
from mechcheck.runs import files

Verdict = Literal["works", "fails", "inconclusive", "invalid"]
RESULT_FORMAT = 1
SECTIONS: dict[str, Any] = {
    "signals": {},
    "pairs": [],
    "forced": [],
    "feed": {},
    "trust": {},
    "timing": {},
    "provenance": {},
}


@dataclass(frozen=True, kw_only=True)
class Outcome:
    """One expectation. `met` is None where it could not be judged; `time` [s] is when it failed."""

    text: str
    met: bool | None
    measured: float | None
    detail: str
    time: float | None = None
    line: int | None = None
    _peak: float = field(default=0.0, repr=False)  # the highest value, of a range that was kept


@dataclass(frozen=True, kw_only=True, eq=False)
class Result:
    """`signals` maps each name to its values at the instants in `time` [s], in the signal's own unit."""

    verdict: Verdict
    summary: str
    problems: tuple[Problem, ...] = field(default=(), repr=False)
    expectations: tuple[Outcome, ...] = field(default=(), repr=False)
    time: Floats = field(default_factory=lambda: np.zeros(0), repr=False)
    signals: Mapping[str, Floats] = field(default_factory=dict, repr=False)
    _sections: Mapping[str, Any] = field(default_factory=dict, repr=False)
    _story: Story | None = field(default=None, repr=False)

    def to_dict(self) -> dict[str, Any]:
        """The document that `result.json` holds."""
        return copy.deepcopy(
            {
                "format": RESULT_FORMAT,
                "verdict": self.verdict,
                "summary": self.summary,
                "expectations": [
                    {key: value for key, value in asdict(outcome).items() if key != "_peak"}
                    for outcome in self.expectations
                ],
                "problems": [asdict(entry) for entry in self.problems],
                **SECTIONS,
                **self._sections,
            }
        )

    def save(self, folder: str | os.PathLike[str]) -> None:
        """Writes `result.json`, `signals.csv` and `report.html`. If that fails, the folder stays as it was."""
        files.write_whole(self._writers(Path(folder)))

    def _writers(self, folder: Path) -> dict[Path, files.Writer]:
        return {
            folder / "signals.csv": partial(files.write_signals, self.time, self.signals),
            folder / "result.json": partial(files.write_json, self.to_dict()),
            folder / "report.html": self._write_report,
        }

    def _write_report(self, stream: TextIO) -> None:
        from mechcheck.report.page import report_html  # slow to import

        stream.write(report_html(self.to_dict(), self._story))
