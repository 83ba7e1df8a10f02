"""Calls the engine's distance function from compiled code."""

from __future__ import annotations

import ctypes
import functools
import re
from pathlib import Path
from typing import Any

import mujoco
from llvmlite import ir
from numba import types
from numba.extending import intrinsic


@functools.cache
def _distance_address() -> int:
    name = re.compile(r"(lib)?mujoco(\.so[.\d]*|[.\d]*\.dylib|\.dll)")
    library = next(path for path in Path(mujoco.__file__).parent.iterdir() if name.fullmatch(path.name))
    return ctypes.cast(ctypes.CDLL(str(library)).mj_geomDistance, ctypes.c_void_p).value or 0


def handle(model: Any, data: Any) -> tuple[int, int, int]:
    """What `geom_distance` needs, for as long as `model` and `data` live.

    It is passed as an argument, since code that held an address could not be kept between runs.
    """
    return _distance_address(), model._address, data._address


def _geom_distance(context: Any, engine: Any, a: Any, b: Any, limit: Any, segment: Any) -> Any:
    """`mj_geomDistance`: the signed distance, and in `segment` (6,) the nearest points of geoms `a` and `b`."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        address, model, data = (builder.extract_value(values[0], index) for index in range(3))
        pointer, integer, real = ir.IntType(8).as_pointer(), ir.IntType(32), ir.DoubleType()
        kind = ir.FunctionType(real, [pointer, pointer, integer, integer, real, real.as_pointer()])
        out = context.make_array(signature.args[4])(context, builder, values[4]).data
        state = [builder.inttoptr(value, pointer) for value in (model, data)]
        geoms = [builder.trunc(value, integer) for value in values[1:3]]
        return builder.call(builder.inttoptr(address, kind.as_pointer()), [*state, *geoms, values[3], out])

    return types.float64(engine, types.int64, types.int64, types.float64, segment), generate


geom_distance: Any = intrinsic(_geom_distance)
