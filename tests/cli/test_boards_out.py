"""solve, find and sample."""

import json
from collections import Counter
from xml.etree import ElementTree

import pytest
from oracle import images, is_solution, parse_columns, rows, solutions
from plugin_sources import QUITTER

SVG = "{http://www.w3.org/2000/svg}"


def listing(nqueens, *arguments):
    return parse_columns(nqueens(*arguments, "--format", "columns").stdout)


@pytest.mark.parametrize("n", range(1, 9))
def test_each_format_holds_all_solutions_in_order(nqueens, n):
    boards = [rows(columns) for columns in solutions(n)]
    assert listing(nqueens, "solve", n) == solutions(n)
    assert nqueens("solve", n).stdout == "\n".join("\n".join(board) + "\n" for board in boards)
    assert nqueens("solve", n, "--format", "json").stdout == json.dumps(boards, separators=(",", ":")) + "\n"
    assert [json.loads(line) for line in nqueens("solve", n, "--format=jsonl").stdout.splitlines()] == boards


def test_chess_formats_put_a1_at_the_bottom_left(nqueens):
    assert set(nqueens("solve", 4, "--limit", 1, "--format", "squares").stdout.split()) == {"b4", "d3", "a2", "c1"}
    assert nqueens("solve", 4, "--limit", 1, "--format", "fen").stdout.split()[0] == "1Q2/3Q/Q3/2Q1"


def test_no_solution_is_a_note_and_a_success(nqueens):
    done = nqueens("solve", 3)
    assert done.stdout == ""
    assert "no solution" in done.stderr


@pytest.mark.parametrize(("skip", "limit"), [(0, 0), (0, 1), (10, 5), (90, 5), (92, 1), (2**100, 1)])
def test_skip_and_limit_slice_the_listing(nqueens, skip, limit):
    assert listing(nqueens, "solve", 8, "--skip", skip, "--limit", limit) == solutions(8)[skip : skip + limit]


def test_a_limit_of_zero_is_still_json_and_still_checks_the_solver(nqueens):
    assert nqueens("solve", 30, "--limit", 0, "--format", "json").stdout == "[]\n"
    nqueens("solve", 8, "--limit", 0, "--solver", "nobody", status=2)


@pytest.mark.parametrize("form", ["grid", "columns", "jsonl"])
@pytest.mark.parametrize("board", [(9,), (6,), (8, "--queen", "0,7")])
def test_shards_join_byte_for_byte(nqueens, form, board):
    job = ("solve", *board, "--format", form)
    assert "".join(nqueens(*job, "--shard", f"{i}/7").stdout for i in range(1, 8)) == nqueens(*job).stdout


def test_shards_join_to_the_listing(nqueens):
    assert [board for i in (1, 2, 3) for board in listing(nqueens, "solve", 8, "--shard", f"{i}/3")] == solutions(8)


def test_unique_keeps_the_least_of_each_class(nqueens):
    assert listing(nqueens, "solve", 8, "--unique") == [board for board in solutions(8) if board == min(images(board))]


def test_restrictions_from_files_and_options_add_up(nqueens, tmp_path):
    (tmp_path / "a.txt").write_text("d8\n")
    (tmp_path / "b.lp").write_text("block(2,2).\n")
    expected = [board for board in solutions(8) if board[0] == 3 and board[1] not in (1, 6)]
    files = ["--board", tmp_path / "a.txt", "--board", tmp_path / "b.lp"]
    assert listing(nqueens, "solve", 8, *files, "--block", "1,6") == expected


def test_base_one_holds_for_options_and_output(nqueens):
    assert listing(nqueens, "solve", 6, "--base", 1, "--queen", "1,2") == [[2, 4, 6, 1, 3, 5]]


def test_a_sheet_draws_each_board_with_its_restrictions(nqueens):
    sheet = ElementTree.fromstring(nqueens("solve", 8, "--queen", "0,0", "--block", "7,7", "--format", "svg").stdout)
    drawn = []
    for board in sheet.findall(f"{SVG}g[@class='board']"):
        uses = board.findall(f"{SVG}use")
        assert Counter(use.get("href") for use in uses) == {"#nq-queen": 8, "#nq-given": 1, "#nq-blocked": 1}
        drawn.append([int(use.get("x")) // 40 for use in uses if use.get("href") == "#nq-queen"])
    assert drawn == [board for board in solutions(8) if board[0] == 0]


@pytest.mark.parametrize("n", [1, 8, 100, 20000])
def test_find_gives_a_solution(nqueens, n):
    [found] = listing(nqueens, "find", n)
    assert len(found) == n
    assert is_solution(found)


def test_find_tells_a_proof_from_giving_up(nqueens, compile_plugin):
    assert "no solution" in nqueens("find", 6, "--queen", "2,2", status=1).stderr
    quitter = compile_plugin("quitter", QUITTER)
    assert "gave up" in nqueens("find", 8, "--plugin", quitter, "--solver", "quitter", status=3).stderr


def test_a_grid_too_large_is_refused_before_any_solver_is_asked(nqueens):
    done = nqueens("find", 1000000, "--solver", "nobody", status=2)
    assert "the format columns takes any n" in done.stderr
    assert done.stdout == ""


def test_samples_follow_the_seed_and_are_even(nqueens):
    draws = listing(nqueens, "sample", 6, "--limit", 2000, "--seed", 5)
    assert draws == listing(nqueens, "sample", 6, "--limit", 2000, "--seed", 5, "--threads", 1)
    assert draws != listing(nqueens, "sample", 6, "--limit", 2000, "--seed", 6)
    tally = Counter(map(tuple, draws))
    assert sorted(map(list, tally)) == solutions(6)
    assert all(400 < times < 600 for times in tally.values())  # five standard deviations


def test_samples_without_a_seed_differ(nqueens):
    assert listing(nqueens, "sample", 8, "--limit", 20) != listing(nqueens, "sample", 8, "--limit", 20)


def test_sample_draws_one_unless_told(nqueens):
    assert len(listing(nqueens, "sample", 8)) == 1
    assert listing(nqueens, "sample", 8, "--limit", 0) == []
    assert "no solution" in nqueens("sample", 3, status=1).stderr
    assert "--limit" in nqueens("sample", 8, "--limit", 2**63, status=2).stderr
