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
from ._calls import Handle, call
from ._errors import exception_for
from ._library import library
from ._relay import Relay

_PROGRESS_SECONDS = 0.025
_Callback = TypeVar("_Callback")

current: contextvars.ContextVar["Supervisor | None"] = contextvars.ContextVar("nqueens", default=None)
_running: set["Supervisor"] = set()


# Making a cancel token costs as much as counting a small board, so one that was never requested serves again.
_spare_tokens: list[tuple[Handle, _abi.Options]] = []


def _new_token() -> tuple[Handle, _abi.Options]:
    token = Handle(library.nq_cancel_free)
    call(library.nq_cancel_new, token.pointer)
    return token, _abi.sized(_abi.Options, cancel=token.pointer, progress=_WAKE)


class Event(Protocol):
    def is_set(self) -> bool: ...


class Supervisor:
    """Sees one search through, which may take several calls. Its clock runs only during those, and adds up."""

    failure: BaseException | None = None
    message = b""  # what the last call said of its status
    runs_user_code = False
    _relay: Relay | None = None
    _searched = _since = _progress_heard = _done = 0.0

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
        error = _abi.ErrorText()
        self._since, outer = time.monotonic(), current.get()
        if self._cancel is not None:
            self._attend()
        try:
            _running.add(self)
            current.set(self)
            if _exiting_thread is not None and _exiting_thread != _thread.get_native_id():
                raise SystemExit
            if sys.unraisablehook is not _recover:
                _other_hook, sys.unraisablehook = sys.unraisablehook, _recover
            if self.runs_user_code and self.options.threads != 1 and "greenlet" in sys.modules:
                self._relay = Relay(self.fail)
                status = self._relay.run(function, *arguments, error)
            else:
                status = function(*arguments, error)
        finally:
            # An interrupt lands only after a call, so no step here can keep the next from being taken.
            try:
                _running.discard(self)
            finally:
                if not _running and sys.unraisablehook is _recover:
                    sys.unraisablehook = _other_hook
                self._relay = None
                current.set(outer)
        return self._conclude(status, error.message)

    def _conclude(self, status: int, message: bytes) -> int:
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
            self._attend()  # a run of quick calls is timed like one long call
        self.message = message
        return status

    def _attend(self, done: float | None = None) -> None:
        now = time.monotonic()
        self._searched += now - self._since
        self._since = now
        if self._cancel is not None and self._cancel.is_set():
            raise exception_for(_abi.CANCELLED)
        if self._timeout is not None and self._searched >= self._timeout:
            raise TimeoutError("the search timed out")
        if self._progress is not None and (
            done is not None or self._searched >= self._progress_heard + _PROGRESS_SECONDS
        ):
            self._progress_heard, self._done = self._searched, done or self._done
            self._progress(self._done)

    def finish(self) -> None:
        """After a call that succeeded, if it was the last, and left the options in no cursor or ledger."""
        _spare_tokens.append((self._token, self._plain_options))

    def fail(self, failure: BaseException) -> None:
        """Ends the running call, which then raises the first failure."""
        if self.failure is None:
            self.failure = failure
        library.nq_cancel_request(self._token)


def callback(kind: Callable[[Callable[..., bool]], _Callback], function: Callable[..., object]) -> _Callback:
    """A C callback for a supervised call. It stops the call if `function` raises or returns True."""

    def shielded(_user: object, *arguments: Any) -> bool:
        supervisor = current.get()
        assert supervisor is not None
        try:
            if supervisor.failure is not None:
                return True
            relay = supervisor._relay
            return (function(*arguments) if relay is None else relay.ask(function, arguments)) is True
        except BaseException as failure:
            supervisor.fail(failure)
            return True

    entrances.setdefault(shielded.__code__, lambda _arguments: None)
    return kind(shielded)


# A signal that came while C ran is handled as the next callback is entered, before its `try`. ctypes passes the
# handler's exception to sys.unraisablehook, and returns an arbitrary value to C. So while calls run, that hook is
# ours. `entrances` holds the code of each callback, with what else to do, given its arguments, if it never ran.
entrances: dict[CodeType, Callable[[Mapping[str, Any]], object]] = {}
_other_hook = sys.unraisablehook


def _recover(unraisable: "sys.UnraisableHookArgs") -> None:
    supervisor, traceback = current.get(), unraisable.exc_traceback
    if supervisor and traceback and unraisable.exc_value and traceback.tb_frame.f_code in entrances:
        supervisor.fail(unraisable.exc_value)
        entrances[traceback.tb_frame.f_code](traceback.tb_frame.f_locals)
    else:
        _other_hook(unraisable)


def _wake(done: float) -> None:
    supervisor = current.get()
    assert supervisor is not None
    supervisor._attend(done)


_WAKE = callback(_abi.ProgressFn, _wake)

# Python kills a daemon thread that calls back while it shuts down, and C++ answers that by aborting the process.
# So at exit the searches of other threads are ended first, and they may begin no more.
_exiting_thread: int | None = None
_EXIT_PATIENCE_SECONDS = 2  # a thread that is stuck in the user's callback must not hold up the exit


@atexit.register
def _end_searches() -> None:
    global _exiting_thread
    _exiting_thread = _thread.get_native_id()
    for supervisor in _running.copy():
        supervisor.fail(SystemExit())
    deadline = time.monotonic() + _EXIT_PATIENCE_SECONDS
    while _running and time.monotonic() < deadline:
        time.sleep(0.001)


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_running.clear)  # their threads are gone
