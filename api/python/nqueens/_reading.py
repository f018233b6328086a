"""Reading boards from text."""

import ctypes
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypedDict, Unpack

from . import _abi, _names
from ._board import Board
from ._calls import Handle, base_of, c_string, reading_base, sized, text_of
from ._library import library
from ._problem import Problem, Puzzle, Restrictions, Size, fields_in, size_of
from ._refusals import explained
from ._search import Task, WaitOptions
from ._shapes import AnyBoard, FromZero, items_of, one_a_row
from ._supervisor import Supervisor, callback
from ._text import Svg, output, writer


class TextOptions(TypedDict, total=False):
    """The keywords that settle what a text leaves open."""

    form: str | None
    transpose: bool
    queen_char: str | None
    blocked_char: str | None


class ParseOptions(TextOptions, WaitOptions, total=False):
    """The keywords of `parse`."""

    base: int | None


@dataclass(frozen=True, kw_only=True)
class Position(Puzzle):
    """One board of a text, and the line, from 1, at which it starts."""

    line: int
    states_rules: bool = field(default=False, compare=False)  # otherwise `rules` is the default for such a puzzle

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


def encoded(text: str | bytes) -> bytes:
    if not isinstance(text, str | bytes):
        raise TypeError(f"text must be a string or bytes, not {type(text).__name__}")
    return text.encode(errors="replace") if isinstance(text, str) else text


def text_in(board: AnyBoard) -> tuple[AnyBoard, str | None]:
    """The board in a shape that can be iterated again, and its text if it is a text or row strings."""
    if isinstance(board, str):
        return board, board
    items: Any = board if isinstance(board, FromZero) else items_of(board)
    return items, "\n".join(items) if items and isinstance(items[0], str) else None


def new_reading(
    task: Supervisor, name: str | bytes, n: Size | None, given: Mapping[str, Any] = {}, flags: int = 0
) -> _abi.Reading:
    """`given` holds `base` and the keywords of TextOptions, and may hold others. `name` is for messages."""
    if n is not None and size_of(n) == 0:
        raise ValueError("n must be at least 1")
    reading = sized(_abi.Reading, n=size_of(n or 0), base=reading_base(given.get("base")), name=c_string("name", name))
    reading.options = ctypes.pointer(task.options)
    reading.flags = flags | (_abi.READ_TRANSPOSE if given.get("transpose") else 0)
    for keyword, member in (("form", "form"), ("queen_char", "queen_mark"), ("blocked_char", "blocked_mark")):
        if given.get(keyword) is not None:
            setattr(reading, member, c_string(keyword, given[keyword]))
    return reading


def read_boards(task: Supervisor, text: str | bytes, reading: _abi.Reading, *, advise: bool = True) -> Handle:
    content, boards = encoded(text), Handle(library.nq_boards_free)
    arguments = (content, len(content), reading, boards.pointer)
    explained(reading, lambda: task.run(library.nq_boards_read, *arguments), advise=advise)
    return boards


def positions(boards: Handle) -> list[Position]:
    return [Position(**fields_in(boards, index)) for index in range(library.nq_boards_count(boards))]


def parse(
    text: str | bytes,
    n: int | None = None,
    *,
    last: bool = False,
    answers: bool = False,
    play: bool = False,
    **options: Unpack[ParseOptions],
) -> Reading:
    """Reads the boards of a text as `nqueens show` does. Raises TextError for a line that it cannot account for.

    The keywords settle what the text leaves open. `answers` says that marks are queens, and `last` takes only the
    last answer in running text. With `play` the text is a game in progress, whose crosses are `blocked`.
    """
    task, flags = Task(options, ParseOptions), (_abi.READ_LAST if last else 0) | (_abi.READ_PLAY if play else 0)
    reading = new_reading(task, "text", n, options, flags)
    reading.answers = bool(answers)
    boards = read_boards(task, text, reading)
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
