#!/usr/bin/env python3
"""Measures the built program against its baselines, side by side. Run it on an idle machine."""

import argparse
import csv
import json
import random
import re
import signal
import statistics
import subprocess
import sys
import time
from pathlib import Path

from against_released import against_released, growth
from choice import choice_of_solver
from grading import grading
from measure import (
    FOLDER,
    best,
    build_textbook,
    in_turns,
    measured,
    misses,
    once,
    output,
    report,
    seconds,
    speedup,
    words,
)
from other_rules import other_rules, regions
from puzzles import puzzles
from reading import reading
from too_large import approximations, best_boards
from wasm import webassembly

ENCODING = """
{ q(R,C) : open(R,C) } = 1 :- R = 0..n-1.
:- C = 0..n-1, not { q(R,C) } = 1.
:- D = 0..2*n-2, 2 { q(R,D-R) }.
:- D = 1-n..n-1, 2 { q(R,R-D) }.
"""


def thread_scaling(job):
    alone = f"nqueens {job} --threads 1"
    processes, threads = in_turns(9, [alone, alone], [f"nqueens {job} --threads 2"])
    report(f"{job}: two threads against two processes", 100 * processes / 2 / threads, "%", least=85)


def cancel_delay(job):
    with subprocess.Popen(words(f"nqueens {job}"), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        time.sleep(0.7)
        started = time.perf_counter()
        process.send_signal(signal.SIGINT)
        process.wait()
    return 1000 * (time.perf_counter() - started)


def listing(_):
    if output("nqueens solve 15 --format columns") != output("textbook lines 15"):
        raise RuntimeError("the listing differs from the textbook's")
    speedup("solve 15 --format columns --threads 1", "textbook lines 15", 5)
    speedup("solve 15 --format json --threads 1", "textbook boards 15", 5)
    speedup("count 15 --solver bitmask --threads 1", "textbook count 15", 0.9)
    thread_scaling("solve 16 --format columns")
    thread_scaling("solve 19 --shard 320/1024 --format columns")
    report("solve 16, peak memory", measured("nqueens solve 16 --format columns")[1], "MB", most=64)
    report("solve 16 into a slow reader", measured("nqueens solve 16", "sleep 2; cat")[1], "MB", most=64)
    report("solve 24 --limit 1", 1000 * seconds("nqueens solve 24 --limit 1"), "ms")
    jobs = ["solve 32", "solve 64 --solver naive", "count 32", "count 32 --solver halves", "count 64", "solve 1000"]
    report("slowest cancel", max(map(cancel_delay, jobs)), "ms", most=100)


def counting(_):
    floors = {"avx2": {16: 40, 17: 45}, "scalar": {16: 10}}
    if "avx512bw" in Path("/proc/cpuinfo").read_text():
        floors = {"avx512": {16: 60, 17: 70}, **floors}
    for solver in ("colors", "halves"):
        for simd, by_size in floors.items():
            for n, least in by_size.items():
                speedup(f"count {n} --solver {solver} --threads 1", f"textbook count {n}", least, simd)
        thread_scaling(f"count 18 --solver {solver}")
    speedup("count 19 --threads 1", "textbook count 17", 2.5)
    speedup("count 17 --queen 5,3 --threads 1", "nqueens count 17 --queen 5,3 --threads 1 --solver bitmask", 10)


def estimated(n):
    return json.loads(output(f"nqueens count {n} --estimate --format json"))["core_seconds"]


def long_counts(_):
    shards = in_turns(15, *([f"nqueens count 18 --shard {i}/8 --threads 1"] for i in range(1, 9)))
    report("count 18 in 8 shards: slowest against the mean", 8 * max(shards) / sum(shards), "x", most=1.25)
    plain = "nqueens count 19 --threads 1"
    costs, errors = [], []
    for turn in range(15):
        without = once(plain).seconds
        costs.append(once(f"{plain} --checkpoint {FOLDER}/{turn}").seconds / without - 1)
        errors.append(abs(estimated(19) / without - 1))
    report("count 19: cost of a checkpoint", 100 * statistics.median(costs), "%", most=2)
    report("count 19: error of the estimate", 100 * statistics.median(errors), "%", most=30)


def given_queens(n, count):
    """A file of random queens that do not attack each other."""
    chance, taken, lines = random.Random(n), set(), []
    while len(lines) < count:
        row, column = chance.randrange(n), chance.randrange(n)
        used = {("row", row), ("column", column), ("rising", row + column), ("falling", row - column)}
        if not used & taken:
            taken |= used
            lines.append(f"{row} {column}\n")
    path = FOLDER / f"given-{n}"
    path.write_text("".join(lines))
    return path


def answer(n):
    path = FOLDER / f"answer-{n}"
    path.write_bytes(output(f"nqueens find {n} --solver repair --format columns"))
    return path


def large_boards(_):
    for name, n, most_time, job in (
        ("find", 10**6, 15, lambda n: f"find {n} --format columns"),
        ("repair", 10**6, 30, lambda n: f"find {n} --solver repair --format columns"),
        ("check", 10**6, 15, lambda n: f"check {answer(n)}"),
        ("complete", 10**5, 30, lambda n: f"find {n} --format columns --base 0 --board {given_queens(n, n // 100)}"),
    ):
        small, large = f"nqueens {job(n)}", f"nqueens {job(10 * n)}"
        memory = measured(small)[1]
        short, long = in_turns(5, [small], [large])
        report(f"{name} at n = {n}, peak memory", memory, "MB", most=100, detail=f"{short:.3f} s")
        report(f"{name}, 10x the size: time", long / short, "x", most=most_time)
        report(f"{name}, 10x the size: memory", measured(large)[1] / memory, "x", most=12)
    speedup("solve 16 --skip 14000000 --limit 1 --threads 1", "textbook lines 16", 25)
    speedup("solve 33 --limit 1 --threads 1", "nqueens solve 33 --limit 1 --threads 1 --solver bitmask", 10)


def as_facts(instance):
    text = instance.read_text()
    if instance.suffix == ".param":
        n = int(re.search(r"letting n = (\d+)", text)[1])
        blocked = {(int(row) - 1, int(column) - 1) for row, column in re.findall(r"\[(\d+),\s*(\d+)\]", text)}
    else:
        n = len(text.split())
        blocked = {(r, c) for r, row in enumerate(text.split()) for c, mark in enumerate(row) if mark == "#"}
    facts = "".join(f"open({r},{c}).\n" for r in range(n) for c in range(n) if (r, c) not in blocked)
    path = FOLDER / f"{instance.name}.lp"
    path.write_text(f"#const n={n}.\n{facts}{ENCODING}")
    return path


def hard_boards(arguments):
    if arguments.instances is None:
        return print("hard_boards: skipped; give --instances FOLDER")
    ours = theirs = 0
    with open(arguments.instances / "answers.tsv") as answers:
        for record in csv.DictReader(answers, delimiter="\t"):
            instance, solvable = arguments.instances / record["file"], record["solvable"] == "yes"
            ours += best(f"nqueens find --board {instance}", statuses=(0,) if solvable else (1,)).seconds
            theirs += once(f"clingo -q {as_facts(instance)}", statuses=(10, 30) if solvable else (20,)).seconds
    report("find on the hard boards", theirs / ours, "x", least=10, detail=f"{ours:.3f} s; clingo: {theirs:.3f} s")


def table(_):
    """Each solver up to the first n that takes it over 5 seconds, and the three counters up to 20."""
    for solver in ("colors", "necklaces", "halves", "vector", "bitmask", "fewest", "flags", "naive", "naive-rows"):
        for n in range(14, 21):
            command = f"nqueens count {n} --solver {solver} --threads 1"
            elapsed, memory = measured(command)
            elapsed = seconds(command) if elapsed < 1 else elapsed
            report(command, elapsed, "s", detail=f"{memory:.0f} MB")
            if elapsed > 5 and solver not in ("colors", "necklaces", "halves"):
                break


def estimates(_):
    for n in range(21, 29):
        print(output(f"nqueens count {n} --estimate --format json").decode(), end="", flush=True)


def main():
    usual = [listing, counting, long_counts, large_boards, hard_boards, other_rules, regions, puzzles]
    usual += [grading, reading, against_released, growth, choice_of_solver, approximations, best_boards]
    parts = {part.__name__: part for part in [*usual, webassembly, table, estimates]}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=[part.__name__ for part in usual])
    parser.add_argument("--instances", type=Path, help="a folder of hard boards, with answers.tsv")
    parser.add_argument("--levels", type=Path, help="region puzzles: a name, a count and rows joined by / on each line")
    parser.add_argument(
        "--released", type=Path, help="a tree of the released commit, built in build/; else one is made"
    )
    parser.add_argument("--ortools", type=Path, help="a Python that has OR-Tools, for best_boards")
    parser.add_argument("--matching", default="", help="only the rows of against_released whose names hold this text")
    arguments = parser.parse_args()
    build_textbook()
    for name in arguments.only:
        parts[name](arguments)
    return 1 if misses else 0


if __name__ == "__main__":
    sys.exit(main())
