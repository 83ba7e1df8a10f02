"""Many tables and numbers as one argument.

Numba works out the type of each array anew in every call from Python, which costs more than most kernels do. A bundle
is typed once, and a kernel gets only the address of its table of addresses, sizes and numbers.
"""

from __future__ import annotations

import struct
from typing import Any

import numba
import numpy as np
from llvmlite import ir
from numba import types
from numba.core.typing.templates import AttributeTemplate
from numba.extending import (
    NativeValue,
    infer_getattr,
    lower_getattr_generic,
    lower_setattr_generic,
    models,
    register_model,
    unbox,
)

_WORD = ir.IntType(64)


class BundleType(types.Type):  # type: ignore[misc]
    """`places` has each field's type and its first word in the table."""

    def __init__(self, name: str, fields: tuple[tuple[str, Any], ...]) -> None:
        self.fields, self.words = fields, 0
        self.places: dict[str, tuple[Any, int]] = {}
        for field, kind in fields:
            self.places[field] = kind, self.words
            self.words += _size(kind)
        super().__init__(f"Bundle({name})")

    @property
    def key(self) -> Any:
        return self.name, self.fields


def _size(kind: Any) -> int:
    if isinstance(kind, types.BaseTuple):
        return sum(map(_size, kind))
    return 1 + kind.ndim if isinstance(kind, types.Array) else 1


def _words(value: Any) -> list[int]:
    if isinstance(value, np.ndarray):
        assert value.flags.c_contiguous
        return [value.ctypes.data, *value.shape]
    if isinstance(value, tuple):
        return [word for item in value for word in _words(item)]
    if isinstance(value, float):
        return list(struct.unpack("q", struct.pack("d", value)))
    return [value._address if isinstance(value, Bundle) else value]


_TYPES: dict[str, BundleType] = {}


class Bundle:
    """Fields are contiguous arrays, floats, ints, other bundles, or tuples of those.

    All bundles of one `name` must have the same fields and types. Python may replace any field; a kernel may set the
    floats and ints, and write into the arrays.
    """

    def __init__(self, name: str, /, **fields: Any) -> None:
        if name not in _TYPES:
            _TYPES[name] = BundleType(name, tuple((field, numba.typeof(value)) for field, value in fields.items()))
        table = np.zeros(_TYPES[name].words, np.int64)
        vars(self).update(_numba_type_=_TYPES[name], _table=table, _address=table.ctypes.data)
        for field, value in fields.items():
            setattr(self, field, value)

    def __setattr__(self, field: str, value: Any) -> None:
        kind, at = self._numba_type_.places[field]
        words = _words(float(value) if isinstance(kind, types.Float) else value)
        assert len(words) == _size(kind)
        self._table[at : at + len(words)] = words
        if not isinstance(kind, types.Number):
            vars(self)[field] = value

    def __getattr__(self, field: str) -> Any:
        if field not in vars(self)["_numba_type_"].places:
            raise AttributeError(field)
        kind, at = self._numba_type_.places[field]
        return (self._table.view(np.float64) if type(kind) is types.Float else self._table).item(at)


register_model(BundleType)(models.OpaqueModel)


class _Fields(AttributeTemplate):  # type: ignore[misc]
    key = BundleType

    def generic_resolve(self, bundle: BundleType, field: str) -> Any:
        return bundle.places[field][0] if field in bundle.places else None


def _cell(builder: Any, table: Any, at: int, kind: Any) -> Any:
    return builder.bitcast(builder.gep(builder.bitcast(table, _WORD.as_pointer()), [_WORD(at)]), kind.as_pointer())


def _load(context: Any, builder: Any, table: Any, kind: Any, at: int) -> Any:
    if isinstance(kind, types.BaseTuple):
        items = []
        for item in kind:
            items.append(_load(context, builder, table, item, at))
            at += _size(item)
        return context.make_tuple(builder, kind, items)
    if not isinstance(kind, types.Array):
        return builder.load(_cell(builder, table, at, context.get_value_type(kind)))
    address, *shape = (builder.load(_cell(builder, table, at + word, _WORD)) for word in range(_size(kind)))
    return make_view(context, builder, kind, address, shape)


def make_view(context: Any, builder: Any, kind: Any, address: Any, shape: list[Any]) -> Any:
    """Generates a contiguous array over memory that belongs to another."""
    array = context.make_array(kind)(context, builder)
    strides = [_WORD(context.get_abi_sizeof(context.get_data_type(kind.dtype)))]
    for length in shape[:0:-1]:
        strides.insert(0, builder.mul(strides[0], length))
    data = builder.inttoptr(address, array.data.type)
    context.populate_array(array, data=data, shape=shape, strides=strides, itemsize=strides[-1], meminfo=None)
    return array._getvalue()


def _get(context: Any, builder: Any, bundle: BundleType, table: Any, field: str) -> Any:
    return _load(context, builder, table, *bundle.places[field])


def _set(context: Any, builder: Any, signature: Any, values: Any, field: str) -> None:
    kind, at = signature.args[0].places[field]
    assert isinstance(kind, types.Number)
    value = context.cast(builder, values[1], signature.args[1], kind)
    builder.store(value, _cell(builder, values[0], at, value.type))


def _unbox(kind: BundleType, bundle: Any, context: Any) -> Any:
    address = context.pyapi.object_getattr_string(bundle, "_address")
    table = context.pyapi.long_as_voidptr(address)
    context.pyapi.decref(address)
    return NativeValue(table)


infer_getattr(_Fields)
lower_getattr_generic(BundleType)(_get)
lower_setattr_generic(BundleType)(_set)
unbox(BundleType)(_unbox)
