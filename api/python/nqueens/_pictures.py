"""Pictures of puzzles."""

from collections.abc import Iterable
from typing import Unpack

from . import _abi
from ._calls import u128
from ._library import library
from ._problem import Problem, Restrictions, Size
from ._shapes import items_of
from ._supervisor import Supervisor
from ._text import Svg, writer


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
