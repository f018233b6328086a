"""The constants, structs and callbacks of the C headers, for ctypes."""

from ctypes import (
    CFUNCTYPE,
    POINTER,
    Structure,
    c_char,
    c_char_p,
    c_double,
    c_int32,
    c_size_t,
    c_uint8,
    c_uint32,
    c_uint64,
    c_void_p,
    sizeof,
)
from typing import Any, TypeVar

OK, MORE, STOPPED, CANCELLED, TIMED_OUT, GAVE_UP, NONE, INVALID = range(8)
ERROR_ARGUMENT, ERROR_LIMIT, ERROR_SOLVER, ERROR_PLUGIN = -1, -2, -3, -4
ERROR_MEMORY, ERROR_TEXT, ERROR_OTHER, ERROR_CHECKPOINT = -5, -6, -7, -8
WITH_VERIFY, WITH_CLASSES, WITH_BY_SQUARE = 1, 2, 4
READ_TRANSPOSE, READ_LISTING, READ_LAST, READ_REGIONS = 1, 2, 4, 16
LOAD_REPLACE = 1
PLUGIN_ABI, MASK_N, MAX_PUZZLE_N = 1, 64, 32
LARGEST_GRID, LARGEST_PICTURE = 4096, 256

# An enum's names, each at the index of its value.
SIMD = ("best", "scalar", "neon", "avx2", "avx512")
FORMATS = ("grid", "columns", "json", "jsonl", "squares", "fen", "svg", "checkered", "outlined")
LINES = ("", "words", "comment", "border", "ignored")
STEPS = ("", "try", "reject", "place", "take back", "solution")
FAULTS = (
    *("", "row", "column", "rising", "falling", "blocked", "given", "missing queen", "extra queen"),
    *("repeat", "missing solution", "no board", "wrong size", "off the board", "knight", "touch", "region"),
)
RULES = ("queens", "torus", "super", "touch")
KINDS = ("queens", "blocked", "regions")
DIFFICULTIES = ("any", "easy", "medium", "hard")
SQUARES = ("impossible", "possible", "forced")
MOVES = ("none", "place", "mark", "take-back", "erase")

KNOWLEDGE = {"torus": 2, "super": 4, "touch": 8, "regions": 1 << 16}
ABILITIES = {"list": 1, "count": 2, "find": 4, "trace": 8}

_Struct = TypeVar("_Struct", bound=Structure)


def sized(struct: type[_Struct], **fields: Any) -> _Struct:
    """A struct that begins with its size."""
    return struct(sizeof(struct), **fields)


def _fields(*runs: tuple[str, Any]) -> list[tuple[str, Any]]:
    """Fields in order, as in C's `uint32_t size, n;`."""
    return [(name, kind) for names, kind in runs for name in names.split()]


class ErrorText(Structure):
    _fields_ = _fields(("message", c_char * 512))


class U128(Structure):
    _fields_ = _fields(("low high", c_uint64))

    def __int__(self) -> int:
        return int(self.high << 64 | self.low)


class Square(Structure):
    _fields_ = _fields(("row column", c_uint32))


class Fault(Structure):
    _fields_ = _fields(("size kind", c_uint32), ("line", c_uint64), ("first second", Square), ("message", c_char_p))


class Step(Structure):
    _fields_ = _fields(
        ("size kind", c_uint32), ("square", Square), ("reason examined", c_uint32), ("columns", POINTER(c_uint32))
    )


class SolverInfo(Structure):
    _fields_ = _fields(
        ("size max_n", c_uint32), ("name summary path", c_char_p), ("abilities reserved knows", c_uint32)
    )


class Advice(Structure):
    _fields_ = _fields(
        ("size kind move difficulty", c_uint32),
        ("name sentence", c_char_p),
        ("decides", POINTER(Square)),
        ("decides_count", c_size_t),
        ("rests_on", POINTER(Square)),
        ("rests_on_count forced_count", c_size_t),
    )


