"""check --last: the last board in running text."""

import json
import random

import pytest
from dress import FORMS, IN_WORDS, verdicts
from oracle import solutions

RIGHT = [
    *["The queens go in columns 2, 4, 1, and 3.", "Answer: 2413", "2-4-1-3", "Is it 1 3 0 2?", "答案是1 3 0 2。"],
    *[r"\boxed{\text{b4, d3, a2, c1}}", r"\boxed{\left[2,\,4,\,1,\,3\right]}", r"\boxed{\{(1,2),(2,4),(3,1),(4,3)\}}"],
    r"$$\begin{bmatrix}0&1&0&0\\0&0&0&1\\1&0&0&0\\0&0&1&0\end{bmatrix}$$",
    "- **Row 1:** Column 2\n- **Row 2:** Column 4\n- **Row 3:** Column 1\n- **Row 4:** Column 3\n\nRows 1, 2 differ",
    "Put one in row 1, column 2; one in row 2, column 4; one in row 3, column 1; and one in row 4, column 3.",
    "First row: column b\nSecond row: column d\nThird row: column a\nFourth row: column c",
    "Step 1: put Q at (1,2).\nStep 2: put Q at (2,4).\nStep 3: put Q at (3,1).\nStep 4: put Q at (4,3).",
    *["Row 1: 2\nRow 2: 4\nRow 3: 1\nRow 4: 3", "(1,2), (2,4), (3,1), and (4,3). Note that (1,2) is safe from (2,4)."],
    "[1,3,0,2]\nCheck:\n(0,1) and (1,3): ok\n(0,1) and (2,0): ok\n(0,1) and (3,2): ok\n(1,3) and (2,0): ok\n",
    "| Row | Column |\n|---|---|\n| 1 | 2 |\n| 2 | 4 |\n| 3 | 1 |\n| 4 | 3 |\n",
    "|   | 1 | 2 | 3 | 4 |\n|--|--|--|--|--|\n| 1 | | **Q** | | |\n| 2 | | | | Q |\n| 3 | Q | | | |\n| 4 | | | Q | |",
    *['{"reasoning": "tried [0,1,2,3]", "answer": [1,3,0,2]}', "# Final answer: [1,3,0,2]", "[1,3,0,2] as in [1]."],
    *["<answer>1 3 0 2</answer> and not 0 1 2 3", "*2, 4, 1, 3*", "It is 1 3 0 2. 4 queens, no attack."],
]
WRONG = [
    *["[1,3,0]", "Final answer: [1,3]", "Final answer: []", "[1,3,0,2,4]", "[0,2,4,1]", "[1, 3, None, 2]", "0 0 0 0"],
    *[r"\boxed{92}", "<answer>none</answer>", "(0,1), (1,3), (2,0)", "b4, d3 and a2", ".Q..\n...Q\nQ...", "4 1 3 0 2"],
    *[
        "Answer: 1122",
        "....\n....\n....\n....",
        "b4, d3, a2, c1 and a1",
        "(0,0)\n(0,1)\n(1,3)\n(2,0)\n(3,2)",
        "0-1-2-3",
    ],
    "Row 1: column 2\nRow 2: column 4\nRow 3: column 1\nRow 4: column 3\nRow 5: column 5",
]


def test_the_last_answer_is_found_in_any_wording(nqueens, tmp_path):
    texts = [f"I began with [0, 1, 2, 3], which fails. So:\n\n{answer}" for answer in RIGHT]
    found = verdicts(nqueens, tmp_path, texts, 4, "--last", "--queen", "0,1")
    assert [text for text, verdict in found.items() if verdict != "valid"] == []


def test_a_right_board_does_not_make_up_for_a_later_wrong_one(nqueens, tmp_path):
    texts = [f"It could be [1, 3, 0, 2]. On second thoughts:\n\n{answer}" for answer in WRONG]
    assert [
        text for text, verdict in verdicts(nqueens, tmp_path, texts, 4, "--last").items() if verdict != "invalid"
    ] == []


def test_of_two_boards_in_any_forms_the_last_is_judged(nqueens, tmp_path):
    dice, forms, expected = random.Random(4), {**FORMS, **IN_WORDS}, {}
    unmarked = [name for name in forms if name not in ("boxed answer", "tagged answer")]
    for _ in range(600):
        boards = [dice.choice(solutions(6)), [*dice.choices(range(6), k=4), 2, 2]]
        dice.shuffle(boards)
        first, last = forms[dice.choice(unmarked)](boards[0]), forms[dice.choice(list(forms))](boards[1])
        text = "\n".join(
            ["I first tried", *first, "", "but then I changed my mind, and got this:", "", *last, "", "Done."]
        )
        expected[text] = "valid" if boards[1] in solutions(6) else "invalid"
    assert verdicts(nqueens, tmp_path, list(expected), 6, "--last") == expected


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "found no board"),
        ("\0\1 sorry", "found no board"),
        ("So [1, 3, 0].", "N is 4"),
        ("[0, 2, 4, 1]", "off the board"),
    ],
)
def test_no_board_of_the_right_size_is_a_failed_check_with_a_reason(nqueens, text, reason):
    assert reason in nqueens("check", 4, "-", "--last", stdin=text, status=1).stdout
    verdict = json.loads(nqueens("check", 4, "-", "--last", "--format", "json", stdin=text, status=1).stdout)
    assert not verdict["valid"]
    assert reason in verdict["faults"][0]["message"]


def test_without_n_the_answer_tells_its_size(nqueens):
    assert nqueens("check", "-", "--last", stdin="It is [0, 2, 4, 1, 3].").stdout == "valid: 1 board of size 5\n"
    assert nqueens("check", "-", "--last", stdin="No idea.", status=1).stdout == "invalid: found no board\n"
