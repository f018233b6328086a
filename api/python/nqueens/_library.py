"""Finds the shared library, and gives each of its functions its types."""

import ctypes
import os
import sys
from ctypes import POINTER, c_char_p, c_double, c_int32, c_size_t, c_uint32, c_uint64, c_void_p
from typing import Any

from . import _abi

_handle = _user = c_void_p
_new_handle = POINTER(c_void_p)
_columns = POINTER(c_uint32)
_pieces = POINTER(c_uint64)
_count = POINTER(_abi.U128)
_written = POINTER(c_size_t)
_output = POINTER(_abi.Output)
_verdict = POINTER(_abi.Verdict)
_options = POINTER(_abi.Options)

# These return a status, and take an nq_error after the arguments listed.
_FALLIBLE: dict[str, list[type]] = {
    "nq_context_new": [_new_handle],
    "nq_problem_new": [_handle, c_uint32, _new_handle],
    "nq_problem_copy": [_handle, _new_handle],
    "nq_problem_add_queen": [_handle, c_uint32, c_uint32],
    "nq_problem_block": [_handle, c_uint32, c_uint32],
    "nq_problem_set_rules": [_handle, c_uint32],
    "nq_problem_set_regions": [_handle, _columns],
    "nq_problem_write": [_handle, _output],
    "nq_cancel_new": [_new_handle],
    "nq_each": [_handle, _options, _abi.SolutionFn, _user],
    "nq_fill": [_handle, _options, _columns, c_size_t, _written],
    "nq_cursor_new": [_handle, _options, _new_handle],
    "nq_cursor_next": [_handle, _columns, c_size_t, _written],
    "nq_count": [_handle, _options, _count],
    "nq_count_symmetric": [_handle, _options, _count, _count],
    "nq_count_by_square": [_handle, _options, _count],
    "nq_rank": [_handle, _options, _columns, _count],
    "nq_sample": [_handle, _options, _columns, c_size_t],
    "nq_find": [_handle, _options, _columns],
    "nq_canonical": [c_uint32, _columns, _columns],
    "nq_count_split": [_handle, _options, POINTER(_abi.Split)],
    "nq_count_pieces": [_handle, _options, _pieces, c_size_t, _abi.PieceFn, _user],
    "nq_count_estimate": [_handle, _options, POINTER(c_double)],
    "nq_ledger_open": [_handle, _options, c_uint32, c_char_p, _new_handle],
    "nq_ledger_run": [_handle, _options],
    "nq_ledger_tally": [_handle, POINTER(_abi.Tally)],
    "nq_ledger_merge": [_handle, _options, POINTER(_abi.Record), c_size_t, _abi.FindingFn, _user, _new_handle],
    "nq_ledger_recheck": [_handle, _options, c_uint64, _abi.FindingFn, _user],
    "nq_ledger_read": [_handle, _options, POINTER(_abi.Record), _new_handle],
    "nq_ledger_left": [_handle, _pieces, c_size_t, _written],
    "nq_ledger_count": [_handle, _options, _pieces, c_size_t, _abi.PieceFn, _user],
    "nq_ledger_add": [_handle, c_uint64, _count],
    "nq_ledger_save": [_handle, c_uint32],
    "nq_write": [_handle, _options, _output, POINTER(c_uint64)],
    "nq_format": [_handle, _columns, c_size_t, _output],
    "nq_rows": [c_uint32, _columns, c_char_p, c_size_t],
    "nq_draw": [_handle, _count, _abi.TextFn, _user],
    "nq_boards_read": [c_char_p, c_size_t, POINTER(_abi.Reading), _new_handle],
    "nq_boards_account": [_handle, POINTER(_abi.Account), _abi.LineFn, _user],
    "nq_boards_problem": [_handle, c_size_t, _handle, _new_handle],
    "nq_boards_write": [_handle, _options, _output],
    "nq_boards_draw": [_handle, _handle, _abi.TextFn, _user],
    "nq_check": [_handle, _columns, _verdict],
    "nq_check_problem": [_handle, _verdict],
    "nq_boards_check": [_handle, _handle, _options, c_uint32, _verdict],
    "nq_trace": [_handle, _options, _abi.StepFn, _user],
    "nq_inspect": [_handle, POINTER(_abi.Play), _options, POINTER(_abi.Inspection)],
    "nq_hint": [_handle, POINTER(_abi.Play), _options, _abi.AdviceFn, _user],
    "nq_generate": [_handle, POINTER(_abi.Recipe), _options, POINTER(c_uint32)],
    "nq_solvers": [_handle, _abi.SolverFn, _user],
    "nq_load": [_handle, c_char_p, c_uint32],
    "nq_add_solver": [_handle, POINTER(_abi.Solver), c_uint32],
    "nq_unload": [_handle, c_char_p],
    "nq_set_log": [_handle, c_uint32, _abi.LogFn, _user],
}

# The result, and then the arguments.
_SIGNATURES: dict[str, list[Any]] = {
    "nq_version": [c_char_p],
    "nq_status_text": [c_char_p, c_int32],
    "nq_decimal": [c_char_p, _count, c_char_p],
    "nq_default_threads": [c_uint32],
    "nq_simd": [c_uint32, _handle],
    "nq_problem_size": [c_uint32, _handle],
    "nq_problem_rules": [c_uint32, _handle],
    "nq_problem_regions": [POINTER(ctypes.c_uint8), _handle],
    "nq_problem_queens": [POINTER(_abi.Square), _handle, _written],
    "nq_problem_blocked": [POINTER(_abi.Square), _handle, _written],
    "nq_cancel_request": [None, _handle],
    "nq_ledger_header": [c_char_p, _handle],
    "nq_boards_count": [c_size_t, _handle],
    "nq_boards_size": [c_uint32, _handle],
    "nq_boards_line": [c_uint64, _handle, c_size_t],
    **{f"nq_{kind}_free": [None, _handle] for kind in ("context", "problem", "cancel", "cursor", "ledger", "boards")},
    **{name: [c_int32, *arguments, POINTER(_abi.ErrorText)] for name, arguments in _FALLIBLE.items()},
}

# Checking their arguments takes ctypes longer than these calls take. They get only c_void_p, byref, None and
# numbers of 32 bits, which it passes rightly unasked.
_UNCHECKED = ("nq_problem_new", "nq_problem_add_queen", "nq_problem_block", "nq_problem_free")

_BUNDLED_NAME, _SYSTEM_NAME = {
    "win32": ("bin/nqueens.dll", "nqueens.dll"),
    "darwin": ("lib/libnqueens.dylib", "libnqueens.1.dylib"),
}.get(sys.platform, ("lib/libnqueens.so", "libnqueens.so.1"))


class _Library(ctypes.CDLL):
    """Looks a function up when it is first used, so an older library still serves for all that it has."""

    def __getattr__(self, name: str) -> Any:
        if name not in _SIGNATURES:
            raise AttributeError(name)
        try:
            function = self[name]
        except AttributeError:
            raise ImportError(f"{self._name} is older than this package: it has no {name}") from None
        function.restype, *arguments = _SIGNATURES[name]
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
