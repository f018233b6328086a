"""Lists, counts, finds and checks the ways to place n queens on an n by n board.

>>> solve(4)
[['.Q..', '...Q', 'Q...', '..Q.'], ['..Q.', 'Q...', '...Q', '.Q..']]
>>> count(8, queens=[(0, 0)])
4

Every search takes the keywords of `Options`, and those that list take the keywords of `ListOptions`.
"""

from ._board import Board, canonical
from ._calls import default_threads
from ._checking import Fault, Grade, ListVerdict, Verdict, check, check_listing, check_puzzle, grade
from ._context import Context, Solver, set_log, solvers
from ._counting import Split, Symmetric, by_square, count, count_pieces, count_symmetric, estimate, merge, split
from ._errors import CancelledError, CheckpointError, Error, GaveUpError, MismatchError, PluginError
from ._generators import Allowed
from ._ledger import Ledger, Tally
from ._library import library as _c
from ._listing import each, fill, find, rank, sample, solutions, solve
from ._pictures import draw
from ._playing import GeneratedPuzzle, Hint, Inspection, generate, hint, hints, inspect, puzzles
from ._problem import Puzzle, Restrictions
from ._reading import PassedLine, Position, Reading, parse
from ._search import CountOptions, ListOptions, Options, PuzzleOptions, RunOptions, WaitOptions
from ._text import Svg
from ._trace import Step, each_step, trace
from ._writing import to_text, write

__version__: str = _c.nq_version().decode()

__all__ = [
    "Allowed",
    "Board",
    "CancelledError",
    "CheckpointError",
    "Context",
    "CountOptions",
    "Error",
    "Fault",
    "GaveUpError",
    "GeneratedPuzzle",
    "Grade",
    "Hint",
    "Inspection",
    "Ledger",
    "ListOptions",
    "ListVerdict",
    "MismatchError",
    "Options",
    "PassedLine",
    "PluginError",
    "Position",
    "Puzzle",
    "PuzzleOptions",
    "Reading",
    "Restrictions",
    "RunOptions",
    "Solver",
    "Split",
    "Step",
    "Svg",
    "Symmetric",
    "Tally",
    "Verdict",
    "WaitOptions",
    "by_square",
    "canonical",
    "check",
    "check_listing",
    "check_puzzle",
    "count",
    "count_pieces",
    "count_symmetric",
    "default_threads",
    "draw",
    "each",
    "each_step",
    "estimate",
    "fill",
    "find",
    "generate",
    "grade",
    "hint",
    "hints",
    "inspect",
    "merge",
    "parse",
    "puzzles",
    "rank",
    "sample",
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
