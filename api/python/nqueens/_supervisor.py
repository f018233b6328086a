"""Runs the library's long calls so that Python stays in charge.

The call runs on the caller's thread, without the interpreter lock. Python handles a signal only between its own
instructions, so the library calls back every 20 ms, and Ctrl-C, the timeout and the user's progress function all
happen there. An exception cannot pass through C: it is kept, the call is cancelled, and then it is raised.
"""

import _thread
import atexit
import contextvars
import os
import sys
import time
from collections.abc import Callable, Mapping
from types import CodeType
from typing import Any, Protocol, TypeVar

from . import _abi
from ._calls import Handle, call, sized
from ._errors import exception_for
from ._helper_thread import HelperThread
from ._library import library

_PROGRESS_SECONDS = 0.025
_Callback = TypeVar("_Callback")

current: contextvars.ContextVar["Supervisor | None"] = contextvars.ContextVar("nqueens", default=None)
_running: set["Supervisor"] = set()


# Making a cancel token costs as much as counting a small board, so one that was never requested serves again.
_spare_tokens: list[tuple[Handle, _abi.Options]] = []


def _new_token() -> tuple[Handle, _abi.Options]:
    token = Handle(library.nq_cancel_free)
    call(library.nq_cancel_new, token.pointer)
    return token, sized(_abi.Options, cancel=token.pointer, progress=_ON_PROGRESS)


class Event(Protocol):
    def is_set(self) -> bool: ...


class Supervisor:
    """Runs one search, which may take several calls. The timeout counts only the time within those calls."""

    failure: BaseException | None = None
    message = b""  # what the last call said of its status
    runs_user_code = False
    _helper: HelperThread | None = None
    _searched = _since = _progress_reported = _done = 0.0

    def __init__(
        self,
        timeout: float | None = None,
        progress: Callable[[float], object] | None = None,
        cancel: Event | None = None,
    ) -> None:
        self._timeout, self._progress, self._cancel = timeout, progress, cancel
        try:
            self._token, plain_options = _spare_tokens.pop()
        except IndexError:
            self._token, plain_options = _new_token()
        self._plain_options = plain_options
        self.options = _abi.Options.from_buffer_copy(plain_options)
        if timeout is not None:
            if not timeout >= 0:
                raise ValueError("timeout must be 0 or more seconds")
            self.options.timeout = timeout
        if progress is not None:
            self.runs_user_code = True

    def run(self, function: Callable[..., int], *arguments: Any) -> int:
        """Calls function(*arguments, error), and returns its status if that is an answer."""
        global _other_hook
        error = _abi.Error()
        self._since, outer = time.monotonic(), current.get()
        if self._cancel is not None:
            self._poll()
        try:
            _running.add(self)
            current.set(self)
            if _exiting_thread is not None and _exiting_thread != _thread.get_native_id():
                raise SystemExit
            if sys.unraisablehook is not _recover:
                _other_hook, sys.unraisablehook = sys.unraisablehook, _recover
            if self.runs_user_code and self.options.threads != 1 and "greenlet" in sys.modules:
                self._helper = HelperThread(self.fail)
                status = self._helper.run(function, *arguments, error)
            else:
                status = function(*arguments, error)
        finally:
            # An interrupt lands only after a call, so no step here can keep the next from being taken.
            try:
                _running.discard(self)
            finally:
                if not _running and sys.unraisablehook is _recover:
                    sys.unraisablehook = _other_hook
                self._helper = None
                current.set(outer)
        return self._check_outcome(status, error.message)

    def _check_outcome(self, status: int, message: bytes) -> int:
        if self.failure is not None:
            try:
                raise self.failure
            finally:
                self.failure = None  # its traceback refers to this object
        if status < 0:
            raise exception_for(status, message)
        if status == _abi.TIMED_OUT:
            raise TimeoutError("the search timed out")
        if self._timeout is not None or self._progress is not None:
            self._poll()  # a run of quick calls is timed like one long call
        self.message = message
        return status

    def _poll(self, done: float | None = None) -> None:
        now = time.monotonic()
        self._searched += now - self._since
        self._since = now
        if self._cancel is not None and self._cancel.is_set():
            raise exception_for(_abi.CANCELLED)
        if self._timeout is not None and self._searched >= self._timeout:
            raise TimeoutError("the search timed out")
        if self._progress is not None and (
            done is not None or self._searched >= self._progress_reported + _PROGRESS_SECONDS
        ):
            self._progress_reported, self._done = self._searched, done or self._done
            self._progress(self._done)

    def finish(self) -> None:
        """Recycles the cancel token, once the last call has succeeded, unless a cursor or ledger has the options."""
        _spare_tokens.append((self._token, self._plain_options))

    def fail(self, failure: BaseException) -> None:
        """Ends the running call, which then raises the first failure."""
        if self.failure is None:
            self.failure = failure
        library.nq_cancel_request(self._token)


def callback(kind: Callable[[Callable[..., bool]], _Callback], function: Callable[..., object]) -> _Callback:
    """A C callback for a supervised call, which stops that call if `function` raises or returns True."""

    def guarded(_user: object, *arguments: Any) -> bool:
        supervisor = current.get()
        assert supervisor is not None
        try:
            if supervisor.failure is not None:
                return True
            helper = supervisor._helper
            return (function(*arguments) if helper is None else helper.forward(function, arguments)) is True
        except BaseException as failure:
            supervisor.fail(failure)
            return True

    callback_recoveries.setdefault(guarded.__code__, lambda _arguments: None)
    return kind(guarded)


# A signal that came while C ran is handled as the next callback is entered, before its `try`. ctypes passes the
# handler's exception to sys.unraisablehook, and returns an arbitrary value to C. So while calls run, that hook is
# ours. `callback_recoveries` maps each callback's code to what else to do, given its arguments, if it never ran.
callback_recoveries: dict[CodeType, Callable[[Mapping[str, Any]], object]] = {}
_other_hook = sys.unraisablehook


def _recover(unraisable: "sys.UnraisableHookArgs") -> None:
    supervisor, traceback = current.get(), unraisable.exc_traceback
    if supervisor and traceback and unraisable.exc_value and traceback.tb_frame.f_code in callback_recoveries:
        supervisor.fail(unraisable.exc_value)
        callback_recoveries[traceback.tb_frame.f_code](traceback.tb_frame.f_locals)
    else:
        _other_hook(unraisable)


def _on_progress(done: float) -> None:
    supervisor = current.get()
    assert supervisor is not None
    supervisor._poll(done)


_ON_PROGRESS = callback(_abi.ProgressFn, _on_progress)

# Python kills a daemon thread that calls back while it shuts down, and C++ answers that by aborting the process.
# So at exit the searches of other threads are ended first, and they may begin no more.
_exiting_thread: int | None = None
_EXIT_WAIT_SECONDS = 2  # a thread that is stuck in the user's callback must not hold up the exit


@atexit.register
def _end_searches() -> None:
    global _exiting_thread
    _exiting_thread = _thread.get_native_id()
    for supervisor in _running.copy():
        supervisor.fail(SystemExit())
    deadline = time.monotonic() + _EXIT_WAIT_SECONDS
    while _running and time.monotonic() < deadline:
        time.sleep(0.001)


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_running.clear)  # their threads are gone
