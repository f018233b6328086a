"""Finds the shared library, and gives each of its functions its types."""

import ctypes
import os
import sys
from typing import Any

from ._abi import FUNCTIONS

# Checking their arguments takes ctypes longer than these calls take. They get only c_void_p, byref, None and
# numbers of 32 bits, which it passes correctly without their types.
_UNCHECKED = ("nq_problem_new", "nq_problem_add_queen", "nq_problem_block", "nq_problem_free")

_BUNDLED_NAME, _SYSTEM_NAME = {
    "win32": ("bin/nqueens.dll", "nqueens.dll"),
    "darwin": ("lib/libnqueens.dylib", "libnqueens.1.dylib"),
}.get(sys.platform, ("lib/libnqueens.so", "libnqueens.so.1"))


class _Library(ctypes.CDLL):
    """Looks a function up when it is first used, so an older library still serves for all that it has."""

    def __getattr__(self, name: str) -> Any:
        if name not in FUNCTIONS:
            raise AttributeError(name)
        try:
            function = self[name]
        except AttributeError:
            raise ImportError(f"{self._name} is older than this package: it has no {name}") from None
        function.restype, *arguments = FUNCTIONS[name]
        if name not in _UNCHECKED:
            function.argtypes = arguments
        setattr(self, name, function)
        return function


def _load() -> _Library:
    bundled = os.path.join(os.path.dirname(os.path.abspath(__file__)), _BUNDLED_NAME)
    path = os.environ.get("NQUEENS_LIBRARY") or (bundled if os.path.exists(bundled) else _SYSTEM_NAME)
    try:
        return _Library(path)
    except OSError as error:
        file = os.path.basename(_BUNDLED_NAME)
        raise ImportError(f"{error}; install the wheel, or set NQUEENS_LIBRARY to the path of {file}") from None


library = _load()
