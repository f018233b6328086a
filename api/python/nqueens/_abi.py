"""Written by api/generate_abi.py from the C headers. Do not edit."""

# fmt: off
# ruff: noqa: E501
import ctypes as c
from typing import Any

OK = 0
MORE = 1
STOPPED = 2
CANCELLED = 3
TIMED_OUT = 4
GAVE_UP = 5
NONE = 6
INVALID = 7
ERROR_ARGUMENT = -1
ERROR_LIMIT = -2
ERROR_SOLVER = -3
ERROR_PLUGIN = -4
ERROR_MEMORY = -5
ERROR_TEXT = -6
ERROR_OTHER = -7
ERROR_CHECKPOINT = -8
MAX_N = 100000000
MAX_THREADS = 4096
DECIMAL_SIZE = 40
NAME_SIZE = 64
RULES_QUEENS = 0
RULES_TORUS = 1
RULES_SUPER = 2
RULES_TOUCH = 3
MAX_REGION_N = 32
SIMD_BEST = 0
SIMD_SCALAR = 1
SIMD_NEON = 2
SIMD_AVX2 = 3
SIMD_AVX512 = 4
FAULT_ROW = 1
FAULT_COLUMN = 2
FAULT_RISING = 3
FAULT_FALLING = 4
FAULT_BLOCKED = 5
FAULT_GIVEN = 6
FAULT_MISSING_QUEEN = 7
FAULT_EXTRA_QUEEN = 8
FAULT_REPEAT = 9
FAULT_MISSING_SOLUTION = 10
FAULT_NO_BOARD = 11
FAULT_WRONG_SIZE = 12
FAULT_OFF_BOARD = 13
FAULT_KNIGHT = 14
FAULT_TOUCH = 15
FAULT_REGION = 16
FORMAT_GRID = 0
FORMAT_COLUMNS = 1
FORMAT_JSON = 2
FORMAT_JSONL = 3
FORMAT_SQUARES = 4
FORMAT_FEN = 5
FORMAT_SVG = 6
FORMAT_CHECKERED = 7
FORMAT_OUTLINED = 8
BASE_INFER = 0
BASE_ZERO = 1
BASE_ONE = 2
MAX_TEXT = 1073741824
READ_TRANSPOSE = 1
READ_LISTING = 2
READ_LAST = 4
READ_PUZZLE = 8
READ_REGIONS = 16
READ_PLAY = 32
SETTING_SIZE = 1
SETTING_BASE = 2
SETTING_FORM = 3
SETTING_MARK = 4
SETTING_REGIONS = 5
SETTING_LAST = 6
LINE_WORDS = 1
LINE_COMMENT = 2
LINE_BORDER = 3
LINE_IGNORED = 4
WITH_VERIFY = 1
WITH_CLASSES = 2
WITH_BY_SQUARE = 4
WITH_CHEAPEST_PIECES = 8
CAN_LIST = 1
CAN_COUNT = 2
CAN_FIND = 4
CAN_TRACE = 8
KNOWS_TORUS = 2
KNOWS_SUPER = 4
KNOWS_TOUCH = 8
KNOWS_REGIONS = 65536
LOAD_REPLACE = 1
STEP_TRY = 1
STEP_REJECT = 2
STEP_PLACE = 3
STEP_TAKE_BACK = 4
STEP_SOLUTION = 5
LOG_OFF = 0
LOG_ERROR = 1
LOG_WARNING = 2
LOG_INFO = 3
LOG_DEBUG = 4
GRADE_RIGHT = 0
GRADE_WRONG = 1
GRADE_NO_ANSWER = 2
GRADE_ERROR = 3
MAX_APPROX_N = 2000
MAX_BEST_N = 64
MAX_EXPORT_N = 4096
MAXIMIZE = 0
MINIMIZE = 1
EXPORT_DIMACS = 0
EXPORT_FACTS = 1
EXPORT_MINIZINC = 2
PLUGIN_ABI = 1
MASK_N = 64
MAX_PIECES = 1048576
STEP_LOOK = 100
MAX_PUZZLE_N = 32
SQUARE_IMPOSSIBLE = 0
SQUARE_POSSIBLE = 1
SQUARE_FORCED = 2
EASY = 1
MEDIUM = 2
HARD = 3
HINT_LAST_SQUARE = 1
HINT_CONFINED = 2
HINT_LEAVES_NONE = 3
HINT_GROUP = 4
HINT_SUPPOSITION = 5
HINT_WRONG_QUEEN = 6
HINT_WRONG_MARK = 7
HINT_SOLVED = 8
HINT_STUCK = 9
HINT_NO_SOLUTION = 10
MOVE_NONE = 0
MOVE_PLACE = 1
MOVE_MARK = 2
MOVE_TAKE_BACK = 3
MOVE_ERASE = 4
STORED_NONE = 0
STORED_RIGHT = 1
STORED_WRONG = 2
KIND_QUEENS = 0
KIND_BLOCKED = 1
KIND_REGIONS = 2


