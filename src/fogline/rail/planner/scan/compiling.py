"""Decorators that compile a function with Numba."""

from collections.abc import Callable
from typing import TypeVar, cast

import numba
from numba.extending import register_jitable

_Function = TypeVar("_Function", bound=Callable[..., object])


def compiled(function: _Function) -> _Function:
    """Compile on first use, and cache the machine code on disk if there is a writable folder."""
    try:
        return cast(_Function, numba.njit(cache=True, nogil=True)(function))
    except RuntimeError:  # a read-only install, and no home folder
        return cast(_Function, numba.njit(nogil=True)(function))


def subroutine(function: _Function) -> _Function:
    """Compile a function that only compiled code calls. It must allocate nothing, because reference
    counting is turned off: that would cost more than the function's own work."""
    return register_jitable(_nrt=False)(function)
