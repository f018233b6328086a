"""Boards in text: what was read, and the verdict on an answer."""

import pickle
import random
import threading

import pytest
from brute import brute_force, is_solution

import nqueens


def test_parse_accounts_for_every_line():
    reading = nqueens.parse("# two boards\nSolutions\n2 4 1 3\n\n3 1 4 2\n")
    assert (reading.form, reading.n, reading.base) == ("columns", 4, 1)
    assert [(board.line, board.columns) for board in reading.boards] == [(3, (1, 3, 0, 2)), (5, (2, 0, 3, 1))]
    assert reading.passed_over == [(1, "comment", "# two boards"), (2, "words", "Solutions")]


def test_a_parsed_puzzle_can_be_counted_and_converted():
    reading = nqueens.parse(".Q..\n....\n..*.\n....\n".encode("utf-16"), blocked_char="*")
    (puzzle,) = reading.boards
    assert (puzzle.queens, puzzle.blocked, puzzle.columns, reading.base) == ([(0, 1)], [(2, 2)], None, None)
    assert nqueens.count(puzzle.n, queens=puzzle.queens, blocked=puzzle.blocked) == 1
    assert nqueens.parse(reading.to_text("grid")).boards[0].blocked == [(2, 2)]
    with pytest.raises(ValueError, match="blocked"):
        reading.to_text("columns")


def test_keywords_settle_what_a_text_leaves_open():
    board = brute_force(8)[0]
    text = " ".join(map(str, board))
    assert nqueens.parse(text, transpose=True).boards[0].columns == tuple(map(board.index, range(8)))
    assert nqueens.parse("(1,2)", 4, base=1, form="pairs").boards[0].queens == [(0, 1)]
    assert nqueens.parse("I do not know.", 8, last=True).boards == []
    with pytest.raises(ValueError, match="grid"):
        nqueens.parse(text, form="gird")
    with pytest.raises(ValueError, match="text:2"):
        nqueens.parse("1 3 0 2\n1 3 zero 2\n", answers=True)


def test_a_refusal_has_its_line_as_data():
    with pytest.raises(nqueens.TextError) as refused:
        nqueens.parse("1 3 0 2\n\n1 3 zero 2\n", answers=True)
    assert pickle.loads(pickle.dumps(refused.value)).line == 3


@pytest.mark.parametrize(
    ("text", "known", "setting", "advice", "keywords"),
    [
        ("(0,1) (1,3)", {}, "n", "give n", {"n": 4}),
        ("(1,2) (2,1)", {"n": 4}, "base", "base=0 or base=1", {"base": 1}),
        (".*..\n....\n....\n....", {}, "mark", "queen_char='*'", {"queen_char": "*"}),
    ],
)
def test_a_refusal_names_the_keyword_that_settles_it(text, known, setting, advice, keywords):
    with pytest.raises(nqueens.TextError) as refused:
        nqueens.parse(text, **known)
    assert refused.value.setting == setting and advice in str(refused.value) and "--" not in str(refused.value)
    assert nqueens.parse(text, **known, **keywords).boards[0].queens[0] == (0, 1)


def test_a_game_in_progress_is_read_by_the_names_that_hint_takes():
    (game,) = nqueens.parse('{"n": 4, "base": 0, "placed": [[0, 1]], "marks": [[2, 2]]}', play=True).boards
    assert (game.queens, game.blocked, game.states_rules) == ([(0, 1)], [(2, 2)], False)


def test_a_picture_of_a_verdict_is_the_same_for_every_shape():
    shapes = ([0, 1, 2, 3], "0 1 2 3", [(row, row) for row in range(4)], ["Q...", ".Q..", "..Q.", "...Q"])
    (wrong,) = set(map(nqueens.draw_verdict, shapes))
    assert "(0, 0)" in wrong and "(0, 0)" not in nqueens.draw_verdict([1, 2, 3, 4], base=1)
    assert nqueens.draw_verdict([1, 3, 0, 2]) != nqueens.draw_verdict([1, 3, 0, 2], complete=True)


def test_check_holds_a_text_to_n_and_passes_no_board_over():
    assert nqueens.check("1 3 0 2", n=4) and not nqueens.check("1 3 0 2\n0 1 2 3 second try\n")
    with pytest.raises(ValueError, match="8"):
        nqueens.check("1 3 0 2", n=8)


def test_a_listing_is_judged_for_wrong_repeated_and_missing_boards():
    boards = brute_force(6)
    assert nqueens.check_listing(nqueens.to_text(boards), complete=True)
    verdict = nqueens.check_listing(nqueens.to_text([boards[0], boards[0], range(6)], "columns"), complete=True)
    assert (verdict.valid, verdict.invalid_boards, verdict.repeats, verdict.missing_solutions) == (False, 1, 1, 3)
    assert nqueens.check_listing("", 3, complete=True) and not nqueens.check_listing("", 4, complete=True)


@pytest.mark.parametrize(
    ("answer", "puzzle", "reason"),
    [
        ("First [0, 1, 2, 3], but no. The answer is \\boxed{[1, 3, 0, 2]}.", {}, None),
        ("First [1, 3, 0, 2], but no. The answer is **[0, 1, 2, 3]**.", {}, "attack"),
        ("<answer>2 4 1 3</answer>", {"queens": [(1, 2)], "base": 1}, None),
        ("[1, 3, 0, 2]", {"queens": [(0, 2)]}, "given"),
        ("[1, 3, 0, 2]", {"blocked": [(0, 1)]}, "blocked"),
        ("I add (1, 3), (2, 0) and (3, 2).", {"queens": [(0, 1)]}, None),
        ("[1, 3, 0, 2, 4]", {}, "wrong size"),
        ("[1, 3, 0, 9]", {}, "off the board"),
        ("I cannot say.", {}, "no board"),
        (None, {}, "no board"),
    ],
)
def test_grade_gives_a_reason(answer, puzzle, reason):
    grade = nqueens.grade(answer, n=4, **puzzle)
    assert (grade.valid, grade.reason) == (reason is None, reason) and bool(grade.faults) != bool(grade)


def test_grade_never_raises_on_the_answer_and_passes_only_solutions():
    draw, passed = random.Random(1), 0
    words = [
        "1 3 0 2",
        "[",
        "]",
        "(",
        ")",
        ",",
        "\n",
        "Q",
        ".",
        "-1",
        "9" * 30,
        "\\boxed{",
        "}",
        "\0",
        "\ud800",
        " ",
        "2",
    ]
    for _ in range(2000):
        grade = nqueens.grade("".join(draw.choices(words, k=draw.randint(0, 12))), 4)
        assert not grade or is_solution(grade.board)
        passed += grade.valid
    assert passed > 0 and not nqueens.grade(draw.randbytes(999), 4)


def test_reading_can_be_cancelled():
    event = threading.Event()
    with pytest.raises(nqueens.CancelledError):
        nqueens.check_listing("1 3 0 2\n" * 5_000_000, progress=lambda _done: event.set(), cancel=event)
