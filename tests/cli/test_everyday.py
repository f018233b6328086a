"""More files of the kinds in tests/data/everyday: each is read rightly, or refused where that is allowed."""

import json

import pytest
from dress import grid, verdicts

EIGHT = [3, 0, 4, 7, 5, 2, 6, 1]
MAP = ["AABBB", "ACCBB", "ACCDD", "ACEDD", "EEEED"]  # it has 6 solutions, and one with a queen on (0, 0)


def drawn(queen, empty, between=""):
    return "\n".join(grid(EIGHT, queen, empty, between)) + "\n"


def labelled(queen, empty, first):
    rows = (f"{row} {line}" for row, line in enumerate(grid(EIGHT, queen, empty, " "), first))
    return "  " + " ".join(str(first + column) for column in range(8)) + "\n" + "\n".join(rows) + "\n"


def pairs(pattern, between, first=1, rows=range(8)):
    return between.join(pattern.format(row + first, EIGHT[row] + first) for row in rows)


def others(found, verdict):
    return [text for text in found if found[text] != verdict]


RIGHT_FILES = [
    *[f"q = array1d(1..8, {[c + 1 for c in EIGHT]});\n----------\n", f"array1d(0..7, {EIGHT})", f"np.array({EIGHT})"],
    "x = array2d(1..8, 1..8, " + str([int(c == q) for q in EIGHT for c in range(8)]) + ");\n",
    *[f"Qs = [{pairs('{}/{}', ', ')}] .", f"S = [{pairs('{}-{}', ',')}] ;", f"[{pairs('q({},{})', ', ')}]"],
    *[pairs("row_{} = {}", "\n"), pairs("Q_{} = {}", ",\n"), pairs("q{}={}", " "), pairs("x[{}] = {}", "\n", 0)],
    *[pairs("queen_{} = {}", "\n", 0, [3, 1, 7, 0, 2, 6, 5, 4]), pairs("{} -> {}", "\n"), pairs("{}:{}", ", ")],
    *[pairs("{} {}", "\n"), pairs("{};{}", "\n"), pairs("{}\t{}", "\n"), pairs("{}|{}", "\n"), pairs("{}/{}", " ")],
    "Results\n\nRun;Seconds;Q1;Q2;Q3;Q4;Q5;Q6;Q7;Q8;Note\n7;0,25;" + ";".join(map(str, EIGHT)) + ';"ok; fine"\n;;;\n',
    "ID,ROW,COLUMN,Comment\n" + pairs('9,{},{},"a, b"', "\n"),
    "h,g,f,e,d,c,b,a\n" + "".join(line[::-1] + "\n" for line in grid(EIGHT, "Q", "", ",")),
    "note,col,row\n" + pairs("seen,{1},{0}", "\n"),
    '"row","column"\r\n' + pairs('"{}","{}"', "\r\n"),
    "id,solution,seconds\n" + f'1,"{EIGHT}",0.5\n',
    "My board,,,,,,,\n,,,,,,,\n" + drawn("Q", "", ",") + ",,,,,,,\n",
    "sep=;\n" + drawn("1", "0", ";"),
    f"Solved at last 🎉🎉 ✅\n{' '.join(map(str, EIGHT))} 👩‍🔧",
    *["8 8 1\n" + drawn("x", "-", " "), "8 8\n" + drawn("*", ".", " "), labelled("♛", "·", 1), labelled("Q", ".", 0)],
    json.dumps({"N": 8, "note": "a “good” try: é\n", "Solution": EIGHT}, indent=4),
    json.dumps({"solution": [c + 1 for c in EIGHT], "base": 1}, indent="\t"),
    json.dumps({"solution": [[row, column] for row, column in enumerate(EIGHT)]}, indent=2),
    json.dumps([list(row) for row in grid(EIGHT, "♛", "·")], indent=2),
    "s SATISFIABLE\nv " + " ".join(str(8 * r + c + 1) for r, c in enumerate(EIGHT)) + " 0\n",
    "Solving...\nAnswer: 1\n" + pairs("queen({},{})", " ") + "\nSATISFIABLE\n\nModels       : 1+\nTime : 0.002s\n",
]


def test_right_files_pass(nqueens, tmp_path):
    assert others(verdicts(nqueens, tmp_path, RIGHT_FILES, 8, "--queen", "0,3"), "valid") == []


