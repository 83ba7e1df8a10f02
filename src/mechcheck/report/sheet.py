"""What goes on the sheet to sign, which must fit one printed page."""

from __future__ import annotations

import hashlib
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from mechcheck.scene.model import Scene
from mechcheck.scene.program import SafetyFactor

# The most entries of each list. The report's later pages have them all.
ROOM = {"limits": 20, "pairs": 8, "masses": 18, "params": 18, "assumptions": 6, "caveats": 6, "inputs": 12}
FULL = 36  # lines, beyond which the type is set smaller


class Listed(NamedTuple):
    shown: Sequence[Any]
    more: int


def sheet_of(document: Mapping[str, Any], scene: Scene) -> dict[str, Any]:
    provenance = document["provenance"]
    lists = {
        "limits": sorted(document["limits"], key=_urgency),
        "pairs": sorted(document["pairs"], key=lambda pair: -pair["peak_normal_force_n"]),
        "masses": document["masses"],
        "params": list(provenance["params"].items()),
        "assumptions": document["assumptions"],
        "caveats": [each for each in document["problems"] if each["severity"] != "note"],
        "inputs": provenance["inputs"],
    }
    cut = {name: Listed(entries[: ROOM[name]], max(len(entries) - ROOM[name], 0)) for name, entries in lists.items()}
    weights = {"masses": 0.25, "params": 0.25, "caveats": 2, "pairs": 1.5, "assumptions": 1.5}
    lines = sum(len(each.shown) * weights.get(name, 1) for name, each in cut.items()) + len(document["summary"]) / 80
    rest = "".join(each["sha256"] for each in provenance["inputs"][ROOM["inputs"] :])
    return {
        **cut,
        "required": max((each.least for each in scene.expect if isinstance(each, SafetyFactor)), default=None),
        "rest_sha256": hashlib.sha256(rest.encode()).hexdigest(),
        "is_full": lines > FULL,
    }


def _urgency(limit: Mapping[str, Any]) -> tuple[bool, float]:
    """What the safety factor rests on comes first, unless it is all but idle."""
    share = float("inf") if limit["share"] is None else limit["share"]
    return share <= 1 and not (limit["in_safety_factor"] and share > 0.01), -share
