"""Python stays in charge of a long call. A count of this size never ends, so each test ends only if it is stopped."""

import gc
import multiprocessing
import os
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from brute import backtrack

import nqueens

ENDLESS = 26


class Enough(Exception):
    pass


def wait_until(condition):
    """The system takes a moment to forget a thread that has been joined."""
    deadline = time.monotonic() + 10
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.001)


@pytest.fixture(autouse=True)
def no_thread_is_left():
    before = set(os.listdir("/proc/self/task"))
    yield
    wait_until(lambda: set(os.listdir("/proc/self/task")) <= before)


@pytest.fixture
def ctrl_c_soon():
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell's background job ignores it
    timer = threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT))
    timer.start()
    yield
    timer.cancel()
    timer.join()
    signal.signal(signal.SIGINT, previous)


@pytest.mark.parametrize("search", [nqueens.count, nqueens.solve, nqueens.sample])
def test_ctrl_c_stops_a_search(search, ctrl_c_soon):
    with pytest.raises(KeyboardInterrupt):
        search(23, threads=2, timeout=60)  # the largest board whose samples are exact
    assert nqueens.count(8) == 92


def test_an_interrupt_at_any_moment_neither_hangs_nor_is_lost():
    previous = signal.signal(signal.SIGALRM, signal.default_int_handler)
    try:
        for microseconds in range(10, 3000, 10):
            boards = nqueens.solutions(18, solver="bitmask", threads=1, timeout=60)
            with pytest.raises(KeyboardInterrupt):
                signal.setitimer(signal.ITIMER_REAL, microseconds / 1e6)
                sum(1 for _ in boards)
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, previous)


def test_other_threads_run_during_a_count():
    counting, answered = threading.Event(), threading.Event()

    def progress(_done):
        counting.set()
        if answered.is_set():
            raise Enough

    with ThreadPoolExecutor(1) as pool:
        endless = pool.submit(nqueens.count, ENDLESS, threads=1, progress=progress, timeout=60)
        assert counting.wait(60) and nqueens.count(8) == 92
        answered.set()
        assert isinstance(endless.exception(), Enough)


def test_progress_runs_on_the_calling_thread_and_its_exception_arrives():
    seen = []

    def progress(done):
        seen.append((threading.get_ident(), done))
        if done > 0:
            raise Enough

    with pytest.raises(Enough):
        nqueens.count(17, solver="bitmask", threads=1, progress=progress)
    assert {thread for thread, _ in seen} == {threading.get_ident()} and 0 < seen[-1][1] < 1


def test_progress_is_reported_through_a_run_of_quick_pages():
    def progress(_done):
        raise Enough

    with pytest.raises(Enough):
        nqueens.solve(15, progress=progress)


def test_a_visitor_may_call_the_library_and_its_exception_arrives():
    ranks = []

    def visit(board):
        ranks.append(nqueens.rank(board))
        if len(ranks) == 3:
            raise Enough

    with pytest.raises(Enough):
        nqueens.each(8, visit)
    assert ranks == [0, 1, 2]


@pytest.mark.parametrize("search", [nqueens.count, nqueens.solve])
@pytest.mark.parametrize("timeout", [0, 0.1])
def test_a_timeout_covers_the_whole_search(search, timeout):
    with pytest.raises(TimeoutError):
        search(19, solver="bitmask", threads=1, timeout=timeout)


def test_a_dropped_iterator_lets_go_of_its_plugin():
    def plugin_copies():
        return {line.split()[5] for line in Path("/proc/self/maps").read_text().splitlines() if "(deleted)" in line}

    gc.collect()  # the contexts of earlier tests
    before = plugin_copies()
    (flags,) = (solver for solver in nqueens.solvers() if solver.name == "flags")
    context = nqueens.Context()
    context.load(flags.path, replace=True)
    boards = nqueens.solutions(8, solver="flags", context=context)
    del context
    assert next(boards) == (0, 4, 7, 5, 2, 6, 1, 3)
    (copy,) = plugin_copies() - before
    del boards
    wait_until(lambda: copy not in plugin_copies())


def test_many_threads_share_the_default_context():
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(nqueens.count, [8, 9, 10] * 8)) == [92, 352, 724] * 8


def test_a_forked_child_can_search():
    assert nqueens.count(12, threads=2) == 14200
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply(nqueens.count, (12,), {"threads": 2}) == 14200


