"""What the program writes, it reads back as the same thing: every command and format, on seeded boards."""

import json
import random

import pytest
from oracle import parse_columns

BOARD_FORMATS = ["grid", "columns", "json", "jsonl", "squares", "fen"]
PUZZLE_FORMATS = ["grid", "json", "jsonl"]


def puzzles_in(nqueens, text, *options):
    """What each board of the text says: its size, rules, regions, queens and blocked squares."""
    lines = nqueens("show", "-", *options, stdin=text).stdout.splitlines()
    return [line for line in lines if line.startswith(("size", "  queens", "  blocked", "  rules", "  regions"))]


@pytest.mark.parametrize("form", BOARD_FORMATS)
@pytest.mark.parametrize("command", ["solve", "find", "sample", "sample --approx", "find --weights", "find --near"])
def test_boards_read_back(nqueens, tmp_path, command, form):
    draw = random.Random(command + form)
    for _ in range(3):
        n, base = draw.choice([1, 4, 5, 7, 8, 9, 10, 11, 12]), draw.randrange(2)
        table = [[draw.randrange(100) for _ in range(n)] for _ in range(n)]
        (tmp_path / "weights").write_text("".join(" ".join(map(str, row)) + "\n" for row in table))
        (tmp_path / "near").write_text(" ".join(str(column + base) for column in draw.sample(range(n), n)) + "\n")
        more = {
            "solve": ["--limit", draw.randint(1, 5)],
            "sample": ["--limit", draw.randint(1, min(n, 5)), "--seed", draw.randrange(99)],
            "find": [command.partition("--")[2]] if "--" in command else [],
        }[command.split()[0]]
        job = [*command.split(), *more, n, "--base", base]
        boards = parse_columns(nqueens(*job, "--format", "columns", cwd=tmp_path).stdout)
        text = nqueens(*job, "--format", form, cwd=tmp_path).stdout
        for told in ([], ["--base", base]):
            read = parse_columns(nqueens("show", "-", "--format", "columns", *told, stdin=text).stdout)
            assert read == [[column - (0 if told else base) for column in board] for board in boards], (job, text)
        if len(boards) == 1:
            assert nqueens("check", "-", stdin=text).stdout == f"valid: 1 board of size {n}\n"


@pytest.mark.parametrize("form", PUZZLE_FORMATS)
@pytest.mark.parametrize(
    "recipe",
    [
        "8",
        "7 --kind blocked",
        "8 --kind regions",
        "8 --kind regions --rules queens",
        "7 --kind regions --queen 1,1 --block 3,3",
        "7 --rules torus",
        "7 --rules touch --kind blocked",
        "11 --rules super",
    ],
)
def test_a_puzzle_reads_back_with_its_one_solution(nqueens, recipe, form):
    job = ["generate", *recipe.split(), "--seed", random.Random(recipe + form).randrange(1000)]
    record = json.loads(nqueens(*job, "--format", "jsonl").stdout)
    text = nqueens(*job, "--format", form).stdout
    with_regions = ["--regions"] if form == "grid" else ["--regions", "--board"]  # a bare map could be any letters
    for option in with_regions if "regions" in recipe else ["--board"]:
        for base in (0, 1):
            listing = nqueens("solve", option, "-", "--base", base, "--format", "columns", stdin=text).stdout
            assert parse_columns(listing) == [[column + base for column in record["solution"]]], text
    rating = json.loads(nqueens("rate", "-", "--format", "jsonl", stdin=text).stdout)
    assert (rating["solutions"], rating["difficulty"], rating["score"]) == (1, record["difficulty"], record["score"])


@pytest.mark.parametrize("recipe", ["8", "6 --kind blocked", "7 --kind regions", "7 --kind regions --rules queens"])
def test_a_pack_converts_to_each_format_and_stays_the_same(nqueens, recipe):
    job = ["generate", *recipe.split(), "--seed", 4, "--limit", 3]
    packs = [nqueens(*job, "--format", form).stdout for form in PUZZLE_FORMATS]
    expected = puzzles_in(nqueens, packs[0])
    assert sum(line.startswith("  queens") for line in expected) == 3
    for pack in packs:
        for form in PUZZLE_FORMATS:
            for base in (0, 1):
                converted = nqueens("show", "-", "--format", form, "--base", base, stdin=pack).stdout
                assert puzzles_in(nqueens, converted) == expected, converted


def test_a_generated_record_is_a_right_answer_to_itself(nqueens):
    pack = nqueens("generate", 7, "--kind", "regions", "--seed", 2, "--limit", 5, "--format", "jsonl").stdout
    assert nqueens("grade", "-", stdin=pack).stdout.startswith("5 of 5 records right")


def test_counts_by_square_read_back_as_weights(nqueens):
    counts = nqueens("count", 8, "--by-square").stdout
    table = parse_columns(counts)
    best = json.loads(nqueens("find", "--weights", "-", "--format", "json", stdin=counts).stdout)
    assert best["value"] == sum(table[row][column] for row, column in enumerate(best["solution"]))


@pytest.mark.parametrize(
    ("play", "moves"),
    [
        ("xQxx\nxxxx\nxxxx\nxxxx\n", None),
        ("....\n...x\n....\n....\n", "--mark 1,3"),
        ('{"placed": [[0, 1]], "marks": [[1, 3]]}', "--place 0,1 --mark 1,3"),
    ],
)
def test_a_players_board_says_what_the_options_say(nqueens, play, moves):
    crosses = " ".join(f"--mark {r},{c}" for r in range(4) for c in range(4) if (r, c) != (0, 1))
    job = ["inspect", 4, "--format", "json"]
    expected = nqueens(*job, *(moves or f"--place 0,1 {crosses}").split(), status=None)
    assert nqueens(*job, "--play", "-", stdin=play, status=expected.returncode).stdout == expected.stdout
    assert json.loads(expected.stdout)["completions"] != "several"
