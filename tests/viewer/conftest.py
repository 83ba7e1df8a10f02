import textwrap

import pytest

import mechcheck
from mechcheck.viewer.session import Session


@pytest.fixture
def session_of(tmp_path):
    def session_of(text):
        path = tmp_path / "scene.yaml"
        path.write_text(text if "format:" in text else "format: 1\n" + textwrap.dedent(text), encoding="utf-8")
        return Session(path, lambda: mechcheck.load(path))

    return session_of
