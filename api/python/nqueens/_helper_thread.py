"""Keeps greenlets away from the stack of a running call.

gevent and its kin switch tasks by copying a thread's stack away, and any callback of the user's may switch: it need
only write to a socket. But the library's workers use what lies on the calling thread's stack. So where greenlets
are loaded, such a call gets a thread of its own, and its callbacks are forwarded to the greenlet that made it.
"""

import _thread
import contextvars
import functools
import importlib.util
from _queue import SimpleQueue  # gevent replaces queue.SimpleQueue, but not this
from collections.abc import Callable
from types import ModuleType
from typing import Any

from . import _abi


@functools.cache
def _real_threads() -> ModuleType:
    """A fresh copy of `_thread`, which nobody has patched to start greenlets."""
    spec = _thread.__spec__
    assert spec is not None and spec.loader is not None
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


class HelperThread:
    """Runs one call of the library on a second thread.

    The class uses bare threads and locks because Ctrl-C may land on any line of the caller. Thread, Event and Future
    are written in Python, and an interrupt inside them can leave a lock held for ever.
    """

    def __init__(self, fail: Callable[[BaseException], None]) -> None:
        self._fail = fail
        self._requests: SimpleQueue[Callable[[], object] | None] = SimpleQueue()
        self._results: SimpleQueue[object] = SimpleQueue()
        self._calling = _real_threads().allocate_lock()
        self._abandoned = False
        self._status = _abi.CANCELLED

    def run(self, function: Callable[..., int], *arguments: Any) -> int:
        try:
            _real_threads().start_new_thread(contextvars.copy_context().run, (self._work, function, arguments))
            while request := self._requests.get():
                self._results.put(request())
        except BaseException as failure:
            self._abandon(failure)
        return self._status

    def forward(self, function: Callable[..., object], arguments: tuple[Any, ...]) -> object:
        """Called on the helper thread: runs the function on the caller's thread, and waits for its result."""
        self._requests.put(functools.partial(function, *arguments))
        return self._results.get()

    def _work(self, function: Callable[..., int], arguments: tuple[Any, ...]) -> None:
        try:
            with self._calling:
                if not self._abandoned:
                    self._status = function(*arguments)
        except Exception as failure:
            self._fail(failure)
        finally:
            self._requests.put(None)

    def _abandon(self, failure: BaseException) -> None:
        """Returns once the call has ended, or is sure never to begin. A second Ctrl-C does not cut it short."""
        while True:
            try:
                self._abandoned = True
                self._fail(failure)  # no more requests come after this, but one may be waiting
                self._results.put(True)
                with self._calling:
                    return
            except BaseException:
                continue
