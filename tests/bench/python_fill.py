"""Measures what the Python package adds: to filling an array at n = 14, and to the wait after Ctrl-C.

Run it with the package installed, or as
    NQUEENS_LIBRARY=build/lib/libnqueens.so PYTHONPATH=api/python python3 tests/bench/python_fill.py
"""

import ctypes
import os
import signal
import statistics
import threading
import time

import numpy

import nqueens
from nqueens import _abi
from nqueens._library import library
from nqueens._problem import Problem

N, SOLUTIONS, ROUNDS = 14, 365596, 21


def seconds(action):
    started = time.perf_counter()
    assert action() == SOLUTIONS
    return time.perf_counter() - started


def compare_fill(threads):
    out = numpy.ones((SOLUTIONS, N), numpy.uint32)
    problem, written = Problem(N), ctypes.c_size_t()
    options = _abi.Options(size=ctypes.sizeof(_abi.Options), threads=threads)
    columns = ctypes.c_uint32.from_buffer(out)

    def bare_call():
        library.nq_fill(problem, options, columns, SOLUTIONS, written, None)
        return written.value

    pairs = [(seconds(bare_call), seconds(lambda: nqueens.fill(N, out, threads=threads))) for _ in range(ROUNDS)]
    bare, wrapped = map(statistics.median, zip(*pairs, strict=True))
    print(f"fill, {threads} threads: C {bare * 1e3:.1f} ms, Python {wrapped * 1e3:.1f} ms, ratio {wrapped / bare:.2f}")


def ctrl_c_delay(after_seconds):
    sent = []

    def interrupt():
        sent.append(time.perf_counter())
        os.kill(os.getpid(), signal.SIGINT)

    threading.Timer(after_seconds, interrupt).start()
    try:
        nqueens.count(22)
    except KeyboardInterrupt:
        return time.perf_counter() - sent[0]


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.default_int_handler)
    for threads in sorted({1, len(os.sched_getaffinity(0))}):
        compare_fill(threads)
    delays = [1e3 * ctrl_c_delay(0.1 + 0.017 * i) for i in range(ROUNDS)]
    print(f"Ctrl-C in count(22): median {statistics.median(delays):.0f} ms, worst {max(delays):.0f} ms")
