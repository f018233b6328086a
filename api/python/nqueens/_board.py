"""One board: how it shows, and whether it is a solution."""

import ctypes
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from . import _abi
from ._abi import library
from ._calls import Handle, call, to_columns
from ._context import Squares, new_problem

_LARGEST_PICTURE = 256
_LARGEST_GRID = 4096


def row_text(n: int, column: int) -> str:
    return "." * column + "Q" + "." * (n - 1 - column)


class Board(tuple[int, ...]):
    """A tuple of each row's column, from 0. It prints as a grid, and shows as a picture in a notebook."""

    __slots__ = ()

    def rows(self) -> list[str]:
        """The rows as strings such as ".Q.."."""
        n = len(self)
        if not all(0 <= column < n for column in self):
            raise ValueError(f"a column is off the {n} by {n} board")
        return [row_text(n, column) for column in self]

    def svg(self) -> str:
        """A picture of the board, with any attacks. n <= 256."""
        parts: list[bytes] = []

        def write(_user: object, text: int, length: int) -> int:
            parts.append(ctypes.string_at(text, length))
            return 0

        call(library.nq_draw, new_problem(len(self), enumerate(self)), None, _abi.TextFn(write), None)
        return b"".join(parts).decode()

    def __repr__(self) -> str:
        return f"Board({list(self)})"

    def __str__(self) -> str:
        return "\n".join(self.rows()) if len(self) <= _LARGEST_GRID else repr(self)

    def _repr_svg_(self) -> str | None:
        return self.svg() if len(self) <= _LARGEST_PICTURE else None


@dataclass(frozen=True)
class Verdict:
    """True for a solution. `faults` explains the first five faults of each kind."""

    valid: bool
    attacking_pairs: int
    faults: tuple[str, ...]

    def __bool__(self) -> bool:
        return self.valid


def _read_answers(text: str) -> Handle:
    encoded = text.encode()
    reading = _abi.Reading(size=ctypes.sizeof(_abi.Reading), answers=1, name=b"board")
    boards = Handle("boards")
    call(library.nq_boards_read, encoded, len(encoded), reading, boards.pointer)
    return boards


def check(board: Iterable[int] | Iterable[str], *, queens: Squares = (), blocked: Squares = ()) -> Verdict:
    """Judges a board given as columns, as row strings, or as one text in any form that `nqueens check` reads."""
    faults: list[str] = []

    def report(_user: object, fault: Any) -> None:
        faults.append(fault.contents.message.decode(errors="replace"))

    verdict = _abi.Verdict(size=ctypes.sizeof(_abi.Verdict), report=_abi.FaultFn(report))
    rows: list[Any] = [board] if isinstance(board, str) else list(board)
    if rows and isinstance(rows[0], str):
        boards = _read_answers("\n".join(rows))
        problem = new_problem(library.nq_boards_size(boards), queens, blocked)
        status = call(library.nq_boards_check, boards, problem, None, 0, verdict)
    else:
        problem = new_problem(len(rows), queens, blocked)
        status = call(library.nq_check, problem, to_columns(rows), verdict)
    return Verdict(status == _abi.OK, verdict.attacking_pairs, tuple(faults))
