import textwrap

import pytest

import mechcheck


class Cell:
    """A folder for a scene and the files that it names."""

    def __init__(self, folder):
        self.folder = folder

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def load(self, text):
        return mechcheck.load(self.write("scene.yaml", "format: 1\n" + textwrap.dedent(text)))

    def run(self, text):
        return mechcheck.run(self.load(text), confirm=False)

    def refusal(self, text):
        """The one error, with its remedy."""
        with pytest.raises(mechcheck.SceneError) as caught:
            self.load(text)
        (error,) = (problem for problem in caught.value.problems if problem.severity == "error")
        return f"{error.message} {error.remedy}"


@pytest.fixture
def cell(tmp_path):
    return Cell(tmp_path)
