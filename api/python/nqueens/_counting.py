"""The searches that give numbers."""

import ctypes
from collections.abc import Iterable
from typing import NamedTuple, Unpack, cast

from . import _abi, _names
from ._calls import Path, int_of, sized
from ._context import Context
from ._errors import GaveUpError
from ._ledger import Ledger
from ._library import library
from ._pieces import PieceReport, count_listed, rows_of
from ._problem import Size
from ._search import CountOptions, Options, RunOptions, Search, require_no_solver


class Symmetric(NamedTuple):
    """The solutions that a half turn, and a quarter turn, leave unchanged."""

    half_turn: int
    quarter_turn: int


class Split(NamedTuple):
    """A count is the sum of this many pieces. What each counts depends on the problem, solver and scheme alone."""

    solver: str
    scheme: int
    pieces: int


def count(
    n: Size,
    *,
    unique: bool = False,
    verify: bool = False,
    checkpoint: Path | None = None,
    **options: Unpack[CountOptions],
) -> int:
    """The number of solutions, or with `unique` the number of classes under turns and reflections.

    `verify` counts again with a second solver, and raises MismatchError if they disagree. The same call with the
    same `checkpoint` goes on where it stopped. A shard gives its part of the solutions, and `merge` the answer.
    """
    if checkpoint is None and not verify:
        search, total = Search(n, options, CountOptions), _abi.U128()
        if unique:
            search.options.unique = True
        search.run_whole(library.nq_count, total)
        return int_of(total)
    with Ledger(n, checkpoint, verify=verify, unique=unique, cheapest=True, **options) as ledger:
        ledger.run()
        return cast(int, ledger.answer())


def by_square(
    n: Size, *, verify: bool = False, checkpoint: Path | None = None, **options: Unpack[Options]
) -> list[list[int]]:
    """The number of solutions through each square, as n rows. `verify` and `checkpoint` are as for `count`."""
    if "shard" in options:
        raise TypeError("by_square takes no shard; use Ledger(n, checkpoint, by_square=True, shard=...) and merge")
    if checkpoint is None and not verify:
        search = Search(n, options)
        squares = search.n**2 if search.n <= _names.LARGEST_GRID else 0  # the library refuses the larger
        counts = (_abi.U128 * squares)()
        search.run_whole(library.nq_count_by_square, counts)
        return rows_of(counts, search.n)
    with Ledger(n, checkpoint, verify=verify, by_square=True, cheapest=True, **options) as ledger:
        return ledger.run().by_square or []


def merge(
    paths: Iterable[Path],
    *,
    recheck: int = 0,
    context: Context | None = None,
    **options: Unpack[RunOptions],
) -> int | list[list[int]]:
    """The answer of a count whose checkpoints these are: what `count` or `by_square` would give without shards.

    Raises MismatchError unless they hold each piece exactly once. `recheck` pieces are counted again: other ones
    each time, unless a `seed` is given.
    """
    with Ledger.merge(paths, context=context, **options) as ledger:
        if recheck:
            ledger.recheck(recheck)
        return ledger.answer()


def count_symmetric(n: Size, **options: Unpack[Options]) -> Symmetric:
    """The solutions of an empty board that turns leave unchanged. n <= 32."""
    require_no_solver(options, "count_symmetric")
    half_turn, quarter_turn = _abi.U128(), _abi.U128()
    Search(n, options).run_whole(library.nq_count_symmetric, half_turn, quarter_turn)
    return Symmetric(int_of(half_turn), int_of(quarter_turn))


def estimate(n: Size, **options: Unpack[CountOptions]) -> float:
    """The seconds that `count` would take on one core, from timing some of its pieces for a few seconds."""
    seconds = ctypes.c_double()
    if Search(n, options, CountOptions).run_whole(library.nq_count_estimate, seconds) == _abi.GAVE_UP:
        raise GaveUpError("the solver's pieces are too long to time")
    return seconds.value


def split(n: Size, **options: Unpack[Options]) -> Split:
    """How `count` cuts this board into pieces, which is alike on every machine."""
    found = sized(_abi.Split)
    Search(n, options).run_whole(library.nq_count_split, found)
    return Split(found.solver.decode(), found.scheme, found.pieces)


def count_pieces(
    n: Size, pieces: Iterable[int], report: PieceReport | None = None, **options: Unpack[Options]
) -> dict[int, int]:
    """The count of each of these pieces of `split`. report(piece, count) is called as each finishes."""
    search = Search(n, options)
    return count_listed(search, library.nq_count_pieces, search.problem, pieces, report)
