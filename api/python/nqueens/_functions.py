"""The searches, as users call them."""

import ctypes
import functools
import sys
from collections.abc import Callable, Iterable, Iterator
from typing import Any, Unpack

from . import _abi
from ._abi import library
from ._board import Board, row_text
from ._calls import new_columns, to_columns, to_list, unsigned
from ._search import ListOptions, Options, Search

_NATIVE_ORDER = "@=" + ("<" if sys.byteorder == "little" else ">")


def _listing(n: int, options: ListOptions) -> Search:
    return Search(n, options, ListOptions.__annotations__)


def _boards(n: int, columns: list[int]) -> Iterator[Board]:
    return (Board(columns[at : at + n]) for at in range(0, len(columns), n))


def solve(n: int, **options: Unpack[ListOptions]) -> list[list[str]]:
    """Every solution in order, each as row strings such as ".Q.."."""
    search = _listing(n, options)
    text_of = functools.cache(functools.partial(row_text, search.n))
    boards: list[list[str]] = []
    for page in search.pages():
        rows = list(map(text_of, page))
        boards += (rows[at : at + n] for at in range(0, len(rows), n))
    return boards


def solutions(n: int, **options: Unpack[ListOptions]) -> Iterator[Board]:
    """Every solution in order, found as you iterate. Memory is bounded, and nothing runs between steps."""
    return (board for page in _listing(n, options).pages() for board in _boards(n, page))


def each(n: int, visit: Callable[[Board], object], **options: Unpack[ListOptions]) -> None:
    """Calls `visit` with every solution in order, on this thread. To stop early, raise."""
    for board in solutions(n, **options):
        visit(board)


def fill(n: int, out: Any, **options: Unpack[ListOptions]) -> int:
    """Writes solutions in order to the rows of `out` until either runs out, and returns how many.

    `out` is a NumPy array, or any writable buffer, of 32-bit integers in C order, with shape (k, n) or (k * n,).
    """
    search = _listing(n, options)
    view = memoryview(out)
    if view.itemsize != 4 or view.format.lstrip(_NATIVE_ORDER) not in ("I", "i", "L", "l"):
        raise TypeError(f"out must hold uint32 or int32, not items of format {view.format!r}")
    if view.readonly or not view.c_contiguous:
        raise ValueError("out must be writable and contiguous in C order")
    capacity, spare = divmod(view.nbytes // 4, search.n)
    if spare or (view.shape or ())[1:] not in ((), (search.n,)):
        raise ValueError(f"out must have the shape (k, {n}) or (k * {n},), not {view.shape}")

    if capacity == 0 or search.limit == 0:
        return 0
    written = ctypes.c_size_t()
    search.run(library.nq_fill, ctypes.c_uint32.from_buffer(view), capacity, written)
    return written.value


def count(n: int, *, unique: bool = False, **options: Unpack[Options]) -> int:
    """The number of solutions, or with `unique` the number of classes under turns and reflections."""
    search, total = Search(n, options), _abi.U128()
    search.options.unique = bool(unique)
    search.run(library.nq_count, total)
    return int(total)


def find(n: int, **options: Unpack[Options]) -> Board | None:
    """Any one solution, or None if it is proved that there is none. Raises GaveUpError if neither is known."""
    search = Search(n, options)
    columns = new_columns(search.n)
    return Board(to_list(columns, n)) if search.run(library.nq_find, columns) == _abi.OK else None


def sample(n: int, k: int = 1, **options: Unpack[Options]) -> list[Board]:
    """k uniformly random solutions, with replacement. The same `seed` gives the same boards; the default is 0."""
    search, draws = Search(n, options), unsigned("k", k)
    columns = new_columns(draws * search.n)
    if search.run(library.nq_sample, columns, draws) == _abi.NONE:
        raise ValueError("there is no solution to draw")
    return list(_boards(n, to_list(columns, len(columns))))


def rank(board: Iterable[int] | Iterable[str], **options: Unpack[Options]) -> int:
    """The number of solutions that come before this one. `skip=` is its inverse."""
    columns = to_columns(board)
    search, before = Search(len(columns), options), _abi.U128()
    if search.run(library.nq_rank, columns, before) == _abi.INVALID:
        raise ValueError("the board is not a solution; check() says why")
    return int(before)
