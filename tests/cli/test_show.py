"""show, and the files that state regions and rules."""

import json
from xml.etree import ElementTree

import pytest

PUZZLE = "n = 4\nqueens: b4\nblocked: a1 d1\n"
MAP = ["AABBB", "ACCBB", "ACCDD", "ACEDD", "EEEED"]  # it has 6 solutions
PUZZLE_JSON = {"n": 5, "rules": "touch", "queens": [[0, 0]], "blocked": [], "regions": MAP, "solution": [0, 3, 1, 4, 2]}


def test_show_says_what_was_read_and_what_was_passed_over(nqueens):
    assert nqueens("show", "-", stdin="My answer\n\n2 4 1 3 first try\n# done\n").stdout.splitlines() == [
        *["form: columns", "size: 4", "base: 1", "boards: 1", "board 1, at line 3:"],
        *["  queens: (0, 1) (1, 3) (2, 0) (3, 2)", "  blocked: none"],
        *["passed over: 2 lines", "  line 1 (words): My answer", "  line 4 (comment): # done"],
    ]


def squares_in(nqueens, text):
    return [line for line in nqueens("show", "-", stdin=text).stdout.splitlines() if line.startswith("  ")]


@pytest.mark.parametrize(
    ("text", "formats"),
    [
        (PUZZLE, "grid json jsonl squares"),
        ("n = 4\nblocked: a1\n", "grid json jsonl squares"),
        ("1 -1 0 -1\n", "grid json jsonl squares fen columns"),
        ("....\n....\n....\n....\n", "grid json jsonl squares fen columns"),
        ("1 3 0 2\n0 1 2 -1\n", "grid json jsonl fen columns"),
        (json.dumps(PUZZLE_JSON), "grid json jsonl"),
        ('{"regions": ["AB", "AB"]}', "jsonl"),
    ],
)
def test_what_show_converts_reads_back_the_same(nqueens, text, formats):
    for name in formats.split():
        assert squares_in(nqueens, nqueens("show", "-", "--format", name, stdin=text).stdout) == squares_in(
            nqueens, text
        )


def test_show_draws(nqueens):
    assert ElementTree.fromstring(nqueens("show", "-", "--format", "svg", stdin=PUZZLE).stdout).tag.endswith("svg")


def test_a_format_that_would_lose_squares_is_refused(nqueens):
    done = nqueens("show", "-", "--format", "columns", stdin=PUZZLE, status=2)
    assert (done.stdout, "cannot hold blocked squares" in done.stderr) == ("", True)


def relabelled(labels, between):
    return "\n".join(between.join(labels["ABCDE".index(letter)] for letter in row) for row in MAP)


@pytest.mark.parametrize(
    "text",
    [
        *["/".join(MAP), "".join(MAP), json.dumps(MAP), json.dumps(MAP, indent=1), json.dumps("\n".join(MAP))],
        *[
            json.dumps({"regions": MAP}),
            json.dumps({"grid": [list(row) for row in MAP]}),
            "Level 3\n# easy\n" + "\n".join(MAP),
        ],
        *[
            relabelled("vwxyz", ""),
            relabelled("01234", ""),
            "5\n" + relabelled("12345", "\t"),
            relabelled("QXObc", ","),
        ],
        *[
            relabelled(["red", "blue", "pink", "grey", "teal"], ","),
            relabelled("🟥🟦🟩🟨🟪", ""),
            "5 5\n" + relabelled("12345", " "),
        ],
        "import {\n  anakiwa,\n  altoMain,\n} from './colors';\nconst level = {\n  size: 5,\n  colorRegions: [\n"
        + "".join(f"    {json.dumps(list(row))},\n" for row in MAP)
        + "  ],\n  regionColors: {\n    A: anakiwa,\n  },\n  solutionsCount: 6,\n};\nexport default level;\n",
    ],
)
def test_a_map_of_regions_is_read_in_each_form(nqueens, text):
    assert nqueens("count", "--regions", "-", stdin=text).stdout == "6\n"


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([row.replace("E", "D") for row in MAP], "too few regions"),
        ([*MAP[:4], "EEFED"], "too many regions"),
        ([*MAP[:2], "ACCD", *MAP[3:]], ":3: this row has 4 squares"),
        (["AABB", *MAP[1:]], ":1: this row has 4 squares"),
        (MAP[:4], "has 4 rows"),
        ([*MAP, "", *MAP], ":7: a second map"),
        (["5 5 2", relabelled("12345", " ")], "two stars a row"),
        (["stars: 2", *MAP], "two stars a row"),
        ([json.dumps({"regions": MAP, "stars": 2})], "two stars a row"),
        (["no map here."], "found no map"),
    ],
)
def test_a_bad_map_is_refused_with_its_cause(nqueens, rows, message):
    assert message in nqueens("count", "--regions", "-", stdin="\n".join(rows), status=2).stderr


def test_a_puzzle_in_json_is_a_board_without_its_solution(nqueens):
    assert nqueens("count", "--board", "-", stdin=json.dumps(PUZZLE_JSON)).stdout == "1\n"
    assert nqueens("count", "--board", "-", stdin=json.dumps({**PUZZLE_JSON, "queens": []})).stdout == "6\n"
    assert nqueens("count", "--board", "-", stdin='{"solution": [1, 3, 0, 2]}').stdout == "2\n"
    assert nqueens("count", "--board", "-", stdin='{"n": 7, "rules": "torus"}').stdout == "28\n"


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"queens": [[0, 1]]}, "given queen on (0, 1) is missing"),
        ({"blocked": [[1, 3]]}, "blocked square"),
        ({"rules": "super"}, "knight"),
        ({"solution": [0, 2, 4, 1, 3], "queens": []}, "region"),
        ({"solution": [0, 1, 3, 4, 2]}, "corner"),
    ],
)
def test_a_solution_in_json_is_judged_by_its_own_puzzle(nqueens, change, fault):
    lines = [json.dumps(PUZZLE_JSON), json.dumps({**PUZZLE_JSON, **change})]
    assert "input:2: the " in (done := nqueens("check", "-", stdin="\n".join(lines), status=1)).stderr
    assert fault in done.stderr
    assert "input:1:" not in done.stderr


def test_one_answer_to_two_puzzles_is_no_repeat(nqueens):
    one, other = json.dumps(PUZZLE_JSON), json.dumps({**PUZZLE_JSON, "queens": [[1, 3]]})
    nqueens("check", "-", stdin=f"{one}\n{other}")
    assert "1 repeat" in nqueens("check", "-", stdin=f"{one}\n{one}", status=1).stdout
    nqueens("check", "-", "--complete", stdin=one)
