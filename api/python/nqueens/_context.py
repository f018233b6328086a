"""Sets of solvers with their log."""

import functools
import os
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from . import _abi, _names
from ._calls import Handle, Path, c_path, c_string, call, sized, text_of, unsigned
from ._generators import Generator, each_of
from ._library import library
from ._supervisor import Supervisor, callback

LogSink: TypeAlias = Callable[[int, str], object]
_LOGGING_LEVELS = (40, 30, 20, 10)  # what the logging module calls NQ_LOG_ERROR to NQ_LOG_DEBUG
_INFO = 20


@dataclass(frozen=True)
class Solver:
    """What a loaded solver says of itself. `abilities` holds some of "list", "count", "find" and "trace"."""

    name: str
    summary: str
    max_n: int
    abilities: frozenset[str]
    path: str
    knows: frozenset[str] = frozenset()  # besides the plain problem: some of "torus", "super", "touch" and "regions"


def _names_of(bits: dict[str, int], chosen: int) -> frozenset[str]:
    return frozenset(name for name, bit in bits.items() if chosen & bit)


def _solver_of(info: _abi.SolverInfo) -> Solver:
    abilities, knows = _names_of(_names.ABILITIES, info.abilities), _names_of(_names.KNOWLEDGE, info.knows)
    return Solver(info.name.decode(), text_of(info.summary), info.max_n, abilities, os.fsdecode(info.path), knows)


class Context:
    """A set of solvers, at first the bundled ones. Pass it to any search as `context=`. Threads may share it."""

    def __init__(self) -> None:
        self._handle = Handle(library.nq_context_free)
        call(library.nq_context_new, self._handle.pointer)
        self._callbacks: list[object] = []  # never dropped, since a running search may still use a replaced one
        self._generators: set[bytes] = set()
        self._logs = False

    def load(self, path: Path, *, replace: bool = False) -> None:
        """Loads a plugin file, or every plugin in a folder. A plugin is native code: load only what you trust."""
        Supervisor().run(library.nq_load, self._handle, c_path(path), _abi.LOAD_REPLACE if replace else 0)

    def add_solver(
        self, name: str, function: Generator, *, summary: str = "", max_n: int = _abi.MASK_N, replace: bool = False
    ) -> None:
        """Adds a solver written in Python.

        function(n, allowed) yields, as lists of columns in lexicographic order, every solution that has the queen
        of each row r in allowed[r]. The function may yield None in between, to let a timeout end it sooner.
        """
        if not callable(function):
            raise TypeError(f"a solver is a function of n and allowed, not {type(function).__name__}")
        if unsigned("max_n", max_n) > _abi.MASK_N:
            raise ValueError(f"a solver written in Python takes n up to {_abi.MASK_N}, not {max_n}")
        solver = sized(
            _abi.Solver,
            abi=_abi.PLUGIN_ABI,
            name=c_string("name", name),
            summary=c_string("summary", summary or "Written in Python"),
            max_n=max_n,
            each=each_of(name, function),
        )
        self._callbacks.append(solver)
        Supervisor().run(library.nq_add_solver, self._handle, solver, _abi.LOAD_REPLACE if replace else 0)
        self._generators.add(solver.name)

    def unload(self, solver: str) -> None:
        """Removes a solver. Searches that are using it finish with it."""
        name = c_string("solver", solver)
        Supervisor().run(library.nq_unload, self._handle, name)
        self._generators.discard(name)

    def solvers(self) -> list[Solver]:
        """The loaded solvers, by name."""
        found: list[Solver] = []
        visit = callback(_abi.SolverFn, lambda info: found.append(_solver_of(info.contents)))
        Supervisor().run(library.nq_solvers, self._handle, visit, None)
        return found

    def simd(self) -> str:
        """The vector instructions that its solvers use, such as "avx2"."""
        return _names.SIMD[int(library.nq_simd(self._handle))]

    def set_log(self, sink: LogSink | None, level: int = _INFO) -> None:
        """Calls sink(level, message), such as a Logger's `log`, for messages of `level` and up. None ends that."""
        on_message = _abi.LogFn()
        if sink is not None:
            if not callable(sink):
                raise TypeError(f"sink is a function such as a Logger's log, not {type(sink).__name__}")
            on_message = callback(_abi.LogFn, lambda c_level, text: sink(_LOGGING_LEVELS[c_level - 1], text_of(text)))
            self._callbacks.append(on_message)
            self._logs = True
        call(library.nq_set_log, self._handle, sum(known >= level for known in _LOGGING_LEVELS), on_message, None)
        self._logs = sink is not None


@functools.cache
def bundled() -> Context:
    return Context()


def solvers() -> list[Solver]:
    """The bundled solvers, by name."""
    return bundled().solvers()


def set_log(sink: LogSink | None, level: int = _INFO) -> None:
    """Like Context.set_log, for the searches that name no context."""
    bundled().set_log(sink, level)
