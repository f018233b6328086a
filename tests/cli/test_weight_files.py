"""Tables of weights, as people save them."""

import json

import pytest
from oracle import solutions

WEIGHTS = [[((row * 7 + column * column * 3) % 11 - 4) / 2 for column in range(5)] for row in range(5)]
BEST = max(sum(WEIGHTS[row][column] for row, column in enumerate(board)) for board in solutions(5))


def table(between, line="{1}", cell="{:g}", point="."):
    rows = (between.join(cell.format(weight).replace(".", point) for weight in row) for row in WEIGHTS)
    return "".join(line.format(number, row) + "\n" for number, row in enumerate(rows, 1))


@pytest.mark.parametrize(
    "text",
    [
        *[
            table(" "),
            table(","),
            table("\t"),
            table(";", point=","),
            table(",", cell='"{:g}"'),
            table(" ", cell="{:e}"),
        ],
        *["5\n" + table(" "), "5 5\n" + table(" "), "# scores\nn = 5\n" + table("  ", "  {1}"), table(" ", "{1}\n")],
        "Scores 2026,,,,\r\n,,,,\r\nA,B,C,D,E\r\n" + table(",", "{1}\r") + ",,,,\r\n",
        *[
            ",0,1,2,3,4\n" + table(",", "{0},{1}"),
            "0,1,2,3,4\n" + table(","),
            "id,w1,w2,w3,w4,w5\n" + table(",", "{0},{1}"),
        ],
        "name;a;b;c;d;e;note\n" + table(";", "row {0};{1};seen"),
        "id,time,W1,W2,W3,W4,W5,cost\n" + table(",", "1{0},0.25,{1},7"),
        "| a | b | c | d | e |\n|---|---|---|---|---|\n" + table(" | ", "| {1} |"),
        *[json.dumps(WEIGHTS), json.dumps({"n": 5, "weights": WEIGHTS}, indent=2), f"array({WEIGHTS}, dtype=float32)"],
        "[" + table(" ", "[{1}]").strip() + "]",
        table(" ", "Row {0}: {1}"),
        "e,a,b,c,d\n" + "".join("{4},{0},{1},{2},{3}\n".format(*row) for row in WEIGHTS),
    ],
)
def test_any_table_gives_the_same_best_sum(nqueens, text):
    assert json.loads(nqueens("find", "--weights", "-", "--format", "json", stdin=text).stdout)["value"] == BEST


@pytest.mark.parametrize("cell", ["", "NaN", "inf", "-inf", "1e999", "#N/A", "ten", "3 kg"])
@pytest.mark.parametrize(("row", "column"), [(0, 0), (2, 3), (4, 4)])
def test_a_bad_weight_is_refused_with_its_cell(nqueens, cell, row, column):
    cells = [[cell if (r, c) == (row, column) else str(r + c * c) for c in range(5)] for r in range(5)]
    message = nqueens("find", "--weights", "-", stdin="\n".join(map(",".join, cells)), status=2).stderr
    assert f"standard input:{row + 1}: " in message
    assert f"cell {column + 1} " in message


@pytest.mark.parametrize("thousands", ["1.200", "1,200"])
@pytest.mark.parametrize("other", ["1,5", "2"])
def test_a_mark_for_thousands_is_no_decimal_mark(nqueens, thousands, other):
    text = f"1;{thousands};900;1\n1;{other};1;1\n1;1;1;1\n1;1;1;1\n"
    assert f'1: "{thousands}" in cell 2' in nqueens("find", "--weights", "-", stdin=text, status=2).stderr
