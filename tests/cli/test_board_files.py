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
