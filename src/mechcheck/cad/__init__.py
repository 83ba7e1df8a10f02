"""CAD files as closed solids."""

from mechcheck.cad.reading import read_solid, solid_from_triangles
from mechcheck.cad.solid import CadError, Patch, Round, TriangleSolid

__all__ = ["CadError", "Patch", "Round", "TriangleSolid", "read_solid", "solid_from_triangles"]
