"""The files that reading a scene asks for, whether or not they turn out to be sound."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

_asked_for: ContextVar[set[Path] | None] = ContextVar("asked_for", default=None)


@contextmanager
def collecting() -> Iterator[set[Path]]:
    files: set[Path] = set()
    token = _asked_for.set(files)
    try:
        yield files
    finally:
        _asked_for.reset(token)


def noted(path: Path) -> Path:
    if (files := _asked_for.get()) is not None:
        files.add(path)
    return path
