"""Does this one operation work mechanically, and by what margin?

The names exported here are the whole Python interface; the modules below may change with any release.
"""

from mechcheck.loading import load
from mechcheck.problems import Problem, SceneError
from mechcheck.runs.result import Result
from mechcheck.runs.runner import run
from mechcheck.runs.simulation import Simulation
from mechcheck.scene.contact_params import ContactParams
from mechcheck.scene.model import Scene
from mechcheck.scene.profiles import Profile

__all__ = ["ContactParams", "Problem", "Profile", "Result", "Scene", "SceneError", "Simulation", "load", "run"]
