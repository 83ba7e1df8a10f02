"""The entries of `remarks`."""

from __future__ import annotations

from dataclasses import replace

from mechcheck.codes import CODES
from mechcheck.problems import Problem, problem
from mechcheck.scene.schema.top import RemarkForm
from mechcheck.scene.syntax.mistakes import printable

_SAYABLE = [code for code, entry in CODES.items() if entry.severity in ("doubt", "warning", "note")]


def read_remark(form: RemarkForm) -> Problem | None:
    remedy = "Use `not-modelled` for a doubt, `model-incomplete` for a warning, or `model-changed` for a note."
    code = form.code and form.code.among(_SAYABLE, "note, warning or doubt with the code", remedy)
    text, advice, node = (printable(w.text) if w and w.text else None for w in (form.text, form.remedy, form.node))
    where = replace(form.where, path=None)  # so that it is shown under its node
    return problem(code, text, remedy=advice, node=node, where=where) if code and text else None
