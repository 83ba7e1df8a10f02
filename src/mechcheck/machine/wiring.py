"""The wiring: what the machine does by itself when a signal changes, whoever commands it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

from mechcheck.machine.board import Board
from mechcheck.machine.travel import Waiting
from mechcheck.scene.program import Copy, Step, When


def copy(step: Copy, board: Board) -> None:
    value, kind = step.scale * board.read(step.source) + step.offset, board.signals[step.target].type
    board.write(step.target, float(value != 0) if kind == "bool" else float(round(value)) if kind == "int" else value)


class Wiring:
    """`run` starts a list of steps."""

    def __init__(self, wires: Sequence[Copy | When], board: Board, run: Callable[[Iterable[Step]], Waiting]) -> None:
        self._wires, self._board, self._run = wires, board, run
        self._seen: list[float | None] = [None] * len(wires)
        self._running: dict[int, Waiting] = {}
        self._is_updating = False

    def update(self) -> None:
        """Acts on every change since the last call, and lets the steps that are under way go on."""
        if self._is_updating:
            return
        self._is_updating = True
        try:
            # One wire may feed an earlier one. A ring that never settles goes on at the next call.
            for _ in self._wires:
                has_changed = self._look()
                for index, steps in list(self._running.items()):
                    if next(steps, True) is True:
                        del self._running[index]
                        has_changed = True
                if not has_changed:
                    break
        finally:
            self._is_updating = False

    def finish(self) -> Waiting:
        """Waits for the steps that are under way now."""
        under_way = list(self._running.values())
        while any(steps in under_way for steps in self._running.values()):
            yield

    def _look(self) -> bool:
        board, has_changed = self._board, False
        for index, wire in enumerate(self._wires):
            now = board.read(wire.source) if isinstance(wire, Copy) else all(map(board.holds, wire.conditions))
            if now == self._seen[index]:
                continue
            self._seen[index], has_changed = now, True
            if isinstance(wire, Copy):
                copy(wire, board)
            elif steps := wire.then if now else wire.otherwise:
                self._running[index] = self._run(steps)
        return has_changed
