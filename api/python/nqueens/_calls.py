"""Turns statuses into exceptions and handles into objects, and checks what ctypes would silently truncate."""

import array
import ctypes
import functools
import operator
from collections.abc import Callable, Iterable
from typing import Any, NoReturn, SupportsIndex, TypeAlias

from . import _abi
from ._abi import library

Columns: TypeAlias = "ctypes.Array[ctypes.c_uint32]"


class Error(RuntimeError):
    """A failure for which Python has no exception of its own."""


class PluginError(Error):
    """A plugin did not load, failed, or broke its contract."""


class GaveUpError(Error):
    """The solver found no solution, and did not prove that there is none."""


_EXCEPTIONS: dict[int, type[Exception]] = {
    _abi.ERROR_ARGUMENT: ValueError,
    _abi.ERROR_LIMIT: ValueError,
    _abi.ERROR_SOLVER: ValueError,
    _abi.ERROR_TEXT: ValueError,
    _abi.ERROR_PLUGIN: PluginError,
    _abi.ERROR_MEMORY: MemoryError,
}


def call(function: Callable[..., int], *arguments: Any) -> int:
    """Returns the status, unless it is an error."""
    error = _abi.ErrorText()
    status = function(*arguments, error)
    if status < 0:
        raise _EXCEPTIONS.get(status, Error)(error.message.decode(errors="replace"))
    return status


class Handle:
    """Owns an nq_KIND, and stands for it as an argument. A running call refers to it, and so keeps it alive."""

    # Python discards a KeyboardInterrupt that lands in a finalizer, so this one runs no Python code.
    __del__ = property(operator.attrgetter("_free"))
    _free: Callable[[], object] = tuple  # does nothing, for a handle whose __init__ was interrupted

    def __init__(self, kind: str) -> None:
        self._as_parameter_ = ctypes.c_void_p()
        self._free = functools.partial(getattr(library, f"nq_{kind}_free"), self._as_parameter_)

    @property
    def pointer(self) -> ctypes.c_void_p:
        return self._as_parameter_

    def __reduce__(self) -> NoReturn:
        raise TypeError("a context cannot be copied or pickled; make a new one")


def new_handle(kind: str, *arguments: Any) -> Handle:
    handle = Handle(kind)
    call(getattr(library, f"nq_{kind}_new"), *arguments, handle.pointer)
    return handle


def unsigned(name: str, value: SupportsIndex, bits: int = 32) -> int:
    number = operator.index(value)
    if not 0 <= number < 1 << bits:
        raise ValueError(f"{name} cannot be {number}: it is {'negative' if number < 0 else 'too large'}")
    return number


def c_string(name: str, text: str | bytes) -> bytes:
    if not isinstance(text, str | bytes):
        raise TypeError(f"{name} must be a string, not {type(text).__name__}")
    encoded = text.encode() if isinstance(text, str) else text
    if b"\0" in encoded:
        raise ValueError(f"{name} has a NUL character in it")
    return encoded


def new_columns(length: int) -> Columns:
    return (ctypes.c_uint32 * length)()


def _column_of(row: str, n: int) -> int:
    if len(row) != n or row.strip(".") != "Q":
        raise ValueError(f"a row must be {n} long, with one Q among dots, not {row!r}")
    return row.index("Q")


def to_columns(board: Iterable[int] | Iterable[str]) -> Columns:
    rows: list[Any] = list(board)
    if all(isinstance(row, str) for row in rows):
        rows = [_column_of(row, len(rows)) for row in rows]
    try:
        numbers = array.array("I", rows)
    except TypeError:
        raise TypeError('a board is a list of columns, such as [1, 3, 0, 2], or of rows, such as ".Q.."') from None
    except OverflowError:
        raise ValueError("a column is negative or too large") from None
    return (ctypes.c_uint32 * len(numbers)).from_buffer(numbers)


def to_list(columns: Columns, length: int) -> list[int]:
    return memoryview(columns).cast("B").cast("I")[:length].tolist()
