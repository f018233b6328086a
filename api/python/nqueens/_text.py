"""Collects the text that the library writes."""

import ctypes
from collections.abc import Callable
from typing import Any

from . import _abi
from ._calls import one_of
from ._supervisor import callback


def writer(write: Callable[[bytes], object]) -> Any:
    def hear(text: int, length: int) -> None:
        write(ctypes.string_at(text, length))

    return callback(_abi.TextFn, hear)


def output(format: str, base: int, write: Callable[[bytes], object]) -> _abi.Output:
    return _abi.sized(_abi.Output, format=one_of("format", format, _abi.FORMATS), write=writer(write), base=base)


class Svg(str):
    """A picture as text. A notebook shows it."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return str(self)
