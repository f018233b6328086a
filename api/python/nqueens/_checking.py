"""Whether a board is a solution, and if not, why."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Unpack

from . import _abi, _names
from ._board import Board
from ._calls import Handle, base_of, int_of, sized, text_of
from ._library import library
from ._problem import Problem, Restrictions, Size, size_of
from ._reading import positions, read_boards, reading_flags
from ._search import Options, PuzzleOptions, Task
from ._shapes import AnyBoard, FromZero, Square, is_nested, items_of, one_a_row, queens_of, to_columns
from ._supervisor import Supervisor, callback

_ATTACKS = ("row", "column", "rising", "falling", "knight", "touch", "region")
_SQUARES_AT_FAULT = dict.fromkeys(_ATTACKS, 2) | dict.fromkeys(("blocked", "given", "extra queen"), 1)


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


def _judge_boards(
    task: Task, boards: Handle, n: Size | None, given: Mapping[str, Any], complete: bool = False
) -> ListVerdict:
    if n is None and library.nq_boards_size(boards) == 0:
        raise ValueError("the text has no boards, so n must be given")
    problem = Problem(n or library.nq_boards_size(boards), given, task.context)
    return _judge(task, problem.base, library.nq_boards_check, boards, problem, task.options, complete)


def _require_size(size: int, n: Size | None) -> None:
    if n is not None and size != size_of(n):
        raise ValueError(f"the board is {size} by {size}, but n is {size_of(n)}")


def check(
    board: AnyBoard,
    n: Size | None = None,
    *,
    form: str | None = None,
    transpose: bool = False,
    **options: Unpack[PuzzleOptions],
) -> Verdict:
    """Judges a board: columns, row strings, (row, column) pairs, a 0/1 matrix, or a text that `nqueens check` reads.

    A board of another size than `n` raises ValueError. `form` and `transpose` are for text, as in `parse`.
    """
    task, base = Task(options, PuzzleOptions), options.get("base")
    items: Any = [board] if isinstance(board, str) else board if isinstance(board, FromZero) else items_of(board)
    if items and isinstance(items[0], str):
        flags = reading_flags(transpose=transpose)
        boards = read_boards(task, "\n".join(items), n, base, flags, name="board", answers=True, form=form)
        return _plain(_judge_boards(task, boards, n, options))
    if form is not None or transpose:
        raise ValueError("form and transpose apply to text only")
    if is_nested(items):
        size, squares = queens_of(items, None if n is None else size_of(n), base_of(base))
        _require_size(size, n)
        if (found := one_a_row(size, squares)) is None:  # columns cannot hold it, but a text can
            text = " ".join(f"queen({row + 1},{column + 1})." for row, column in squares) or ("." * size + "\n") * size
            boards = read_boards(task, text, size, None, 0, name="board", answers=True)
            return _plain(_judge_boards(task, boards, n, options))
        items = FromZero(found)
    columns = to_columns(items, base_of(base))
    _require_size(len(columns), n)
    problem = Problem(n or len(columns), options)
    return _plain(_judge(task, problem.base, library.nq_check, problem, columns))


def check_listing(
    text: str | bytes,
    n: Size | None = None,
    *,
    complete: bool = False,
    form: str | None = None,
    transpose: bool = False,
    **options: Unpack[Options],
) -> ListVerdict:
    """Judges each board of a text, and that none repeats. With `complete`, also that no solution is left out."""
    task, flags = Task(options, Options), reading_flags(transpose=transpose, listing=complete)
    boards = read_boards(task, text, n, options.get("base"), flags, answers=True, form=form)
    return _judge_boards(task, boards, n, options, bool(complete))


def check_puzzle(n: Size, **restrictions: Unpack[Restrictions]) -> Verdict:
    """False if the given queens attack each other, or stand on blocked squares. No search is made."""
    problem = Problem.of(n, restrictions)
    return _plain(_judge(Supervisor(), problem.base, library.nq_check_problem, problem))


def grade(
    text: str | bytes | None,
    n: Size,
    *,
    form: str | None = None,
    transpose: bool = False,
    **options: Unpack[PuzzleOptions],
) -> Grade:
    """Judges the last board in running text. A bad answer never raises: "no board" and the like are reasons."""
    task, flags = Task(options, PuzzleOptions), reading_flags(transpose=transpose, last=True)
    answer = text if isinstance(text, str | bytes) else "" if text is None else str(text)
    boards = read_boards(task, answer, size_of(n), options.get("base"), flags, name="answer", answers=True, form=form)
    verdict = _judge_boards(task, boards, n, options)
    board = next((position.columns for position in positions(boards)), None)
    return Grade(verdict.valid, verdict.attacking_pairs, verdict.faults, board)
