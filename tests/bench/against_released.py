"""Times this build in turns with the released commit, on one thread, with AVX2 and with the best that the CPU has."""

import functools
import json
import os
import resource
import statistics
import subprocess
from argparse import Namespace
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from measure import BUILD, FOLDER, ROOT, build_client, once, output, report
from python_calls import small_call

RELEASED = "9019e62"
TWO_QUEENS = "16 --queen 5,3 --queen 9,10"

# The job, and the least that the released time over ours may be. Those that are no commands run in library_jobs.cpp.
SPEEDUPS = {
    "solve 17 --format columns": 2,
    "solve 19 --shard 20/64 --format columns": 2,
    "each 17 1 1": 2,
    "each 19 20 64": 2,
    "cursor 17 1 1": 2,
    "cursor 19 20 64": 2,
    "solve 15 --format columns": 1,
    "solve 16 --format columns": 1,
    "solve 20 --limit 1": 0.95,  # no slower, but for the noise in starting a process
    "count 17": 1.2,
    "count 20": 1.2,
    "pieces 26 13000 27000": 2,
    "count 18 --rules super": 4,
}
LIBRARY_JOBS = ("each", "cursor", "pieces")

# The job, another job of ours, and the most that the first's time over the second's may be.
COSTS = [
    (f"count {TWO_QUEENS} --by-square", f"solve {TWO_QUEENS} --format columns", 1.5),
    ("sample 16 --limit 100000 --seed 1 --format columns", "solve 16 --format columns", 2),
    ("sample 10 --limit 1000000 --seed 1 --format columns", "solve 16 --format columns", 2),
]


@functools.cache
def released_checkout(given: Path | None) -> Path:
    """A tree of the released commit, built in its folder build/."""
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


@dataclass
class Work:
    """Some jobs, and the build that runs them."""

    build: Path
    jobs: list[str]

    def command(self, job: str) -> str:
        if job.startswith(LIBRARY_JOBS):
            return f"{build_client('library_jobs', self.build)} {job}"
        return f"{self.build}/bin/nqueens {job} --threads 1"

    def cpu_seconds(self, simd: str) -> float:
        commands = {self.command(job): (0, 1) if job.startswith("find") else (0,) for job in self.jobs}
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        for command, statuses in commands.items():
            once(command, simd=simd, statuses=statuses)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime

    def estimated_seconds(self, simd: str) -> float:
        """The mean over some seeds, since one estimate times few pieces."""
        commands = (self.command(f"{self.jobs[0]} --seed {seed} --format json") for seed in range(1, 9))
        return statistics.mean(float(json.loads(output(command, simd=simd))["core_seconds"]) for command in commands)


def compare(name: str, above: Callable[[str], float], below: Callable[[str], float], **target: float) -> None:
    """The median ratio of the seconds that two functions give for an instruction set. They take turns for 10 seconds,
    and at most 31 rounds."""
    for simd in ("", "avx2"):
        rounds: list[tuple[float, float]] = []
        while len(rounds) < 31 and sum(map(sum, rounds)) < 10:
            rounds.append((above(simd), below(simd)))
        first, second = map(statistics.median, zip(*rounds, strict=True))
        detail = f"{first:.4g} s against {second:.4g} s; rounds: {len(rounds)}"
        report(f"{name} {simd}", statistics.median(a / b for a, b in rounds), "x", detail=detail, **target)


def against_released(arguments: Namespace) -> None:
    checkout = released_checkout(arguments.released)
    released = checkout / "build"

    def wanted(name: str) -> bool:
        return arguments.matching in name

    rows = [(job, [job], least) for job, least in SPEEDUPS.items()]
    if arguments.instances is None:
        print("find on the hard boards: skipped; give --instances FOLDER")
    else:
        boards = sorted([*arguments.instances.glob("*.param"), *arguments.instances.glob("*.txt")])
        rows.append(("find on the hard boards", [f"find --board {board}" for board in boards], 0.95))
    for name, jobs, least in rows:
        if wanted(name):
            theirs, ours = Work(released, jobs), Work(BUILD, jobs)
            compare(f"{name}: released over ours", theirs.cpu_seconds, ours.cpu_seconds, least=least)
    if wanted(job := "count 28 --estimate"):
        theirs, ours = Work(released, [job]), Work(BUILD, [job])
        compare(f"{job}: released over ours", theirs.estimated_seconds, ours.estimated_seconds, least=2)
    for job, other, most in COSTS:
        if wanted(job):
            name = f"{job.split(' --seed')[0]}: over solve"
            compare(name, Work(BUILD, [job]).cpu_seconds, Work(BUILD, [other]).cpu_seconds, most=most)
    if wanted("Python"):
        small_call(checkout)


def answers_of(question: str) -> list[tuple[str, float, str]]:
    lines = subprocess.check_output([build_client("questions"), question], text=True).splitlines()
    return [(name, float(ratio), remark) for name, ratio, remark in (line.split("\t") for line in lines)]


def growth(_: Namespace) -> None:
    for name, ratio, remark in answers_of("growth"):
        report(f"{name} with 5 open rows, 10x the size: time", ratio, "x", most=30, detail=remark)
