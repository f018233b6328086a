"""check and rank."""

import json
from xml.etree import ElementTree

import pytest
from oracle import attacking_pairs, solutions


def as_text(boards):
    return "".join(" ".join(map(str, board)) + "\n" for board in boards)


@pytest.mark.parametrize("name", ["grid", "columns", "json", "jsonl", "squares", "fen"])
@pytest.mark.parametrize("n", [1, 4, 5, 8, 10])
def test_all_that_is_written_reads_back(nqueens, name, n):
    written = nqueens("solve", n, "--format", name).stdout
    assert nqueens("check", "--complete", "-", stdin=written).stdout.startswith("valid")


@pytest.mark.parametrize("columns", [[0, 1, 2, 3], [3, 2, 1, 0], [0, 4, 7, 5, 2, 6, 3, 1], [0, 0, 3, 1, 4]])
def test_attacking_pairs_are_counted(nqueens, columns):
    verdict = json.loads(nqueens("check", "-", "--format", "json", stdin=as_text([columns]), status=1).stdout)
    assert not verdict["valid"]
    assert verdict["attacking_pairs"] == attacking_pairs(columns)


def test_a_fault_names_file_line_and_queens(nqueens, tmp_path):
    (tmp_path / "mine.txt").write_text("1 3 0 2\n0 1 2 3\n")
    done = nqueens("check", "mine.txt", status=1, cwd=tmp_path)
    assert done.stdout == "invalid: 1 wrong board, 6 attacking pairs (read 2 boards of size 4)\n"
    assert "mine.txt:2: the queens on (0, 0) and (1, 1) attack each other along a falling diagonal" in done.stderr


def test_a_missing_solution_is_named_only_with_complete(nqueens):
    text = as_text(solutions(6)[:2] + solutions(6)[3:])
    nqueens("check", "-", stdin=text)
    assert as_text(solutions(6)[2:3]) in nqueens("check", "-", "--complete", stdin=text, status=1).stderr


def test_restrictions_are_checked(nqueens):
    assert "blocked" in nqueens("check", "-", "--block", "0,1", stdin="1 3 0 2", status=1).stderr
    assert "given" in nqueens("check", "-", "--queen", "0,2", stdin="1 3 0 2", status=1).stderr
    nqueens("check", "-", "--complete", "--queen", "0,1", stdin="1 3 0 2")


def test_an_empty_list_needs_n(nqueens):
    nqueens("check", 3, "-", "--complete", stdin="[]")
    nqueens("check", 4, "-", "--complete", stdin="[]", status=1)
    assert "give N" in nqueens("check", "-", stdin="[]", status=2).stderr


def test_an_empty_file_is_a_listing_of_no_boards_only_with_complete(nqueens):
    assert nqueens("check", 3, "-", "--complete").stdout == "valid: 0 boards of size 3, and no solution is missing\n"
    assert "2 missing solutions" in nqueens("check", 4, "-", "--complete", status=1).stdout
    assert "empty" in nqueens("check", 3, "-", status=2).stderr
    nqueens("check", 3, "-", "--complete", stdin="Solving...\nUNSATISFIABLE\n")
    nqueens("check", 3, "-", "--complete", stdin="Segmentation fault\n", status=2)


@pytest.fixture
def answers(tmp_path):
    for name, text in {"four": "1 3 0 2", "five": "0 2 4 1 3", "wrong": "0 1 2 3", "prose": "no idea"}.items():
        (tmp_path / name).write_text(text)
    return tmp_path


def test_each_of_many_files_is_judged_alone(nqueens, answers):
    done = nqueens("check", "four", "prose", "wrong", "absent", "five", "four", status=2, cwd=answers)
    verdicts = [": ".join(line.split(": ")[:2]) for line in done.stdout.splitlines()]
    assert verdicts == ["four: valid", "prose: error", "wrong: invalid", "absent: error", "five: valid", "four: valid"]
    nqueens("check", "wrong", "four", status=1, cwd=answers)
    nqueens("check", "four", "five", cwd=answers)


def test_many_files_give_one_json_object_each(nqueens, answers):
    done = nqueens("check", 4, "four", "wrong", "five", "--format", "json", status=2, cwd=answers)
    four, wrong, five = map(json.loads, done.stdout.splitlines())
    assert (four["file"], four["valid"], wrong["valid"], wrong["attacking_pairs"]) == ("four", True, False, 6)
    assert not five["valid"]
    assert "N is 4" in five["error"]


def test_a_board_on_standard_input_restricts_every_file(nqueens, answers):
    done = nqueens("check", "four", "four", "--board", "-", stdin="n=4\nblocked: b4", status=1, cwd=answers)
    assert done.stdout.count("invalid") == 2


def test_the_picture_shows_the_attacks(nqueens):
    picture = ElementTree.fromstring(nqueens("check", "-", "--format", "svg", stdin="0 2 3 1", status=1).stdout)
    assert picture.find(".//*[@class='attacks']").get("d") == "M100 60L140 100"


def test_rank_is_the_place_in_the_listing(nqueens):
    assert nqueens("rank", "-", stdin=as_text(solutions(8))).stdout.split() == list(map(str, range(92)))
    assert nqueens("rank", "-", "--queen", "0,7", stdin=as_text(solutions(8)[-1:] * 2)).stdout == "3\n3\n"


def test_only_a_solution_has_a_rank(nqueens):
    done = nqueens("rank", "-", stdin="0 1 2 3", status=1)
    assert done.stdout == ""
    assert "attack" in done.stderr
