"""Boards as people write them, through the program."""

import csv
from pathlib import Path

import pytest

DATA = Path(__file__).resolve().parents[1] / "data"
BOARDS = DATA / "boards"
CASES = [
    {**case, "folder": folder}
    for folder in (BOARDS, DATA / "reading", DATA / "everyday")
    for case in csv.DictReader((folder / "cases.tsv").read_text(encoding="utf-8").splitlines(), delimiter="\t")
]


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['arguments']} {case['file']}")
def test_each_case_gives_its_stated_result(nqueens, case):
    done = nqueens(
        *(word.strip("'") for word in case["arguments"].split()), case["file"], status=None, cwd=case["folder"]
    )
    assert str(done.returncode) in case["exit"].split(","), done.stderr
    if case["output"] and done.returncode == 0:
        assert done.stdout == case["output"] + "\n"
    if done.returncode != 0:
        assert case["file"] in done.stderr


SOLUTION = [0, 4, 7, 5, 2, 6, 1, 3]


def grid(queen, empty, between="", around="{}"):
    rows = (between.join(queen if at == column else empty for at in range(8)) for column in SOLUTION)
    return "".join(around.format(row) + "\n" for row in rows)


FORMS = {
    "dimensions above": "8 8\n" + grid("Q", "."),
    "size in a comment": "# 8x8\n" + grid("Q", "."),
    "size in a heading": "Board 8 x 8\n" + grid("Q", "."),
    "numbered heading": "#100\n" + grid("Q", "."),
    "hash before zeros": grid("#", "0"),
    "framed squares": grid("[Q]", "[.]"),
    "framed blanks": grid("[Q]", "[ ]", " "),
    "printed floats": grid("1.", "0.", " ", "[{}]"),
    "saved floats": grid("1.000000e+00", "0.000000e+00", " "),
    "floats in a list": " ".join(f"{column:.3E}" for column in SOLUTION),
    "terminal colours": grid("\x1b[1;31mQ\x1b[0m", "."),
    "MiniZinc": "q = [1, 5, 8, 6, 3, 7, 2, 4];\n----------\n==========\n",
    "pairs with spaces": " ".join(f"{row},{column}" for row, column in enumerate(SOLUTION)),
    "pairs with semicolons": "; ".join(f"{row + 1}, {column + 1}" for row, column in enumerate(SOLUTION)),
}


@pytest.mark.parametrize("form", FORMS)
def test_other_forms_give_the_same_board(nqueens, form):
    assert nqueens("solve", "--board", "-", "--format", "columns", stdin=FORMS[form]).stdout == "0 4 7 5 2 6 1 3\n"


@pytest.mark.parametrize("text", [grid("1,0", "0,0", ";"), "0 1.5e+00 3 2", "0,0 1,4 2,7 3"])
def test_what_only_resembles_a_form_is_refused(nqueens, text):
    assert "standard input:1" in nqueens("check", "-", stdin=text, status=2).stderr


@pytest.mark.parametrize(
    "line",
    [
        *["queens: b4 d 5", "queens: b4 dd5", "queens: b4 and d5", "queens: bb4", "b4 and d5", "blocked: c2 and h8"],
        *["blokced: c2", "walls: c2", "not allowed: c2", "no queens: c2", "not blocked: c2", "blocked by queens: c2"],
    ],
)
@pytest.mark.parametrize("after", ["", "blocked: a1 h8\n"])
def test_a_slip_in_a_list_of_squares_is_refused_with_its_line(nqueens, line, after):
    done = nqueens("count", "--board", "-", stdin=f"n = 8\n{line}\n{after}", status=2)
    assert "standard input:2: " in done.stderr


@pytest.mark.parametrize(
    ("text", "line"),
    [
        *((f"0,0\n{cell},4\n", 2) for cell in ("NaN", "n/a", "#N/A", "#DIV/0!")),
        ("0,0\n1,#REF!\n", 2),
        ("(0, 0)\n(1, 4) and (2, 7)\n", 2),
        ("walls:\n(0, 0)\n", 2),
        ("queens\n(0, 0)\nwalls\n(1, 4)\n", 4),
    ],
)
def test_a_slip_in_a_list_of_pairs_is_refused_with_its_line(nqueens, text, line):
    assert f"standard input:{line}: " in nqueens("count", 8, "--board", "-", stdin=text, status=2).stderr


@pytest.mark.parametrize(
    "heading",
    ["# Nauck, 1850", "Puzzle 3:", "Author: Nauck", "# a1 is the bottom left", "8 queens: 92 solutions", "Given:"],
)
def test_a_heading_above_squares_is_skipped(nqueens, heading):
    assert nqueens("count", 8, "--board", "-", stdin=f"{heading}\nb4 d5\n2 solutions\n").stdout == "2\n"


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ("--queen 0,0 --queen 3,3", "the given queens on (0, 0) and (3, 3) attack each other"),
        ("--queen 1,4 --queen 4,1 --base 1", "the given queens on (1, 4) and (4, 1) attack each other"),
        ("--queen 2,5 --block 2,5", "the given queen on (2, 5) is on a blocked square"),
    ],
)
def test_givens_that_rule_out_every_solution_are_named(nqueens, options, reason):
    assert reason in nqueens("solve", 8, *options.split()).stderr
    assert reason in nqueens("find", 8, *options.split(), status=1).stderr


def test_a_file_in_place_of_n_points_to_the_option(nqueens):
    assert "--board" in nqueens("solve", BOARDS / "repeated.txt", status=2).stderr


def test_check_says_how_it_numbers_squares_unless_it_was_told(nqueens):
    assert "counted from 0" in nqueens("check", "-", stdin="3 1 4 4\n", status=1).stderr
    told = nqueens("check", "-", "--base", 1, stdin="3 1 4 4\n", status=1).stderr
    assert "(3, 4) and (4, 4)" in told
    assert "counted from 0" not in told