RIGHT_RESPONSES = [
    f"Final answer: {EIGHT}\n\nDiagonal sums: {[r + c for r, c in enumerate(EIGHT)]}, all distinct.",
    f"The answer is {EIGHT}.\nr - c: {[r - c for r, c in enumerate(EIGHT)]}\nSorted: {list(range(8))}",
    f"One solution is {EIGHT}. To verify, the columns used are {sorted(EIGHT)}, so none repeats.",
    f"**Answer:** `{EIGHT}`\n\nCheck:\n- rows: 0, 1, 2, 3, 4, 5, 6, 7\n- row+col: 3, 1, 6, 10, 9, 7, 12, 8",
    f"Solution: {EIGHT}\n\nAll of the columns 0, 1, 2, 3, 4, 5, 6, 7 appear once.",
    f"{pairs('({}, {})', ', ')}\n\nCheck: (1, 4) and (2, 1) differ by 1 and 3. (2, 1) and (3, 5) by 1 and 4.",
    f"\\boxed{{{EIGHT}}}\nMy first try, {list(range(8))}, failed.",
    f"<answer>\n{drawn('Q', '.', ' ')}</answer>\nThe sums are 3 1 6 10 9 7 12 8.",
    f"<think>\nAnswer: {list(range(8))}? No. \\boxed{{1}} <answer>no</answer>\n</think>\n\n{EIGHT}",
    f"Let me think: \\boxed{{{list(range(8))}}}.\n</think>\nIt is {EIGHT}.",
    *["Here:\n\n" + drawn(*marks) for marks in ("♕□", "👑⬜", "@.", "X.", "#_", "K-", "*o", "QX", "●○", "10", "Q#")],
    *["Here:\n\n```\n" + drawn(*marks, " ") + "```\nDone." for marks in ("♛·", "👑⬜", "Qx", "XO", "R.", "★☆", "♛+")],
    *["Like so:\n" + labelled(*marks, first) + "No attacks." for marks in ("Q.", "👑.", "X-") for first in (0, 1)],
    "\n".join("".join("👑" if c == q else "⬜⬛"[(r + c) % 2] for c in range(8)) for r, q in enumerate(EIGHT)),
    "Board:\n\n"
    + "".join(f"Row {row}: {line}\n" for row, line in enumerate(grid(EIGHT, between=" "), 1))
    + "\nEach of 8 rows has 1 queen.",
    "```python\n{\n" + "".join(f"    '{chr(65 + r)}': [({r + 1}, {c + 1})],\n" for r, c in enumerate(EIGHT)) + "}\n```",
    "```json\n" + json.dumps({"queens": [{"row": r, "col": c} for r, c in enumerate(EIGHT)]}, indent=2) + "\n```",
    f"The queens at (2,4) and (5,2) are given. Add {pairs('({},{})', ', ', 0, [0, 1, 3, 4, 6, 7])}.",
    "I add:\n" + pairs("- row {}, column {}", "\n", 0, [0, 1, 3, 4, 6, 7]),
    "New queens: " + pairs("({}, {})", " ", 1, [0, 1, 3, 4, 6, 7]),
    "Place the rest on d8, a7, h5, f4, g2 and b1. 完成",
    json.dumps({"n": 8, "response": f"I think\nthe answer is {EIGHT}"}),
]


def test_right_responses_pass(nqueens, tmp_path):
    found = verdicts(nqueens, tmp_path, RIGHT_RESPONSES, 8, "--last", "--queen", "2,4", "--queen", "5,2")
    assert others(found, "valid") == []


WRONG_RESPONSES = [
    f"<think>{EIGHT}</think>I give up.",
    f"<think>It could be {EIGHT}, but",
    f"<think>\\boxed{{{EIGHT}}}</think>{list(range(8))}",
    f"Answer: {EIGHT}\nWait, no. Final answer: {[0, 2, 4, 6, 1, 3, 5, 7]}",
    f"Maybe {EIGHT}. Let me check again. Actually it is {[0, 2, 4, 6, 1, 3, 5, 7]}.",
    f"Final answer: {[0, 2, 4, 6, 1, 3, 5, 7]}\nA known solution is {EIGHT}.",
    "Add " + pairs("({},{})", ", ", 0, [0, 1, 3, 4, 6]),
    json.dumps({"n": 8, "blocked": [[0, 3]], "response": f"{EIGHT}"}),
    json.dumps({"n": 8, "rules": "super", "solution": EIGHT}),
    "```json\n" + json.dumps({"blocked": [[0, 3]], "response": f"It is\n{EIGHT}"}) + "\n```",
]


def test_wrong_responses_fail(nqueens, tmp_path):
    found = verdicts(nqueens, tmp_path, WRONG_RESPONSES, 8, "--last", "--queen", "2,4", "--queen", "5,2")
    assert others(found, "invalid") == []