def test_a_call_has_no_helper_thread():
    threads, during = set(os.listdir("/proc/self/task")), []

    def progress(_done):
        during.append(set(os.listdir("/proc/self/task")))
        raise Enough

    with pytest.raises(Enough):
        nqueens.count(ENDLESS, solver="bitmask", threads=1, progress=progress)
    assert during == [threads]
    for _ in range(200):
        assert nqueens.count(8) == 92 and set(os.listdir("/proc/self/task")) == threads


def test_an_event_cancels_from_another_thread():
    event = threading.Event()
    timer = threading.Timer(0.05, event.set)
    timer.start()
    for n in (ENDLESS, 4):  # it stays set
        with pytest.raises(nqueens.CancelledError):
            nqueens.count(n, threads=2, cancel=event, timeout=60)
    timer.join()


def logged(context):
    context.set_log(lambda _level, _message: None, 10)
    return lambda: nqueens.count(5, context=context)


CALLING_BACK = {
    "steps": lambda _context: lambda: nqueens.trace(5, solver="bitmask"),
    "faults": lambda _context: lambda: nqueens.check(range(8)),
    "text": lambda _context: lambda: nqueens.draw(4),
    "log": logged,
    "generator": lambda context: lambda: nqueens.count(5, solver="mine", context=context),
}


@pytest.mark.parametrize("kind", CALLING_BACK)
def test_an_interrupt_is_not_lost_on_the_way_into_a_callback(kind):
    context = nqueens.Context()
    context.add_solver("mine", backtrack)
    call, hook = CALLING_BACK[kind](context), sys.unraisablehook
    answer = call()
    previous = signal.signal(signal.SIGALRM, signal.default_int_handler)
    try:
        for microseconds in range(5, 1000, 5):
            deadline = time.monotonic() + 10
            with pytest.raises(KeyboardInterrupt):
                signal.setitimer(signal.ITIMER_REAL, microseconds / 1e6)
                while time.monotonic() < deadline:
                    assert call() == answer
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, previous)
    assert sys.unraisablehook is hook


def test_other_unraisable_exceptions_still_reach_their_hook(monkeypatch):
    class Faulty:
        def __del__(self):
            raise Enough

    seen = []
    monkeypatch.setattr(sys, "unraisablehook", lambda unraisable: seen.append(unraisable.exc_type))
    nqueens.each_step(1, lambda _step: Faulty())
    assert set(seen) == {Enough}


def run_script(script):
    environment = os.environ | {"PYTHONPATH": str(Path(nqueens.__file__).parents[1])}
    done = subprocess.run([sys.executable, "-c", script], env=environment, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def test_python_exits_cleanly_while_a_daemon_thread_searches():
    script = f"""
import threading, time, nqueens
class Slow:  # keeps the interpreter in its shutdown for several callbacks
    def __del__(self, sleep=time.sleep): sleep(0.2)
import sys; sys.slow = Slow()
counting = threading.Event()
options = dict(threads=2, progress=lambda done: counting.set())
threading.Thread(target=nqueens.count, args=({ENDLESS},), kwargs=options, daemon=True).start()
print(counting.wait())
"""
    assert run_script(script) == "True\n"


GEVENT = """
from gevent import monkey; monkey.patch_all()
import signal, gevent, nqueens
signal.signal(signal.SIGALRM, signal.default_int_handler)
"""


@pytest.mark.parametrize("more", ["", ", progress=lambda done: gevent.sleep(0)"])
def test_a_timeout_and_ctrl_c_work_under_gevent(more):
    pytest.importorskip("gevent")
    script = f"""
try: nqueens.count({ENDLESS}, threads=2, timeout=0.1{more})
except TimeoutError: print("timed out")
signal.setitimer(signal.ITIMER_REAL, 0.1)
try: nqueens.count({ENDLESS}, threads=2{more})
except KeyboardInterrupt: print("interrupted")
"""
    assert run_script(GEVENT + script).splitlines()[:2] == ["timed out", "interrupted"]


def test_a_callback_may_switch_greenlets_while_workers_run():
    pytest.importorskip("gevent")
    script = """
turns = []
def count(name):
    def progress(done):
        turns.append(name)
        gevent.sleep(0.005)
    return nqueens.count(15, solver="bitmask", threads=2, progress=progress)
jobs = [gevent.spawn(count, name) for name in "ab"]
print([job.get() for job in jobs], "aba" in "".join(turns))
"""
    assert run_script(GEVENT + script) == "[2279184, 2279184] True\n"
