"""One board, and how it shows."""

import ctypes
from collections.abc import Iterable
from typing import Unpack

from . import _abi
from ._calls import base_of, call, u128
from ._library import library
from ._problem import Problem, Restrictions, Size
from ._shapes import AnyBoard, FromZero, items_of, to_columns, to_list
from ._supervisor import Supervisor
from ._text import Svg, writer


class Board(FromZero):
    """A tuple of each row's column, from 0. It prints as a grid, and shows as a picture in a notebook."""

    __slots__ = ()

    @classmethod
    def of(cls, board: AnyBoard, *, base: int = 0) -> "Board":
        """The same board, given as columns, row strings, (row, column) pairs or a 0/1 matrix."""
        columns = to_columns(board, base_of(base))
        return cls(to_list(columns, len(columns)))

    def rows(self) -> list[str]:
        """The rows as strings such as ".Q.."."""
        n = len(self)
        if not all(0 <= column < n for column in self):
            raise ValueError(f"a column is off the {n} by {n} board")
        if n == 0:
            return []
        rows = ctypes.create_string_buffer(n * (n + 1))
        call(library.nq_rows, n, to_columns(self), rows, len(rows))
        return rows.raw.decode().split("\0")[:n]

    def svg(self) -> str:
        """A picture of the board, with any attacks. n <= 256."""
        return draw(len(self), queens=enumerate(self))

    def __repr__(self) -> str:
        return f"Board({list(self)})"

    def __str__(self) -> str:
        return "\n".join(self.rows()) if len(self) <= _abi.LARGEST_GRID else repr(self)

    def _repr_svg_(self) -> str | None:
        return self.svg() if len(self) <= _abi.LARGEST_PICTURE else None


def canonical(board: AnyBoard, *, base: int = 0) -> Board:
    """The least of the board's eight turns and reflections."""
    columns = to_columns(board, base_of(base))
    call(library.nq_canonical, len(columns), columns, columns)
    return Board(to_list(columns, len(columns)))


def draw(n: Size, *, counts: Iterable[Iterable[int]] | None = None, **restrictions: Unpack[Restrictions]) -> Svg:
    """A picture of a puzzle: queens, attacks and blocked squares. With the `counts` of by_square, a heat map."""
    problem, heat = Problem.of(n, restrictions), None
    n = problem.n
    if counts is not None:
        rows = [items_of(row) for row in counts]
        if len(rows) != n or any(len(row) != n for row in rows):
            raise ValueError(f"counts must be {n} rows of {n} numbers")
        heat = (_abi.U128 * (n * n))(*(u128("a count", count) for row in rows for count in row))
    parts: list[bytes] = []
    Supervisor().run(library.nq_draw, problem, heat, writer(parts.append), None)
    return Svg(b"".join(parts).decode())
