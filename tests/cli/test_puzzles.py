"""generate, hint and inspect, as a user types them."""

import json
import xml.etree.ElementTree as ElementTree

import pytest


@pytest.mark.parametrize(
    ("form", "option"), [("grid", "--regions"), ("jsonl", "--regions"), ("jsonl", "--board"), ("json", "--board")]
)
def test_a_hard_region_puzzle_is_unique_and_hints_solve_it(nqueens, form, option):
    puzzle = nqueens("generate", 9, "--kind", "regions", "--difficulty", "hard", "--format", form).stdout
    assert nqueens("count", option, "-", stdin=puzzle).stdout == "1\n", puzzle
    *steps, last = json.loads(nqueens("hint", "--all", option, "-", "--format", "json", stdin=puzzle).stdout)
    placed = sorted(square for step in steps if step["move"] == "place" for square in step["decides"])
    solution = nqueens("solve", option, "-", "--format", "columns", stdin=puzzle).stdout.split()
    assert placed == [[row, int(column)] for row, column in enumerate(solution)]
    assert last["kind"] == "solved" and "hard" in {step["difficulty"] for step in steps}
    sentences = nqueens("hint", "--all", option, "-", stdin=puzzle).stdout.splitlines()
    assert sentences == [step["sentence"] for step in [*steps, last]]
    assert all(", so " in sentence for sentence in sentences[:-1])


@pytest.mark.parametrize(
    ("arguments", "option"),
    [
        ("8", "--board"),
        ("8 --kind blocked --difficulty easy", "--board"),
        ("4 --kind blocked --difficulty medium", "--board"),
        ("7 --kind regions --block 3,3", "--regions"),
        ("1 --kind regions", "--regions"),
        ("7 --kind regions --queen 0,0 --block 3,3", "--regions"),
        ("18 --kind regions --difficulty easy", "--regions"),
        ("32 --kind regions --difficulty easy", "--regions"),
    ],
)
def test_the_grid_and_the_json_of_a_puzzle_read_back_with_its_solution(nqueens, arguments, option):
    grid, line = (
        nqueens("generate", *arguments.split(), "--seed", 5, "--format", form).stdout for form in ("grid", "jsonl")
    )
    for text, how in ((grid, option), (line, "--board")):
        found = json.loads(nqueens("inspect", how, "-", "--format", "json", stdin=text).stdout)
        assert (found["completions"], found["completion"]) == ("one", json.loads(line)["solution"])


def test_the_json_of_a_puzzle_carries_its_rules(nqueens):
    puzzle = nqueens("generate", 11, "--rules", "torus", "--format", "jsonl", "--seed", 1).stdout
    assert json.loads(puzzle)["rules"] == "torus"
    assert nqueens("count", "--board", "-", stdin=puzzle).stdout == "1\n"


def test_only_a_seed_repeats_a_puzzle(nqueens):
    def made(*more):
        return nqueens("generate", 9, "--kind", "regions", "--limit", 3, *more).stdout

    assert made("--seed", 7, "--threads", 1) == made("--seed", 7, "--threads", 2) != made("--seed", 8)
    assert made() != made()


def test_a_sheet_holds_every_puzzle(nqueens):
    sheet = ElementTree.fromstring(nqueens("generate", 6, "--kind", "regions", "--limit", 4, "--format", "svg").stdout)
    assert sum(element.get("class") == "board" for element in sheet.iter()) == 4


def test_too_few_puzzles_are_printed_with_status_3(nqueens):
    done = nqueens("generate", 4, "--limit", 5, "--format", "json", status=3)
    assert len(json.loads(done.stdout)) == 1 and "1 of 5" in done.stderr
    assert "no solution" in nqueens("generate", 3, status=3).stderr
    cut = nqueens("generate", 30, "--limit", 10**9, "--timeout", 0.2, "--format", "json", status=3).stdout
    assert all(puzzle["n"] == 30 for puzzle in json.loads(cut))


@pytest.mark.parametrize(
    ("arguments", "status", "sentence"),
    [
        ("4 --queen 0,1", 0, "Row 1 has one square left, so place a queen on (1, 3)."),
        ("4 --queen 1,2 --base 1", 0, "Row 2 has one square left, so place a queen on (2, 4)."),
        ("4 --place 0,0", 0, "Take back the queen on (0, 0): no solution has a queen there."),
        (
            "4 --queen 0,1 --place 2,1",
            0,
            "Take back the queen on (2, 1): it attacks the queen on (0, 1) along a column.",
        ),
        ("4 --queen 0,1 --mark 3,2", 0, "Erase the mark on (3, 2): the puzzle needs a queen there."),
        ("1 --place 0,0", 0, "The puzzle is solved."),
        ("3", 1, "The puzzle has no solution."),
        ("8", 3, "No step applies: the board can be completed in several ways, so the choice is yours."),
    ],
)
def test_a_hint_is_one_sentence_and_a_status(nqueens, arguments, status, sentence):
    assert nqueens("hint", *arguments.split(), status=status).stdout == sentence + "\n"


def test_the_players_board_is_kept_apart_from_the_puzzle(nqueens):
    board = "Q...\n....\n....\n....\n"
    assert nqueens("hint", 4, "--play", "-", stdin=board).stdout.startswith("Take back the queen on (0, 0)")
    assert "no solution" in nqueens("hint", "--board", "-", stdin=board, status=1).stdout
    assert nqueens("hint", 4, "--play", "-", stdin=".Q..\n...x\n....\n....\n").stdout.startswith(
        "Erase the mark on (1, 3)"
    )


def test_inspect_draws_the_prospects_or_lists_the_conflicts(nqueens):
    # The two solutions with a queen on (0, 0) are 0 2 4 1 3 and 0 3 1 4 2.
    lines = nqueens("inspect", 5, "--place", "0,0").stdout.splitlines()
    assert lines[:6] == ["completions: several", "Q....", "..??.", ".?..?", ".?..?", "..??."]
    diagonal = [word for i in range(5) for word in ("--place", f"{i},{i}")]
    assert nqueens("inspect", 8, *diagonal, status=1).stdout.count("conflict: ") == 10


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("generate", "size"),
        ("generate 33", "up to 32"),
        ("hint 100000000", "up to 32"),
        ("generate 8 --kind region", '"regions"'),
        ("generate 8 --difficulty expert", "easy, medium, hard"),
        ("generate 8 --format fen", "grid json jsonl svg"),
        ("generate 8 --format svg --limit 1001", "1000"),
        ("generate 8 --solver bitmask", "does not take --solver"),
        ("inspect 8 --place 8,0", "off the board"),
        ("hint 8 --mark 0,0 --base 1", "off the board"),
        ("hint --board - --play -", "only once"),
        ("count 8 --place 0,0", "does not take"),
    ],
)
def test_bad_input_names_its_cause(nqueens, arguments, cause):
    done = nqueens(*arguments.split(), status=2)
    assert cause in done.stderr and done.stdout == ""
