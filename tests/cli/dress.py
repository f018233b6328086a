"""Writes boards as people and programs do: in any form, among titles, comments and remarks."""

import json

TITLES = [
    *["Solution {k}:", "Solution #{k}", "Board {k} of 92", "--- Solution {k} ---", "*** Answer {k} ***", "Try {k}"],
    *["My answer", "N-Queens", "Eight queens, by Nauck (1850)", "Solved in generation 311", "Found after 12 ms"],
    *["Exported 2024-01-02 10:30:00", "Solving...", "Lösung {k}", "解 {k}", "Solution {k} (valid)", "```", "======"],
    *["Time: 0.004s", "Total: 92", "92 solutions", "Steps = 876", "Author: Nauck", "", "", "#{k}", "Version 5.4.1"],
]
COMMENTS = [
    *["# a comment", "// nothing is blocked", "% this one blocks the diagonal", "# keep the queens apart"],
    *["# was 0 1 2 3", "# a1 is the bottom left", "// (0, 0) is the top left", "# Q = queen", "#comment", "## Notes"],
]
LEADS = [
    "Solution {k}: ",
    "{k}. ",
    "{k}) ",
    "{k}: ",
    "- ",
    "* ",
    "• ",
    "q = ",
    "Chromosome = ",
    "#{k} ",
    "  ",
    "Found ",
]
REMARKS = [" second try", "  # checked", " (valid)", ",  Fitness = 28", " <- best", " ✓", " // ok", " - a guess", "."]


def grid(board, queen="Q", empty=".", between=""):
    return [between.join(queen if at == column else empty for at in range(len(board))) for column in board]


def matrix(board, queen=1, empty=0):
    return [[queen if at == column else empty for at in range(len(board))] for column in board]


def spaced(values, between=" "):
    return between.join(map(str, values))


def from_one(board):
    return [column + 1 for column in board]


def squares(board):
    return [f"{chr(97 + column)}{len(board) - row}" for row, column in enumerate(board)]


def boxed(board):
    rule = "   +" + "---+" * len(board)
    rows = [f"{len(board) - at:2} | {row} |" for at, row in enumerate(grid(board, empty=" ", between=" | "))]
    files = "     " + "   ".join(chr(97 + at) for at in range(len(board)))
    return [rule, *(line for row in rows for line in (row, rule)), files]


def fen(board):
    return "/".join(f"{column or ''}Q{len(board) - 1 - column or ''}" for column in board) + " w - - 0 1"


def literals(board):
    cells = [cell for row in matrix(board) for cell in row]
    return [at if cell else -at for at, cell in enumerate(cells, 1)]


def numpy_print(board):
    rows = [f"[{row}]" for row in grid(board, "1.", "0.", " ")]
    return ("[" + "\n ".join(rows) + "]").split("\n")


def numpy_repr(board):
    return ("array([" + ",\n       ".join(map(str, matrix(board))) + "], dtype=int8)").split("\n")


