"""Other rules, regions, and what a puzzle app needs."""

import json
import pickle

import pytest
from brute import images, obeys, solutions_of, through_each_square

import nqueens

REGIONS = ["AABBB", "ACCBB", "ACCDD", "ACEDD", "EEEED"]


@pytest.mark.parametrize("rules", ["queens", "torus", "super", "touch"])
def test_every_question_honours_the_rules(rules):
    puzzle = nqueens.Puzzle(7, blocked=[(1, 1)], rules=rules)
    boards = solutions_of(puzzle)
    assert list(nqueens.solutions(puzzle)) == list(nqueens.solutions(7, blocked=[(1, 1)], rules=rules)) == boards
    assert nqueens.count(puzzle) == len(nqueens.solve(puzzle)) == len(boards)
    assert nqueens.by_square(puzzle) == through_each_square(7, boards)
    assert nqueens.count(puzzle, queens=[(1, 3)], base=1) == sum(board[0] == 2 for board in boards)
    for board in [(0, 2, 4, 6, 1, 3, 5), (0, 2, 4, 6, 3, 5, 1), (1, 3, 0, 6, 4, 2, 5)]:
        assert nqueens.check(board, puzzle).valid == nqueens.grade(str(board), puzzle).valid == obeys(board, rules)


def test_counts_under_other_rules_are_the_published_ones():
    assert [nqueens.count(11, rules=rules) for rules in ("torus", "super", "touch")] == [88, 44, 5296790]
    assert any("regions" in solver.knows for solver in nqueens.solvers())


def test_classes_under_other_rules_agree_with_brute_force():
    for rules in ("torus", "touch"):
        classes = sorted({min(images(board)) for board in solutions_of(nqueens.Puzzle(7, rules=rules))})
        assert list(nqueens.solutions(7, rules=rules, unique=True)) == classes
        assert nqueens.count(7, rules=rules, unique=True) == len(classes)


def test_regions_come_with_any_labels():
    boards = solutions_of(nqueens.Puzzle(5, rules="touch", regions=REGIONS))
    numbers = [["ABCDE".index(letter) for letter in row] for row in REGIONS]
    colours = [[("red", "tan", "sky", 7, "07")[number] for number in row] for row in numbers]
    for regions in (REGIONS, "\n".join(REGIONS), numbers, colours, [" ".join(map(str, row)) for row in numbers]):
        assert boards and list(nqueens.solutions(5, regions=regions)) == boards
    assert nqueens.check([0, 2, 4, 1, 3], regions=REGIONS).faults[0].kind == "region"


@pytest.mark.parametrize("kind", ["queens", "blocked", "regions"])
def test_a_generated_puzzle_has_one_solution_and_hints_reach_it(kind):
    made = nqueens.puzzles(7, 3, kind=kind, seed=1)
    assert len(made) == 3 and made[0] == nqueens.generate(7, kind=kind, seed=1) != nqueens.generate(
        7, kind=kind, seed=2
    )
    for puzzle in pickle.loads(pickle.dumps(made)):
        assert solutions_of(puzzle) == [puzzle.solution] == list(nqueens.solutions(puzzle))
        *steps, last = nqueens.hints(puzzle)
        placed = [square for step in steps if step.move == "place" for square in step.decides]
        assert sorted(placed + puzzle.queens) == list(enumerate(puzzle.solution))
        assert (
            last.kind == "solved" and nqueens.hint(puzzle) == steps[0] and nqueens.inspect(puzzle, placed=placed).solved
        )


def test_a_puzzle_reads_back_from_its_text():
    puzzle = nqueens.generate(6, kind="regions", difficulty="easy", seed=3)
    (read,) = nqueens.parse(puzzle.to_text("jsonl")).boards
    assert (read.regions, read.rules, puzzle.difficulty) == (puzzle.regions, "touch", "easy")
    assert "<svg" in puzzle._repr_svg_()


