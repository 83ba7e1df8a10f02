"""Axes, grips, loads and the program: commands in, signals out."""
