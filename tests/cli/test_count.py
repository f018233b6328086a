import json
from xml.etree import ElementTree

import pytest
from oracle import CLASSES, TOTALS, parse_columns, solutions
from plugin_sources import WRONG


@pytest.mark.parametrize("n", range(1, 15))
def test_counts_are_the_published_ones(nqueens, n):
    assert nqueens("count", n).stdout == f"{TOTALS[n - 1]}\n"
    assert nqueens("count", n, "--unique").stdout == f"{CLASSES[n - 1]}\n"
    assert nqueens("count", n, "--verify").stdout == f"{TOTALS[n - 1]}\n"


def test_a_large_even_board_is_counted_by_necklaces(nqueens):
    result = json.loads(nqueens("count", 20, "--format", "json").stdout)
    assert (result["solver"], result["count"]) == ("necklaces", "39029188884")  # OEIS A000170


def test_a_solver_is_not_verified_by_one_with_the_same_tables(nqueens):
    result = json.loads(nqueens("count", 12, "--verify", "--solver", "necklaces", "--format", "json").stdout)
    assert result["verified_by"] == "halves"


def test_json_has_counts_as_strings(nqueens):
    result = json.loads(nqueens("count", 12, "--unique", "--verify", "--format", "json").stdout)
    assert result.pop("seconds") >= 0
    assert result == {
        "n": 12,
        "solver": "halves",
        "verified_by": "colors",
        "count": "1787",
        "total": "14200",
        "unique": "1787",
        "half_turn": "80",
        "quarter_turn": "8",
    }


def test_json_names_the_solver_behind_auto(nqueens):
    result = json.loads(nqueens("count", 10, "--format", "json").stdout)
    assert result["count"] == "724"
    assert result["solver"] in [line.split()[0] for line in nqueens("solvers").stdout.splitlines()]


def test_a_restricted_board_is_verified_too(nqueens):
    blocks = [word for square in ("2,2", "5,5", "5,6", "6,3") for word in ("--block", square)]
    assert nqueens("count", 8, "--verify", *blocks).stdout == "65\n"


def test_a_wrong_solver_fails_verification_and_prints_no_count(nqueens, compile_plugin):
    done = nqueens("count", 8, "--verify", "--plugin", compile_plugin("wrong", WRONG), "--solver", "wrong", status=1)
    assert done.stdout == ""
    assert "DISAGREE" in done.stderr
    assert "92" in done.stderr


def test_a_total_that_breaks_the_symmetry_rule_is_refused(nqueens, compile_plugin):
    done = nqueens("count", 8, "--unique", "--plugin", compile_plugin("wrong", WRONG), "--solver", "wrong", status=1)
    assert "Q + P + 2R" in done.stderr


def test_shards_add_up_under_the_smallest_memory_cap(nqueens):
    parts = [int(nqueens("count", 14, "--shard", f"{i}/3", "--memory", 1).stdout) for i in (1, 2, 3)]
    assert sum(parts) == 365596
    assert max(parts) < 365596


def test_by_square_counts_the_solutions_through_each_square(nqueens):
    boards = [board for board in solutions(8) if board[1] != 2]
    expected = [[sum(board[row] == column for board in boards) for column in range(8)] for row in range(8)]
    command = ["count", 8, "--block", "1,2", "--by-square"]
    assert parse_columns(nqueens(*command).stdout) == expected

    result = json.loads(nqueens(*command, "--format", "json").stdout)
    assert result["count"] == str(len(boards))
    assert result["by_square"] == [list(map(str, row)) for row in expected]

    picture = ElementTree.fromstring(nqueens(*command, "--format", "svg").stdout)
    labels = [text.text for text in picture.iter("{http://www.w3.org/2000/svg}text")]
    assert labels[:64] == [str(count) for row in expected for count in row]


@pytest.mark.parametrize("board", ["1", "5", "12", "13", "13 --queen 2,5", "12 --block 0,0 --block 11,11"])
@pytest.mark.parametrize("memory", [1, 256])
def test_counts_by_square_in_one_pass_agree_with_a_count_for_each_square(nqueens, board, memory):
    command = ["count", *board.split(), "--by-square", "--memory", memory, "--solver"]
    assert nqueens(*command, "colors").stdout == nqueens(*command, "vector").stdout


def test_the_first_row_of_16_has_the_published_counts(nqueens):
    left = [436228, 569531, 736363, 892999, 1050762, 1160280, 1249262, 1290831]
    assert parse_columns(nqueens("count", 16, "--by-square").stdout)[0] == left + left[::-1]


# Each of its 20 pieces takes 10 ms of its core, and its tables take 30 MB.
PACED = """
#include <nqueens/plugin.h>
#include <string.h>
#include <time.h>
char tables[30 << 20];
static nq_status split(const nq_job* job, uint64_t* pieces) { *pieces = 20; return NQ_OK; }
static nq_status count_piece(const nq_job* job, uint64_t piece, nq_u128* total) {
  const clock_t end = clock() + CLOCKS_PER_SEC / 100;
  memset(tables + piece * (sizeof tables / 20), 1, sizeof tables / 20);
  while (clock() < end) {}
  return NQ_OK;
}
static const nq_solver solver = {.size = sizeof solver, .abi = NQ_PLUGIN_ABI, .name = "paced", .max_n = 8,
                                 .split = split, .count_piece = count_piece, .scheme = 1};
const nq_solver* nq_plugin_v1(uint32_t index) { return index == 0 ? &solver : NULL; }
"""


def test_an_estimate_gives_the_work_and_the_memory_of_a_known_solver(nqueens, compile_plugin):
    command = ["count", 8, "--estimate", "--plugin", compile_plugin("paced", PACED), "--solver", "paced"]
    estimate = json.loads(nqueens(*command, "--threads", 4, "--format", "json").stdout)
    assert estimate["core_seconds"] == pytest.approx(0.2, rel=0.3)
    assert estimate["core_hours"] == pytest.approx(estimate["core_seconds"] / 3600, rel=0.02)
    assert 4 * 29 <= estimate["memory_mb"] <= 4 * 33 + 15
    assert estimate["threads"] == 4
    assert "core-hours" in nqueens(*command).stdout


@pytest.mark.parametrize(("n", "light_queens"), [(27, 15), (28, 14), (32, 16)])
def test_one_long_term_of_the_colour_sum_agrees_with_plain_search(nqueens, n, light_queens):
    """With all dark queens given, the light quarters' lists are long enough for wide tallies and shelves."""
    for seed in range(1, 200):
        columns = map(int, nqueens("find", n, "--seed", seed, "--format", "columns").stdout.split())
        dark = [f"--queen={row},{column}" for row, column in enumerate(columns) if (row + column) % 2]
        if n - len(dark) == light_queens:
            break
    assert n - len(dark) == light_queens
    expected = nqueens("count", n, *dark, "--solver", "bitmask").stdout
    assert int(expected) > 1
    for solver in ("colors", "halves"):
        for simd in ("scalar", "avx512"):
            assert nqueens("count", n, *dark, "--solver", solver, env={"NQUEENS_SIMD": simd}).stdout == expected
