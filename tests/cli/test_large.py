"""Estimates, approximate samples, ranges of sizes, and the best and the nearest solution."""

import json
import math
import random
import re

import pytest
from oracle import CLASSES, TOTALS, images, is_solution, parse_columns, solutions

Q27 = 234907967154122528  # OEIS A000170


def as_table(rows, separator=" "):
    return "".join(separator.join(map(str, row)) + "\n" for row in rows)


def test_a_range_is_a_b_file(nqueens):
    assert parse_columns(nqueens("count", "1..12").stdout) == [[n, TOTALS[n - 1]] for n in range(1, 13)]
    assert parse_columns(nqueens("count", "1..9", "--unique").stdout) == [[n, CLASSES[n - 1]] for n in range(1, 10)]
    assert nqueens("count", "5..7", "--rules", "torus").stdout == "5 10\n6 0\n7 28\n"  # OEIS A051906
    assert nqueens("count", "8..8").stdout == "8 92\n"
    lines = nqueens("count", "7..8", "--format", "json").stdout.splitlines()
    assert [(line["n"], line["count"]) for line in map(json.loads, lines)] == [(7, "40"), (8, "92")]


def test_a_range_keeps_the_sizes_that_ended_before_the_timeout(nqueens):
    counts = parse_columns(nqueens("count", "4..30", "--timeout", 0.5, status=3).stdout)
    assert counts[0] == [4, 2] and counts[-1][0] < 30


@pytest.mark.parametrize(("rules", "n"), [("torus", 7), ("super", 11), ("touch", 6)])
def test_unique_works_under_other_rules(nqueens, rules, n):
    boards = parse_columns(nqueens("solve", n, "--rules", rules, "--format", "columns").stdout)
    least = [board for board in boards if board == min(images(board))]
    assert parse_columns(nqueens("solve", n, "--rules", rules, "--unique", "--format", "columns").stdout) == least
    assert nqueens("count", n, "--rules", rules, "--unique").stdout == f"{len(least)}\n"


def test_an_estimate_has_its_interval_and_cannot_pass_for_a_count(nqueens):
    job = ["count", 27, "--approx", "--error", 0.02, "--seed", 1]
    text = nqueens(*job).stdout
    estimate, low, high = map(float, re.fullmatch(r"about (\S+) \(95% interval: (\S+) to (\S+)\)\n", text).groups())
    assert low < estimate < high and estimate == pytest.approx(Q27, rel=0.1)
    report = json.loads(nqueens(*job, "--format", "json", "--threads", 1).stdout)
    assert "count" not in report
    assert 10 ** report["log10"] == pytest.approx(estimate, rel=0.01)
    assert 0 < report["log10_error"] * math.log(10) <= 0.02


def test_an_estimate_past_the_range_of_a_double_is_still_written(nqueens):
    text = nqueens("count", "220..220", "--approx", "--error", 0.3, "--seed", 1).stdout
    assert re.match(r"220 about \d\.\d+e\+33\d ", text)  # (0.143 n)^n is 10^329.5


def test_an_estimate_is_printed_at_the_timeout(nqueens):
    done = nqueens("count", 20, "--approx", "--error", 1e-7, "--timeout", 1.5, status=3)
    assert done.stdout.startswith("about 3.") or done.stdout.startswith("about 4.")
    assert "timed out" in done.stderr


def test_an_estimate_never_claims_zero(nqueens):
    job = ["count", 30, "--rules", "torus", "--approx", "--timeout", 0.3]
    assert re.match("(none|unknown): ", nqueens(*job, status=None).stdout)
    assert json.loads(nqueens(*job, "--format", "json", status=None).stdout)["log10"] is None


@pytest.mark.parametrize(("board", "is_approximate"), [("10", False), ("10 --approx", True), ("40", True)])
def test_a_sample_says_when_it_is_approximate(nqueens, board, is_approximate):
    done = nqueens("sample", *board.split(), "--limit", 5, "--queen", "0,2", "--format", "columns")
    boards = parse_columns(done.stdout)
    assert len(boards) == 5 and all(is_solution(board) and board[0] == 2 for board in boards)
    assert ("approximate" in done.stderr) == is_approximate


