"""The part of nqueens.h that this package uses, for ctypes."""

import ctypes
import os
from ctypes import CFUNCTYPE, POINTER, Structure, c_char_p, c_double, c_int32, c_size_t, c_uint32, c_uint64, c_void_p
from pathlib import Path

OK, MORE, STOPPED, CANCELLED, TIMED_OUT, GAVE_UP, NONE, INVALID = range(8)
ERROR_ARGUMENT, ERROR_LIMIT, ERROR_SOLVER, ERROR_PLUGIN, ERROR_MEMORY, ERROR_TEXT = range(-1, -7, -1)
ABILITIES = {"list": 1, "count": 2, "find": 4, "trace": 8}
LOAD_REPLACE = 1


class ErrorText(Structure):
    _fields_ = (("message", ctypes.c_char * 512),)


class U128(Structure):
    _fields_ = (("low", c_uint64), ("high", c_uint64))

    def __int__(self) -> int:
        return int(self.high << 64 | self.low)


class Fault(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("kind", c_uint32),
        ("line", c_uint64),
        ("squares", c_uint32 * 4),
        ("message", c_char_p),
    )


class SolverInfo(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("max_n", c_uint32),
        ("name", c_char_p),
        ("summary", c_char_p),
        ("path", c_char_p),
        ("abilities", c_uint32),
    )


ProgressFn = CFUNCTYPE(c_int32, c_void_p, c_double)
TextFn = CFUNCTYPE(c_int32, c_void_p, c_void_p, c_size_t)
FaultFn = CFUNCTYPE(None, c_void_p, POINTER(Fault))
SolverFn = CFUNCTYPE(None, c_void_p, POINTER(SolverInfo))


class Options(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("threads", c_uint32),
        ("solver", c_char_p),
        ("limit", c_uint64),
        ("skip", U128),
        ("after", POINTER(c_uint32)),
        ("timeout", c_double),
        ("cancel", c_void_p),
        ("progress", ProgressFn),
        ("progress_user", c_void_p),
        ("seed", c_uint64),
        ("memory_mb", c_uint32),
        ("unique", c_uint32),
    )


class Reading(Structure):
    _fields_ = (("size", c_uint32), ("n", c_uint32), ("base", c_uint32), ("answers", c_uint32), ("name", c_char_p))


class Verdict(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("base", c_uint32),
        ("report", FaultFn),
        ("user", c_void_p),
        ("attacking_pairs", c_uint64),
    )


_handle = c_void_p
_new_handle = POINTER(c_void_p)
_columns = POINTER(c_uint32)
_options = POINTER(Options)

# These return a status, and take an nq_error after the arguments listed.
_FALLIBLE: dict[str, list[type]] = {
    "nq_context_new": [_new_handle],
    "nq_problem_new": [_handle, c_uint32, _new_handle],
    "nq_problem_add_queen": [_handle, c_uint32, c_uint32],
    "nq_problem_block": [_handle, c_uint32, c_uint32],
    "nq_cancel_new": [_new_handle],
    "nq_fill": [_handle, _options, _columns, c_size_t, POINTER(c_size_t)],
    "nq_cursor_new": [_handle, _options, _new_handle],
    "nq_cursor_next": [_handle, _columns, c_size_t, POINTER(c_size_t)],
    "nq_count": [_handle, _options, POINTER(U128)],
    "nq_rank": [_handle, _options, _columns, POINTER(U128)],
    "nq_sample": [_handle, _options, _columns, c_size_t],
    "nq_find": [_handle, _options, _columns],
    "nq_draw": [_handle, POINTER(U128), TextFn, c_void_p],
    "nq_boards_read": [c_char_p, c_size_t, POINTER(Reading), _new_handle],
    "nq_check": [_handle, _columns, POINTER(Verdict)],
    "nq_boards_check": [_handle, _handle, _options, c_uint32, POINTER(Verdict)],
    "nq_solvers": [_handle, SolverFn, c_void_p],
    "nq_load": [_handle, c_char_p, c_uint32],
    "nq_unload": [_handle, c_char_p],
}
_TAKING_A_HANDLE = {
    "nq_context_free": None,
    "nq_problem_free": None,
    "nq_cancel_free": None,
    "nq_cursor_free": None,
    "nq_boards_free": None,
    "nq_cancel_request": None,
    "nq_boards_size": c_uint32,
}


def _load() -> ctypes.CDLL:
    bundled = Path(__file__).parent / "lib" / "libnqueens.so"
    path = os.environ.get("NQUEENS_LIBRARY") or (str(bundled) if bundled.exists() else "libnqueens.so.1")
    try:
        loaded = ctypes.CDLL(path)
    except OSError as error:
        raise ImportError(f"{error}; install the wheel, or set NQUEENS_LIBRARY to the path of libnqueens.so") from None
    for name, arguments in _FALLIBLE.items():
        function = getattr(loaded, name)
        function.restype, function.argtypes = c_int32, [*arguments, POINTER(ErrorText)]
    for name, result in _TAKING_A_HANDLE.items():
        function = getattr(loaded, name)
        function.restype, function.argtypes = result, [_handle]
    loaded.nq_version.restype = c_char_p
    return loaded


library = _load()
