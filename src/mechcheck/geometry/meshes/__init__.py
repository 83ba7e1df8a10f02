"""Splits solids from CAD files into convex pieces, each part only when it is asked for."""
