"""Pictures of puzzles, of counts and of verdicts."""

from collections.abc import Iterable
from typing import Unpack

from . import _abi
from ._calls import u128
from ._checking import ListCheckOptions, boards_to_judge
from ._library import library
from ._problem import Problem, Restrictions, Size
from ._search import Task
from ._shapes import AnyBoard, items_of
from ._supervisor import Supervisor
from ._text import Svg, output, writer


def draw(n: Size, *, counts: Iterable[Iterable[int]] | None = None, **restrictions: Unpack[Restrictions]) -> Svg:
    """A picture of a puzzle: queens, attacks and blocked squares. With the `counts` of by_square, a heat map."""
    problem, parts = Problem.of(n, restrictions), list[bytes]()
    n = problem.n
    if counts is None:
        Supervisor().run(library.nq_draw, problem, None, writer(parts.append), None)
    else:
        rows = [items_of(row) for row in counts]
        if len(rows) != n or any(len(row) != n for row in rows):
            raise ValueError(f"counts must be {n} rows of {n} numbers")
        heat = (_abi.U128 * (n * n))(*(u128("a count", count) for row in rows for count in row))
        Supervisor().run(library.nq_draw_heat_map, problem, heat, output("svg", problem.base, parts.append))
    return Svg(b"".join(parts).decode())


def draw_verdict(
    board: AnyBoard | bytes, n: Size | None = None, *, complete: bool = False, **options: Unpack[ListCheckOptions]
) -> Svg:
    """A picture of what `check` or `check_listing` finds: the boards, the verdict, and each fault marked."""
    task, parts = Task(options, ListCheckOptions), list[bytes]()
    boards, problem = boards_to_judge(task, board, n, options, "board", complete)
    sink = output("svg", problem.base, parts.append)
    task.run(library.nq_draw_verdict, boards, problem, task.options, bool(complete), sink)
    return Svg(b"".join(parts).decode())


def rules_in_words(n: Size, **restrictions: Unpack[Restrictions]) -> str:
    """The puzzle's rules, as a picture's caption states them."""
    parts: list[bytes] = []
    Supervisor().run(library.nq_rules_in_words, Problem.of(n, restrictions), writer(parts.append), None)
    return b"".join(parts).decode()
