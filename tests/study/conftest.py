import shutil
from contextlib import closing

import pytest
from scenes import CASES

from mechcheck.study import pool


@pytest.fixture(scope="module")
def _workers():
    with closing(pool.LocalPool(2)) as workers:
        yield workers


@pytest.fixture
def shared_workers(_workers, monkeypatch):
    """Spares each command the start of its own processes. They have another folder, so paths must be absolute."""

    class Lent:
        size, submit = _workers.size, staticmethod(_workers.submit)

        def __init__(self, *arguments):
            pass

        def close(self):
            pass

    monkeypatch.setattr(pool, "LocalPool", Lent)


@pytest.fixture
def study_of(tmp_path):
    """Writes a study of the pinch, which holds while 2 × friction × force is more than the pull."""
    shutil.copy(CASES / "pinch.yaml", tmp_path)

    def write(text, name="study"):
        (tmp_path / f"{name}.yaml").write_text(f"format: 1\nscene: pinch.yaml\nset: {{hold: 0.3}}\n{text}\n")
        return tmp_path / f"{name}.yaml"

    return write
