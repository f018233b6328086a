"""Inspect and hint within a game's frame, and making and rating puzzles."""

import itertools
import subprocess

from measure import FOLDER, build_client, in_turns, output, report, seconds


def puzzles(_):
    frame = seconds("textbook count 13")
    slowest = map(float, subprocess.check_output([build_client("puzzle_frames")]).split())
    cases = itertools.product(("a generated puzzle", "a classic board"), ("inspect", "hint"))
    for (board, call), ours in zip(cases, slowest, strict=True):
        detail = f"{1000 * ours:.2f} ms; textbook count 13: {1000 * frame:.1f} ms"
        report(f"slowest {call} on {board}, against the baseline", ours / frame, "x", most=1, detail=detail)

    theirs = seconds("textbook count 16")
    for difficulty in ("easy", "medium", "hard"):
        ours = seconds(f"nqueens generate 9 --kind regions --difficulty {difficulty} --limit 1000 --seed 1")
        detail = f"{ours:.3f} s; textbook count 16: {theirs:.2f} s"
        report(f"1000 {difficulty} region puzzles, against the baseline", ours / theirs, "x", most=1, detail=detail)

    generate, pack = "nqueens generate 9 --kind regions --limit 10000 --seed 1", FOLDER / "pack"
    pack.write_bytes(output(generate))
    rating, making = in_turns(1, [f"nqueens rate {pack} --threads 1"], [generate])
    detail = f"{rating:.2f} s; generate: {making:.2f} s"
    report("rate of 10,000 region puzzles, against generating them", rating / making, "x", most=1, detail=detail)
