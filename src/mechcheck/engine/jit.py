"""Compiles the per-step kernels, and keeps the machine code between runs."""

from __future__ import annotations

import hashlib
import sys
import sysconfig
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import mujoco
import numba
from numba.core.caching import CompileResultCacheImpl, FunctionCache, UserProvidedCacheLocator

from mechcheck.cache import is_writable, user_folder

Function = TypeVar("Function", bound=Callable[..., Any])


def _digest() -> str:
    """Of all that the machine code is made from.

    Numba looks only at a function's own file, so it would keep stale code when a function that it calls changes.
    """
    versions = (numba.__version__, mujoco.__version__, sys.version_info[:2], sysconfig.get_platform())
    digest = hashlib.sha256(repr(versions).encode())
    for source in (Path(__file__), *sorted(Path(__file__).with_name("kernels").glob("*.py"))):
        digest.update(source.read_bytes())
    return digest.hexdigest()[:12]


FOLDER = user_folder() / "kernels" / _digest()
# Exists once all kernels are in the folder; None where they cannot be kept.
READY = FOLDER / "ready" if is_writable(FOLDER) else None


def compiled_before() -> bool:
    return READY is not None and READY.exists()


def _compile(function: Function, **options: bool) -> Function:
    # Kernels allocate nothing, so they can do without reference counts, which would cost more than their arithmetic.
    return cast(Function, numba.njit(function, error_model="numpy", _nrt=False, no_cfunc_wrapper=True, **options))


def inner(function: Function) -> Function:
    """A function that only kernels call."""
    return _compile(function, no_cpython_wrapper=True)


class _Locator(UserProvidedCacheLocator):  # type: ignore[misc]
    def get_cache_path(self) -> str:
        """Numba would add a folder with a name of 48 characters, and a path on Windows has only 260."""
        return str(FOLDER)

    @classmethod
    def from_function(cls, function: Any, file: str) -> _Locator:
        return cls(function, file)


class _Storage(CompileResultCacheImpl):  # type: ignore[misc]
    _locator_classes = (_Locator,)


class _Cache(FunctionCache):  # type: ignore[misc]
    _impl_class = _Storage

    def load_overload(self, signature: Any, context: Any) -> Any:
        """Numba would first import all that it needs for compiling, which takes longer than a short run."""
        with self._guard_against_spurious_io_errors():
            return self._load_overload(signature, context)


def kernel(function: Function) -> Function:
    """A function that Python may call too."""
    compiled: Any = _compile(function)
    if READY is not None:
        compiled._cache = _Cache(function)
    return cast(Function, compiled)
