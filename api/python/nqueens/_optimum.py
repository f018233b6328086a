"""The best solution under weights, and the nearest one to a board."""

import ctypes
import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, SupportsFloat, TypeAlias, Unpack

from . import _abi
from ._board import Board
from ._calls import base_of, sized
from ._library import library
from ._problem import Size, fields_in, require_size, size_of
from ._reading import encoded, new_reading, read_boards, text_in
from ._refusals import explained
from ._search import LargeOptions, Search, Task
from ._shapes import AnyBoard, items_of, new_columns, placement_of, to_list

Weights: TypeAlias = str | bytes | Iterable[Iterable[SupportsFloat]]


@dataclass(frozen=True)
class Optimum:
    """`proved` is false if the timeout came first: the solution is then the best so far."""

    solution: Board
    value: int | float  # the sum of its weights, or the number of queens that must move
    proved: bool


def _read_weights(task: Task, text: str | bytes, n: Size | None) -> tuple[int, list[float]]:
    weights, size, content = (ctypes.c_double * _abi.MAX_BEST_N**2)(), ctypes.c_uint32(), encoded(text)
    reading = new_reading(task, "weights", n)
    arguments = (content, len(content), reading, weights, len(weights), size)
    explained(reading, lambda: task.run(library.nq_weights_read, *arguments), advise=False)
    return size.value, weights[: size.value**2]


def _table_of(weights: Iterable[Iterable[SupportsFloat]], base: int) -> tuple[int, list[float]]:
    rows, numbers = items_of(weights), []
    for row, given in enumerate(rows, base):
        if not isinstance(given, Iterable) or len(cells := items_of(given)) != len(rows):
            raise ValueError(f"weights must be {len(rows)} rows of {len(rows)} numbers, but row {row} is {given!r}")
        for column, cell in enumerate(cells, base):
            if not hasattr(cell, "__float__"):
                raise TypeError(f"the weight of ({row}, {column}) must be a number, not {cell!r}")
            if not math.isfinite(cell):
                raise ValueError(f"the weight of ({row}, {column}) must be finite, not {cell!r}")
            numbers.append(float(cell))
    return len(rows), numbers


def _optimum(search: Search, function: Callable[..., int], *arguments: Any) -> Optimum | None:
    columns, found = new_columns(_abi.MAX_BEST_N), sized(_abi.Optimum)
    status = search.run_until_timeout(function, *arguments, columns, found)
    if status == _abi.NONE:
        return None
    if not found.found:
        raise TimeoutError("the search timed out before it had a solution")
    value = int(found.value) if found.value.is_integer() and abs(found.value) < 2**53 else found.value
    return Optimum(Board(to_list(columns, search.n)), value, proved=status == _abi.OK)


def best(
    weights: Weights, n: Size | None = None, *, minimize: bool = False, **options: Unpack[LargeOptions]
) -> Optimum | None:
    """The solution whose squares have the highest sum of weights, or None if there is no solution. n <= 64.

    `weights` is n rows of n numbers, or a text of them. `n` may be a Puzzle.
    """
    if isinstance(weights, str | bytes):
        size, numbers = _read_weights(Task(options, LargeOptions), weights, n)
    else:
        size, numbers = _table_of(weights, base_of(options.get("base")))
    require_size("the table of weights", size, n)
    table, goal = (ctypes.c_double * len(numbers))(*numbers), _abi.MINIMIZE if minimize else _abi.MAXIMIZE
    return _optimum(Search(n or size, options, LargeOptions), library.nq_find_best, table, goal)


def nearest(board: AnyBoard, n: Size | None = None, **options: Unpack[LargeOptions]) -> Optimum | None:
    """The solution that moves the fewest queens of `board`, or None if there is no solution. n <= 64.

    The board has any shape that `check` takes, and its queens may attack each other. Given `queens` never move.
    """
    board, text = text_in(board)
    if text is None:
        size, queens = placement_of(board, None if n is None else size_of(n), base_of(options.get("base")))
        require_size("the board", size, n)
        search = Search(n or size, options, LargeOptions)
    else:
        task = Task(options, LargeOptions)
        reading = new_reading(task, "board", n, options, _abi.READ_PUZZLE)
        stated = fields_in(read_boards(task, text, reading, advise=False), 0)
        search, queens = Search(n or stated["n"], options, LargeOptions), stated.pop("queens")
        search.problem.obey(stated)
    squares = (_abi.Square * len(queens))(*(_abi.Square(*square) for square in queens))
    return _optimum(search, library.nq_find_nearest, squares, len(squares))
