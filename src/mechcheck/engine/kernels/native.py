"""Calls the engine's functions from compiled code, and reads the arrays that move about in its arena.

Addresses are passed as arguments, since code that held one could not be kept between runs.
"""

from __future__ import annotations

import ctypes
import functools
import re
from pathlib import Path
from typing import Any

import mujoco
import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, lower_builtin, type_callable

from mechcheck.engine.jit import kernel
from mechcheck.engine.kernels.bundle import Bundle, make_view
from mechcheck.engine.kernels.guard import address_of, fails, last_error, new_guard

FUNCTIONS = (
    *("kinematics", "comPos", "tendon", "makeM", "factorM", "fullM", "collision", "makeConstraint"),
    *("fwdVelocity", "fwdAcceleration", "fwdConstraint", "integratePos", "energyVel", "geomDistance"),
)
# Numba compiles a function anew for each width of integer and each plain constant that it is called with.
wide: Any = np.int64
YES: Any = np.bool_(True)
NO: Any = np.bool_(False)


class EngineError(mujoco.FatalError):  # type: ignore[misc]
    """What a kernel raises for a fatal error of the engine. It can make no text, so that is fetched afterwards."""

    def __str__(self) -> str:
        return last_error(functions().guard)


@functools.cache
def functions() -> Bundle:
    """The address of each of FUNCTIONS, and the `guard` under which they are called."""
    name = re.compile(r"(lib)?mujoco(\.so[.\d]*|[.\d]*\.dylib|\.dll)")
    path = next(path for path in Path(mujoco.__file__).parent.iterdir() if name.fullmatch(path.name))
    library = ctypes.CDLL(str(path))
    addresses = {function: address_of(library[f"mj_{function}"]) for function in FUNCTIONS}
    return Bundle("functions", guard=new_guard(library), **addresses)


@kernel
def call(mj: Any, function: int, model: int, first: int, second: int, number: float) -> None:
    """`mj` is `functions()`, and all but `number` are addresses."""
    if fails(mj.guard, function, model, first, second, number):
        raise EngineError


@kernel
def run(state: Any, function: int) -> None:
    """Calls a stage of the engine on the `model` and `data` of a bundle."""
    call(state.mj, function, state.model, state.data, state.data, 0.0)


def handle(model: Any, data: Any) -> tuple[int, int, int]:
    """What `geom_distance` needs, for as long as `model` and `data` live."""
    return functions().geomDistance, model._address, data._address


def array_at(address: int, shape: tuple[int, ...], kind: Any) -> Any:
    size = int(np.prod(shape)) * np.dtype(kind).itemsize
    return np.frombuffer((ctypes.c_char * size).from_address(int(address)), kind).reshape(shape)


def _lower_array_at(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    return make_view(context, builder, signature.return_type, values[0], cgutils.unpack_tuple(builder, values[1]))


# In a kernel, `kind` is one of NumPy's number types.
type_callable(array_at)(lambda context: lambda address, shape, kind: types.Array(kind.dtype, len(shape), "C"))
lower_builtin(array_at, types.int64, types.BaseTuple, types.NumberClass)(_lower_array_at)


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
