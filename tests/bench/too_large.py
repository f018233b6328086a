"""Estimates, approximate samples and the best board. All times are CPU times on one thread."""

import json
import math
import random
import resource
import shutil
import statistics
import subprocess
from pathlib import Path

from measure import FOLDER, build_baseline, output, report

BASELINE_RUNS = 150  # which give its variance to about 12%
TABLES = 8  # of weights, for each n


def timed(command):
    """(what it prints, its CPU seconds)"""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    printed = output(command)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return printed, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def estimate(n, error, seed=1):
    """(the relative error reached, CPU seconds)"""
    printed, seconds = timed(f"nqueens count {n} --approx --error {error} --seed {seed} --threads 1 --format json")
    return json.loads(printed)["log10_error"] * math.log(10), seconds


def plain_estimate(baseline, n):
    printed, seconds = timed(f"{baseline} {n} {BASELINE_RUNS}")
    logarithms = [float(word) for word in printed.split()]
    counts = [10 ** (logarithm - max(logarithms)) for logarithm in logarithms]
    return statistics.stdev(counts) / statistics.mean(counts) / math.sqrt(len(counts)), seconds


def approximations(_):
    baseline = build_baseline("plain_population")
    for n, error in ((27, 0.001), (50, 0.0015), (100, 0.0025)):
        ours, theirs = estimate(n, error), plain_estimate(baseline, n)
        gain = theirs[0] ** 2 * theirs[1] / (ours[0] ** 2 * ours[1])
        detail = "{:.2%} in {:.2f} s; plain population: {:.2%} in {:.2f} s".format(*ours, *theirs)
        report(f"count {n} --approx, by 1 / (variance x time)", gain, "x", least=5, detail=detail)

    _, unit = timed("textbook count 16")
    for job, most in (
        ("count 1000 --approx --error 0.05", 30),
        ("sample 100 --limit 1000", 1),
        ("sample 1000 --limit 10", 1),
    ):
        seconds = max(timed(f"nqueens {job} --seed {seed} --threads 1")[1] for seed in range(3))
        detail = f"{seconds:.2f} s, the slowest of 3 seeds; textbook count 16: {unit:.2f} s"
        report(f"{job}, against the baseline", seconds / unit, "x", most=most, detail=detail)


def random_weights(n, seed):
    chance = random.Random(1000 * n + seed)
    return [[chance.randrange(1000) for _ in range(n)] for _ in range(n)]


def lines_of(n):
    """For each row, column and diagonal: its squares, and whether it needs a queen."""
    lines = {}
    for row in range(n):
        for column in range(n):
            for line in (("row", row), ("column", column), ("rising", row + column), ("falling", row - column)):
                lines.setdefault(line, []).append((row, column))
    return [(squares, kind in ("row", "column")) for (kind, _), squares in lines.items()]


def by_highs(weights):
    n, model, options = len(weights), FOLDER / "best.lp", FOLDER / "highs.txt"
    squares = [(row, column) for row in range(n) for column in range(n)]
    text = ["maximize", " + ".join(f"{weights[r][c]} q{r}_{c}" for r, c in squares), "subject to"]
    text += [" + ".join(f"q{r}_{c}" for r, c in line) + (" = 1" if full else " <= 1") for line, full in lines_of(n)]
    model.write_text("\n".join([*text, "binary", *(f"q{r}_{c}" for r, c in squares), "end\n"]))
    options.write_text(f"threads = 1\nmip_rel_gap = 0\nlog_file = {FOLDER}/highs.log\n")
    printed, seconds = timed(f"highs --options_file {options} {model}")
    return round(float(printed.split(b"Primal bound")[1].split()[0])), seconds


def by_cp_sat(python, weights):
    question = json.dumps({"weights": weights, "lines": lines_of(len(weights))})
    script = Path(__file__).with_name("best_by_cp_sat.py")
    return json.loads(subprocess.check_output([python, script], input=question, text=True))


def by_nqueens(weights):
    table = FOLDER / "weights.txt"
    table.write_text("".join(" ".join(map(str, row)) + "\n" for row in weights))
    printed, seconds = timed(f"nqueens find --weights {table} --threads 1 --format json")
    return json.loads(printed)["value"], seconds


def best_boards(arguments):
    rivals = {"HiGHS": by_highs} if shutil.which("highs") else {}
    if arguments.ortools is not None:
        rivals["CP-SAT"] = lambda weights: by_cp_sat(arguments.ortools, weights)
    if not rivals:
        return print("best_boards: skipped; put highs on the PATH, or give --ortools PYTHON")
    for n in (12, 20, 30):
        tables = [random_weights(n, seed) for seed in range(TABLES)]
        values, ours = zip(*map(by_nqueens, tables), strict=True)
        for name, solve in rivals.items():
            their_values, theirs = zip(*map(solve, tables), strict=True)
            if their_values != values:
                raise RuntimeError(f"at n = {n} {name} finds {their_values}, and nqueens {values}")
            worst = min(their / our for our, their in zip(ours, theirs, strict=True))
            detail = f"{statistics.mean(ours):.4f} s; {name}: {statistics.mean(theirs):.3f} s; at worst {worst:.1f}x"
            report(f"find {n} --weights, against {name}", sum(theirs) / sum(ours), "x", least=1, detail=detail)
