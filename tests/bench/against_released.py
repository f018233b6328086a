"""Times this build in turns with the released commit, on one thread, with AVX2 and with the best that the CPU has."""

import functools
import os
import resource
import statistics
import subprocess
from argparse import Namespace
from pathlib import Path

from measure import FOLDER, NQUEENS, ROOT, build_client, once, report
from python_calls import small_call

RELEASED = "495ef61"
TWO_QUEENS = "16 --queen 5,3 --queen 9,10"

# The job, and the least that the released time over ours may be.
SPEEDUPS = {
    "count 17": 1.4,
    "count 19": 1.4,
    "count 21 --shard 1/16": 1.4,
    "count 18 --verify": 1.7,
    "count 18 --block 3,3": 2.5,
    "solve 15 --format columns": 1.4,
    "count 17 --by-square": 3,
}

# The job, another job of ours, and the most that the first's time over the second's may be.
COSTS = [
    (f"count {TWO_QUEENS} --by-square", f"solve {TWO_QUEENS} --format columns", 1.5),
    ("sample 16 --limit 100000 --seed 1 --format columns", "solve 16 --format columns", 2),
    ("sample 10 --limit 1000000 --seed 1 --format columns", "solve 16 --format columns", 2),
]

# One draw costs from two to ten counts, by where it falls.
SAMPLES = [f"sample 19 --seed {seed}" for seed in range(1, 7)]


@functools.cache
def released_checkout(given: Path | None) -> Path:
    """A tree of the released commit, built in its folder build/. Building it needs libcli11-dev."""
    if given is not None:
        return given.resolve()
    checkout = FOLDER / "released"
    checkout.mkdir()
    archive = subprocess.check_output(["git", "-C", ROOT, "archive", RELEASED])
    subprocess.run(["tar", "-x", "-C", checkout], input=archive, check=True)
    configure = ["cmake", "-S", checkout, "-B", checkout / "build", "-DCMAKE_BUILD_TYPE=Release"]
    subprocess.run(configure, check=True, stdout=subprocess.DEVNULL)
    build = ["cmake", "--build", checkout / "build", "--parallel", str(os.cpu_count())]
    subprocess.run(build, check=True, stdout=subprocess.DEVNULL)
    return checkout


def cpu_seconds(program: Path, jobs: list[str], simd: str) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    for job in jobs:
        once(f"{program} {job} --threads 1", simd=simd, statuses=(0, 1) if job.startswith("find") else (0,))
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def compare(name: str, above: tuple[Path, list[str]], below: tuple[Path, list[str]], **target: float) -> None:
    """The median ratio of CPU times, over as many rounds as fit in 10 seconds, and at most 31."""
    for simd in ("", "avx2"):
        rounds: list[tuple[float, float]] = []
        while len(rounds) < 31 and sum(map(sum, rounds)) < 10:
            rounds.append((cpu_seconds(*above, simd), cpu_seconds(*below, simd)))
        first, second = map(statistics.median, zip(*rounds, strict=True))
        detail = f"{first:.4f} s against {second:.4f} s; rounds: {len(rounds)}"
        report(f"{name} {simd}", statistics.median(a / b for a, b in rounds), "x", detail=detail, **target)


def against_released(arguments: Namespace) -> None:
    checkout = released_checkout(arguments.released)
    released = checkout / "build" / "bin" / "nqueens"

    def wanted(name: str) -> bool:
        return arguments.matching in name

    rows = [(job, [job], least) for job, least in SPEEDUPS.items()]
    rows.append((f"sample 19, {len(SAMPLES)} seeds", SAMPLES, 2))
    if arguments.instances is None:
        print("find on the hard boards: skipped; give --instances FOLDER")
    else:
        boards = sorted([*arguments.instances.glob("*.param"), *arguments.instances.glob("*.txt")])
        rows.append(("find on the hard boards", [f"find --board {board}" for board in boards], 1))
    for name, jobs, least in rows:
        if wanted(name):
            compare(f"{name}: released over ours", (released, jobs), (NQUEENS, jobs), least=least)
    for job, other, most in COSTS:
        if wanted(job):
            compare(f"{job.split(' --seed')[0]}: over solve", (NQUEENS, [job]), (NQUEENS, [other]), most=most)
    if wanted("Python"):
        small_call(checkout)


def answers_of(question: str) -> list[tuple[str, float, str]]:
    lines = subprocess.check_output([build_client("questions"), question], text=True).splitlines()
    return [(name, float(ratio), remark) for name, ratio, remark in (line.split("\t") for line in lines)]


def growth(_: Namespace) -> None:
    for name, ratio, remark in answers_of("growth"):
        report(f"{name} with 5 open rows, 10x the size: time", ratio, "x", most=30, detail=remark)
