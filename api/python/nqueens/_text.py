"""Collects the text that the library writes."""

import ctypes
from collections.abc import Callable
from typing import Any

from . import _abi, _names
from ._calls import one_of, sized
from ._supervisor import callback


def writer(write: Callable[[bytes], object]) -> Any:
    def on_text(text: int, length: int) -> None:
        write(ctypes.string_at(text, length))

    return callback(_abi.TextFn, on_text)


def output(format: str, base: int, write: Callable[[bytes], object]) -> _abi.Output:
    return sized(_abi.Output, format=one_of("format", format, _names.FORMATS), write=writer(write), base=base)


class Svg(str):
    """A picture as text, which a notebook displays."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return str(self)
