"""Whether a board is a solution, and if not, why."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Unpack

from . import _abi
from ._board import Board
from ._calls import Handle, base_of, text_of, unsigned
from ._context import new_problem
from ._library import library
from ._reading import positions, read_boards, reading_flags
from ._search import Options, Task, WaitOptions
from ._shapes import AnyBoard, FromZero, Square, Squares, is_nested, items_of, one_a_row, queens_of, to_columns
from ._supervisor import Supervisor, callback

_ATTACKS = ("row", "column", "rising", "falling")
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
    fault.kind = _abi.FAULTS[found.kind]
    squares = tuple((square.row + base, square.column + base) for square in (found.first, found.second))
    fault.squares = squares[: _SQUARES_AT_FAULT.get(fault.kind, 0)]
    fault.row = squares[0][0] if fault.kind == "missing queen" else None
    fault.line = found.line or None
    return fault


def _judge(task: Supervisor, base: int, function: Callable[..., int], *arguments: Any) -> ListVerdict:
    faults: list[Fault] = []
    hear = callback(_abi.FaultFn, lambda fault: faults.append(_fault_of(fault.contents, base)))
    found = _abi.sized(_abi.Verdict, base=base, report=hear)
    valid = task.run(function, *arguments, found) == _abi.OK
    totals = (found.invalid_boards, found.repeats, int(found.missing_solutions))
    return ListVerdict(valid, found.attacking_pairs, tuple(faults), *totals)


def _plain(verdict: Verdict) -> Verdict:
    return Verdict(verdict.valid, verdict.attacking_pairs, verdict.faults)


def _judge_boards(task: Task, boards: Handle, puzzle: Options, complete: bool = False) -> ListVerdict:
    base, n = base_of(puzzle.get("base")), library.nq_boards_size(boards)
    if n == 0:
        raise ValueError("the text has no boards, so n must be given")
    problem = new_problem(n, puzzle.get("queens", ()), puzzle.get("blocked", ()), task.context, base)
    return _judge(task, base, library.nq_boards_check, boards, problem, task.options, complete)


def _require_size(size: int, n: int | None) -> None:
    if n is not None and size != n:
        raise ValueError(f"the board is {size} by {size}, but n is {n}")


def check(
    board: AnyBoard,
    n: int | None = None,
    *,
    queens: Squares = (),
    blocked: Squares = (),
    base: int | None = None,
    form: str | None = None,
    transpose: bool = False,
    **options: Unpack[WaitOptions],
) -> Verdict:
    """Judges a board: columns, row strings, (row, column) pairs, a 0/1 matrix, or a text that `nqueens check` reads.

    A board of another size than `n` raises ValueError. `form` and `transpose` are for text, as in `parse`.
    """
    task, puzzle = Task(options, WaitOptions), Options(queens=queens, blocked=blocked, base=base)
    first, n = base_of(base), None if n is None else unsigned("n", n)
    items: Any = [board] if isinstance(board, str) else board if isinstance(board, FromZero) else items_of(board)
    if items and isinstance(items[0], str):
        flags = reading_flags(transpose=transpose)
        boards = read_boards(task, "\n".join(items), n, base, flags, name="board", answers=True, form=form)
        return _plain(_judge_boards(task, boards, puzzle))
    if form is not None or transpose:
        raise ValueError("form and transpose apply to text only")
    if is_nested(items):
        size, squares = queens_of(items, n, first)
        _require_size(size, n)
        if (found := one_a_row(size, squares)) is None:  # columns cannot hold it, but a text can
            text = " ".join(f"queen({row + 1},{column + 1})." for row, column in squares) or ("." * size + "\n") * size
            boards = read_boards(task, text, size, None, 0, name="board", answers=True)
            return _plain(_judge_boards(task, boards, puzzle))
        items = FromZero(found)
    columns = to_columns(items, first)
    _require_size(len(columns), n)
    problem = new_problem(len(columns), queens, blocked, base=first)
    return _plain(_judge(task, first, library.nq_check, problem, columns))


def check_listing(
    text: str | bytes,
    n: int | None = None,
    *,
    complete: bool = False,
    form: str | None = None,
    transpose: bool = False,
    **options: Unpack[Options],
) -> ListVerdict:
    """Judges each board of a text, and that none repeats. With `complete`, also that no solution is left out."""
    task, flags = Task(options, Options), reading_flags(transpose=transpose, listing=complete)
    boards = read_boards(task, text, n, options.get("base"), flags, answers=True, form=form)
    return _judge_boards(task, boards, options, bool(complete))


def check_puzzle(n: int, *, queens: Squares = (), blocked: Squares = (), base: int = 0) -> Verdict:
    """False if the given queens attack each other, or stand on blocked squares. It does not search."""
    problem = new_problem(n, queens, blocked, base=base_of(base))
    return _plain(_judge(Supervisor(), base_of(base), library.nq_check_problem, problem))


def grade(
    text: str | bytes | None,
    n: int,
    *,
    queens: Squares = (),
    blocked: Squares = (),
    base: int | None = None,
    form: str | None = None,
    transpose: bool = False,
    **options: Unpack[WaitOptions],
) -> Grade:
    """Judges the last board in running text. No answer makes it raise: "no board" and the like are reasons too."""
    task, flags = Task(options, WaitOptions), reading_flags(transpose=transpose, last=True)
    answer = text if isinstance(text, str | bytes) else "" if text is None else str(text)
    boards = read_boards(task, answer, unsigned("n", n), base, flags, name="answer", answers=True, form=form)
    verdict = _judge_boards(task, boards, Options(queens=queens, blocked=blocked, base=base))
    board = next((position.columns for position in positions(boards)), None)
    return Grade(verdict.valid, verdict.attacking_pairs, verdict.faults, board)