@pytest.mark.parametrize(
    ("text", "count"),
    [
        *[(f"n = 7\n{line}\n", 28) for line in ("rules: torus", "Rules = TORUS", "rules,torus", "- rules: torus")],
        *[("rules: torus\nn: 7\nqueens: (0,1)\n", 4), ("n=7, rules=torus", 28), ("N: 7\nQUEENS: b7\nRULES: Torus", 4)],
        *[("n: 8\nbase: 1\nqueens: (1,1)", 4), ("n: 8\nqueens: (1,1)\nbase = 0", 16), ("n;8\nbase;1\nrow;col\n1;1", 4)],
        *[('{"N": 8, "Base": 1, "Queens": [[1, 1]]}', 4), ('{"n": 8, "base": "1", "queens": [[1, 1]]}', 4)],
        *[("{'n': 7, 'rules': 'torus'}", 28), ('{"puzzle": {"n": 7, "rules": "torus"}}', 28)],
        *[("n = 8\nBlocked squares\n(0,0) (7,2)", 74), ("n = 8\n# a title\n(0,0)", 4), ("A title\nn = 8\n(0,0)", 4)],
        ("Puzzle 7,,\nn,8,\n,,\nNote,Row,Column\nfixed,0,0\n,,\n", 4),
    ],
)
def test_what_a_puzzle_says_is_obeyed(nqueens, text, count):
    assert nqueens("count", "--board", "-", stdin=text).stdout == f"{count}\n"


@pytest.mark.parametrize(
    "text",
    [
        *[f"n = 7\n{line}\n" for line in ("rule: torus", "variant: torus", "on a torus", "rules: torsu", "wrap: yes")],
        *[f'{{"n": 7, {member}}}' for member in ('"ruels": "torus"', '"variant": "torus"', '"torus": true')],
        *[f'{{"n": 8, "{key}": [[0, 0]]}}' for key in ("blockd", "queen s2", "quens", "walls", "holes")],
        *['{"n": 8, "bsae": 1, "queens": [[1, 1]]}', '{"n": 8, "base": 2}', '{"n": 8, "stars": 2}'],
        *[f"n = 8\n{words}\n(0,0) (7,2)" for words in ("Keep clear", "No queen may stand on:", "Holes", "Taken")],
        *["Keep clear\n\n(0,0) (7,2)\nn = 8", "n = 8\n(0,0) (7,2) are holes", "n = 8\nrow,col,kind\n0,0,not blocked"],
    ],
)
def test_what_a_puzzle_says_is_never_dropped(nqueens, text):
    assert "standard input:" in nqueens("count", "--board", "-", stdin=text, status=2).stderr


def test_a_row_of_all_letters_is_a_part_of_its_map(nqueens):
    rows = ["BADC", "BADD", "BBDD", "BBBD"]
    text = "".join(",".join(row) + "\n" for row in rows)
    assert json.loads(nqueens("show", "-", "--format", "jsonl", stdin=text).stdout)["regions"] == [
        "ABCD",
        "ABCC",
        "AACC",
        "AAAC",
    ]


def table(between, labels="ABCDE"):
    return "".join(between.join(labels["ABCDE".index(letter)] for letter in row) + "\n" for row in MAP)


@pytest.mark.parametrize(
    "text",
    [
        *["Level 12;;;;\r\n;;;;\r\n" + table(";"), "Daily puzzle\n" + table("\t", "12345"), "5 1\n" + table("")],
        *[
            "a,b,c,d,e\n" + table(",", "01234"),
            ",A,B,C,D,E\n" + "".join(f"{k},{','.join(r)}\n" for k, r in enumerate(MAP, 1)),
        ],
        "c1,c2,c3,c4,c5,note\n" + table(",").replace("\n", ",seen\n"),
        table(",").replace("\n", "\n,,,,\n"),
        table(",", ['"light red"', "Blue", "pink", "grey", "teal"]),
        table(",", ["light red", "dark blue", "pink", "grey", "teal"]),
        "A,B,C,D,E\n" + table(","),
        table(" ", ["0.0", "1.0", "2.0", "3.0", "4.0"]),
        table(";").replace("\n", ";;first go\n", 2),
        json.dumps([[ord(letter) - 65 for letter in row] for row in MAP], indent=2),
        json.dumps({"Regions": [list(row) for row in MAP], "name": "Level 1"}, indent=1),
        json.dumps({"regions": table("", "🟥🟦🟩🟨🟪").split()}),
    ],
)
def test_a_map_is_found_in_any_table(nqueens, text):
    assert nqueens("count", "--regions", "-", stdin=text).stdout == "6\n"


@pytest.mark.parametrize("heading", ["5 2", "5 5 2", "2 stars", "Star Battle 5x5, 2★", "Two-star puzzle", "5\n5\n2"])
def test_a_heading_of_two_stars_is_refused(nqueens, heading):
    assert "two stars" in nqueens("count", "--regions", "-", stdin=f"{heading}\n{table('')}", status=2).stderr


@pytest.mark.parametrize("star", "*#Q★x")
def test_a_star_already_placed_is_obeyed_or_refused(nqueens, star):
    text = table(" ") + f"{star} . . . .\n" + ". . . . .\n" * 4
    done = nqueens("count", "--regions", "-", stdin=text, status=None)
    assert (done.returncode, done.stdout) in [(0, "1\n"), (2, "")]
