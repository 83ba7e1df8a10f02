"""Lists the movable nodes, and places them by number."""

from __future__ import annotations

import numpy as np
import viser

from mechcheck.runs.dragging import offset_of
from mechcheck.viewer import markup
from mechcheck.viewer.desk import Desk, Shelf

HOW = "Drag these with the mouse; with Shift, those with xyz go up and down. Offsets are from their places in the file."
NONE = "Nothing can be dragged. Give a free part or a fixed node `movable: {}` in the file, and save it."


class MovePanel:
    def __init__(self, desk: Desk, tab: viser.GuiTabHandle) -> None:
        self._desk, self._tab, self._shelf = desk, tab, Shelf()
        self._places: viser.GuiHtmlHandle | None = None

    def rebuild(self) -> None:
        desk, keep, run = self._desk, self._shelf, self._desk.session.run
        keep.clear()
        self._places = None
        names = [name for name, node in run.scene.nodes.items() if node.movable] if run else []
        with self._tab:
            keep(desk.gui.add_html(markup.words(HOW if names else NONE if run else "Nothing is running.")))
            if names:
                self._places = keep(desk.gui.add_html(""))
                node = keep(desk.gui.add_dropdown("Node", names))
                offset = keep(desk.gui.add_vector3("Offset [mm]", (0.0, 0.0, 0.0), step=0.001))
                keep(desk.button("Put it there", lambda: desk.session.place(node.value, np.divide(offset.value, 1e3))))
                keep(desk.button("Put all back and reset", desk.session.put_back, color="gray"))

    def refresh(self) -> None:
        if (run := self._desk.session.run) is None or self._places is None:
            return
        rows = []
        for name, node in run.scene.nodes.items():
            if movable := node.movable:
                how = movable.axes + (f", {1e3 * movable.snap:g} mm grid" if movable.snap else "")
                rows.append((name, how, f"[{', '.join(f'{1e3 * value:z.2f}' for value in offset_of(run, name))}] mm"))
        self._places.content = markup.table(rows, "mc-places")
