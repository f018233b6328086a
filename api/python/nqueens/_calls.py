"""Makes short calls, turns handles into objects, and checks what ctypes would silently truncate."""

import ctypes
import functools
import operator
import os
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NoReturn, SupportsIndex, TypeAlias, TypeVar

from . import _abi
from ._errors import exception_for
from ._library import library

Path: TypeAlias = str | bytes | os.PathLike[str] | os.PathLike[bytes]
_Struct = TypeVar("_Struct", bound=ctypes.Structure)


def call(function: Callable[..., int], *arguments: Any) -> int:
    """Returns the status, unless it is an error. A call that is long, or calls back, needs a Supervisor."""
    error = _abi.Error()
    status = function(*arguments, error)
    if status < 0:
        raise exception_for(status, error.message)
    return status


def sized(struct: type[_Struct], **fields: Any) -> _Struct:
    """A struct that begins with its size."""
    return struct(ctypes.sizeof(struct), **fields)


class Handle:
    """Owns a pointer, and stands for it as an argument. A running call refers to it, and so keeps it alive."""

    # Python discards a KeyboardInterrupt that lands in a finalizer, so this one runs no Python code.
    __del__ = property(operator.attrgetter("_free"))
    _free: Callable[..., object] = tuple  # does nothing, for a handle whose __init__ was interrupted

    def __init__(self, free: Callable[..., object]) -> None:
        self.pointer = self._as_parameter_ = ctypes.c_void_p()
        self._free = functools.partial(free, self.pointer)

    def close(self) -> None:
        """Frees the pointer now, though a traceback may still refer to the handle."""
        assert isinstance(self._free, functools.partial)
        pointer = ctypes.c_void_p(self.pointer.value)
        self.pointer.value = None
        self._free.func(pointer)

    def __reduce__(self) -> NoReturn:
        raise TypeError("what the library holds, such as a context, cannot be copied or pickled; make a new one")


def unsigned(name: str, value: SupportsIndex, bits: int = 32) -> int:
    number = operator.index(value)
    if not 0 <= number < 1 << bits:
        raise ValueError(f"{name} cannot be {number}: it is {'negative' if number < 0 else 'too large'}")
    return number


def u128(name: str, value: SupportsIndex) -> _abi.U128:
    high, low = divmod(unsigned(name, value, 128), 1 << 64)
    return _abi.U128(low, high)


def int_of(count: _abi.U128) -> int:
    return int(count.high << 64 | count.low)


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(8))


def one_of(name: str, value: str, choices: Sequence[str]) -> int:
    if value not in choices:
        raise ValueError(f"{name} cannot be {value!r}; the choices are {', '.join(choices)}")
    return choices.index(value)


def require_known(keywords: Iterable[str], known: type) -> None:
    """`known` is the TypedDict that lists them."""
    for name in keywords:
        if name not in known.__annotations__:
            raise TypeError(f"unexpected keyword argument {name!r}; the options are {', '.join(known.__annotations__)}")


def base_of(value: SupportsIndex | None) -> int:
    base = 0 if value is None else operator.index(value)
    if base not in (0, 1):
        raise ValueError(f"base must be 0 or 1, not {base}")
    return base


def reading_base(value: SupportsIndex | None) -> int:
    """The NQ_BASE_* for the keyword `base`."""
    return _abi.BASE_INFER if value is None else _abi.BASE_ZERO + base_of(value)


def c_string(name: str, text: str | bytes) -> bytes:
    if not isinstance(text, str | bytes):
        raise TypeError(f"{name} must be a string, not {type(text).__name__}")
    encoded = text.encode() if isinstance(text, str) else text
    if b"\0" in encoded:
        raise ValueError(f"{name} has a NUL character in it")
    return encoded


def c_path(path: Path) -> bytes:
    return c_string("path", os.fsencode(path))  # UTF-8 on Windows, as the library wants


def text_of(encoded: bytes) -> str:
    return encoded.decode(errors="replace")


def default_threads() -> int:
    """The threads that a search uses unless told: one for each CPU that the process may use."""
    return int(library.nq_default_threads())
