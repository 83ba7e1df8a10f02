"""The entries of `allow`."""

from __future__ import annotations

from collections.abc import Collection

from mechcheck.codes import CODES
from mechcheck.scene.model import Allowance
from mechcheck.scene.resolve.axes import Axes
from mechcheck.scene.resolve.grips import Grips
from mechcheck.scene.resolve.tree import Tree
from mechcheck.scene.schema.top import AllowanceForm
from mechcheck.scene.syntax.mistakes import listed

_FAILURES = [code for code, entry in CODES.items() if entry.severity == "failure"]


def read_allowance(
    form: AllowanceForm, tree: Tree, axes: Axes, grips: Grips, tools: Collection[str]
) -> Allowance | None:
    """`tools` are the nodes that tool moves name."""
    code = None
    if form.code and form.code.text in CODES and form.code.text not in _FAILURES:
        message = (
            f"Only a failure can be allowed, and `{form.code.text}` is of severity {CODES[form.code.text].severity}."
        )
        form.code.refuse(message, f"Remove it, or use {listed(_FAILURES)}.")
    elif form.code:
        code = form.code.among(_FAILURES, "failure code")
    # An allowance at a node that never raises its code would match nothing.
    if code in ("grip-slip", "grip-empty", "part-dropped"):
        node = grips.find(form.node)
    elif code == "axis-overload" or (
        code == "move-timeout" and form.node and form.node.text not in {*grips.all, *tools}
    ):
        node = axes.find(form.node)
    else:
        node = tree.find(form.node)
    return Allowance(code=code, node=node) if code else None
