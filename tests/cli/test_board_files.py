"""Boards as people write them, through the program."""

import csv
from pathlib import Path

import pytest

BOARDS = Path(__file__).resolve().parents[1] / "data" / "boards"
CASES = list(csv.DictReader((BOARDS / "cases.tsv").read_text(encoding="utf-8").splitlines(), delimiter="\t"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['arguments']} {case['file']}")
def test_each_case_gives_its_stated_result(nqueens, case):
    done = nqueens(*case["arguments"].split(), case["file"], status=int(case["exit"]), cwd=BOARDS)
    if case["output"]:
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
