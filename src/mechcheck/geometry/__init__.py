"""Authored solids as convex pieces for collisions, and their mass properties."""

from mechcheck.geometry.idle import idle_cuts
from mechcheck.geometry.mass import MassProperties, mass_properties
from mechcheck.geometry.pieces import DegenerateShape, Face, Hull, Piece, Primitive, TooManyPieces, TrueCylinder
from mechcheck.geometry.splitting import MAX_PIECES, convex_pieces

__all__ = [
    "MAX_PIECES",
    "DegenerateShape",
    "Face",
    "Hull",
    "MassProperties",
    "Piece",
    "Primitive",
    "TooManyPieces",
    "TrueCylinder",
    "convex_pieces",
    "idle_cuts",
    "mass_properties",
]
