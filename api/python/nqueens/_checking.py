"""Whether a board is a solution, and if not, why."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Unpack

from . import _abi, _names
from ._board import Board
from ._calls import Handle, base_of, call, int_of, sized, text_of
from ._library import library
from ._problem import Problem, Restrictions, Size, require_size, size_of
from ._reading import TextOptions, encoded, new_reading, read_boards, text_in
from ._search import Options, PuzzleOptions, Task
from ._shapes import AnyBoard, FromZero, Square, is_nested, new_columns, one_a_row, placement_of, to_columns, to_list
from ._supervisor import Supervisor, callback

_ATTACKS = ("row", "column", "rising", "falling", "knight", "touch", "region")
_SQUARES_AT_FAULT = dict.fromkeys(_ATTACKS, 2) | dict.fromkeys(("blocked", "given", "extra queen"), 1)


class CheckOptions(PuzzleOptions, TextOptions, total=False):
    """The keywords of the calls that judge a board."""


class ListCheckOptions(Options, TextOptions, total=False):
    """The keywords of the calls that may search for the solutions that a text leaves out."""


class Fault(str):
    """A sentence on what is wrong, which also has its facts as attributes."""

    kind: str
    squares: tuple[Square, ...]  # the two queens of an attack, or the one square at fault
    row: int | None  # that lacks a queen
    line: int | None  # where the board starts in its text


@dataclass(frozen=True)
class Verdict:
    """True for a solution. `faults` explains the first five faults of each kind."""

    valid: bool
    attacking_pairs: int
    faults: tuple[Fault, ...]

    def __bool__(self) -> bool:
        return self.valid

    @property
    def reason(self) -> str | None:
        """None if it is valid; else "attack", or the kind of the first fault."""
        if not self.faults:
            return None
        return "attack" if self.faults[0].kind in _ATTACKS else self.faults[0].kind


@dataclass(frozen=True)
class ListVerdict(Verdict):
    """The verdict on a listing, with the numbers of its boards that are wrong, repeated and left out."""

    invalid_boards: int
    repeats: int
    missing_solutions: int


@dataclass(frozen=True)
class Grade(Verdict):
    """The verdict on an answer, with the board that was judged, if there is one with a queen in each row."""

    board: Board | None


def _fault_of(found: _abi.Fault, base: int) -> Fault:
    fault = Fault(text_of(found.message))
    fault.kind = _names.FAULTS[found.kind]
    squares = tuple((square.row + base, square.column + base) for square in (found.first, found.second))
    fault.squares = squares[: _SQUARES_AT_FAULT.get(fault.kind, 0)]
    fault.row = squares[0][0] if fault.kind == "missing queen" else None
    fault.line = found.line or None
    return fault


def faults_to(faults: list[Fault], base: int) -> Any:
    return callback(_abi.FaultFn, lambda fault: faults.append(_fault_of(fault.contents, base)))


def _judge(task: Supervisor, base: int, function: Callable[..., int], *arguments: Any) -> ListVerdict:
    faults: list[Fault] = []
    found = sized(_abi.Verdict, base=base, report=faults_to(faults, base))
    valid = task.run(function, *arguments, found) == _abi.OK
    totals = (found.invalid_boards, found.repeats, int_of(found.missing_solutions))
    return ListVerdict(valid, found.attacking_pairs, tuple(faults), *totals)


def _plain(verdict: Verdict) -> Verdict:
    return Verdict(verdict.valid, verdict.attacking_pairs, verdict.faults)


def _read_answers(task: Task, text: str | bytes, reading: _abi.Reading) -> Handle:
    reading.answers = True
    return read_boards(task, text, reading)


def _require_no_text_options(given: Mapping[str, Any]) -> None:
    for name in TextOptions.__annotations__:
        if given.get(name):
            raise ValueError(f"{name} applies to text only")


def boards_to_judge(
    task: Task, board: AnyBoard | bytes, n: Size | None, given: Mapping[str, Any], name: str, complete: bool = False
) -> tuple[Handle, Problem]:
    """The nq_boards of a text or of a board in any shape, and the problem that they should solve."""
    items, text = (board, board) if isinstance(board, bytes) else text_in(board)
    if text is not None:
        boards = _read_answers(task, text, new_reading(task, name, n, given, _abi.READ_LISTING if complete else 0))
    else:
        _require_no_text_options(given)
        size, queens = placement_of(items, None if n is None else size_of(n), base_of(given.get("base")))
        require_size("the board", size, n)
        facts = " ".join(f"queen({row + 1},{column + 1})." for row, column in queens) or ("." * size + "\n") * size
        boards = _read_answers(task, facts, new_reading(task, name, size, {"base": 1}))
    if n is None and library.nq_boards_size(boards) == 0:
        raise ValueError("the text has no boards, so n must be given")
    return boards, Problem(n or library.nq_boards_size(boards), given, task.context)


def _judge_boards(task: Task, boards: Handle, problem: Problem, complete: bool = False) -> ListVerdict:
    return _judge(task, problem.base, library.nq_boards_check, boards, problem, task.options, complete)


def check(board: AnyBoard, n: Size | None = None, **options: Unpack[CheckOptions]) -> Verdict:
    """Judges a board: columns, row strings, (row, column) pairs, a 0/1 matrix, or a text that `nqueens check` reads.

    A board of another size than `n` raises ValueError. The keywords of TextOptions are for text, as in `parse`.
    """
    task, base = Task(options, CheckOptions), base_of(options.get("base"))
    items: Any
    items, text = text_in(board)
    if text is None and is_nested(items):
        size, queens = placement_of(items, None if n is None else size_of(n), base)
        items = items if (found := one_a_row(size, queens)) is None else FromZero(found)
    if text is not None or is_nested(items):  # columns cannot hold this board
        return _plain(_judge_boards(task, *boards_to_judge(task, items, n, options, "board")))
    _require_no_text_options(options)
    columns = to_columns(items, base)
    require_size("the board", len(columns), n)
    return _plain(_judge(task, base, library.nq_check, Problem(n or len(columns), options), columns))


def check_listing(
    text: str | bytes, n: Size | None = None, *, complete: bool = False, **options: Unpack[ListCheckOptions]
) -> ListVerdict:
    """Judges each board of a text, and that none repeats. With `complete`, also that no solution is left out."""
    task = Task(options, ListCheckOptions)
    return _judge_boards(task, *boards_to_judge(task, encoded(text), n, options, "text", complete), bool(complete))


def check_puzzle(n: Size, **restrictions: Unpack[Restrictions]) -> Verdict:
    """False if the given queens attack each other, or stand on blocked squares. No search is made."""
    problem = Problem.of(n, restrictions)
    return _plain(_judge(Supervisor(), problem.base, library.nq_check_problem, problem))


def grade(text: str | bytes | None, n: Size, **options: Unpack[CheckOptions]) -> Grade:
    """Judges the last board in running text. A bad answer never raises: "no board" and the like are reasons."""
    task, problem = Task(options, CheckOptions), Problem(n, options)
    answer = text if isinstance(text, str | bytes) else "" if text is None else str(text)
    reading = new_reading(task, "answer", n, options, _abi.READ_LAST)
    reading.problem = problem.pointer
    boards = _read_answers(task, answer, reading)
    verdict = _judge_boards(task, boards, problem)
    columns = new_columns(library.nq_boards_count(boards) * library.nq_boards_size(boards))  # of one board, or none
    is_whole = len(columns) > 0 and call(library.nq_boards_columns, boards, columns) == _abi.OK
    board = Board(to_list(columns, len(columns))) if is_whole else None
    return Grade(verdict.valid, verdict.attacking_pairs, verdict.faults, board)
