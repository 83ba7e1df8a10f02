"""Where axes must go for a tool to take a pose or follow a line, and how fast they may. It needs no engine.

To jog a tool: `chain = Chain(scene, "tcp")`, `chain.pose(q)`, and `solve(chain, ToolPose(position, rotation), q)`.
"""

from mechcheck.planning.chain import Chain, ToolPose
from mechcheck.planning.inverse import solve
from mechcheck.planning.refusals import Refusal

__all__ = ["Chain", "Refusal", "ToolPose", "solve"]