ProgressFn = CFUNCTYPE(c_int32, c_void_p, c_double)
SolutionFn = CFUNCTYPE(c_int32, c_void_p, POINTER(c_uint32), c_uint32)
PieceFn = CFUNCTYPE(c_int32, c_void_p, c_uint64, POINTER(U128))
TextFn = CFUNCTYPE(c_int32, c_void_p, c_void_p, c_size_t)
StepFn = CFUNCTYPE(c_int32, c_void_p, POINTER(Step))
AdviceFn = CFUNCTYPE(c_int32, c_void_p, POINTER(Advice))
FindingFn = CFUNCTYPE(None, c_void_p, c_char_p)
LineFn = CFUNCTYPE(None, c_void_p, c_uint64, c_uint32, c_char_p)
FaultFn = CFUNCTYPE(None, c_void_p, POINTER(Fault))
SolverFn = CFUNCTYPE(None, c_void_p, POINTER(SolverInfo))
LogFn = CFUNCTYPE(None, c_void_p, c_uint32, c_char_p)


class Options(Structure):
    _fields_ = _fields(
        ("size threads", c_uint32),
        ("solver", c_char_p),
        ("limit", c_uint64),
        ("skip", U128),
        ("after", POINTER(c_uint32)),
        ("timeout", c_double),
        ("cancel", c_void_p),
        ("progress", ProgressFn),
        ("progress_user", c_void_p),
        ("seed", c_uint64),
        ("memory_mb unique shard shards simd reserved", c_uint32),
    )


class Split(Structure):
    _fields_ = _fields(("size scheme", c_uint32), ("pieces", c_uint64), ("solver", c_char * 64))


class Tally(Structure):
    _fields_ = _fields(
        ("size n extras shard shards has_classes", c_uint32),  # C's `with` is a keyword here
        ("solver verifier", c_char_p),
        ("pieces finished", c_uint64),
        ("solutions classes half_turn quarter_turn", U128),
        ("by_square", POINTER(U128)),
    )


class Record(Structure):
    _fields_ = _fields(("path text", c_char_p), ("length", c_size_t))


class Output(Structure):
    _fields_ = _fields(("size format", c_uint32), ("write", TextFn), ("user", c_void_p), ("base reserved", c_uint32))


class Reading(Structure):
    _fields_ = _fields(
        ("size n base answers", c_uint32),
        ("name queen_mark blocked_mark form", c_char_p),
        ("options", POINTER(Options)),
        ("flags reserved", c_uint32),
    )


class Account(Structure):
    _fields_ = _fields(
        ("size base", c_uint32),
        ("form", c_char_p),
        ("taken blank passed", c_uint64),
        ("reason", c_char_p),
        ("fault reserved", c_uint32),
    )


class Verdict(Structure):
    _fields_ = _fields(
        ("size base", c_uint32),
        ("report", FaultFn),
        ("user", c_void_p),
        ("attacking_pairs invalid_boards repeats", c_uint64),
        ("missing_solutions", U128),
    )


class Play(Structure):
    _fields_ = _fields(
        ("size base", c_uint32),
        ("queens", POINTER(Square)),
        ("queen_count", c_size_t),
        ("marks", POINTER(Square)),
        ("mark_count", c_size_t),
    )


class Inspection(Structure):
    _fields_ = _fields(
        ("size completions solved conflicts", c_uint32),
        ("squares", POINTER(c_uint8)),
        ("columns", POINTER(c_uint32)),
        ("report", FaultFn),
        ("user", c_void_p),
    )


class Recipe(Structure):
    _fields_ = _fields(("size kind difficulty count", c_uint32), ("visit user", c_void_p), ("output", POINTER(Output)))


class Job(Structure):
    _fields_ = _fields(
        ("size n", c_uint32),
        ("allowed", POINTER(c_uint64)),
        ("queens", c_void_p),
        ("queen_count", c_size_t),
        ("blocked", c_void_p),
        ("blocked_count", c_size_t),
        ("seed memory", c_uint64),
        ("simd reserved", c_uint32),
        ("memo", c_void_p),
        ("emit", CFUNCTYPE(c_int32, c_void_p, POINTER(c_uint32), c_size_t)),
        ("poll", CFUNCTYPE(c_int32, c_void_p)),
        ("progress log", c_void_p),
        ("fail", CFUNCTYPE(c_int32, c_void_p, c_int32, c_char_p)),
    )


EachFn = CFUNCTYPE(c_int32, POINTER(Job))


class Solver(Structure):
    """As far as `each`, since the library takes a shorter struct."""

    _fields_ = _fields(("size abi", c_uint32), ("name summary", c_char_p), ("max_n traces", c_uint32), ("each", EachFn))