class Error(c.Structure):
    _fields_ = [
        ("message", c.c_char * 512),
    ]


class U128(c.Structure):
    _fields_ = [
        ("low", c.c_uint64),
        ("high", c.c_uint64),
    ]


class Square(c.Structure):
    _fields_ = [
        ("row", c.c_uint32),
        ("column", c.c_uint32),
    ]


ProgressFn = c.CFUNCTYPE(c.c_int32, c.c_void_p, c.c_double)


class Options(c.Structure):
    _fields_ = [
        ("size", c.c_uint32),
        ("threads", c.c_uint32),
        ("solver", c.c_char_p),
        ("limit", c.c_uint64),
        ("skip", U128),
        ("after", c.POINTER(c.c_uint32)),
        ("timeout", c.c_double),
        ("cancel", c.c_void_p),
        ("progress", ProgressFn),
        ("progress_user", c.c_void_p),
        ("seed", c.c_uint64),
        ("memory_mb", c.c_uint32),
        ("unique", c.c_uint32),
        ("shard", c.c_uint32),
        ("shards", c.c_uint32),
        ("simd", c.c_uint32),
        ("reserved", c.c_uint32),
        ("solver_used", c.c_void_p),
    ]


SolutionFn = c.CFUNCTYPE(c.c_int32, c.c_void_p, c.POINTER(c.c_uint32), c.c_uint32)


class Fault(c.Structure):
    _fields_ = [
        ("size", c.c_uint32),
        ("kind", c.c_uint32),
        ("line", c.c_uint64),
        ("first", Square),
        ("second", Square),
        ("message", c.c_char_p),
    ]


FaultFn = c.CFUNCTYPE(None, c.c_void_p, c.POINTER(Fault))


class Verdict(c.Structure):
    _fields_ = [
        ("size", c.c_uint32),
        ("base", c.c_uint32),
        ("report", FaultFn),
        ("user", c.c_void_p),
        ("attacking_pairs", c.c_uint64),
        ("invalid_boards", c.c_uint64),
        ("repeats", c.c_uint64),
        ("missing_solutions", U128),
    ]


TextFn = c.CFUNCTYPE(c.c_int32, c.c_void_p, c.c_void_p, c.c_size_t)


class Output(c.Structure):
    _fields_ = [
        ("size", c.c_uint32),
        ("format", c.c_uint32),
        ("write", TextFn),
        ("user", c.c_void_p),
        ("base", c.c_uint32),
        ("reserved", c.c_uint32),
    ]


class Refusal(c.Structure):
    _fields_ = [
        ("size", c.c_uint32),
        ("setting", c.c_uint32),
        ("line", c.c_uint64),
        ("cell", c.c_uint64),
        ("values", c.c_char * 32),
    ]


class Reading(c.Structure):
    _fields_ = [
        ("size", c.c_uint32),
        ("n", c.c_uint32),
        ("base", c.c_uint32),
        ("answers", c.c_uint32),
        ("name", c.c_char_p),
        ("queen_mark", c.c_char_p),
        ("blocked_mark", c.c_char_p),
        ("form", c.c_char_p),
        ("options", c.POINTER(Options)),
        ("flags", c.c_uint32),
        ("reserved", c.c_uint32),
        ("refusal", c.POINTER(Refusal)),
        ("problem", c.c_void_p),
    ]


