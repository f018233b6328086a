"""Inspect and hint within a game's frame, and making puzzles."""

import itertools
import subprocess

from measure import build_client, report, seconds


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
        report(f"1000 {difficulty} region puzzles, against the baseline", ours / theirs, "x", most=2, detail=detail)
