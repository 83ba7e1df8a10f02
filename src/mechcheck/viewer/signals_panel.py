"""Every signal's value, plots of two of them, and forcing."""

from __future__ import annotations

import math

import numpy as np
import viser
from viser import uplot

from mechcheck.poses import Floats
from mechcheck.runs.live import KEPT_ROWS, LiveRun, Refused
from mechcheck.runs.watches import RESOLUTION
from mechcheck.viewer import markup
from mechcheck.viewer.desk import Desk, Shelf

COLOURS = ("#2f6db0", "#c77d14")
BUCKETS = 250
TELLING = (".IsTorque", ".GripForce", ".ContactForce", ".Position")


class SignalsPanel:
    def __init__(self, desk: Desk, tab: viser.GuiTabHandle) -> None:
        self._desk, self._tab, self._shelf = desk, tab, Shelf()
        self._plots: list[tuple[viser.GuiDropdownHandle[str], viser.GuiUplotHandle]] = []
        self._chosen: list[str] = []
        self._plotted: object = None
        self._table: viser.GuiHtmlHandle | None = None

    def rebuild(self) -> None:
        gui, run, keep = self._desk.gui, self._desk.session.run, self._shelf
        self._chosen = [choice.value for choice, _ in self._plots] or self._chosen
        keep.clear()
        self._plots, self._table, self._plotted = [], None, None
        with self._tab:
            if run is None or not run.board.signals:
                keep(gui.add_html(markup.words("There are no signals." if run else "Nothing is running.")))
                return
            names = list(run.board.signals)
            first = [name for name in (*self._chosen, *_telling(run)) if name in names]
            for number, (name, colour) in enumerate(zip(dict.fromkeys(first), COLOURS, strict=False), start=1):
                choice = keep(gui.add_dropdown(f"Plot {number}", names, initial_value=name))
                plot = gui.add_uplot(
                    (np.zeros(1), np.zeros(1)),
                    _series(colour, ""),
                    scales={"x": uplot.Scale(time=False)},
                    axes=(_axis(34), _axis(56)),
                    height=135,
                    padding=(10, 12, 0, 0),
                )
                self._plots.append((choice, keep(plot)))
            with keep(gui.add_folder("Force a signal")):
                self._signal = gui.add_dropdown("Signal", names, initial_value=first[0])
                self._value = gui.add_number("Value", 0.0, step=0.001)
                self._desk.buttons("", {"Force": self._force, "Release": self._release, "Release all": self._free})
            self._table = keep(gui.add_html(""))

    def refresh(self) -> None:
        if (run := self._desk.session.run) is None or self._table is None:
            return
        rows = [(name, "forced" * run.board.is_forced(name), run.shown(name)) for name in run.board.signals]
        self._table.content = markup.table(sorted(rows, key=lambda row: not row[1]), "mc-signals")
        names = [choice.value for choice, _ in self._plots]
        if self._plotted == (state := (id(run), run.time, names)):
            return
        self._plotted = state
        # viser's own range lags behind data that grow, so it is given, and moved on in strides.
        stride = KEPT_ROWS * run.timestep / 10
        end = stride * max(math.ceil(run.time / stride), 1)
        for name, (_, plot), colour in zip(names, self._plots, COLOURS, strict=False):
            times, values = thinned(*run.trace(name))
            finest = RESOLUTION[run.board.signals[name].unit]
            values = np.round(values / finest) * finest  # or the scale would blow rounding up to a cliff
            is_measured = run.is_measured(name)
            plot.scales = {"x": uplot.Scale(time=False, range=(max(end - 10 * stride, 0.0), end))}
            plot.series = _series(colour, run.board.signals[name].unit if is_measured else "not measured")
            plot.data = times, values if is_measured else np.full_like(values, np.nan)

    def _force(self) -> None:
        session, name = self._desk.session, self._signal.value
        session.live.force(name, self._value.value)
        session.notice = f"{name} is held at {session.live.shown(name)}."

    def _release(self) -> None:
        session, name = self._desk.session, self._signal.value
        if not session.live.board.is_forced(name):
            raise Refused(f"{name} is not forced.")
        session.live.release(name)
        session.notice = f"{name} is released."

    def _free(self) -> None:
        session = self._desk.session
        for name in session.live.board.ever_forced:
            session.live.release(name)
        session.notice = "No signal is forced."


def thinned(times: Floats, values: Floats) -> tuple[Floats, Floats]:
    """Keeps both ends, and the lowest and the highest of each stretch, so that no peak is lost."""
    size = -(-len(values) // BUCKETS)
    stretches = np.pad(values, (0, -len(values) % size), mode="edge").reshape(-1, size)
    starts = size * np.arange(len(stretches))
    kept = np.unique([0, len(values) - 1, *(starts + stretches.argmin(1)), *(starts + stretches.argmax(1))])
    return times[kept], values[kept]


def _axis(size: int) -> uplot.Axis:
    return uplot.Axis(size=size, font="11px sans-serif", grid={"width": 1}, ticks={"show": False})


def _series(colour: str, unit: str) -> tuple[uplot.Series, ...]:
    return uplot.Series(label="s"), uplot.Series(label=unit or "value", stroke=colour, width=1.5)


def _telling(run: LiveRun) -> list[str]:
    """All signals: first one that is expected something of, then one of force."""
    expected = [name for each in run.scene.expect if (name := getattr(each, "signal", None))]
    return [*expected[:1], *(n for end in TELLING for n in run.board.signals if n.endswith(end)), *run.board.signals]
