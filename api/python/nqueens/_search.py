"""The keywords that searches take, and their way into the library."""

import ctypes
import time
from collections.abc import Callable, Iterator, Mapping
from typing import Any, TypedDict

from . import _abi, _names
from ._calls import Handle, c_string, fresh_seed, one_of, require_known, u128, unsigned
from ._context import Context, bundled
from ._library import library
from ._problem import Problem, Restrictions, Size
from ._shapes import AnyBoard, Columns, new_columns, to_columns
from ._supervisor import Event, Supervisor

_QUICK_PAGE_SECONDS = 0.05  # pages grow only while they come this fast, so rare solutions are not held back
MOST_PAGE_COLUMNS = 1 << 16


class WaitOptions(TypedDict, total=False):
    """The keywords of everything that can take long."""

    timeout: float | None
    progress: Callable[[float], object] | None
    cancel: Event | None


class PuzzleOptions(Restrictions, WaitOptions, total=False):
    """The keywords of the calls that use no solver."""


class LargeOptions(PuzzleOptions, total=False):
    """The keywords of the calls for large boards, which use threads but no solver."""

    threads: int | None
    seed: int | None


class RunOptions(WaitOptions, total=False):
    """The keywords that say how to search, and not what for."""

    threads: int | None
    seed: int | None
    memory_mb: int | None
    simd: str | None
    on_solver: Callable[[str], object] | None


class Options(Restrictions, RunOptions, total=False):
    """The keywords that every search takes."""

    solver: str | None
    context: Context | None


class CountOptions(Options, total=False):
    """The keywords of the searches that can be done in shards."""

    shard: tuple[int, int] | None


class ListOptions(CountOptions, total=False):
    """The keywords of the searches that list solutions."""

    limit: int | None
    skip: int
    after: AnyBoard | None
    unique: bool


def _set_shard(options: _abi.Options, shard: Any) -> None:
    try:
        part, parts = shard
    except (TypeError, ValueError):
        raise TypeError(f"shard is a pair, such as (1, 4) for the first of four, not {shard!r}") from None
    options.shard, options.shards = unsigned("a shard", part), unsigned("the number of shards", parts)
    if not 1 <= part <= parts:
        raise ValueError(f"shard must be from 1 to the number of shards, not {part} of {parts}")


# How a keyword that is not None goes into nq_options.
_SETTERS: dict[str, Callable[[_abi.Options, Any], None]] = {
    "threads": lambda options, value: setattr(options, "threads", unsigned("threads", value)),
    "solver": lambda options, value: setattr(options, "solver", c_string("solver", value)),
    "seed": lambda options, value: setattr(options, "seed", unsigned("seed", value, 64)),
    "memory_mb": lambda options, value: setattr(options, "memory_mb", unsigned("memory_mb", value)),
    "simd": lambda options, value: setattr(options, "simd", one_of("simd", value, _names.SIMD)),
    "limit": lambda options, value: setattr(options, "limit", unsigned("limit", value, 64)),
    "skip": lambda options, value: setattr(options, "skip", u128("skip", value)),
    "unique": lambda options, value: setattr(options, "unique", bool(value)),
    "shard": _set_shard,
}


def require_no_solver(given: Mapping[str, Any], what: str) -> None:
    for name in ("solver", "memory_mb", "simd"):
        if given.get(name) not in (None, "auto"):
            raise ValueError(f"{what} uses no solver, so {name} would have no effect")


class Task(Supervisor):
    """A supervisor whose options are the user's keywords."""

    _solver_reported = b""

    def __init__(self, given: Mapping[str, Any], known: type, context: Context | None = None) -> None:
        super().__init__(given.get("timeout"), given.get("progress"), given.get("cancel"))
        self.context = context or given.get("context") or bundled()  # held, since it holds the callbacks
        require_known(given, known)
        for name, value in given.items():
            if value is not None and name in _SETTERS:
                _SETTERS[name](self.options, value)
        self._on_solver = given.get("on_solver")
        if self._on_solver is not None:
            self._solver_used = ctypes.create_string_buffer(_abi.NAME_SIZE)
            self.options.solver_used = ctypes.addressof(self._solver_used)
        if self.context._logs:
            self.runs_user_code = True
        if self.context._generators:
            self.limit_threads_for(self.options.solver)

    def run(self, function: Callable[..., int], *arguments: Any) -> int:
        try:
            return super().run(function, *arguments)
        finally:
            if self._on_solver is not None and self._solver_used.value not in (b"", self._solver_reported):
                self._solver_reported = self._solver_used.value
                self._on_solver(self._solver_reported.decode())

    def limit_threads_for(self, solver: bytes | None) -> None:
        """A solver written in Python gains nothing from threads, and Ctrl-C reaches it on the caller's thread."""
        if solver in self.context._generators:
            self.options.threads = 1


class Search(Task):
    """A problem with its options, ready to be passed to the library."""

    def __init__(self, n: Size, given: Mapping[str, Any], known: type = Options) -> None:
        super().__init__(given, known)
        self.problem = Problem(n, given, self.context)
        self.n, self.base = self.problem.n, self.problem.base
        self.wants_none = given.get("limit") == 0  # to the library, a limit of 0 is no limit
        if given.get("after") is not None:
            after = to_columns(given["after"], self.base)
            if len(after) != self.n:
                raise ValueError(f"the board has {len(after)} columns, but n is {self.n}")
            self.options.after = after

    def seed_afresh_unless_given(self, given: Mapping[str, Any]) -> None:
        if given.get("seed") is None:
            self.options.seed = fresh_seed()

    def run_whole(self, function: Callable[..., int], *outputs: Any) -> int:
        """Does the whole search in one call, of function(problem, options, *outputs)."""
        status = self.run(function, self.problem.pointer, self.options, *outputs)
        self.finish()
        return status

    def run_until_timeout(self, function: Callable[..., int], *outputs: Any) -> int:
        """Like run_whole, for a call that has something to show at a timeout, which is then a status."""
        try:
            return self.run_whole(function, *outputs)
        except TimeoutError:
            return _abi.TIMED_OUT

    def pages(self) -> Iterator[tuple[Columns, int]]:
        """The listing, as one buffer again and again, with the number of columns in it. A bad option raises now."""
        cursor = Handle(library.nq_cursor_free)
        self.run(library.nq_cursor_new, self.problem, self.options, cursor.pointer)
        return iter(()) if self.wants_none else self._pages_of(cursor)

    def _pages_of(self, cursor: Handle) -> Iterator[tuple[Columns, int]]:
        most = max(1, MOST_PAGE_COLUMNS // self.n)
        page, written = new_columns(most * self.n), ctypes.c_size_t()
        capacity, status = 1, _abi.MORE
        while status == _abi.MORE:
            started = time.monotonic()
            status = self.run(library.nq_cursor_next, cursor, page, capacity, written)
            quick = time.monotonic() - started < _QUICK_PAGE_SECONDS
            capacity = min(4 * capacity, most) if quick else max(capacity // 2, 1)
            yield page, written.value * self.n
