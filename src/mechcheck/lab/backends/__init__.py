"""The engines that the lab can run."""

from __future__ import annotations

from importlib import import_module
from importlib.util import find_spec

from mechcheck.lab.backends.contract import Backend

# By name: its module and class, the package that it needs, and the extra that brings that.
BACKENDS = {
    "mechcheck": ("product", "Product", "mujoco", None),
    "mujoco": ("stock", "Stock", "mujoco", None),
    "warp": ("warp_backend", "Warp", "mujoco_warp", "warp"),
    "drake": ("drake_backend", "Drake", "pydrake", "drake"),
}


def open_backend(name: str) -> Backend | str:
    """The backend, or why it is not run."""
    module, kind, package, extra = BACKENDS[name]
    if find_spec(package) is None:
        return f"not installed: it comes with the extra `{extra}`"
    backend: Backend = getattr(import_module(f"{__name__}.{module}"), kind)()
    return backend
