"""Random solutions: exactly uniform ones, or nearly uniform ones on boards too large to count."""

import ctypes
from typing import Any, TypeVar, Unpack, overload

from . import _abi
from ._arrays import BoardArray
from ._board import Board
from ._calls import unsigned
from ._library import library
from ._listing import boards_of
from ._problem import Size
from ._search import Options, PuzzleOptions, Search, require_no_solver
from ._shapes import new_columns, to_list

_Array = TypeVar("_Array")


class Sample(list[Board]):
    """A list of random boards, which says whether they are only nearly uniform."""

    approximate = False


def _is_approx(search: Search) -> bool:
    approximate = ctypes.c_uint32()
    search.run(library.nq_sample_is_approx, search.problem, search.options, approximate)
    return bool(approximate.value)


def sample_is_approx(n: Size, **options: Unpack[PuzzleOptions]) -> bool:
    """Whether an exact count of this board is out of reach, so that `sample` draws nearly uniform boards."""
    return _is_approx(Search(n, options, PuzzleOptions))


@overload
def sample(n: Size, k: int = 1, *, approx: bool = False, **options: Unpack[Options]) -> Sample: ...
@overload
def sample(
    n: Size, k: int | None = None, *, out: _Array, approx: bool = False, **options: Unpack[Options]
) -> _Array: ...


def sample(n: Size, k: int | None = None, *, out: Any = None, approx: bool = False, **options: Unpack[Options]) -> Any:
    """k random solutions, with replacement. A `seed` repeats the boards; without one, each call differs.

    They are exactly uniform, but for `approx` and for boards too large to count: then the list is `approximate`.
    With `out`, an array as for `fill`, they go into its first k rows, by default all, and it is returned.
    """
    search = Search(n, options)
    search.seed_afresh_unless_given(options)
    array = None if out is None else BoardArray(out, search.n, search.base)
    draws = unsigned("k", k) if k is not None else array.capacity if array else 1
    if array and draws > array.capacity:
        raise ValueError(f"out has room for {array.capacity} boards, not {draws}")
    if approximate := bool(approx) or _is_approx(search):
        require_no_solver(options, "an approximate sample")
    in_place = array.as_columns() if array and draws else None
    columns = new_columns(draws * search.n if in_place is None else 0)
    function = library.nq_sample_approx if approximate else library.nq_sample
    if search.run_whole(function, columns if in_place is None else in_place, draws) == _abi.NONE:
        raise ValueError("there is no solution to draw")
    if array is None:
        boards = Sample(boards_of(search.n, to_list(columns, len(columns))))
        boards.approximate = approximate
        return boards
    if len(columns):
        array.append(columns, len(columns))
    return out
