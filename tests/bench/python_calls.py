"""Measures a small call from Python, count(8) with three queens given, against the same in C and in another checkout.

python3 tests/bench/python_calls.py [CHECKOUT]     # the other checkout must be built in its folder build/
"""

import os
import statistics
import subprocess
import sys
from pathlib import Path

from measure import BUILD, FOLDER, ROOT, report

CALLS, ROUNDS = 5000, 15

PYTHON = f"""
import time, nqueens
queens = [(0, 0), (1, 4), (2, 7)]
nqueens.count(8)
started = time.process_time()
for _ in range({CALLS}):
    assert nqueens.count(8, queens=queens) == 1
print(time.process_time() - started)
"""

C = f"""
#include <nqueens/nqueens.h>
#include <stdio.h>
#include <time.h>
int main(void) {{
  nq_context* context;
  nq_context_new(&context, NULL);
  const clock_t started = clock();
  for (int call = 0; call < {CALLS}; ++call) {{
    nq_problem* problem;
    nq_u128 total;
    nq_problem_new(context, 8, &problem, NULL);
    nq_problem_add_queen(problem, 0, 0, NULL);
    nq_problem_add_queen(problem, 1, 4, NULL);
    nq_problem_add_queen(problem, 2, 7, NULL);
    if (nq_count(problem, NULL, &total, NULL) != NQ_OK || total.low != 1) return 1;
    nq_problem_free(problem);
  }}
  printf("%f", (double)(clock() - started) / CLOCKS_PER_SEC);
}}
"""


def microseconds(command: list[str | Path], **variables: Path) -> float:
    environment = os.environ | {name: str(value) for name, value in variables.items()}
    return float(subprocess.run(command, env=environment, check=True, capture_output=True).stdout) / CALLS * 1e6


def in_python(checkout: Path, build: Path) -> float:
    library = build / "lib" / "libnqueens.so"
    return microseconds([sys.executable, "-Bc", PYTHON], PYTHONPATH=checkout / "api/python", NQUEENS_LIBRARY=library)


def small_call(released: Path | None) -> None:
    """CPU time. The contenders take turns, and each figure is the median of the rounds' ratios."""
    compiler = ["cc", "-O2", "-xc", "-", f"-I{ROOT}/api/include", f"-L{BUILD}/lib", "-lnqueens", "-o", FOLDER / "calls"]
    subprocess.run(compiler, input=C, text=True, check=True)
    ours, in_c, theirs = [], [], []
    for _ in range(ROUNDS):
        in_c.append(microseconds([FOLDER / "calls"], LD_LIBRARY_PATH=BUILD / "lib"))
        ours.append(in_python(ROOT, BUILD))
        if released:
            theirs.append(in_python(released, released / "build"))

    def compare(name: str, above: list[float], below: list[float], **target: float) -> None:
        ratio = statistics.median(a / b for a, b in zip(above, below, strict=True))
        detail = f"{statistics.median(above):.1f} us against {statistics.median(below):.1f} us"
        report(f"Python count(8, queens=three): {name}", ratio, "x", detail=detail, **target)

    compare("time over C's", ours, in_c)
    if released:
        compare("released time over ours", theirs, ours, least=0.9)


if __name__ == "__main__":
    small_call(Path(sys.argv[1]) if sys.argv[1:] else None)
