"""Watching a solver search."""

from collections.abc import Callable
from typing import Any, NamedTuple, Unpack

from . import _abi, _names
from ._board import Board
from ._calls import unsigned
from ._library import library
from ._problem import Size
from ._search import Options, Search
from ._shapes import Square
from ._supervisor import callback


class Step(NamedTuple):
    """One move of a search: "try", "reject", "place" or "take back" on a square, or "solution" with its board."""

    kind: str
    square: Square | None
    reason: str | None  # of a reject: "column", "rising", "falling" or "blocked"
    examined: int  # squares that the solver looked at since the step before
    board: Board | None


def _watch(search: Search, stop_at: Callable[[Step], bool]) -> None:
    def on_step(pointer: Any) -> bool:
        step = pointer.contents
        board = Board(step.columns[: search.n]) if step.columns else None
        square = None if board else (step.square.row + search.base, step.square.column + search.base)
        return stop_at(Step(_names.STEPS[step.kind], square, _names.FAULTS[step.reason] or None, step.examined, board))

    search.run_whole(library.nq_trace, callback(_abi.StepFn, on_step), None)


def each_step(n: Size, visit: Callable[[Step], object], **options: Unpack[Options]) -> None:
    """Calls `visit` with each step of a solver's real search, on this thread. To stop early, raise."""

    def visit_and_continue(step: Step) -> bool:
        visit(step)
        return False

    _watch(Search(n, options), visit_and_continue)


def trace(n: Size, *, limit: int | None = None, **options: Unpack[Options]) -> list[Step]:
    """The steps of a solver's real search, or the first `limit` of them."""
    most = None if limit is None else unsigned("limit", limit, 64)
    steps: list[Step] = []

    def keep(step: Step) -> bool:
        steps.append(step)
        return most is not None and len(steps) >= most

    _watch(Search(n, options), keep)
    return steps[:most]
