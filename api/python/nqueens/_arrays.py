"""The user's array of boards, whatever its integers."""

import ctypes
import sys
from typing import Any

from ._search import MOST_PAGE_COLUMNS
from ._shapes import Columns

_LITTLE_ENDIAN = sys.byteorder == "little"
_NATIVE_ORDER = "@=" + ("<" if _LITTLE_ENDIAN else ">")
_SIGNED, _UNSIGNED = tuple("bhilqn"), tuple("BHILQN")


def _recast(words: bytes, width: int) -> bytearray:
    """32-bit numbers as numbers of `width` bytes. Copying each byte as a slice keeps the loop out of Python."""
    recast = bytearray(len(words) // 4 * width)
    for byte in range(min(width, 4)):
        source, target = (byte, byte) if _LITTLE_ENDIAN else (3 - byte, width - 1 - byte)
        recast[target::width] = words[source::4]
    return recast


def _plus_one(words: bytes) -> bytes:
    """Adds to all the 32-bit numbers at once, as the digits of one long number."""
    ones = (1).to_bytes(4, sys.byteorder) * (len(words) // 4)
    total = int.from_bytes(words, sys.byteorder) + int.from_bytes(ones, sys.byteorder)
    return total.to_bytes(len(words), sys.byteorder)


class BoardArray:
    """A writable buffer of integers in C order, with shape (k, n) or (k * n,). `capacity` is k."""

    def __init__(self, out: Any, n: int, base: int) -> None:
        view = memoryview(out)
        kind = view.format.lstrip(_NATIVE_ORDER)
        if kind not in _SIGNED + _UNSIGNED:
            raise TypeError(f"out must hold native integers, such as uint32, not items of format {view.format!r}")
        if (n - 1 + base).bit_length() > 8 * view.itemsize - (kind in _SIGNED):
            raise ValueError(f"out must hold numbers up to {n - 1 + base}, but its integers are too narrow")
        if view.readonly or not view.c_contiguous:
            raise ValueError("out must be writable and contiguous in C order")
        self.capacity, spare = divmod(view.nbytes // view.itemsize, n)
        if spare or (view.shape or ())[1:] not in ((), (n,)):
            raise ValueError(f"out must have the shape (k, {n}) or (k * {n},), not {view.shape}")
        self._view, self._base, self._filled = view, base, 0

    def as_columns(self) -> ctypes.c_uint32 | None:
        """The buffer's start, if the library can write straight into it."""
        return ctypes.c_uint32.from_buffer(self._view) if self._view.itemsize == 4 and self._base == 0 else None

    def append(self, columns: Columns, length: int) -> None:
        source, target = memoryview(columns).cast("B")[: 4 * length], self._view.cast("B")
        for at in range(0, len(source), 4 * MOST_PAGE_COLUMNS):
            words = bytes(source[at : at + 4 * MOST_PAGE_COLUMNS])
            items = _recast(_plus_one(words) if self._base else words, self._view.itemsize)
            target[self._filled : self._filled + len(items)] = items
            self._filled += len(items)
