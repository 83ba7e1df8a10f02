"""Does this one operation work mechanically, and by what margin?

The names exported here are the whole Python interface; the modules below may change with any release.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mechcheck.loading import load
    from mechcheck.problems import Problem, SceneError
    from mechcheck.runs.controller import Controller
    from mechcheck.runs.result import Result
    from mechcheck.runs.runner import run
    from mechcheck.runs.simulation import Simulation
    from mechcheck.scene.contact_params import ContactParams
    from mechcheck.scene.model import Scene
    from mechcheck.scene.profiles import Profile

__all__ = [
    "ContactParams",
    "Controller",
    "Problem",
    "Profile",
    "Result",
    "Scene",
    "SceneError",
    "Simulation",
    "load",
    "run",
]

# Each is imported when it is first asked for, so that a program pays only for what it uses.
_HOMES = {
    "ContactParams": "scene.contact_params",
    "Controller": "runs.controller",
    "Problem": "problems",
    "Profile": "scene.profiles",
    "Result": "runs.result",
    "Scene": "scene.model",
    "SceneError": "problems",
    "Simulation": "runs.simulation",
    "load": "loading",
    "run": "runs.runner",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'mechcheck' has no attribute {name!r}")
        return getattr(import_module(f"mechcheck.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return sorted(__all__)