class Account(c.Structure):
    _fields_ = [
        ("size", c.c_uint32),
        ("base", c.c_uint32),
        ("form", c.c_char_p),
        ("taken", c.c_uint64),
        ("blank", c.c_uint64),
        ("passed", c.c_uint64),
        ("reason", c.c_char_p),
        ("fault", c.c_uint32),
        ("reserved", c.c_uint32),
    ]


LineFn = c.CFUNCTYPE(None, c.c_void_p, c.c_uint64, c.c_uint32, c.c_char_p)


class Split(c.Structure):
    _fields_ = [
        ("size", c.c_uint32),
        ("scheme", c.c_uint32),
        ("pieces", c.c_uint64),
        ("solver", c.c_char * 64),
    ]


PieceFn = c.CFUNCTYPE(c.c_int32, c.c_void_p, c.c_uint64, c.POINTER(U128))


class Tally(c.Structure):
    _fields_ = [
        ("size", c.c_uint32),
        ("n", c.c_uint32),
        ("with_", c.c_uint32),
        ("shard", c.c_uint32),
        ("shards", c.c_uint32),
        ("has_classes", c.c_uint32),
        ("solver", c.c_char_p),
        ("verifier", c.c_char_p),
        ("pieces", c.c_uint64),
        ("finished", c.c_uint64),
        ("solutions", U128),
        ("classes", U128),
        ("half_turn", U128),
        ("quarter_turn", U128),
        ("by_square", c.POINTER(U128)),
    ]


class Record(c.Structure):
    _fields_ = [
        ("path", c.c_char_p),
        ("text", c.c_char_p),
        ("length", c.c_size_t),
    ]


FindingFn = c.CFUNCTYPE(None, c.c_void_p, c.c_char_p)


class SolverInfo(c.Structure):
    _fields_ = [
        ("size", c.c_uint32),
        ("max_n", c.c_uint32),
        ("name", c.c_char_p),
        ("summary", c.c_char_p),
        ("path", c.c_char_p),
        ("abilities", c.c_uint32),
        ("reserved", c.c_uint32),
        ("knows", c.c_uint32),
    ]


SolverFn = c.CFUNCTYPE(None, c.c_void_p, c.POINTER(SolverInfo))


class Step(c.Structure):
    _fields_ = [
        ("size", c.c_uint32),
        ("kind", c.c_uint32),
        ("square", Square),
        ("reason", c.c_uint32),
        ("examined", c.c_uint32),
        ("columns", c.POINTER(c.c_uint32)),
    ]


StepFn = c.CFUNCTYPE(c.c_int32, c.c_void_p, c.POINTER(Step))


LogFn = c.CFUNCTYPE(None, c.c_void_p, c.c_uint32, c.c_char_p)


class Records(c.Structure):
    _fields_ = [
        ("size", c.c_uint32),
        ("base", c.c_uint32),
        ("reading", c.POINTER(Reading)),
        ("defaults", c.c_void_p),
        ("rules", c.c_char_p),
        ("fields", c.POINTER(c.c_char_p)),
        ("field_count", c.c_size_t),
    ]


class Grade(c.Structure):
    _fields_ = [
        ("size", c.c_uint32),
        ("verdict", c.c_uint32),
        ("record", c.c_uint64),
        ("line", c.c_uint64),
        ("id", c.c_char_p),
        ("name", c.c_char_p),
        ("reason", c.c_char_p),
        ("fault", c.c_uint32),
        ("n", c.c_uint32),
        ("columns", c.POINTER(c.c_uint32)),
        ("queens", c.POINTER(Square)),
        ("queen_count", c.c_size_t),
        ("attacks", c.c_uint64),
    ]


GradeFn = c.CFUNCTYPE(c.c_int32, c.c_void_p, c.POINTER(Grade))


class Share(c.Structure):
    _fields_ = [
        ("n", c.c_uint64),
        ("records", c.c_uint64),
        ("verdicts", c.c_uint64 * 4),
        ("low", c.c_double),
        ("high", c.c_double),
    ]


