"""What Python calls the values of the C enums, and the limits that the headers state only in words."""

from . import _abi

# Each name is at the index of its value.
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
EXPORTS = ("dimacs", "facts", "minizinc")
GRADES = ("right", "wrong", "no-answer", "error")
SETTINGS = ("", "n", "base", "form", "mark", "regions", "last")

ABILITIES = {"list": _abi.CAN_LIST, "count": _abi.CAN_COUNT, "find": _abi.CAN_FIND, "trace": _abi.CAN_TRACE}
KNOWLEDGE = {
    "torus": _abi.KNOWS_TORUS,
    "super": _abi.KNOWS_SUPER,
    "touch": _abi.KNOWS_TOUCH,
    "regions": _abi.KNOWS_REGIONS,
}

LARGEST_GRID, LARGEST_PICTURE = 4096, 256
