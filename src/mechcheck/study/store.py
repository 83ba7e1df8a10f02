"""Keeps each finished run at once, so that a study that is cut off goes on where it was."""

from __future__ import annotations

import hashlib
import json
import sqlite3
from dataclasses import asdict
from pathlib import Path

from mechcheck.loading import load
from mechcheck.study.cluster import build
from mechcheck.study.trial import Task, Trial

FILE = "runs.sqlite"
REPEATED = ("crashed", "hung")  # these may have been the machine's doing


class StoreError(Exception):
    """The message names the cause and what to do."""


def fingerprint(task: Task) -> str:
    """Of all that a run depends on but its parameters: the scene, the files that it uses, and the program."""
    scene = load(task.file, task.params)
    digest = hashlib.sha256(f"{build()} {scene.sha256} {sorted(scene.inputs.values())}".encode())
    # What a model's own files hold shows only in the nodes.
    nodes = repr([scene.nodes, scene.ties, sorted(map(sorted, scene.apart))])
    digest.update(nodes.replace(repr(scene.file), "").encode())
    return digest.hexdigest()


class Store:
    """Runs are found by all that they depend on, so those of another scene or version are kept but never used."""

    def __init__(self, folder: Path, fingerprint: str) -> None:
        self._fingerprint, self._path = fingerprint, folder / FILE
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._base = sqlite3.connect(self._path, timeout=0.5, isolation_level=None)
            self._base.executescript(
                "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;"
                "BEGIN EXCLUSIVE; CREATE TABLE IF NOT EXISTS runs (key TEXT PRIMARY KEY, trial TEXT); COMMIT;"
            )
        except (OSError, sqlite3.Error) as error:
            raise self._failure(error) from None

    def find(self, task: Task) -> Trial | None:
        try:
            row = self._base.execute("SELECT trial FROM runs WHERE key = ?", (self._key(task),)).fetchone()
        except sqlite3.Error as error:
            raise self._failure(error) from None
        trial = Trial(**json.loads(row[0])) if row else None
        return None if trial is None or trial.verdict in REPEATED else trial

    def keep(self, task: Task, trial: Trial) -> None:
        try:
            self._base.execute("REPLACE INTO runs VALUES (?, ?)", (self._key(task), json.dumps(asdict(trial))))
        except sqlite3.Error as error:
            raise self._failure(error) from None

    def close(self) -> None:
        self._base.close()

    def _key(self, task: Task) -> str:
        parts = self._fingerprint, sorted(task.params.items()), task.record, task.confirm
        return hashlib.sha256(repr(parts).encode()).hexdigest()

    def _failure(self, error: Exception) -> StoreError:
        if "locked" in str(error):
            return StoreError(f"Another study is using {self._path.parent}. Wait for it, or name another --out.")
        remedy = "Name another --out." if isinstance(error, OSError | sqlite3.OperationalError) else "Move it away."
        return StoreError(f"{self._path} cannot be used: {getattr(error, 'strerror', None) or error}. {remedy}")
