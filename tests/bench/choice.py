"""How close `auto` comes to the best solver, and what a checkpoint, an estimate and many ranks cost beside it."""

import json
import random
import subprocess
from argparse import Namespace

from measure import FOLDER, build_client, in_turns, once, output, report

JOBS = 200
QUEENS = ["0,3", "1,19", "2,17", "3,2", "4,23", "5,6", "6,18", "7,27", "8,24", "9,26"]
BOARDS = {"28 with 10 queens": "28 --queen " + " --queen ".join(QUEENS), "17 --block 3,3": "17 --block 3,3"}


def auto_against_the_best() -> None:
    """Each run draws jobs that no forecast was fitted to. The seed is printed, so that a miss can be repeated."""
    seed = random.randrange(1 << 32)
    lines = subprocess.check_output([build_client("choice"), str(seed), str(JOBS)], text=True).splitlines()
    fields = (line.split("\t") for line in lines)
    jobs = sorted(((float(ratio), name, remark) for name, ratio, remark in fields), reverse=True)
    for ratio, name, remark in jobs[:5]:
        report(f"auto over the best solver: {name}", ratio, "x", most=2, detail=remark)
    report(f"auto over the best solver: median of {JOBS} jobs", jobs[JOBS // 2][0], "x", detail=f"seed {seed}")


def checkpoint_and_estimate(name: str, board: str) -> None:
    count, path = f"nqueens count {board} --threads 1", FOLDER / "choice.ckpt"
    rounds = []
    for _ in range(9):
        path.unlink(missing_ok=True)
        rounds.append((once(count).seconds, once(f"{count} --checkpoint {path}").seconds))
    plain, recorded = map(min, zip(*rounds, strict=True))
    report(f"count {name}: with a checkpoint over without", recorded / plain, "x", most=1.3)
    estimate = json.loads(output(f"{count} --estimate --format json"))["core_seconds"]
    report(f"count {name}: the estimate over the time", estimate / plain, "x", least=0.5, most=2)


def many_ranks(n: int) -> None:
    path, listing = FOLDER / "ranked.txt", f"nqueens solve {n} --format columns --threads 1"
    path.write_bytes(output(listing))
    ranking, checking, listed = in_turns(
        9, [f"nqueens rank {n} {path} --threads 1"], [f"nqueens check {n} {path} --threads 1"], [listing]
    )
    report(f"rank of every board of n = {n}: over one listing", ranking / listed, "x")
    report(f"rank of every board of n = {n}: the same, less reading them", (ranking - checking) / listed, "x", most=2)


def choice_of_solver(_: Namespace) -> None:
    auto_against_the_best()
    for name, board in BOARDS.items():
        checkpoint_and_estimate(name, board)
    many_ranks(12)