# Each gives the lines of one board.
FORMS = {
    "compact": grid,
    "spaced": lambda board: grid(board, between=" "),
    "dashes": lambda board: grid(board, "Q", "-", " "),
    "crosses": lambda board: grid(board, "X", "_", " "),
    "hashes": lambda board: grid(board, "#", "."),
    "stars": lambda board: grid(board, "Q", "*", " "),
    "symbols": lambda board: grid(board, "♛", "·", " "),
    "ones": lambda board: grid(board, "1", "0", " "),
    "packed ones": lambda board: grid(board, "1", "0"),
    "csv": lambda board: grid(board, "Q", "", ","),
    "tsv": lambda board: grid(board, "1", "0", "\t"),
    "truths": lambda board: grid(board, "TRUE", "FALSE", ";"),
    "framed": lambda board: grid(board, "[Q]", "[ ]"),
    "boxed": boxed,
    "numbered": lambda board: [
        "  " + spaced(range(len(board))),
        *(f"{at} {row}" for at, row in enumerate(grid(board, between=" "))),
    ],
    "matrix": lambda board: [str(matrix(board))],
    "matrix rows": lambda board: list(map(str, matrix(board))),
    "Python truths": lambda board: [str(matrix(board, True, False))],
    "NumPy print": numpy_print,
    "NumPy repr": numpy_repr,
    "row strings": lambda board: [json.dumps(grid(board))],
    "pretty JSON": lambda board: json.dumps(grid(board), indent=2).split("\n"),
    "escaped string": lambda board: [json.dumps("\n".join(grid(board, between=" ")))],
    "columns": lambda board: [spaced(board)],
    "commas": lambda board: [spaced(from_one(board), ",")],
    "list": lambda board: [str(list(board))],
    "tuple": lambda board: [str(tuple(from_one(board)))],
    "NumPy list": lambda board: [f"array({list(board)}, dtype=uint32)"],
    "NumPy scalars": lambda board: ["[" + ", ".join(f"np.int64({column})" for column in board) + "]"],
    "digits": lambda board: [spaced(from_one(board), "")],
    "one a line": lambda board: list(map(str, board)),
    "pairs": lambda board: [str(list(enumerate(board)))],
    "bare pairs": lambda board: [" ".join(f"{row},{column}" for row, column in enumerate(board))],
    "pair a line": lambda board: [f"{row + 1} {column + 1}" for row, column in enumerate(board)],
    "squares": lambda board: [spaced(squares(board))],
    "square a line": squares,
    "fen": lambda board: [fen(board)],
    "facts": lambda board: [" ".join(f"queen({row + 1},{column + 1})" for row, column in enumerate(board))],
    "sat": lambda board: ["v " + spaced(literals(board)) + " 0"],
    "object": lambda board: [json.dumps({"n": len(board), "solution": list(board)})],
}
# These are for --last alone, and must not slip past a plain check either.
IN_WORDS = {
    "sentence": lambda board: [f"Wait, the answer is {list(board)}, I think."],
    "rows in words": lambda board: [f"Row {row + 1}: column {column + 1}" for row, column in enumerate(board)],
    "squares in words": lambda board: [
        f"Place queens at {spaced(squares(board)[:-1], ', ')} and {squares(board)[-1]}."
    ],
    "boxed answer": lambda board: [f"So we get $\\boxed{{{from_one(board)}}}$"],
    "tagged answer": lambda board: [f"<answer>{spaced(board)}</answer>"],
    "bold answer": lambda board: [f"Final: **{spaced(board, ', ')}**"],
}


def noise(dice, k):
    return [dice.choice(TITLES + COMMENTS).format(k=k) for _ in range(dice.choice([0, 0, 1, 1, 2]))]


def dressed(dice, lines, k):
    """The lines of board number k, with titles and comments above them, and perhaps words beside them."""
    if len(lines) == 1:
        lead = dice.choice(LEADS).format(k=k) if dice.random() < 0.3 else ""
        lines = [lead + lines[0] + (dice.choice(REMARKS) if dice.random() < 0.3 else "")]
    elif dice.random() < 0.2:
        at = dice.randrange(len(lines))
        lines = [*lines[:at], lines[at] + dice.choice(REMARKS[:3]), *lines[at + 1 :]]
    return [*noise(dice, k), *lines, *([""] if len(lines) > 1 else [])]


def text_of(dice, boards):
    """`boards` holds the lines of each."""
    lines = [line for k, board in enumerate(boards, 1) for line in dressed(dice, board, k)] + noise(dice, 1)
    return dice.choice(["\n", "\n", "\r\n"]).join(lines) + dice.choice(["\n", ""])


def verdicts(nqueens, folder, texts, *options):
    """ "valid", "invalid" or "error" for each text, from one run of check."""
    for index, text in enumerate(texts):
        (folder / f"t{index}").write_bytes(text.encode())
    lines = nqueens("check", *options, *(f"t{index}" for index in range(len(texts))), status=None, cwd=folder).stdout
    return {text: line.split(": ")[1] for text, line in zip(texts, lines.splitlines(), strict=True)}
