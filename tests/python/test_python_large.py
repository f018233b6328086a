"""Estimates, nearly uniform samples, the best and the nearest solution, and exports."""

import collections
import fractions
import io
import math
import random

import pytest
from brute import brute_force, is_solution, solutions_of

import nqueens


def weight_of(board, weights):
    return sum(weights[row][column] for row, column in enumerate(board))


@pytest.mark.parametrize(
    ("n", "options", "known"),
    [(27, {}, 234907967154122528), (14, {"unique": True}, 45752), (14, {"rules": "super"}, 5180)],
)
def test_an_estimate_is_near_the_published_count(n, options, known):
    found = nqueens.approx_count(n, error=0.05, seed=1, **options)
    assert found.finished and found.log10_low < found.log10 < found.log10_high
    assert abs(found.log10 - math.log10(known)) < 4 * found.log10_error <= 4 * 0.05 / math.log(10)
    assert float(found) == pytest.approx(known, rel=0.2)
    assert found == nqueens.approx_count(n, error=0.05, seed=1, threads=1, **options)


def test_an_estimate_never_passes_for_a_count():
    found = nqueens.Approximation(1723.5, 0.01, 1723.0, 1724.0, finished=True)
    assert str(found) == "about 3.162e+1723 (95% interval: 1.000e+1723 to 1.000e+1724)"
    with pytest.raises(TypeError):
        int(found)
    none = nqueens.approx_count(8, queens=[(0, 0), (1, 1)])
    assert (float(none), str(none)) == (0, "no solution")


def test_at_a_timeout_the_estimate_so_far_arrives():
    found = nqueens.approx_count(12, error=1e-9, timeout=0.5)
    assert not found.finished and float(found) == pytest.approx(14200, rel=0.5)


def test_a_sample_says_whether_it_is_approximate():
    exact, asked, large = nqueens.sample(6), nqueens.sample(6, 400, approx=True, seed=1), nqueens.sample(50, k=3)
    assert (exact.approximate, asked.approximate, large.approximate) == (False, True, True)
    assert [nqueens.sample_is_approx(n) for n in (23, 24)] == [False, True]
    draws = collections.Counter(asked)
    assert sorted(draws) == brute_force(6) and min(draws.values()) > 60
    assert len(set(large)) == 3 and all(map(is_solution, large))


def test_the_best_board_agrees_with_brute_force():
    draw = random.Random(1)
    for rules in ("queens", "torus", "touch") * 2:
        puzzle = nqueens.Puzzle(7, blocked=[(draw.randrange(7), draw.randrange(7))], rules=rules)
        weights = [[draw.randint(-9, 9) for _ in range(7)] for _ in range(7)]
        sums = {board: weight_of(board, weights) for board in solutions_of(puzzle)}
        for minimize, extreme in ((False, max), (True, min)):
            found = nqueens.best(weights, puzzle, minimize=minimize)
            assert found.proved and found.value == sums[found.solution] == extreme(sums.values())
    assert nqueens.best([[1] * 3] * 3) is None


def test_weights_come_as_numbers_of_any_kind_or_as_a_text():
    weights = [[8 * row + column + 1 for column in range(8)] for row in range(8)]  # every permutation sums to 260
    text = "\n".join(",".join(map(str, row)) for row in weights)
    assert nqueens.best(weights).value == nqueens.best(text).value == 260 and type(nqueens.best(text).value) is int
    assert nqueens.best([[fractions.Fraction(1, 4)]]).value == 0.25
    numpy = pytest.importorskip("numpy")
    assert nqueens.best(numpy.array(weights) / 8).value == 32.5


def test_at_a_timeout_the_best_board_so_far_arrives():
    draw = random.Random(2)
    weights = [[draw.random() for _ in range(64)] for _ in range(64)]
    found = nqueens.best(weights, timeout=1.5, threads=1)
    assert not found.proved and is_solution(found.solution)
    assert found.value == pytest.approx(weight_of(found.solution, weights))


def test_the_nearest_board_agrees_with_brute_force_in_every_shape():
    draw = random.Random(3)
    for _ in range(10):
        board = [draw.randrange(8) for _ in range(8)]
        fewest = min(sum(map(int.__ne__, board, solution)) for solution in brute_force(8))
        matrix = [[int(column == place) for place in range(8)] for column in board]
        shapes = (board, iter(board), list(enumerate(board)), matrix, nqueens.Board(board).rows())
        for found in (*map(nqueens.nearest, shapes), nqueens.nearest([column + 1 for column in board], base=1)):
            assert found.proved and is_solution(found.solution)
            assert found.value == fewest == sum(map(int.__ne__, board, found.solution))


def test_the_nearest_board_obeys_the_puzzle_and_the_text():
    assert nqueens.nearest([(0, 1)], 4, queens=[(0, 2)]) == nqueens.Optimum((2, 0, 3, 1), 1, True)
    assert nqueens.nearest(".Q..\n...#\n....\n....").solution == (2, 0, 3, 1)
    assert nqueens.nearest([], 4).value == 0


def test_the_models_of_an_export_are_the_solutions():
    puzzle = nqueens.Puzzle(6, blocked=[(0, 1)], rules="queens")
    text = nqueens.export(puzzle, "dimacs")
    clauses = [list(map(int, line.split()[:-1])) for line in text.splitlines() if line[:1] not in "cp"]

    def satisfies(board):
        true = {6 * row + column + 1 for row, column in enumerate(board)}
        return all(any((abs(literal) in true) == (literal > 0) for literal in clause) for clause in clauses)

    assert list(filter(satisfies, solutions_of(nqueens.Puzzle(6, rules="touch")))) == solutions_of(puzzle)
    file = io.BytesIO()
    assert nqueens.export(puzzle, "dimacs", file) is None and file.getvalue().decode() == text
    assert "queen(" in nqueens.export(4, "facts") and "constraint" in nqueens.export(4, "minizinc")


@pytest.mark.parametrize(
    ("expression", "exception", "message"),
    [
        ("approx_count(30, error=5)", ValueError, "below 1"),
        ("approx_count(30, solver='flags')", TypeError, "solver"),
        ("sample(50, solver='flags')", ValueError, "uses no solver"),
        ("count_symmetric(8, solver='flags')", ValueError, "uses no solver"),
        ("best([[1, 2], [3]])", ValueError, "row 1"),
        ("best([[1, 2], [3, '4']])", TypeError, r"\(1, 1\)"),
        ("best([[1, float('nan')], [3, 4]], base=1)", ValueError, r"\(1, 2\)"),
        (r"best('1 2\n3 four')", nqueens.TextError, "weights:2"),
        ("best([[1]], 4)", ValueError, "n is 4"),
        ("best([[0] * 65] * 65)", ValueError, "64"),
        ("nearest([0, 1, 2, 4])", ValueError, "off the 4 by 4 board"),
        ("nearest([0, 1, 2, 3], 5)", ValueError, "n is 5"),
        ("export(8, 'lp')", ValueError, "minizinc"),
    ],
)
def test_bad_input_raises_and_names_the_cause(expression, exception, message):
    with pytest.raises(exception, match=message):
        eval(expression, dict(vars(nqueens)))
