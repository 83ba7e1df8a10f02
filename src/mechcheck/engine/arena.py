"""The engine's list of contacts as an array that kernels can read and write."""

from __future__ import annotations

import ctypes
from typing import Any

import numpy as np

MAX_CONTACTS = 4000
FIELDS = (
    *("dist", "pos", "frame", "includemargin", "friction", "solref", "solreffriction", "solimp", "adhesion"),
    *("surfacevel", "mu", "dim", "geom", "flex", "elem", "vert", "exclude", "efc_address"),
)


class EngineFault(RuntimeError):
    """The step cannot be taken. The message names the cause."""


class ContactOverflow(EngineFault):
    """There is no room for all the contacts."""


def contact_list(data: Any) -> Any:
    """A view of the start of the arena, where the contacts always lie. It is valid for as long as `data` lives."""
    data.ncon = 2
    views = [getattr(data.contact, name) for name in FIELDS]
    data.ncon = 0
    start, size = views[0].ctypes.data, views[0].strides[0]
    layout = np.dtype(
        {
            "names": list(FIELDS),
            "formats": [(view.dtype, view.shape[1:]) if view.ndim > 1 else view.dtype for view in views],
            "offsets": [view.ctypes.data - start for view in views],
            "itemsize": size,
            "aligned": True,
        }
    )
    assert data.narena >= MAX_CONTACTS * size
    return np.frombuffer((ctypes.c_char * (MAX_CONTACTS * size)).from_address(start), layout)


def check_room(count: int) -> None:
    if count > MAX_CONTACTS:
        raise ContactOverflow(f"More than {MAX_CONTACTS} contacts arose at once")
