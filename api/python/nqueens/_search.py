"""Runs the library's long calls so that Python stays in charge.

Python handles a signal only between its own instructions, and ctypes swallows what a callback raises.
So the C call goes to a second thread, while the caller waits in plain Python. Ctrl-C, the timeout and the
user's progress function all happen in that wait, and an exception there cancels the call on its way out.
"""

import _thread
import ctypes
import math
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, TypedDict

from . import _abi
from ._abi import library
from ._calls import Columns, GaveUpError, Handle, c_string, call, new_columns, new_handle, to_columns, to_list, unsigned
from ._context import Context, Squares, new_problem

_WAKE_SECONDS = 0.025
_QUICK_PAGE_SECONDS = 0.05  # pages grow only while they come this fast, so rare solutions are not held back
_MOST_PAGE_COLUMNS = 1 << 16


class Options(TypedDict, total=False):
    """The keywords that every search takes."""

    queens: Squares
    blocked: Squares
    solver: str | None
    threads: int | None
    timeout: float | None
    progress: Callable[[float], object] | None
    seed: int
    memory_mb: int | None
    context: Context | None


class ListOptions(Options, total=False):
    """The keywords of the searches that list solutions."""

    limit: int | None
    skip: int
    after: Iterable[int] | Iterable[str] | None
    unique: bool


class _Job:
    """One C call on a thread of its own.

    It uses bare threads and locks because Ctrl-C may land on any line of the caller. Thread, Event and Future
    are written in Python, and an interrupt inside them can leave a lock held for ever.
    """

    def __init__(self, owner: object, function: Callable[..., int], arguments: tuple[Any, ...]) -> None:
        self.outcome: int | Exception = _abi.CANCELLED
        self._owner = owner  # keeps the cancel token alive, even if a second Ctrl-C cuts `abandon` short
        self._function, self._arguments = function, arguments
        self._wanted = True
        self._calling, self._unfinished = _thread.allocate_lock(), _thread.allocate_lock()
        self._unfinished.acquire()

    def start(self) -> None:
        _thread.start_new_thread(self._work, ())

    def _work(self) -> None:
        try:
            with self._calling:
                if self._wanted:
                    self.outcome = call(self._function, *self._arguments)
        except Exception as error:
            self.outcome = error
        finally:
            self._unfinished.release()

    def wait(self, seconds: float) -> bool:
        return self._unfinished.acquire(timeout=max(seconds, 0))

    def abandon(self) -> None:
        """Returns once the call has ended, or is sure never to begin."""
        self._wanted = False
        with self._calling:
            pass


class Search:
    """A problem with its options, ready to be passed to the library."""

    def __init__(self, n: int, given: Mapping[str, Any], known: Iterable[str] = Options.__annotations__) -> None:
        if unknown := sorted(given.keys() - known):
            raise TypeError(f"unexpected keyword argument {unknown[0]!r}; the options are {', '.join(known)}")
        self.n = unsigned("n", n)
        self.problem = new_problem(n, given.get("queens", ()), given.get("blocked", ()), given.get("context"))
        self.limit = None if given.get("limit") is None else unsigned("limit", given["limit"], 64)
        self._timeout = math.inf if given.get("timeout") is None else given["timeout"]
        if not self._timeout >= 0:
            raise ValueError("timeout must be 0 or more seconds")
        self._searched, self._next_wake = 0.0, _WAKE_SECONDS
        self._progress = given.get("progress")
        self._done = ctypes.c_double()
        self._cancel = new_handle("cancel")
        self.options = self._c_options(given)

    def _c_options(self, given: Mapping[str, Any]) -> _abi.Options:
        high, low = divmod(unsigned("skip", given.get("skip", 0), 128), 1 << 64)
        options = _abi.Options(
            size=ctypes.sizeof(_abi.Options),
            threads=unsigned("threads", given.get("threads") or 0),
            solver=c_string("solver", given.get("solver") or "auto"),
            limit=self.limit or 0,
            skip=_abi.U128(low, high),
            cancel=self._cancel.pointer,
            seed=unsigned("seed", given.get("seed", 0), 64),
            memory_mb=unsigned("memory_mb", given.get("memory_mb") or 0),
            unique=bool(given.get("unique")),
        )
        if given.get("after") is not None:
            options.after = self.columns_of(given["after"])
        if self._progress is not None:
            done = self._done

            def note(_user: object, part: float) -> int:
                done.value = part
                return 0

            options.progress = _abi.ProgressFn(note)
        return options

    def columns_of(self, board: Iterable[int] | Iterable[str]) -> Columns:
        columns = to_columns(board)
        if len(columns) != self.n:
            raise ValueError(f"the board has {len(columns)} columns, but n is {self.n}")
        return columns

    def run(self, function: Callable[..., int], *outputs: Any) -> int:
        """Calls function(problem, options, *outputs), and returns its status if that is an answer."""
        return self._supervise(function, self.problem, self.options, *outputs)

    # The clocks run only in here, and add up over calls, so that a run of quick pages is timed like one long call.
    def _supervise(self, function: Callable[..., int], *arguments: Any) -> int:
        job = _Job(self, function, arguments)
        started, ended = time.monotonic(), False
        try:
            job.start()
            while not ended:
                ended = job.wait(min(self._next_wake, self._timeout) - self._searched)
                now = time.monotonic()
                self._searched += now - started
                started = now
                self._attend()
        except BaseException:
            library.nq_cancel_request(self._cancel)
            job.abandon()
            raise
        if isinstance(job.outcome, Exception):
            raise job.outcome
        if job.outcome == _abi.GAVE_UP:
            raise GaveUpError("the solver gave up; try another seed or solver")
        return job.outcome

    def _attend(self) -> None:
        if self._searched >= self._timeout:
            raise TimeoutError("the search timed out")
        if self._searched >= self._next_wake:
            self._next_wake = self._searched + _WAKE_SECONDS
            if self._progress is not None:
                self._progress(self._done.value)

    def pages(self) -> Iterator[list[int]]:
        """The listing, as flat lists of whole solutions. A bad option raises now, not at the first page."""
        cursor = Handle("cursor")
        self.run(library.nq_cursor_new, cursor.pointer)
        return iter(()) if self.limit == 0 else self._pages_of(cursor)

    def _pages_of(self, cursor: Handle) -> Iterator[list[int]]:
        most = max(1, _MOST_PAGE_COLUMNS // self.n)
        page, written = new_columns(most * self.n), ctypes.c_size_t()
        capacity, status = 1, _abi.MORE
        while status == _abi.MORE:
            started = time.monotonic()
            status = self._supervise(library.nq_cursor_next, cursor, page, capacity, written)
            quick = time.monotonic() - started < _QUICK_PAGE_SECONDS
            capacity = min(4 * capacity, most) if quick else max(capacity // 2, 1)
            yield to_list(page, written.value * self.n)
