"""Reads a report's data back, with no code of the product's."""

import base64
import json
import re
import zlib
from pathlib import Path

import numpy as np

import mechcheck

EXAMPLES = Path(mechcheck.__file__).parent / "examples"


def example(name, **params):
    return mechcheck.run(mechcheck.load(EXAMPLES / f"{name}.yaml", params), confirm=False)


def saved(result, folder):
    result.save(folder)
    return folder / "report.html"


def data_of(path):
    text = path.read_text(encoding="utf-8")
    data, blob = (re.search(rf'<script id="{name}"[^>]*>(.*?)</script>', text)[1] for name in ("data", "blob"))
    packed = np.frombuffer(zlib.decompress(base64.b64decode(blob)), np.uint8)

    def unpack(entry):
        if "array" not in entry:
            return entry
        size = int(entry["array"][1])
        planes = packed[entry["start"] :][: size * entry["length"]].reshape(size, -1)
        return np.frombuffer(planes.T.tobytes(), f"<{entry['array']}")

    return json.loads(data, object_hook=unpack)


def plot_of(data, title):
    plots = [*data["leading"], *(plot for group in data["groups"] for plot in group["plots"])]
    return next(plot for plot in plots if plot["title"] == title)


def touches_at(data, time):
    """Each is (on, by, point in the world, force, sliding)."""
    from scipy.spatial.transform import Rotation

    (reel,) = data["replay"]["reels"]
    frame = np.searchsorted(reel["times"], time - 1e-9)
    first = reel["counts"][:frame].sum()
    for k in range(first, first + reel["counts"][frame]):
        link = reel["links"][reel["linkOf"][reel["on"][k]]]
        turn, position = link["turn"].reshape(4, -1)[:, frame], link["position"].reshape(3, -1)[:, frame]
        point = (
            Rotation.from_quat(turn.astype(float)).apply(reel["point"].reshape(3, -1)[:, k].astype(float)) + position
        )
        names = reel["nodes"][reel["on"][k]], reel["nodes"][reel["by"][k]]
        yield *names, point, reel["force"].reshape(3, -1)[:, k], bool(reel["sliding"][k])
