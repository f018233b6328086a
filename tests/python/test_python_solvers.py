"""Solvers written in Python, traces and the log."""

import gc
import itertools
import logging
import signal

import pytest
from brute import backtrack, brute_force, through_each_square

import nqueens


def with_solver(function):
    context = nqueens.Context()
    context.add_solver("mine", function)
    return {"solver": "mine", "context": context}


def test_a_generator_serves_for_every_question():
    mine, boards = with_solver(backtrack), brute_force(7)
    assert list(nqueens.solutions(7, **mine)) == boards and nqueens.count(7, threads=2, **mine) == 40
    assert nqueens.count(7, queens=[(2, 3)], **mine) == sum(board[2] == 3 for board in boards)
    assert nqueens.by_square(7, **mine) == through_each_square(7, boards)
    assert nqueens.find(7, **mine) == boards[0] and nqueens.rank(boards[9], **mine) == 9
    assert nqueens.sample(7, 3, seed=1, **mine) == nqueens.sample(7, 3, seed=1)
    assert nqueens.count(7, verify=True, **mine) == 40


def test_allowed_is_both_a_mask_and_a_collection():
    seen = []
    assert nqueens.solve(4, blocked=[(0, 2)], **with_solver(lambda _n, allowed: seen.append(allowed[0]) or ())) == []
    assert (seen[0], list(seen[0]), len(seen[0]), 2 in seen[0], 3 in seen[0]) == (0b1011, [0, 1, 3], 3, False, True)


def test_a_generator_that_auto_chooses_may_run_on_workers():
    context = nqueens.Context()
    for solver in context.solvers():
        context.unload(solver.name)
    context.add_solver("mine", lambda n, allowed: iter(()))
    assert nqueens.count(14, context=context, threads=2) == 0
    context.add_solver("mine", lambda n, allowed: 1 / 0, replace=True)
    with pytest.raises(nqueens.PluginError, match="ZeroDivisionError"):
        nqueens.count(14, context=context, threads=2)


def test_an_iterator_keeps_its_generator_through_a_replace_and_a_collection():
    mine = with_solver(backtrack)
    boards = nqueens.solutions(6, **mine)
    with pytest.raises(nqueens.PluginError, match="already"):
        mine["context"].add_solver("mine", backtrack)
    mine["context"].add_solver("mine", lambda n, allowed: (), replace=True, summary="None at all")
    assert nqueens.count(6, **mine) == 0 and "None at all" in [solver.summary for solver in mine["context"].solvers()]
    del mine
    gc.collect()
    assert list(boards) == brute_force(6)


@pytest.mark.parametrize(
    ("function", "exception", "message"),
    [
        (lambda n, allowed: 1 / 0, ZeroDivisionError, "zero"),
        (lambda n, allowed: [[1, 3]], nqueens.PluginError, "2 columns"),
        (lambda n, allowed: brute_force(n), nqueens.PluginError, r"allowed\[0\]"),
        (lambda n, allowed: itertools.product(*allowed), nqueens.PluginError, "attack"),
        (lambda n, allowed: list(backtrack(n, allowed))[::-1], nqueens.PluginError, "order"),
        (lambda n, allowed: ["abcdefgh"], TypeError, "integer"),
    ],
)
def test_a_wrong_generator_is_an_error_and_never_a_wrong_count(function, exception, message):
    with pytest.raises(exception, match=message):
        nqueens.count(8, **with_solver(function))


def test_a_generator_that_finds_nothing_can_be_stopped():
    with pytest.raises(TimeoutError):
        nqueens.count(8, timeout=0.05, **with_solver(lambda n, allowed: itertools.repeat(None)))

    def stuck(_n, _allowed):
        signal.setitimer(signal.ITIMER_REAL, 0.01)
        while True:
            pass

    previous = signal.signal(signal.SIGALRM, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        nqueens.count(20, **with_solver(stuck))
    signal.signal(signal.SIGALRM, previous)


def test_a_trace_replays_to_the_solutions():
    steps, placed, solutions = nqueens.trace(6, solver="naive"), {}, []
    for step in steps:
        if step.kind == "place":
            placed[step.square[0]] = step.square[1]
        elif step.kind == "take back":
            assert placed.pop(step.square[0]) == step.square[1]
        elif step.kind == "solution":
            assert step.board == tuple(placed[row] for row in range(6))
            solutions.append(step.board)
    assert solutions == brute_force(6)
    assert {step.reason for step in steps if step.kind == "reject"} == {"column", "rising", "falling"}
    seen = []
    nqueens.each_step(6, seen.append, solver="naive")
    assert seen == steps and nqueens.trace(20, solver="naive", limit=2) == steps[:2]


def test_the_log_reaches_a_logger_at_its_levels(caplog):
    context, logger = nqueens.Context(), logging.getLogger("queens")
    caplog.set_level(logging.DEBUG, "queens")
    for level in (logging.DEBUG, logging.INFO, logging.WARNING):
        context.set_log(logger.log, level)
        caplog.clear()
        nqueens.count(8, context=context)
        assert {record.levelno for record in caplog.records} == set(range(level, logging.WARNING, 10))
    context.set_log(lambda level, message: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        nqueens.count(8, context=context)
    context.set_log(None)
    assert nqueens.count(8, context=context) == 92
