"""Sets of solvers, and the problems made in them."""

import functools
import os
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from . import _abi
from ._abi import library
from ._calls import Handle, c_string, call, new_handle, unsigned

Squares = Iterable[tuple[int, int]]


@dataclass(frozen=True)
class Solver:
    """What a loaded solver says of itself. `abilities` holds some of "list", "count", "find" and "trace"."""

    name: str
    summary: str
    max_n: int
    abilities: frozenset[str]
    path: str


def _solver_of(info: _abi.SolverInfo) -> Solver:
    abilities = frozenset(name for name, bit in _abi.ABILITIES.items() if info.abilities & bit)
    return Solver(
        info.name.decode(), info.summary.decode(errors="replace"), info.max_n, abilities, os.fsdecode(info.path)
    )


class Context:
    """A set of solvers, at first the bundled ones. Pass it to any search as `context=`. Threads may share it."""

    def __init__(self) -> None:
        self._handle = new_handle("context")

    def load(self, path: str | os.PathLike[str], *, replace: bool = False) -> None:
        """Loads a plugin file, or every *.so in a folder. A plugin is native code: load only what you trust."""
        flags = _abi.LOAD_REPLACE if replace else 0
        call(library.nq_load, self._handle, c_string("path", os.fsencode(path)), flags)

    def unload(self, solver: str) -> None:
        """Removes a solver. Searches that are using it finish with it."""
        call(library.nq_unload, self._handle, c_string("solver", solver))

    def solvers(self) -> list[Solver]:
        """The loaded solvers, by name."""
        found: list[Solver] = []

        def visit(_user: object, info: Any) -> None:
            found.append(_solver_of(info.contents))

        call(library.nq_solvers, self._handle, _abi.SolverFn(visit), None)
        return found


@functools.cache
def _bundled() -> Context:
    return Context()


def solvers() -> list[Solver]:
    """The bundled solvers, by name."""
    return _bundled().solvers()


def new_problem(n: int, queens: Squares = (), blocked: Squares = (), context: Context | None = None) -> Handle:
    problem = new_handle("problem", (context or _bundled())._handle, unsigned("n", n))
    for add, squares in ((library.nq_problem_add_queen, queens), (library.nq_problem_block, blocked)):
        for square in squares:
            try:
                row, column = square
            except (TypeError, ValueError):
                raise TypeError(
                    f"queens and blocked are lists of (row, column) pairs, but one holds {square!r}"
                ) from None
            call(add, problem, unsigned("a row", row), unsigned("a column", column))
    return problem