class Reason(c.Structure):
    _fields_ = [
        ("text", c.c_char_p),
        ("records", c.c_uint64),
        ("first", c.c_uint64),
    ]


class Summary(c.Structure):
    _fields_ = [
        ("size", c.c_uint32),
        ("reserved", c.c_uint32),
        ("total", c.POINTER(Share)),
        ("by_n", c.POINTER(Share)),
        ("by_n_count", c.c_size_t),
        ("reasons", c.POINTER(Reason)),
        ("reason_count", c.c_size_t),
        ("keys", c.c_char_p),
    ]


class Approximation(c.Structure):
    _fields_ = [
        ("size", c.c_uint32),
        ("found", c.c_uint32),
        ("log10", c.c_double),
        ("log10_error", c.c_double),
        ("log10_low", c.c_double),
        ("log10_high", c.c_double),
    ]


class Optimum(c.Structure):
    _fields_ = [
        ("size", c.c_uint32),
        ("found", c.c_uint32),
        ("value", c.c_double),
    ]


class Job(c.Structure):
    _fields_ = [
        ("size", c.c_uint32),
        ("n", c.c_uint32),
        ("allowed", c.POINTER(c.c_uint64)),
        ("queens", c.POINTER(Square)),
        ("queen_count", c.c_size_t),
        ("blocked", c.POINTER(Square)),
        ("blocked_count", c.c_size_t),
        ("seed", c.c_uint64),
        ("memory", c.c_uint64),
        ("simd", c.c_uint32),
        ("reserved", c.c_uint32),
        ("memo", c.POINTER(c.c_void_p)),
        ("emit", c.CFUNCTYPE(c.c_int32, c.c_void_p, c.POINTER(c.c_uint32), c.c_size_t)),
        ("poll", c.CFUNCTYPE(c.c_int32, c.c_void_p)),
        ("progress", c.CFUNCTYPE(None, c.c_void_p, c.c_double)),
        ("log", c.CFUNCTYPE(None, c.c_void_p, c.c_uint32, c.c_char_p)),
        ("fail", c.CFUNCTYPE(c.c_int32, c.c_void_p, c.c_int32, c.c_char_p)),
        ("step", c.CFUNCTYPE(None, c.c_void_p, c.c_uint32, c.c_uint32, c.c_uint32, c.c_uint32)),
        ("attacks", c.CFUNCTYPE(None, c.c_void_p, c.c_uint32, c.c_uint32, c.POINTER(c.c_uint64))),
        ("regions", c.POINTER(c.c_uint8)),
        ("rules", c.c_uint32),
        ("emit_bytes", c.CFUNCTYPE(c.c_int32, c.c_void_p, c.POINTER(c.c_uint8), c.c_size_t)),
    ]


class Solver(c.Structure):
    _fields_ = [
        ("size", c.c_uint32),
        ("abi", c.c_uint32),
        ("name", c.c_char_p),
        ("summary", c.c_char_p),
        ("max_n", c.c_uint32),
        ("traces", c.c_uint32),
        ("each", c.CFUNCTYPE(c.c_int32, c.POINTER(Job))),
        ("count", c.CFUNCTYPE(c.c_int32, c.POINTER(Job), c.POINTER(U128))),
        ("find", c.CFUNCTYPE(c.c_int32, c.POINTER(Job), c.POINTER(c.c_uint32))),
        ("rate", c.CFUNCTYPE(c.c_int32, c.POINTER(Job), c.c_uint32)),
        ("split", c.CFUNCTYPE(c.c_int32, c.POINTER(Job), c.POINTER(c.c_uint64))),
        ("count_piece", c.CFUNCTYPE(c.c_int32, c.POINTER(Job), c.c_uint64, c.POINTER(U128))),
        ("forget", c.CFUNCTYPE(None, c.c_void_p)),
        ("scheme", c.c_uint32),
        ("reserved", c.c_uint32),
        ("knows", c.c_uint32),
        ("count_by_square", c.CFUNCTYPE(c.c_int32, c.POINTER(Job), c.c_uint64, c.POINTER(U128))),
        ("cost", c.CFUNCTYPE(c.c_double, c.POINTER(Job), c.c_uint32)),
    ]


