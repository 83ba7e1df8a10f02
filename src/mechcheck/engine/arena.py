"""The engine's contacts and rows, in a form that kernels can read and write."""

from __future__ import annotations

import ctypes
import functools
from typing import Any

import mujoco
import numpy as np

from mechcheck.engine.kernels.bundle import Bundle
from mechcheck.engine.kernels.native import array_at
from mechcheck.engine.kernels.records import MAX_CONTACTS

COUNTS = "ncon", "nefc"
ROWS = tuple(
    f"efc_{name}" for name in ("J", "R", "D", "aref", "KBIP", "force", "type", "id", "pos", "frictionloss", "state")
)
FIELDS = (
    *("dist", "pos", "frame", "includemargin", "friction", "solref", "solreffriction", "solimp", "adhesion"),
    *("surfacevel", "mu", "dim", "geom", "flex", "elem", "vert", "exclude", "efc_address"),
)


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


def arena(data: Any) -> Bundle:
    """Its `contacts`, and a view (1,) of each of COUNTS, and of the address of each of ROWS, since those move."""
    cells = {
        name: array_at(data._address + offset, (1,), np.int32 if name in COUNTS else np.int64)
        for name, offset in _offsets().items()
    }
    return Bundle("arena", contacts=contact_list(data), **cells)


@functools.cache
def _offsets() -> dict[str, int]:
    """Where `mjData` has these fields. The bindings do not tell, so it is seen which cell each one follows."""
    body = '<body><joint frictionloss="1"/><geom size="1"/></body>'
    model = mujoco.MjModel.from_xml_string(f'<mujoco><size memory="64K"/><worldbody>{body}</worldbody></mujoco>')
    data = mujoco.MjData(model)
    mujoco.mj_forward(model, data)

    def read(name: str) -> int:
        return int(getattr(data, name) if name in COUNTS else getattr(data, name).ctypes.data)

    def find(name: str, kind: Any, start: int) -> int:
        wanted, size = read(name), ctypes.sizeof(kind)
        for address in range(start - start % size, start + 4096, size):
            if (cell := kind.from_address(address)).value == wanted:
                cell.value += 8
                follows = read(name) != wanted
                cell.value = wanted
                if follows:
                    return int(address - data._address)
        raise RuntimeError(f"This version of MuJoCo keeps {name} in an unknown place.")

    start = data.warning.number.ctypes.data
    return {name: find(name, ctypes.c_int32 if name in COUNTS else ctypes.c_int64, start) for name in (*COUNTS, *ROWS)}
