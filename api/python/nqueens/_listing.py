"""The searches that give boards."""

import ctypes
import functools
from collections.abc import Callable, Iterable, Iterator
from typing import Any, Unpack

from . import _abi
from ._arrays import BoardArray
from ._board import Board
from ._calls import base_of, int_of, text_of
from ._errors import GaveUpError
from ._library import library
from ._problem import Size
from ._search import ListOptions, Options, Search
from ._shapes import AnyBoard, all_columns, new_columns, to_columns, to_list


def boards_of(n: int, columns: list[int]) -> Iterator[Board]:
    return (Board(columns[at : at + n]) for at in range(0, len(columns), n))


def _row_text(n: int, column: int) -> str:
    return "." * column + "Q" + "." * (n - 1 - column)


def solve(n: Size, **options: Unpack[ListOptions]) -> list[list[str]]:
    """Every solution in order, each as row strings such as ".Q.."."""
    search = Search(n, options, ListOptions)
    size, text_of = search.n, functools.cache(functools.partial(_row_text, search.n))
    boards: list[list[str]] = []
    for page in search.pages():
        rows = list(map(text_of, to_list(*page)))
        boards += (rows[at : at + size] for at in range(0, len(rows), size))
    return boards


def solutions(n: Size, **options: Unpack[ListOptions]) -> Iterator[Board]:
    """Every solution in order, found as you iterate. Memory is bounded, and nothing runs between steps."""
    search = Search(n, options, ListOptions)
    return (board for page in search.pages() for board in boards_of(search.n, to_list(*page)))


def each(n: Size, visit: Callable[[Board], object], **options: Unpack[ListOptions]) -> None:
    """Calls `visit` with every solution in order, on this thread. To stop early, raise."""
    for board in solutions(n, **options):  # pages cost far less than nq_each's callback for each board
        visit(board)


def fill(n: Size, out: Any, **options: Unpack[ListOptions]) -> int:
    """Writes solutions in order to the rows of `out` until either runs out, and returns how many.

    `out` is a NumPy array, or any writable buffer, of integers in C order, with shape (k, n) or (k * n,).
    """
    search = Search(n, options, ListOptions)
    array = BoardArray(out, search.n, search.base)
    if array.capacity == 0 or search.wants_none:
        return 0
    search.options.limit = min(search.options.limit or array.capacity, array.capacity)
    if (columns := array.as_columns()) is not None:
        written = ctypes.c_size_t()
        search.run_whole(library.nq_fill, columns, array.capacity, written)
        return written.value
    filled = 0
    for page, length in search.pages():
        array.append(page, length)
        filled += length
    return filled // search.n


def find(n: Size, **options: Unpack[Options]) -> Board | None:
    """Any one solution, or None if it is proved that there is none. Raises GaveUpError if neither is known."""
    search = Search(n, options)
    columns = new_columns(search.n)
    status = search.run_whole(library.nq_find, columns)
    if status == _abi.GAVE_UP:
        raise GaveUpError("the solver gave up; try another seed or solver")
    return Board(to_list(columns, search.n)) if status == _abi.OK else None


def rank(board: AnyBoard, **options: Unpack[Options]) -> int:
    """The number of solutions that come before this one. `skip=` is its inverse."""
    columns, before = to_columns(board, base_of(options.get("base"))), _abi.U128()
    if Search(len(columns), options).run_whole(library.nq_rank, columns, before) == _abi.INVALID:
        raise ValueError("the board is not a solution; check() says why")
    return int_of(before)


def rank_many(boards: Iterable[AnyBoard], **options: Unpack[Options]) -> list[int]:
    """The rank of each of these solutions, in any order. However many they are, it costs about one listing at most."""
    columns, count, n = all_columns(boards, None, base_of(options.get("base")))
    if n is None:
        return []
    search, ranks = Search(n, options), (_abi.U128 * count)()
    if search.run_whole(library.nq_rank_many, columns, count, ranks) == _abi.INVALID:
        raise ValueError(text_of(search.message))
    return list(map(int_of, ranks))
