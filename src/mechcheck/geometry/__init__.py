"""Authored solids as convex pieces for collisions, and their mass properties."""

from mechcheck.geometry.idle import idle_cuts
from mechcheck.geometry.mass import MassProperties, mass_properties
from mechcheck.geometry.meshes.loss import hull_loss
from mechcheck.geometry.meshes.source import has_mesh
from mechcheck.geometry.meshes.store import save_splits
from mechcheck.geometry.meshes.tree import root_chunk
from mechcheck.geometry.pieces import (
    MAX_CORNERS,
    Chunk,
    DegenerateShape,
    Face,
    Hull,
    Piece,
    Primitive,
    TooManyPieces,
    TrueCylinder,
)
from mechcheck.geometry.splitting import MAX_PIECES, convex_pieces

__all__ = [
    "MAX_CORNERS",
    "MAX_PIECES",
    "Chunk",
    "DegenerateShape",
    "Face",
    "Hull",
    "MassProperties",
    "Piece",
    "Primitive",
    "TooManyPieces",
    "TrueCylinder",
    "convex_pieces",
    "has_mesh",
    "hull_loss",
    "idle_cuts",
    "mass_properties",
    "root_chunk",
    "save_splits",
]
