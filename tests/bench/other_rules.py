"""Counting on a torus, with superqueens, and with regions."""

import subprocess

from measure import FOLDER, build_baseline, build_client, once, report, speedup

REGION_ENCODING = """
{ q(R,C) : in(R,C,_) } = 1 :- R = 0..n-1.
:- C = 0..n-1, not { q(R,C) } = 1.
:- in(_,_,K), not { q(R,C) : in(R,C,K) } = 1.
:- q(R,C), q(R+1,C+1).
:- q(R,C), q(R+1,C-1).
"""


def other_rules(_):
    baseline = build_baseline("textbook_rules")
    for rules, n, least in (("torus", 19, 100), ("super", 18, 40)):
        for simd in ("", "avx2"):
            speedup(f"count {n} --rules {rules} --threads 1", f"{baseline} {rules} {n}", least, simd)


def clingo_seconds(level):
    rows = level.split()[2].split("/")
    facts = "".join(f"in({r},{c},{ord(mark)}).\n" for r, row in enumerate(rows) for c, mark in enumerate(row))
    program = FOLDER / "level.lp"
    program.write_text(f"#const n={len(rows)}.\n{facts}{REGION_ENCODING}")
    return once(f"clingo -q -n 0 {program}", statuses=(20, 30)).seconds


def regions(arguments):
    if arguments.levels is None:
        return print("regions: skipped; give --levels FILE")
    levels = [line for line in arguments.levels.read_text().splitlines() if "/" in line]
    ours = float(subprocess.check_output([build_client("region_levels")], input="\n".join(levels), text=True))
    theirs = sum(map(clingo_seconds, levels))
    report(
        f"{len(levels)} region levels", theirs / ours, "x", least=100, detail=f"{ours:.4f} s; clingo: {theirs:.2f} s"
    )
