"""CAD files as closed solids."""

from mechcheck.cad.solid import CadError, Patch, Round, TriangleSolid

__all__ = ["CadError", "Patch", "Round", "TriangleSolid"]
