"""--rules and --regions on the command line, and in compare, solvers and test-plugin."""

import json
import re
from itertools import pairwise, permutations
from pathlib import Path

import pytest
from test_process import on_terminal

REGIONS = ["AABBB", "ACCBB", "ACCDD", "ACEDD", "EEEED"]


@pytest.fixture(scope="module")
def claimant(compile_plugin):
    return compile_plugin("rules", (Path(__file__).parent / "wrong_plugins" / "rules.c").read_text())


def counts_by_solver(nqueens, *arguments, **options):
    results = json.loads(nqueens("compare", *arguments, "--format", "json", **options).stdout)["results"]
    return {result["solver"]: result.get("count") for result in results}


@pytest.mark.parametrize(  # OEIS A000170, A051906, A051223 and A002464
    ("rules", "n", "count"), [("queens", 8, 92), ("torus", 13, 4524), ("super", 12, 156), ("touch", 8, 5242)]
)
def test_each_rule_gives_its_published_count(nqueens, rules, n, count):
    assert nqueens("count", n, "--rules", rules).stdout == f"{count}\n"


def test_unknown_rules_are_refused_with_a_suggestion(nqueens):
    message = nqueens("count", 8, "--rules", "tours", status=2).stderr
    assert 'queens, torus, super, touch, not "tours"; did you mean "torus"?' in message


def test_solvers_says_what_each_knows(nqueens, claimant):
    listed = json.loads(nqueens("solvers", "--plugin", claimant, "--format", "json").stdout)
    knows = {solver["name"]: solver["knows"] for solver in listed}
    assert (knows["naive"], knows["all-rules"]) == ([], ["torus", "super", "touch", "regions"])
    assert re.search(r"^only-torus .*\(knows torus\)$", nqueens("solvers", "--plugin", claimant).stdout, re.MULTILINE)


def test_compare_runs_only_those_that_know_the_rules(nqueens, claimant):
    counts = counts_by_solver(nqueens, 7, "--rules", "torus", "--plugin", claimant)
    assert counts["all-rules"] == counts["only-torus"] == counts["cover"] == "28"
    assert not {"naive", "forgets-knights"} & set(counts)
    assert "only-torus" not in counts_by_solver(nqueens, 7, "--plugin", claimant)


def test_compare_hands_the_regions_to_a_plugin(nqueens, claimant):
    expected = sum(
        len({REGIONS[row][column] for row, column in enumerate(board)}) == 5
        and all(abs(a - b) > 1 for a, b in pairwise(board))
        for board in permutations(range(5))
    )
    counts = counts_by_solver(nqueens, "--regions", "-", "--plugin", claimant, stdin="\n".join(REGIONS))
    assert counts["all-rules"] == counts["cover"] == str(expected)


@pytest.mark.parametrize("solver", ["all-rules", "only-torus"])
def test_a_plugin_that_keeps_its_claims_passes(nqueens, claimant, solver):
    assert nqueens("test-plugin", claimant, "--solver", solver).stdout.endswith("1 solver passed\n")


@pytest.mark.parametrize(
    ("solver", "board"),
    [("forgets-knights", "4 --rules super"), ("forgets-regions", "[45] --rules queens, with the regions [A-E/]+")],
)
def test_a_false_claim_is_shown_its_smallest_board(nqueens, claimant, solver, board):
    report = nqueens("test-plugin", claimant, "--solver", solver, status=1).stdout
    assert re.search(f"FAIL  each: validity.*\\n +smallest board: n = {board}$", report, re.MULTILINE), report


def test_a_terminal_without_colour_still_shows_the_regions(nqueens, tmp_path):
    (tmp_path / "regions").write_text("\n".join(REGIONS))
    command = ["find", "--regions", tmp_path / "regions"]
    shown = on_terminal(nqueens, command, "stdout", "┘", NO_COLOR="1")
    assert "\x1b" not in shown
    assert shown.splitlines()[0].count("┬") == 1  # between the regions A and B
    assert set(nqueens(*command).stdout) == set(".Q\n")
