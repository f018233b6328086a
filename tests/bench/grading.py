"""Grading a long evaluation, against parsing its JSON in Python."""

import json
import random
import resource
import time
from collections.abc import Sequence
from pathlib import Path

from measure import FOLDER, measured, once, output, report

RECORDS = 100_000
RESPONSE_BYTES = 2000
ENDINGS = ("The answer is {}.", "\\boxed{{{}}}", "So we get\n```\n{}\n```")
THOUGHTS = (
    "Let me place a queen in row {a}, column {b}, and see what it attacks.\n",
    "Square ({a}, {b}) is on the same diagonal as ({b}, {c}), since |{a} - {b}| = {c}. So I backtrack.\n",
    "- **Row {a}**: columns {b} and {c} are still free.\n",
    "That leaves no square in the next row, so the last choice must have been a mistake.\n",
    "So far we have [{a}, {b}, {c}], with no conflict.\n\n",
)


def reasoning(chance: random.Random) -> str:
    """It is full of numbers and partial boards."""
    text = ""
    while len(text) < RESPONSE_BYTES - 40:
        text += chance.choice(THOUGHTS).format(a=chance.randrange(8), b=chance.randrange(8), c=chance.randrange(8))
    return text


def evaluation(records: int, endings: Sequence[str]) -> Path:
    """Every other board is a solution, and the rest are shuffled columns."""
    chance = random.Random(1)
    solutions = [list(map(int, line.split())) for line in output("nqueens solve 8 --format columns").splitlines()]
    boards = [chance.choice(solutions) if i % 2 else chance.sample(range(8), 8) for i in range(1000)]
    responses = [reasoning(chance) + chance.choice(endings).format(board) for board in boards]
    path = FOLDER / "evaluation.jsonl"
    with path.open("w") as file:
        for i in range(records):
            print(json.dumps({"id": i, "n": 8, "response": responses[i % len(responses)]}), file=file)
    return path


def parsing_seconds(lines: list[str]) -> float:
    started = time.process_time()
    for line in lines:
        json.loads(line)
    return time.process_time() - started


def grading_seconds(path: Path) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    once(f"nqueens grade {path} --format jsonl --threads 1", statuses=(1,))
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def compare_with_parsing(name: str, path: Path, most: float | None) -> None:
    lines = path.read_text().splitlines()
    turns = [(grading_seconds(path), parsing_seconds(lines)) for _ in range(3)]
    ours, theirs = map(min, zip(*turns, strict=True))
    detail = f"{ours:.2f} s; json.loads: {theirs:.3f} s"
    report(f"grade of {len(lines):,} {name}, against json.loads", ours / theirs, "x", most=most, detail=detail)


def grading(_: object) -> None:
    compare_with_parsing("with no answer", evaluation(RECORDS // 10, ["I give up."]), most=None)
    path = evaluation(RECORDS, ENDINGS)
    compare_with_parsing("responses of 2 kB", path, most=10)

    right = path.read_text().splitlines()[1::2]
    peaks = []
    for share in (10, 1):
        path.write_text("\n".join(right[: len(right) // share]))
        peaks.append(measured(f"nqueens grade {path} --format jsonl")[1])
    report("grade, 10x the records: memory", peaks[1] / peaks[0], "x", most=1.5, detail=f"{peaks[1]:.0f} MB")
