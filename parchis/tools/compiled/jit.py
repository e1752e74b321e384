"""How code is compiled: the options, the cache, and the few built-ins that Numba lacks."""

import hashlib
from collections.abc import Callable
from inspect import isfunction
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba import types
from numba.core import cgutils
from numba.extending import (
    intrinsic,
    lower_builtin,
    overload_method,
    register_jitable,
    type_callable,
)
from numba.np.arrayobj import make_array, populate_array

import parchis
from parchis.ai.expert import facts, odds, promise

Function = TypeVar("Function", bound=Callable[..., Any])

# Nothing allocates, so reference counting is turned off. It would take most of the time.
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def _fingerprint() -> str:
    root = Path(parchis.__file__).parent
    folders = ("engine", "ai", "tools/compiled", "tools/training")
    sources = sorted(path for folder in folders for path in (root / folder).rglob("*.py"))
    return hashlib.sha256(b"".join(map(Path.read_bytes, sources))).hexdigest()[:16]


# Numba's own cache notices a change to a function's file, but not to those that it calls.
numba.config.CACHE_DIR = str(Path(__file__).parent / "__pycache__" / _fingerprint())


def entry(function: Function) -> Function:
    """Compile a function that Python calls."""
    return cast(Function, numba.njit(cache=True, **_OPTIONS)(function))


def inner(function: Function) -> Function:
    """Let compiled code call a function."""
    return cast(Function, register_jitable(**_OPTIONS)(function))


def inexact(function: Function) -> Function:
    """The same, for a function whose sums may be rounded in any order."""
    return cast(Function, register_jitable(fastmath=True, **_OPTIONS)(function))


def scratch(size: int, kind: Any) -> Any:
    """An array of zeros on the stack, of a constant size. It must not outlive its function."""
    return np.zeros(size, str(kind))


@type_callable(scratch)
@type_callable(facts.zeros)
def _type_scratch(_: Any) -> Any:
    def array_type(size, kind=None):  # type: ignore[no-untyped-def]
        if isinstance(size, types.IntegerLiteral):
            return types.Array(kind.dtype if kind else types.int64, 1, "C")
        return None

    return array_type


@lower_builtin(scratch, types.IntegerLiteral, types.NumberClass)
@lower_builtin(facts.zeros, types.IntegerLiteral)
def _build_scratch(context: Any, builder: Any, signature: Any, _: Any) -> Any:
    item = context.get_data_type(signature.return_type.dtype)
    length, width = signature.args[0].literal_value, context.get_abi_sizeof(item)
    data = cgutils.alloca_once(builder, item, size=length)
    data.align = 64
    cgutils.memset(builder, data, context.get_constant(types.intp, length * width), 0)
    array = make_array(signature.return_type)(context, builder)
    shape, stride = (context.get_constant(types.intp, n) for n in (length, width))
    populate_array(array, data, [shape], [stride], stride, meminfo=None)
    return array._getvalue()


@intrinsic
def _population(_: Any, number: Any) -> Any:
    return number(number), lambda _, builder, __, values: builder.ctpop(values[0])


@overload_method(types.Integer, "bit_count", strict=False)
def _bit_count(number: Any) -> Any:
    return lambda number: _population(types.int64(number))


@overload_method(types.Array, "append", jit_options=_OPTIONS)
def _append(array: Any, value: Any) -> Any:
    """An array stands for a list if its first item is its length."""

    def append(array: Any, value: Any) -> None:
        array[0] += 1
        array[array[0]] = value

    return append


def _share(module: ModuleType) -> None:
    """Let compiled code call a module of the game's own."""
    for function in vars(module).values():
        is_own = isfunction(function) and function.__module__ == module.__name__
        if is_own and function is not facts.zeros:
            register_jitable(forceinline=True, **_OPTIONS)(function)


_share(facts)
_share(odds)
_share(promise)
