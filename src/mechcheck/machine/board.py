"""The present value of every signal, in its own unit."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from mechcheck.scene.model import Signal
from mechcheck.scene.program import Condition


class Board:
    """`values` is in column order. A forced signal shows its forced value to every reader."""

    def __init__(self, signals: Iterable[Signal]) -> None:
        self.signals = {signal.name: signal for signal in signals}
        self.column = {name: index for index, name in enumerate(self.signals)}
        self.values = [signal.initial for signal in self.signals.values()]
        self.commands: dict[str, Callable[[float], None]] = {}  # what writing each signal of a node does
        self.ever_forced: list[str] = []
        self._forced: dict[int, float] = {}
        self._beneath: dict[str, float] = {}

    def read(self, name: str) -> float:
        return self.values[self.column[name]]

    def holds(self, condition: Condition) -> bool:
        value = self.read(condition.signal)
        if condition.test == "is":
            return abs(value - condition.value) <= 1e-9 * max(1.0, abs(condition.value))
        return value > condition.value if condition.test == "above" else value < condition.value

    def is_forced(self, name: str) -> bool:
        return self.column[name] in self._forced

    def write(self, name: str, value: float) -> None:
        """While the signal is forced, the value waits for its release."""
        if self.is_forced(name):
            self._beneath[name] = value
        elif name in self.commands:
            self.commands[name](value)
        else:
            self.values[self.column[name]] = value

    def force(self, name: str, value: float) -> None:
        if not self.is_forced(name):
            self._beneath[name] = self.read(name)
        if name not in self.ever_forced:
            self.ever_forced.append(name)
        self._forced.pop(self.column[name], None)
        self.write(name, value)
        self._forced[self.column[name]] = value
        self.apply_forced()

    def release(self, name: str) -> None:
        if self._forced.pop(self.column[name], None) is not None:
            self.write(name, self._beneath.pop(name))

    def apply_forced(self) -> None:
        for column, value in self._forced.items():
            self.values[column] = value
