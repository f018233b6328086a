"""Lists, counts, finds and checks the ways to place n queens on an n by n board.

>>> solve(4)
[['.Q..', '...Q', 'Q...', '..Q.'], ['..Q.', 'Q...', '...Q', '.Q..']]
>>> count(8, queens=[(0, 0)])
4

Every search takes the keywords of `Options`, and those that list take the keywords of `ListOptions`.
"""

from ._abi import library as _library
from ._board import Board, Verdict, check
from ._calls import Error, GaveUpError, PluginError
from ._context import Context, Solver, solvers
from ._functions import count, each, fill, find, rank, sample, solutions, solve
from ._search import ListOptions, Options

__version__: str = _library.nq_version().decode()

__all__ = [
    "Board",
    "Context",
    "Error",
    "GaveUpError",
    "ListOptions",
    "Options",
    "PluginError",
    "Solver",
    "Verdict",
    "check",
    "count",
    "each",
    "fill",
    "find",
    "rank",
    "sample",
    "solutions",
    "solve",
    "solvers",
]

# Pickles and tracebacks then name nqueens.Board, not a private module that may move.
for _public in (Board, Context, Error, GaveUpError, PluginError, Solver, Verdict):
    _public.__module__ = __name__
