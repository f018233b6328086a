"""The shapes in which Python holds a board: columns, row strings, (row, column) pairs, and 0/1 matrices."""

import array
import ctypes
import operator
from collections.abc import Iterable, Sized
from typing import Any, NoReturn, TypeAlias

from ._calls import unsigned

Square: TypeAlias = tuple[int, int]
Squares: TypeAlias = Iterable[Iterable[int]]  # pairs, or a matrix
AnyBoard: TypeAlias = Iterable[int] | Iterable[str] | Squares
Columns: TypeAlias = "ctypes.Array[ctypes.c_uint32]"

_NOT_A_BOARD = (
    'a board is a list of columns, such as [1, 3, 0, 2], of rows, such as ".Q..", '
    "of (row, column) pairs, or a square matrix of 0 and 1"
)


class FromZero(tuple[int, ...]):
    """Columns that count from 0, whatever `base` says."""

    __slots__ = ()


def items_of(board: Any) -> list[Any]:
    items: list[Any] = board.tolist() if hasattr(board, "tolist") else list(board)
    return items


def is_nested(items: list[Any]) -> bool:
    return bool(items) and isinstance(items[0], Sized) and not isinstance(items[0], str)


def _is_square(items: list[Any]) -> bool:
    return all(isinstance(row, Sized) and not isinstance(row, str) and len(row) == len(items) for row in items)


def _ones_of(matrix: list[Any]) -> list[Square]:
    ones = []
    for row, cells in enumerate(matrix):
        for column, cell in enumerate(cells):
            if cell not in (0, 1):
                raise ValueError(f"a matrix holds only 0 and 1, but at [{row}][{column}] it has {cell!r}")
            if cell:
                ones.append((row, column))
    return ones


def _refuse_square(row: int, column: int, n: int, base: int) -> NoReturn:
    unsigned("a row", row)
    unsigned("a column", column)
    raise ValueError(f"square ({row}, {column}) is off the {n} by {n} board, whose rows and columns count from {base}")


def _pairs_of(items: list[Any], n: int, base: int) -> list[Square]:
    squares = []
    for item in items:
        try:
            row, column = item
        except (TypeError, ValueError):
            raise TypeError(
                f"squares are a list of (row, column) pairs, or a {n} by {n} matrix, but this one holds {item!r}"
            ) from None
        row, column = operator.index(row) - base, operator.index(column) - base
        if not (0 <= row < n and 0 <= column < n):
            _refuse_square(row + base, column + base, n, base)
        squares.append((row, column))
    return squares


def squares_of(given: Squares, n: int, base: int) -> list[Square]:
    """The squares, from 0, of `queens` or `blocked`. Two rows of two numbers are pairs, and of two bools a matrix."""
    items = given if type(given) is list else items_of(given)
    if len(items) == n and _is_square(items) and (n != 2 or isinstance(next(iter(items[0])), bool)):
        return _ones_of(items)
    return _pairs_of(items, n, base)


def queens_of(items: list[Any], n: int | None, base: int) -> tuple[int, list[Square]]:
    """The size and the queens, from 0, of a board of pairs or a matrix. Two rows of 0 and 1 are a matrix."""
    might_be_pairs = len(items) == 2 and (n not in (None, 2) or any(x not in (0, 1) for row in items for x in row))
    if _is_square(items) and not might_be_pairs:
        return len(items), _ones_of(items)
    n = len(items) if n is None else n
    return n, sorted(_pairs_of(items, n, base))


def one_a_row(n: int, queens: list[Square]) -> list[int] | None:
    """The columns of sorted queens, if each row has one."""
    if len(queens) != n or any(row != index for index, (row, _) in enumerate(queens)):
        return None
    return [column for _, column in queens]


def _column_of(row: str, n: int) -> int:
    if len(row) != n or row.strip(".") != "Q":
        raise ValueError(f"a row must be {n} long, with one Q among dots, not {row!r}")
    return row.index("Q")


def _from_one(columns: list[Any]) -> list[int]:
    for column in columns:
        if not 1 <= operator.index(column) <= len(columns):
            raise ValueError(f"column {column} is off the board, whose columns run from 1 to {len(columns)}")
    return [column - 1 for column in columns]


def to_columns(board: AnyBoard, base: int = 0) -> Columns:
    """A board of any shape, which must have one queen in each row."""
    items = items_of(board)
    if all(isinstance(row, str) for row in items):
        items = [_column_of(row, len(items)) for row in items]
    elif is_nested(items):
        columns = one_a_row(*queens_of(items, None, base))
        if columns is None:
            raise ValueError("the board must have one queen in each row; check() says which has not")
        items = columns
    elif base and not isinstance(board, FromZero):
        items = _from_one(items)
    try:
        numbers = array.array("I", items)
    except TypeError:
        raise TypeError(_NOT_A_BOARD) from None
    except OverflowError:
        raise ValueError("a column is negative or too large") from None
    return (ctypes.c_uint32 * len(numbers)).from_buffer(numbers)


def all_columns(boards: Iterable[AnyBoard], n: int | None, base: int) -> tuple[Columns, int, int | None]:
    """Boards of one size, end to end, with their number and that size."""
    flat, count = array.array("I"), 0
    for count, board in enumerate(boards, 1):
        columns = to_columns(board, base)
        n = len(columns) if n is None else n
        if len(columns) != n:
            raise ValueError(f"board {count} has {len(columns)} columns, but n is {n}")
        flat.frombytes(bytes(columns))
    return (ctypes.c_uint32 * len(flat)).from_buffer(flat), count, n


def placement_of(board: AnyBoard, n: int | None, base: int) -> tuple[int, list[Square]]:
    """The size and the queens, from 0, of columns, pairs or a matrix. The queens may attack each other."""
    items = items_of(board)
    if is_nested(items) or (not items and n is not None):
        return queens_of(items, n, base) if items else (n or 0, [])
    columns = to_list(to_columns(board if isinstance(board, FromZero) else items, base), len(items))
    return len(items), _pairs_of(list(enumerate(columns)), len(items), 0)


def new_columns(length: int) -> Columns:
    return (ctypes.c_uint32 * length)()


def to_list(columns: Columns, length: int) -> list[int]:
    return memoryview(columns).cast("B").cast("I")[:length].tolist()
