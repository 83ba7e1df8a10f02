"""Compiles the per-step kernels, and keeps the machine code between runs."""

from __future__ import annotations

import hashlib
import os
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core.caching import FunctionCache

Function = TypeVar("Function", bound=Callable[..., Any])


def _cache_folder() -> Path | None:
    """A writable folder named after all the kernels' sources.

    Numba looks only at a function's own file, so it would keep stale code when a function that it calls changes.
    """
    package = Path(__file__).parent
    digest = hashlib.sha256(f"{numba.__version__} {sys.version_info[:2]}".encode())
    for source in sorted((package / "kernels").glob("*.py")):
        digest.update(source.read_bytes())
    user = os.environ.get("LOCALAPPDATA") or os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")  # noqa: PTH111
    for parent in (package / "__pycache__", Path(user) / "mechcheck"):
        folder = parent / f"kernels-{digest.hexdigest()[:12]}"
        try:
            folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
        except OSError:
            continue
        return folder
    return None


_FOLDER = _cache_folder()
# Exists once all kernels are in the folder; None where there is nowhere to keep them.
READY = _FOLDER and _FOLDER / "ready"


def compiled_before() -> bool:
    return READY is not None and READY.exists()


def _compile(function: Function, **options: bool) -> Function:
    # Kernels allocate nothing, so they can do without reference counts, which would cost more than their arithmetic.
    return cast(Function, numba.njit(function, error_model="numpy", _nrt=False, no_cfunc_wrapper=True, **options))


def inner(function: Function) -> Function:
    """A function that only kernels call."""
    return _compile(function, no_cpython_wrapper=True)


class _Cache(FunctionCache):  # type: ignore[misc]
    def load_overload(self, signature: Any, context: Any) -> Any:
        """Numba would first import all that it needs for compiling, which takes longer than a short run."""
        with self._guard_against_spurious_io_errors():
            return self._load_overload(signature, context)


def kernel(function: Function) -> Function:
    """A function that Python may call too."""
    compiled: Any = _compile(function)
    if _FOLDER is not None:
        usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(_FOLDER)
        try:
            compiled._cache = _Cache(function)
        finally:
            numba.config.CACHE_DIR = usual
    return cast(Function, compiled)