@pytest.mark.parametrize("kind", ["queens", "blocked", "regions"])
def test_a_line_of_json_holds_the_whole_puzzle(kind):
    made = nqueens.generate(7, kind=kind, seed=4)
    line = json.loads(made.to_text("jsonl"))
    read = nqueens.Puzzle(**line)
    assert read == made and vars(read) == vars(made) and type(read.solution) is nqueens.Board
    assert [tuple(line["solution"])] == solutions_of(read) and json.loads(read.to_text("json")) == [line]


@pytest.mark.parametrize("kind", ["queens", "blocked", "regions"])
@pytest.mark.parametrize("rules", ["queens", "touch"])
def test_every_text_of_a_puzzle_reads_back_as_the_same_puzzle(kind, rules):
    made = nqueens.generate(8, kind=kind, rules=rules, seed=1)
    for format in ("grid", "json", "jsonl"):
        assert nqueens.parse(made.to_text(format)).boards == [made]
        if kind == "regions":
            assert list(nqueens.solutions(8, regions=made.to_text(format))) == [made.solution]


def test_nothing_beside_a_map_of_regions_is_dropped():
    text = "rules: queens\n" + "\n".join(letter * 6 for letter in "ABCDEF")
    assert nqueens.count(6, regions=text) == 4 and nqueens.count(6, regions=text + "\nblocked: (0,1)", base=0) == 3
    with pytest.raises(ValueError, match="'queens'.*'touch'"):
        nqueens.count(6, regions=text, rules="touch")


def test_a_puzzle_takes_a_line_that_counts_from_one():
    puzzle = nqueens.Puzzle(**{"n": 4, "base": 1, "queens": [[1, 2]], "solution": [2, 4, 1, 3]})
    assert (puzzle.queens, puzzle.solution) == ([(0, 1)], (1, 3, 0, 2))


def test_a_puzzle_keeps_the_squares_of_an_iterator():
    puzzle = nqueens.Puzzle(8, iter([(0, 0)]))
    assert nqueens.count(puzzle) == nqueens.count(puzzle) == 4


def test_inspect_agrees_with_brute_force():
    boards = solutions_of(nqueens.Puzzle(7, [(0, 1)], [(1, 3)], "queens"))
    found = nqueens.inspect(7, placed=[(1, 2)], marks=[(2, 4)], base=1)
    chances = {0: "impossible", len(boards): "forced"}
    assert found.squares == [
        [chances.get(count, "possible") for count in row] for row in through_each_square(7, boards)
    ]
    assert (found.completions, found.conflicts, found.solved) == ("several", [], False) and found.completion in boards
    stuck = nqueens.inspect(8, placed=[(row, row) for row in range(5)])
    assert (len(stuck.conflicts), stuck.completions, stuck.completion) == (10, "none", None)


def test_a_hint_names_the_move_to_take_back_from_either_base():
    hint = nqueens.hint(4, placed=[(1, 1)], base=1)
    assert (hint.move, hint.decides, hint.difficulty) == ("take-back", [(1, 1)], None) and "(1, 1)" in str(hint)


@pytest.mark.parametrize(
    ("expression", "exception", "message"),
    [
        ("count(8, rules='rook')", ValueError, "torus"),
        ("count(4, regions=['AABB'] * 4)", ValueError, "too few regions"),
        ("count(2, regions=['AB', 'A'])", ValueError, "row 1"),
        ("count(3, regions=['AB', 'AB'])", ValueError, "2 rows"),
        ("count(7, rules='torus', solver='bitmask')", ValueError, "torus"),
        ("generate(3)", ValueError, "no solution"),
        ("generate(4, difficulty='hard')", nqueens.GaveUpError, "difficulty"),
        ("generate(8, kind='walls')", ValueError, "regions"),
        ("generate(8, score=30)", TypeError, "least and the most"),
        ("generate(8, score=(30, 20))", ValueError, "score"),
        ("generate(8, smallest_region=3)", ValueError, "region"),
        ("inspect(33)", ValueError, "32"),
        ("draw(8, rule='torus')", TypeError, "rules"),
    ],
)
def test_bad_input_raises_and_names_the_cause(expression, exception, message):
    with pytest.raises(exception, match=message):
        eval(expression, dict(vars(nqueens)))
