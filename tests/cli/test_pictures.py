"""Someone who is handed only a picture knows what it shows."""

import json
import os
import random
from xml.etree import ElementTree

import pytest
from oracle import is_solution, solutions
from plugin_sources import ENDLESS, WRONG

CLASSIC = "One queen in each row and column. No two may share a diagonal."
SIDE = 40  # of a square


class Picture:
    def __init__(self, text):
        self.root = ElementTree.fromstring(text)
        self.result = self.root.find("{*}title").text
        self.caption = " ".join(" ".join(self.named("caption")[0].itertext()).split())
        self.boards = self.named("board")
        self.labels = [board.findall("{*}text")[-1].text for board in self.boards if board.findall("{*}text")]

    def named(self, name):
        return self.root.findall(f".//*[@class='{name}']")

    def squares(self, shape):
        uses = [use for board in self.boards for use in board.findall(f"{{*}}use[@href='#nq-{shape}']")]
        return [(int(use.get("y")) // SIDE, int(use.get("x")) // SIDE) for use in uses]

    def coordinates(self):
        return sorted({int(text.text) for text in self.root.findall(".//{*}text[@fill='#666']")})


@pytest.fixture
def draw(nqueens):
    return lambda command, *more, **options: Picture(
        nqueens(*command.split(), *more, "--format", "svg", **options).stdout
    )


def as_text(boards):
    return "".join(" ".join(map(str, board)) + "\n" for board in boards)


def test_the_verdict_is_that_of_brute_force(draw):
    chance = random.Random(24)
    for board in solutions(5)[:3] + [[chance.randrange(5) for _ in range(5)] for _ in range(12)]:
        right = is_solution(board)
        picture = draw("check - --base 0", stdin=as_text([board]), status=0 if right else 1)
        assert picture.result == ("Valid: 1 solution" if right else "Invalid: 1 wrong board")
        assert f"5 by 5 board. {CLASSIC}" in picture.caption
        assert len(picture.named("wrong")) == len(picture.named("attacks")) == (not right)


def test_a_missing_queen_is_named_and_its_row_marked(draw):
    picture = draw("check -", stdin=".Q....\n...Q..\n.....Q\nQ.....\n..Q...\n......\n", status=1)
    assert picture.result.startswith("Invalid") and "row 5" in picture.caption
    assert picture.named("empty-rows")[0].get("d").startswith(f"M3 {5 * SIDE + 3}h")


@pytest.mark.parametrize(
    ("option", "shape", "square", "key"),
    [
        ("--block 0,1", "misplaced", (0, 1), "queen on a blocked square"),
        ("--queen 0,2", "missing", (0, 2), "missing given queen"),
    ],
)
def test_a_broken_restriction_is_marked_on_its_square(draw, option, shape, square, key):
    picture = draw(f"check - {option}", stdin="1 3 0 2", status=1)
    assert picture.result.startswith("Invalid") and key in picture.caption
    assert picture.squares(shape) == [square]


def test_a_repeat_and_a_missing_solution_are_named(draw):
    picture = draw("check - --complete", stdin=as_text(solutions(4)[:1] * 2), status=1)
    assert picture.result == "Invalid: 1 solution, 1 repeat, 1 missing solution"
    assert picture.labels == ["1", "2: repeats 1"] and "2 0 3 1" in picture.caption
    whole = draw("check - --complete", stdin=as_text(solutions(4)))
    assert whole.result == "Valid: 2 solutions, and no solution is missing"


def test_draws_that_repeat_are_not_counted_as_further_solutions(draw):
    assert draw("sample 1 --limit 3").result == "1 solution, 2 repeats"


def test_a_text_without_an_answer_is_invalid(draw):
    picture = draw("check 4 - --last", stdin="I <give> up & go home.", status=1)
    assert picture.result == "Invalid: no answer" and not picture.boards


@pytest.mark.parametrize(
    "command", ["check -", "show -", "solve 4", "find 4", "sample 4", "generate 4", "count 4 --by-square"]
)
@pytest.mark.parametrize("base", [0, 1])
def test_every_picture_has_the_rules_and_counts_from_its_base(draw, command, base):
    picture = draw(command, "--base", base, stdin=as_text([[column + base for column in solutions(4)[0]]]))
    assert f"4 by 4 board. {CLASSIC}" in picture.caption
    assert picture.coordinates() == list(range(base, base + 4))


def test_faults_are_named_from_the_base(draw):
    assert "(2, 3) and (3, 4) attack" in draw("check - --base 1", stdin="1 3 4 2", status=1).caption


def test_an_attack_on_a_torus_is_a_diagonal_that_wraps(draw):
    picture = draw("check - --rules torus", stdin="...Q.\n.....\n.....\n.Q...\n.....\n", status=1)
    assert "falling diagonal that wraps round the edge" in picture.caption
    assert picture.named("wrapped-attacks")[0].get("d") == "M140 20L200 80M0 80L60 140"
    assert not picture.named("attacks")


@pytest.mark.parametrize(
    ("command", "result", "labels"),
    [
        ("solve 6", "All 4 solutions", "1 2 3 4"),
        ("solve 1", "The only solution", "1"),
        ("solve 3", "There is no solution", ""),
        ("solve 6 --limit 2", "The first 2 solutions", "1 2"),
        ("solve 6 --skip 1 --limit 2", "2 solutions, after the first 1", "2 3"),
        ("solve 5 --unique", "All 2 distinct solutions", "1 2"),
    ],
)
def test_a_listing_says_how_much_of_the_whole_it_is(draw, command, result, labels):
    picture = draw(command)
    assert (picture.result, " ".join(filter(None, picture.labels))) == (result, labels)
    assert ("is cut" in picture.caption) == ("--limit" in command)


def test_a_sheet_of_puzzles_states_the_task_and_each_difficulty(nqueens, draw):
    command = "generate 7 --kind regions --limit 2 --seed 5"
    picture = draw(command)
    assert picture.result == "2 puzzles: place the missing queens"
    assert "each row, column and region. No two may touch, even at a corner. Each has exactly one" in picture.caption
    made = json.loads(nqueens(*command.split(), "--format", "json").stdout)
    assert picture.labels == [f"{at}: {it['difficulty']}, score {it['score']}" for at, it in enumerate(made, 1)]


def test_the_heat_map_has_a_total_and_a_scale_that_spans_the_open_squares(draw):
    boards = [board for board in solutions(8) if board[0] == 3]
    most = max(sum(board[row] == column for board in boards) for row in range(1, 8) for column in range(8))
    picture = draw("count 8 --by-square --queen 0,3")
    assert picture.result == f"{len(boards)} solutions, square by square"
    assert list(picture.named("legend")[0].itertext()) == ["0", str(most)]
    assert "how many solutions have a queen on that square" in picture.caption and "given queen" in picture.caption


def colours_of(plot):
    return {line.find("{*}text").text: line.find("{*}g").get("stroke") for line in plot.named("solver")}


def test_a_solver_has_a_colour_of_its_own_in_every_plot(draw):
    everyone = colours_of(draw("compare 5"))
    assert len(set(everyone.values())) == len(everyone) > 10
    assert colours_of(draw("compare 4..6 --solver flags,bitmask")).items() <= everyone.items()


def test_the_plot_marks_a_solver_past_its_budget(draw, compile_plugin):
    plot = draw("compare 4..6 --solver endless,bitmask --budget 0.2 --plugin", compile_plugin("endless", ENDLESS))
    assert set(colours_of(plot)) == {"endless: over budget at n = 4", "bitmask"}
    assert len(plot.named("over-budget")) == 1
    assert f"Boards from 4 by 4 to 6 by 6. {CLASSIC}" in plot.caption and "budget of 200 ms" in plot.caption


def test_the_plot_tells_of_a_disagreement_and_stays_well_formed_with_any_file_name(draw, compile_plugin):
    plugin = compile_plugin("wrong", WRONG)
    plugin.with_name(os.fsdecode(b"<b>&\xff\x01.so")).write_bytes(plugin.read_bytes())
    plot = draw("compare 4 --solver wrong,bitmask --plugin", plugin.parent, status=1, errors="replace")
    assert plot.result.endswith("the solvers disagree at n = 4")
    assert sum("<b>&" in name for name in colours_of(plot)) == 1