class Play(c.Structure):
    _fields_ = [
        ("size", c.c_uint32),
        ("base", c.c_uint32),
        ("queens", c.POINTER(Square)),
        ("queen_count", c.c_size_t),
        ("marks", c.POINTER(Square)),
        ("mark_count", c.c_size_t),
    ]


class Inspection(c.Structure):
    _fields_ = [
        ("size", c.c_uint32),
        ("completions", c.c_uint32),
        ("solved", c.c_uint32),
        ("conflicts", c.c_uint32),
        ("squares", c.POINTER(c.c_uint8)),
        ("columns", c.POINTER(c.c_uint32)),
        ("report", FaultFn),
        ("user", c.c_void_p),
    ]


class Advice(c.Structure):
    _fields_ = [
        ("size", c.c_uint32),
        ("kind", c.c_uint32),
        ("move", c.c_uint32),
        ("difficulty", c.c_uint32),
        ("name", c.c_char_p),
        ("sentence", c.c_char_p),
        ("decides", c.POINTER(Square)),
        ("decides_count", c.c_size_t),
        ("rests_on", c.POINTER(Square)),
        ("rests_on_count", c.c_size_t),
        ("forced_count", c.c_size_t),
    ]


AdviceFn = c.CFUNCTYPE(c.c_int32, c.c_void_p, c.POINTER(Advice))


class Rating(c.Structure):
    _fields_ = [
        ("size", c.c_uint32),
        ("n", c.c_uint32),
        ("solutions", c.c_uint32),
        ("stored", c.c_uint32),
        ("difficulty", c.c_uint32),
        ("score", c.c_uint32),
        ("record", c.c_uint64),
        ("line", c.c_uint64),
        ("repeats", c.c_uint64),
        ("id", c.c_char_p),
        ("error", c.c_char_p),
    ]


RatingFn = c.CFUNCTYPE(c.c_int32, c.c_void_p, c.POINTER(Rating))


PuzzleFn = c.CFUNCTYPE(c.c_int32, c.c_void_p, c.c_void_p, c.POINTER(c.c_uint32), c.c_uint32)


class Recipe(c.Structure):
    _fields_ = [
        ("size", c.c_uint32),
        ("kind", c.c_uint32),
        ("difficulty", c.c_uint32),
        ("count", c.c_uint32),
        ("visit", PuzzleFn),
        ("user", c.c_void_p),
        ("output", c.POINTER(Output)),
        ("least_score", c.c_uint32),
        ("most_score", c.c_uint32),
        ("smallest_region", c.c_uint32),
        ("reserved", c.c_uint32),
    ]


