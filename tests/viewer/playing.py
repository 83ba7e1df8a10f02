from pathlib import Path

import mechcheck
from mechcheck.viewer.pacing import FRAME

EXAMPLES = Path(mechcheck.__file__).parent / "examples"


def example(name):
    return (EXAMPLES / f"{name}.yaml").read_text(encoding="utf-8")


def play(session, seconds):
    """For that much simulated time, or until the session pauses."""
    end = session.run.time + seconds
    session.play()
    while session.playing and session.run.time < end:
        session.frame(FRAME)
    assert session.run, session.standing().summary


def codes(session):
    return {problem.code for problem in session.standing().problems}