@pytest.mark.parametrize("seed", range(4))
def test_the_best_solution_is_that_of_brute_force(nqueens, seed):
    draw = random.Random(seed)
    weights = [[draw.randint(-400, 400) / (4 if seed % 2 else 1) for _ in range(8)] for _ in range(8)]
    sums = {tuple(board): sum(weights[r][c] for r, c in enumerate(board)) for board in solutions(8) if board[0] != 3}
    for goal, pick in (([], max), (["--minimize"], min)):
        job = ["find", "--weights", "-", "--block", "0,3", *goal]
        best = json.loads(nqueens(*job, "--format", "json", stdin=as_table(weights, ",")).stdout)
        assert best == {"solution": best["solution"], "value": pick(sums.values()), "proved": True}
        assert sums[tuple(best["solution"])] == best["value"]


def test_a_board_format_leaves_the_value_to_standard_error(nqueens):
    numbered = as_table([range(8 * row + 1, 8 * row + 9) for row in range(8)])  # the sample of UVa 167
    done = nqueens("find", "--weights", "-", "--format", "columns", stdin=numbered)
    assert is_solution(parse_columns(done.stdout)[0])
    assert done.stderr == "nqueens: 260 is the highest sum; proved\n"
    assert '"value":260,' in nqueens("find", "--weights", "-", "--format", "json", stdin=numbered).stdout


@pytest.mark.parametrize("seed", range(4))
def test_the_nearest_solution_is_that_of_brute_force(nqueens, seed):
    start = random.Random(seed).choices(range(8), k=8)
    moves = {tuple(board): sum(a != b for a, b in zip(board, start, strict=True)) for board in solutions(8)}
    done = nqueens("find", 8, "--near", "-", "--base", 0, "--format", "json", stdin=as_table([start]))
    nearest = json.loads(done.stdout)
    assert moves[tuple(nearest["solution"])] == nearest["value"] == min(moves.values())


def test_the_nearest_solution_keeps_the_rest_of_its_file(nqueens):
    puzzle = {"n": 4, "queens": [[0, 1], [1, 3], [2, 0], [3, 1]], "blocked": [[3, 2]]}
    nearest = json.loads(nqueens("find", "--near", "-", "--format", "json", stdin=json.dumps(puzzle)).stdout)
    assert nearest == {"solution": [2, 0, 3, 1], "value": 3, "proved": True}


def test_the_best_so_far_is_printed_at_the_timeout(nqueens):
    draw = random.Random(1)
    weights = as_table([[draw.randrange(10**6) for _ in range(64)] for _ in range(64)])
    done = nqueens("find", "--weights", "-", "--format", "json", "--timeout", 1, stdin=weights, status=3)
    best = json.loads(done.stdout)
    assert is_solution(best["solution"]) and best["proved"] is False
    assert "unproved" in done.stderr


@pytest.mark.parametrize(
    ("line", "text", "status", "cause"),
    [
        ("find --weights -", "1 2 3\n4 5 6\n7 8 9\n", 1, "no solution"),
        ("find --weights -", "1,2,3\n4,five,6\n7,8,9\n", 2, "five"),
        ("find 4 --weights -", "1 2 3\n4 5 6\n7 8 9\n", 2, "4"),
        ("find --near -", "1 3 0 2\n2 0 3 1\n", 2, "one board"),
        ("count 8 --approx --error 1", "", 2, "between 0 and 1"),
        ("count 8..9999 --approx", "", 2, "up to 2000"),
        ("count 8..9 --checkpoint file", "", 2, "one size"),
        ("sample 50 --solver bitmask", "", 2, "--solver has no effect"),
    ],
)
def test_no_result_names_its_cause(nqueens, line, text, status, cause):
    done = nqueens(*line.split(), stdin=text, status=status)
    assert cause in done.stderr and done.stdout == ""
