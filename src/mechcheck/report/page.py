"""Puts a report together. The text is plain HTML, so it can be read and printed without its script."""

from __future__ import annotations

import base64
import hashlib
import math
import re
from collections.abc import Mapping
from pathlib import Path, PureWindowsPath
from typing import Any

import jinja2
from markupsafe import Markup, escape

from mechcheck.machine.program import MAX_SPANS
from mechcheck.machine.wording import amount, figure, shown_factor
from mechcheck.report.blob import Blob
from mechcheck.report.depth import insertions
from mechcheck.report.limits import limits_by_signal
from mechcheck.report.moment import blamed, moment_of
from mechcheck.report.plots import Plotter
from mechcheck.report.replay import replay_of
from mechcheck.report.sheet import sheet_of
from mechcheck.report.steps import timeline
from mechcheck.report.story import Story
from mechcheck.report.stretches import stretches

HERE = Path(__file__).parent


def report_html(document: Mapping[str, Any], story: Story | None, margin: Mapping[str, Any] | None = None) -> str:
    """`document` is that of `result.json`. A scene that was not simulated has no `story`.

    `margin` is the document of `mechcheck margin`, for a report that it writes.
    """
    script = (HERE / "static" / "report.js").read_text(encoding="utf-8")
    shown = _shown(story, document) if story and story.footage else None
    return render(
        "report.html",
        result=document,
        shown=shown,
        margin=margin,
        sheet=sheet_of(document, story.scene) if story else None,
        names=set(story.scene.nodes) if story else set(),
        script=Markup(script),
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def render(template: str, **values: Any) -> str:
    """Whatever is not `Markup` is escaped."""
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(HERE / "templates"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    # A report is sent to others, who have no use for the sender's folders.
    environment.filters |= {"figure": figure, "prose": _prose, "file_name": lambda path: PureWindowsPath(path).name}
    environment.filters |= {"amount": amount, "factor": shown_factor, "stretches": stretches}
    environment.filters["to_hundredth_of"] = lambda value, span: (
        f"{round(value, 2 - math.floor(math.log10(span or 1))) + 0.0:.9g}"
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "allow_nan": False}
    style = Markup((HERE / "static" / "report.css").read_text(encoding="utf-8"))
    return environment.get_template(template).render(style=style, **values)


def _prose(text: str) -> Markup:
    return Markup(re.sub("`([^`]+)`", r"<code>\1</code>", str(escape(text))))


def _mark(found: Mapping[str, Any]) -> dict[str, Any]:
    severity = "allowed" if found.get("allowed") else found["severity"]
    return {key: found[key] for key in ("time", "code", "node")} | {"severity": severity}


def _shown(story: Story, document: Mapping[str, Any]) -> dict[str, Any]:
    blob, limits, inserted = Blob(), limits_by_signal(story), insertions(story)
    moment = moment_of(story, document, inserted)
    plotter = Plotter(story, document, limits, blob)
    replay, notes = replay_of(story, moment.time, inserted, blob)
    marks = [found for found in document["problems"] if found["time"] is not None and found["severity"] != "note"]
    data = {
        "duration": story.duration,
        "moment": {"time": moment.time, "caption": moment.caption, "blamed": blamed(story, document)},
        "steps": timeline(story),
        "marks": [_mark(found) for found in marks],
        "leading": plotter.leading(inserted, moment.signal),
        "groups": plotter.by_node(),
        "replay": replay,
    }
    if plotter.is_thinned:
        notes.append("Long plots keep the highest and lowest value of each short stretch, and so every peak.")
    if len(story.spans) == MAX_SPANS:
        notes.append(f"Only the program's first {MAX_SPANS} steps are marked.")
    return {"data": data, "blob": blob.text(), "notes": notes}
