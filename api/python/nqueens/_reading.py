"""Reading boards from text."""

import ctypes
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Unpack

from . import _abi, _names
from ._board import Board
from ._calls import Handle, base_of, c_string, call, sized, text_of
from ._context import bundled
from ._library import library
from ._problem import Problem, Puzzle, Restrictions, Size, fields_of, size_of
from ._search import Task, WaitOptions
from ._shapes import one_a_row
from ._supervisor import Supervisor, callback
from ._text import Svg, output, writer


@dataclass(frozen=True, kw_only=True)
class Position(Puzzle):
    """One board of a text, and the line, from 1, at which it starts."""

    line: int

    @property
    def columns(self) -> Board | None:
        """The queens as a Board, if each row has one."""
        columns = one_a_row(self.n, sorted(self.queens))
        return None if columns is None else Board(columns)


class PassedLine(NamedTuple):
    """A line that holds no board. `why` is "words", "comment", "border", or with `last`, "ignored"."""

    line: int
    why: str
    text: str


@dataclass(frozen=True)
class Reading:
    """What a text was taken to say. `base` is None for a form that numbers nothing."""

    form: str | None
    n: int
    base: int | None
    boards: list[Position]
    passed_over: list[PassedLine]
    reason: str | None  # why `last` found no board
    _handle: Handle = field(repr=False, compare=False)

    def to_text(self, format: str = "grid", *, base: int = 0, **options: Unpack[WaitOptions]) -> str:
        """The boards in another format, whether or not they are solutions."""
        task, parts = Task(options, WaitOptions), list[bytes]()
        task.run(library.nq_boards_write, self._handle, task.options, output(format, base_of(base), parts.append))
        return b"".join(parts).decode()

    def svg(self, **restrictions: Unpack[Restrictions]) -> Svg:
        """One sheet of the boards with their attacks, over a puzzle's given queens and blocked squares."""
        problem, parts = Problem.of(self.n, restrictions), list[bytes]()
        Supervisor().run(library.nq_boards_draw, self._handle, problem, writer(parts.append), None)
        return Svg(b"".join(parts).decode())


def read_boards(
    task: Supervisor, text: str | bytes, n: Size | None, base: int | None, flags: int, **fields: Any
) -> Handle:
    """`fields` are those of nq_reading, with strings as Python has them."""
    if not isinstance(text, str | bytes):
        raise TypeError(f"text must be a string or bytes, not {type(text).__name__}")
    if n is not None and size_of(n) == 0:
        raise ValueError("n must be at least 1")
    reading = sized(_abi.Reading, n=size_of(n or 0), base=0 if base is None else 1 + base_of(base), flags=flags)
    reading.options = ctypes.pointer(task.options)
    for name, value in fields.items():
        if value is not None:
            setattr(reading, name, value if isinstance(value, bool) else c_string(name, value))
    encoded = text.encode(errors="replace") if isinstance(text, str) else text
    boards = Handle(library.nq_boards_free)
    task.run(library.nq_boards_read, encoded, len(encoded), reading, boards.pointer)
    return boards


def reading_flags(*, transpose: bool = False, last: bool = False, listing: bool = False) -> int:
    asked = ((transpose, _abi.READ_TRANSPOSE), (last, _abi.READ_LAST), (listing, _abi.READ_LISTING))
    return sum(bit for wanted, bit in asked if wanted)


def positions(boards: Handle) -> list[Position]:
    found = []
    for index in range(library.nq_boards_count(boards)):
        problem = Handle(library.nq_problem_free)
        call(library.nq_boards_problem, boards, index, bundled()._handle, problem.pointer)
        found.append(Position(**fields_of(problem), line=library.nq_boards_line(boards, index)))
    return found


def parse(
    text: str | bytes,
    n: int | None = None,
    *,
    form: str | None = None,
    base: int | None = None,
    transpose: bool = False,
    last: bool = False,
    answers: bool = False,
    queen_char: str | None = None,
    blocked_char: str | None = None,
    **options: Unpack[WaitOptions],
) -> Reading:
    """Reads the boards of a text as `nqueens show` does. Raises ValueError for a line that it cannot account for.

    The keywords settle what the text leaves open. `answers` says that marks are queens, and `last` takes only the
    last answer in running text.
    """
    task, flags = Task(options, WaitOptions), reading_flags(transpose=transpose, last=last)
    boards = read_boards(
        task, text, n, base, flags, form=form, answers=bool(answers), queen_mark=queen_char, blocked_mark=blocked_char
    )
    account, passed = sized(_abi.Account), list[PassedLine]()
    on_line = callback(
        _abi.LineFn, lambda line, why, start: passed.append(PassedLine(line, _names.LINES[why], text_of(start)))
    )
    task.run(library.nq_boards_account, boards, account, on_line, None)
    return Reading(
        form=text_of(account.form) or None,
        n=library.nq_boards_size(boards),
        base=account.base - 1 if account.base else None,
        boards=positions(boards),
        passed_over=passed,
        reason=text_of(account.reason) or None,
        _handle=boards,
    )
