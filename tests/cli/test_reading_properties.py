"""Seeded properties of the reader: no word hides a board, and no order or spelling changes a puzzle."""

import json
import random
import re
from pathlib import Path

import pytest
from dress import COMMENTS, FORMS, TITLES, verdicts
from oracle import is_solution, solutions

ROOT = Path(__file__).resolve().parents[2]
DICTIONARY = Path("/usr/share/dict/words")
MAP = ["AABBB", "ACCBB", "ACCDD", "ACEDD", "EEEED"]


def words_of(path):
    return sorted(set(re.findall(r"[^\W\d_][\w'-]*", path.read_text(encoding="utf-8"))))


def wrong_board(dice, n):
    while is_solution(board := dice.sample(range(n), n)):
        pass
    return board


def test_a_wrong_board_beside_any_word_never_passes(nqueens, tmp_path):
    dice, texts = random.Random(19), []
    known = words_of(ROOT / "core/read/vocabulary.cpp")
    for word in [*known, *dice.sample(words_of(DICTIONARY), 1500)]:
        n, form = dice.choice([4, 5, 8]), dice.choice(["columns", "commas", "digits", "list", "pairs", "squares"])
        (right,), (wrong,) = FORMS[form](dice.choice(solutions(n))), FORMS[form](wrong_board(dice, n))
        for line in (f"{word} {wrong}", f"{wrong} {word}"):
            texts.append(dice.choice([f"{right}\n{line}\n", f"{line}\n{right}\n"]))
    assert [text for text, verdict in verdicts(nqueens, tmp_path, texts).items() if verdict == "valid"] == []


def shown(nqueens, text, *options):
    """The puzzle as JSON, or None if it is refused."""
    done = nqueens("export", "--format", "facts", *options, "-", stdin=text, status=None)
    assert done.returncode in (0, 2)
    return done.stdout or None


@pytest.mark.parametrize(
    ("option", "parts"),
    [
        ("--board", ["n = 7", "rules: torus", "base: 1", "queens: (1,2)", "blocked:\n(3,3)\n(4,5)"]),
        ("--board", ["Size: 6", "Given queens\nb6", "# blocked squares:\n......\n#.....\n" + "......\n" * 4]),
        ("--regions", ["n: 5", "rules = queens", "\n".join(MAP), "queens: a5", "blocked: (1,0) (2,2)"]),
    ],
)
def test_a_puzzle_in_any_order_among_titles_is_the_same_or_refused(nqueens, option, parts):
    dice, results = random.Random(parts[0]), []
    puzzle = shown(nqueens, "\n".join(parts), option)
    for _ in range(80):
        noise = [line.format(k=1) for line in dice.sample(TITLES + COMMENTS, dice.randint(0, 3))]
        text = "\n".join(dice.sample(parts + noise, len(parts + noise)))
        results.append(shown(nqueens, text, option))
        assert results[-1] in (puzzle, None), text
    assert puzzle
    assert results.count(puzzle) > 0.7 * len(results)


def spelled(dice, value):
    """JSON with any white space between its tokens, and any characters of its strings escaped."""
    if isinstance(value, str):
        escaped = (f"\\u{ord(c):04x}" if ord(c) < 0x10000 else json.dumps(c)[1:-1] for c in value)
        plain = (json.dumps(c, ensure_ascii=False)[1:-1] for c in value)
        text = '"' + "".join(map(dice.choice, zip(escaped, plain, strict=True))) + '"'
    elif isinstance(value, list):
        text = "[" + ",".join(spelled(dice, item) for item in value) + "]"
    elif isinstance(value, dict):
        text = "{" + ",".join(f"{spelled(dice, key)}:{spelled(dice, item)}" for key, item in value.items()) + "}"
    else:
        text = json.dumps(value)
    spaces = ["", "", " ", "\t", "\n", "\r\n    ", "\n\n"]
    return dice.choice(spaces) + text + dice.choice(spaces)


@pytest.mark.parametrize(
    "value",
    [
        [1, 3, 0, 2],
        [[1, 3, 0, 2], [2, 0, 3, 1]],
        [[0, 1], [1, 3], [2, 0], [3, 2]],
        ["·♛··", "···♛", "♛···", "··♛·"],
        ".Q..\n...Q\nQ...\n..Q.",
        [row.translate(str.maketrans("ABCDE", "🟥🟦🟩🟨🟪")) for row in MAP],
        {"n": 5, "note": 'a “good” try: "# no \\', "regions": [[ord(c) - 65 for c in row] for row in MAP]},
        {"rules": "torus", "n": 7, "base": 1, "queens": [{"row": 1, "col": 2}], "blocked": ["b4"]},
    ],
    ids=str,
)
def test_json_reads_the_same_however_it_is_indented_or_escaped(nqueens, value):
    dice = random.Random(3)
    texts = [json.dumps(value), *(spelled(dice, value) for _ in range(15))]
    assert len({nqueens("show", "-", "--format", "jsonl", stdin=text).stdout for text in texts}) == 1
