"""One board, and its text and picture."""

import ctypes

from . import _names
from ._calls import base_of, call
from ._library import library
from ._shapes import AnyBoard, FromZero, to_columns, to_list


class Board(FromZero):
    """A tuple of each row's column, from 0, which prints as a grid, and shows as a picture in a notebook."""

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
        from ._pictures import draw  # which imports this module, since a puzzle holds its solution as a Board

        return draw(len(self), queens=enumerate(self))

    def __repr__(self) -> str:
        return f"Board({list(self)})"

    def __str__(self) -> str:
        return "\n".join(self.rows()) if len(self) <= _names.LARGEST_GRID else repr(self)

    def _repr_svg_(self) -> str | None:
        return self.svg() if len(self) <= _names.LARGEST_PICTURE else None


def canonical(board: AnyBoard, *, base: int = 0) -> Board:
    """The least of the board's eight turns and reflections."""
    columns = to_columns(board, base_of(base))
    call(library.nq_canonical, len(columns), columns, columns)
    return Board(to_list(columns, len(columns)))
