"""The settings that Drake is tried with: `modulus` [Pa], `dissipation` [s/m], `margin` [m], `stiction_tolerance` [m/s].

Drake's manual prefers the lagged approximation, and the similar one where impacts matter. The third, SAP, lifts sliding
bodies and softens stiff contact; it is left out, and with it the near-rigid threshold of contacts.
"""

from mechcheck.lab.backends.contract import Settings

SIDES = 32  # of a round shape, as many as the lab's bore has

# For fits of some tens of µm, which Drake's defaults are not meant for.
STIFF: Settings = {
    "name": "lagged, stiff",
    "approximation": "lagged",
    # Keeps an edge's overlap to some µm. Ten times more makes light parts chatter.
    "modulus": 1e10,
    # Nothing rebounds faster than 1 / dissipation. More would add to the force on an edge that slides over a corner.
    "dissipation": 10.0,
    # Just enough to see bodies that start touching. A face acts at its centroid, which a margin moves off the edge
    # that bears; and in stiff contact the faces within a wide margin make the solver stop before it has converged.
    "margin": 1e-7,
    "stiction_tolerance": 1e-6,
    # Several times the points of polygons, which a flat face needs to resist twisting and tipping.
    "faces": "triangle",
    "sides": SIDES,
}

# The values of "Default Contact Parameters" in Drake's manual, with the margin that it recommends.
TRANSIENT: Settings = {
    "name": "similar, default",
    "approximation": "similar",
    "modulus": 1e7,
    "dissipation": 50.0,
    "margin": 1e-4,
    "stiction_tolerance": 1e-4,
    "faces": "polygon",
    "sides": SIDES,
}