# The result, and then the parameters.
FUNCTIONS: dict[str, list[Any]] = {
    "nq_version": [c.c_char_p],
    "nq_status_text": [c.c_char_p, c.c_int32],
    "nq_decimal": [c.c_void_p, c.POINTER(U128), c.c_void_p],
    "nq_context_new": [c.c_int32, c.POINTER(c.c_void_p), c.POINTER(Error)],
    "nq_context_free": [None, c.c_void_p],
    "nq_problem_new": [c.c_int32, c.c_void_p, c.c_uint32, c.POINTER(c.c_void_p), c.POINTER(Error)],
    "nq_problem_free": [None, c.c_void_p],
    "nq_problem_add_queen": [c.c_int32, c.c_void_p, c.c_uint32, c.c_uint32, c.POINTER(Error)],
    "nq_problem_block": [c.c_int32, c.c_void_p, c.c_uint32, c.c_uint32, c.POINTER(Error)],
    "nq_problem_size": [c.c_uint32, c.c_void_p],
    "nq_problem_queens": [c.POINTER(Square), c.c_void_p, c.POINTER(c.c_size_t)],
    "nq_problem_blocked": [c.POINTER(Square), c.c_void_p, c.POINTER(c.c_size_t)],
    "nq_problem_set_rules": [c.c_int32, c.c_void_p, c.c_uint32, c.POINTER(Error)],
    "nq_problem_set_regions": [c.c_int32, c.c_void_p, c.POINTER(c.c_uint32), c.POINTER(Error)],
    "nq_problem_rules": [c.c_uint32, c.c_void_p],
    "nq_problem_regions": [c.POINTER(c.c_uint8), c.c_void_p],
    "nq_cancel_new": [c.c_int32, c.POINTER(c.c_void_p), c.POINTER(Error)],
    "nq_cancel_free": [None, c.c_void_p],
    "nq_cancel_request": [None, c.c_void_p],
    "nq_default_threads": [c.c_uint32],
    "nq_each": [c.c_int32, c.c_void_p, c.POINTER(Options), SolutionFn, c.c_void_p, c.POINTER(Error)],
    "nq_fill": [c.c_int32, c.c_void_p, c.POINTER(Options), c.POINTER(c.c_uint32), c.c_size_t, c.POINTER(c.c_size_t), c.POINTER(Error)],
    "nq_cursor_new": [c.c_int32, c.c_void_p, c.POINTER(Options), c.POINTER(c.c_void_p), c.POINTER(Error)],
    "nq_cursor_free": [None, c.c_void_p],
    "nq_cursor_next": [c.c_int32, c.c_void_p, c.POINTER(c.c_uint32), c.c_size_t, c.POINTER(c.c_size_t), c.POINTER(Error)],
    "nq_count": [c.c_int32, c.c_void_p, c.POINTER(Options), c.POINTER(U128), c.POINTER(Error)],
    "nq_count_symmetric": [c.c_int32, c.c_void_p, c.POINTER(Options), c.POINTER(U128), c.POINTER(U128), c.POINTER(Error)],
    "nq_count_by_square": [c.c_int32, c.c_void_p, c.POINTER(Options), c.POINTER(U128), c.POINTER(Error)],
    "nq_rank": [c.c_int32, c.c_void_p, c.POINTER(Options), c.POINTER(c.c_uint32), c.POINTER(U128), c.POINTER(Error)],
    "nq_rank_many": [c.c_int32, c.c_void_p, c.POINTER(Options), c.POINTER(c.c_uint32), c.c_size_t, c.POINTER(U128), c.POINTER(Error)],
    "nq_sample": [c.c_int32, c.c_void_p, c.POINTER(Options), c.POINTER(c.c_uint32), c.c_size_t, c.POINTER(Error)],
    "nq_find": [c.c_int32, c.c_void_p, c.POINTER(Options), c.POINTER(c.c_uint32), c.POINTER(Error)],
    "nq_canonical": [c.c_int32, c.c_uint32, c.POINTER(c.c_uint32), c.POINTER(c.c_uint32), c.POINTER(Error)],
    "nq_check": [c.c_int32, c.c_void_p, c.POINTER(c.c_uint32), c.POINTER(Verdict), c.POINTER(Error)],
    "nq_check_problem": [c.c_int32, c.c_void_p, c.POINTER(Verdict), c.POINTER(Error)],
    "nq_write": [c.c_int32, c.c_void_p, c.POINTER(Options), c.POINTER(Output), c.POINTER(c.c_uint64), c.POINTER(Error)],
    "nq_format": [c.c_int32, c.c_void_p, c.POINTER(c.c_uint32), c.c_size_t, c.POINTER(Output), c.POINTER(Error)],
    "nq_rows": [c.c_int32, c.c_uint32, c.POINTER(c.c_uint32), c.c_void_p, c.c_size_t, c.POINTER(Error)],
    "nq_boards_read": [c.c_int32, c.c_char_p, c.c_size_t, c.POINTER(Reading), c.POINTER(c.c_void_p), c.POINTER(Error)],
    "nq_boards_free": [None, c.c_void_p],
    "nq_boards_count": [c.c_size_t, c.c_void_p],
    "nq_boards_size": [c.c_uint32, c.c_void_p],
    "nq_boards_line": [c.c_uint64, c.c_void_p, c.c_size_t],
    "nq_boards_has_rules": [c.c_uint32, c.c_void_p, c.c_size_t],
    "nq_boards_columns": [c.c_int32, c.c_void_p, c.POINTER(c.c_uint32), c.POINTER(Error)],
    "nq_boards_account": [c.c_int32, c.c_void_p, c.POINTER(Account), LineFn, c.c_void_p, c.POINTER(Error)],
    "nq_boards_problem": [c.c_int32, c.c_void_p, c.c_size_t, c.c_void_p, c.POINTER(c.c_void_p), c.POINTER(Error)],
    "nq_boards_write": [c.c_int32, c.c_void_p, c.POINTER(Options), c.POINTER(Output), c.POINTER(Error)],
    "nq_boards_check": [c.c_int32, c.c_void_p, c.c_void_p, c.POINTER(Options), c.c_uint32, c.POINTER(Verdict), c.POINTER(Error)],
    "nq_weights_read": [c.c_int32, c.c_char_p, c.c_size_t, c.POINTER(Reading), c.POINTER(c.c_double), c.c_size_t, c.POINTER(c.c_uint32), c.POINTER(Error)],
    "nq_draw": [c.c_int32, c.c_void_p, c.POINTER(U128), TextFn, c.c_void_p, c.POINTER(Error)],
    "nq_draw_heat_map": [c.c_int32, c.c_void_p, c.POINTER(U128), c.POINTER(Output), c.POINTER(Error)],
    "nq_boards_draw": [c.c_int32, c.c_void_p, c.c_void_p, TextFn, c.c_void_p, c.POINTER(Error)],
    "nq_draw_verdict": [c.c_int32, c.c_void_p, c.c_void_p, c.POINTER(Options), c.c_uint32, c.POINTER(Output), c.POINTER(Error)],
    "nq_rules_in_words": [c.c_int32, c.c_void_p, TextFn, c.c_void_p, c.POINTER(Error)],
    "nq_count_split": [c.c_int32, c.c_void_p, c.POINTER(Options), c.POINTER(Split), c.POINTER(Error)],
    "nq_count_pieces": [c.c_int32, c.c_void_p, c.POINTER(Options), c.POINTER(c.c_uint64), c.c_size_t, PieceFn, c.c_void_p, c.POINTER(Error)],
    "nq_count_estimate": [c.c_int32, c.c_void_p, c.POINTER(Options), c.POINTER(c.c_double), c.POINTER(Error)],
    "nq_ledger_open": [c.c_int32, c.c_void_p, c.POINTER(Options), c.c_uint32, c.c_char_p, c.POINTER(c.c_void_p), c.POINTER(Error)],
    "nq_ledger_free": [None, c.c_void_p],
    "nq_ledger_run": [c.c_int32, c.c_void_p, c.POINTER(Options), c.POINTER(Error)],
    "nq_ledger_tally": [c.c_int32, c.c_void_p, c.POINTER(Tally), c.POINTER(Error)],
    "nq_ledger_merge": [c.c_int32, c.c_void_p, c.POINTER(Options), c.POINTER(Record), c.c_size_t, FindingFn, c.c_void_p, c.POINTER(c.c_void_p), c.POINTER(Error)],
    "nq_ledger_recheck": [c.c_int32, c.c_void_p, c.POINTER(Options), c.c_uint64, FindingFn, c.c_void_p, c.POINTER(Error)],
    "nq_ledger_read": [c.c_int32, c.c_void_p, c.POINTER(Options), c.POINTER(Record), c.POINTER(c.c_void_p), c.POINTER(Error)],
    "nq_ledger_header": [c.c_char_p, c.c_void_p],
    "nq_ledger_left": [c.c_int32, c.c_void_p, c.POINTER(c.c_uint64), c.c_size_t, c.POINTER(c.c_size_t), c.POINTER(Error)],
    "nq_ledger_count": [c.c_int32, c.c_void_p, c.POINTER(Options), c.POINTER(c.c_uint64), c.c_size_t, PieceFn, c.c_void_p, c.POINTER(Error)],
    "nq_ledger_add": [c.c_int32, c.c_void_p, c.c_uint64, c.POINTER(U128), c.POINTER(Error)],
    "nq_ledger_save": [c.c_int32, c.c_void_p, c.c_uint32, c.POINTER(Error)],
    "nq_solvers": [c.c_int32, c.c_void_p, SolverFn, c.c_void_p, c.POINTER(Error)],
    "nq_load": [c.c_int32, c.c_void_p, c.c_char_p, c.c_uint32, c.POINTER(Error)],
    "nq_add_solver": [c.c_int32, c.c_void_p, c.POINTER(Solver), c.c_uint32, c.POINTER(Error)],
    "nq_unload": [c.c_int32, c.c_void_p, c.c_char_p, c.POINTER(Error)],
    "nq_simd": [c.c_uint32, c.c_void_p],
    "nq_trace": [c.c_int32, c.c_void_p, c.POINTER(Options), StepFn, c.c_void_p, c.POINTER(Error)],
    "nq_set_log": [c.c_int32, c.c_void_p, c.c_uint32, LogFn, c.c_void_p, c.POINTER(Error)],
    "nq_grader_new": [c.c_int32, c.POINTER(Records), c.POINTER(c.c_void_p), c.POINTER(Error)],
    "nq_grader_free": [None, c.c_void_p],
    "nq_grader_feed": [c.c_int32, c.c_void_p, c.c_char_p, c.c_size_t, c.POINTER(Options), GradeFn, c.c_void_p, c.POINTER(Error)],
    "nq_grader_finish": [c.c_int32, c.c_void_p, c.POINTER(Options), GradeFn, c.c_void_p, c.POINTER(Summary), c.POINTER(Error)],
    "nq_count_approx": [c.c_int32, c.c_void_p, c.POINTER(Options), c.c_double, c.POINTER(Approximation), c.POINTER(Error)],
    "nq_sample_approx": [c.c_int32, c.c_void_p, c.POINTER(Options), c.POINTER(c.c_uint32), c.c_size_t, c.POINTER(Error)],
    "nq_sample_is_approx": [c.c_int32, c.c_void_p, c.POINTER(Options), c.POINTER(c.c_uint32), c.POINTER(Error)],
    "nq_find_best": [c.c_int32, c.c_void_p, c.POINTER(Options), c.POINTER(c.c_double), c.c_uint32, c.POINTER(c.c_uint32), c.POINTER(Optimum), c.POINTER(Error)],
    "nq_find_nearest": [c.c_int32, c.c_void_p, c.POINTER(Options), c.POINTER(Square), c.c_size_t, c.POINTER(c.c_uint32), c.POINTER(Optimum), c.POINTER(Error)],
    "nq_export": [c.c_int32, c.c_void_p, c.POINTER(Options), c.c_uint32, TextFn, c.c_void_p, c.POINTER(Error)],
    "nq_inspect": [c.c_int32, c.c_void_p, c.POINTER(Play), c.POINTER(Options), c.POINTER(Inspection), c.POINTER(Error)],
    "nq_hint": [c.c_int32, c.c_void_p, c.POINTER(Play), c.POINTER(Options), AdviceFn, c.c_void_p, c.POINTER(Error)],
    "nq_rate": [c.c_int32, c.c_void_p, c.POINTER(c.c_uint32), c.POINTER(Options), c.POINTER(Rating), c.POINTER(Error)],
    "nq_rate_pack": [c.c_int32, c.c_char_p, c.c_size_t, c.POINTER(Records), c.POINTER(Options), RatingFn, c.c_void_p, c.POINTER(Error)],
    "nq_pack_write": [c.c_int32, c.c_char_p, c.c_size_t, c.POINTER(Records), c.POINTER(Options), c.POINTER(Output), c.POINTER(Error)],
    "nq_generate": [c.c_int32, c.c_void_p, c.POINTER(Recipe), c.POINTER(Options), c.POINTER(c.c_uint32), c.POINTER(Error)],
    "nq_problem_copy": [c.c_int32, c.c_void_p, c.POINTER(c.c_void_p), c.POINTER(Error)],
    "nq_problem_write": [c.c_int32, c.c_void_p, c.POINTER(Output), c.POINTER(Error)],
}
