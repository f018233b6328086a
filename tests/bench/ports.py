#!/usr/bin/env python3
"""Measures the static and the Windows build against the usual one. Run it on an idle machine."""

import argparse
import sys

from measure import in_turns, misses, report


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--static", help="the nqueens program of a build with -DBUILD_SHARED_LIBS=OFF")
    parser.add_argument("--windows", help="nqueens.exe, which is run under Wine")
    arguments = parser.parse_args()
    programs = {"static": arguments.static, "Windows": arguments.windows and f"wine {arguments.windows}"}
    for name, program in programs.items():
        if not program:
            continue
        # Starting Wine takes a good part of this count's time, so each side's time for n = 1 is taken off.
        commands = [[f"{each} count {n} --threads 1"] for each in (program, "nqueens") for n in (18, 1)]
        ported, ported_start, usual, usual_start = in_turns(15, *commands)
        ratio = (ported - ported_start) / (usual - usual_start)
        detail = f"{ported:.3f} s, of which {ported_start:.3f} s to start; usual: {usual:.3f} s"
        report(f"count 18, {name} build against the usual one", ratio, "x", most=1.15, detail=detail)
    return 1 if misses else 0


if __name__ == "__main__":
    sys.exit(main())
