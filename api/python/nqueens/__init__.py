"""Lists, counts, finds and checks the ways to place n queens on an n by n board.

>>> solve(4)
[['.Q..', '...Q', 'Q...', '..Q.'], ['..Q.', 'Q...', '...Q', '.Q..']]
>>> count(8, queens=[(0, 0)])
4

Every search takes the keywords of `Options`, and those that list take the keywords of `ListOptions`.
"""

from ._approximation import Approximation, approx_count
from ._board import Board, canonical
from ._calls import default_threads
from ._checking import (
    CheckOptions,
    Fault,
    Grade,
    ListCheckOptions,
    ListVerdict,
    Verdict,
    check,
    check_listing,
    check_puzzle,
    grade,
)
from ._context import Context, Solver, set_log, solvers
from ._counting import Split, Symmetric, by_square, count, count_pieces, count_symmetric, estimate, merge, split
from ._errors import CancelledError, CheckpointError, Error, GaveUpError, MismatchError, PluginError, TextError
from ._generators import Allowed
from ._grading import Reason, RecordGrade, Share, Summary, grade_records
from ._ledger import Ledger, Tally
from ._library import library as _c
from ._listing import each, fill, find, rank, rank_many, solutions, solve
from ._optimum import Optimum, best, nearest
from ._pictures import draw, draw_verdict, rules_in_words
from ._playing import GeneratedPuzzle, GenerateOptions, Hint, Inspection, generate, hint, hints, inspect, puzzles
from ._problem import Puzzle, Restrictions
from ._rating import Rating, RecordRating, convert_pack, rate, rate_pack
from ._reading import ParseOptions, PassedLine, Position, Reading, TextOptions, parse
from ._records import RecordOptions
from ._sampling import Sample, sample, sample_is_approx
from ._search import CountOptions, LargeOptions, ListOptions, Options, PuzzleOptions, RunOptions, WaitOptions
from ._text import Svg
from ._trace import Step, each_step, trace
from ._writing import export, to_text, write

__version__: str = _c.nq_version().decode()

__all__ = [
    "Allowed",
    "Approximation",
    "Board",
    "CancelledError",
    "CheckOptions",
    "CheckpointError",
    "Context",
    "CountOptions",
    "Error",
    "Fault",
    "GaveUpError",
    "GenerateOptions",
    "GeneratedPuzzle",
    "Grade",
    "Hint",
    "Inspection",
    "LargeOptions",
    "Ledger",
    "ListCheckOptions",
    "ListOptions",
    "ListVerdict",
    "MismatchError",
    "Optimum",
    "Options",
    "ParseOptions",
    "PassedLine",
    "PluginError",
    "Position",
    "Puzzle",
    "PuzzleOptions",
    "Rating",
    "Reading",
    "Reason",
    "RecordGrade",
    "RecordOptions",
    "RecordRating",
    "Restrictions",
    "RunOptions",
    "Sample",
    "Share",
    "Solver",
    "Split",
    "Step",
    "Summary",
    "Svg",
    "Symmetric",
    "Tally",
    "TextError",
    "TextOptions",
    "Verdict",
    "WaitOptions",
    "approx_count",
    "best",
    "by_square",
    "canonical",
    "check",
    "check_listing",
    "check_puzzle",
    "convert_pack",
    "count",
    "count_pieces",
    "count_symmetric",
    "default_threads",
    "draw",
    "draw_verdict",
    "each",
    "each_step",
    "estimate",
    "export",
    "fill",
    "find",
    "generate",
    "grade",
    "grade_records",
    "hint",
    "hints",
    "inspect",
    "merge",
    "nearest",
    "parse",
    "puzzles",
    "rank",
    "rank_many",
    "rate",
    "rate_pack",
    "rules_in_words",
    "sample",
    "sample_is_approx",
    "set_log",
    "solutions",
    "solve",
    "solvers",
    "split",
    "to_text",
    "trace",
    "write",
]

# Pickles and tracebacks then name nqueens.Board, not a private module that may move.
for _public in map(globals().get, __all__):
    if isinstance(_public, type):
        _public.__module__ = __name__
