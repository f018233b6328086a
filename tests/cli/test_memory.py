"""--memory, and what happens when memory runs out."""

import resource
import subprocess
import time
from pathlib import Path

import pytest


def peak_megabytes(nqueens, *arguments):
    """Watched from outside, since a child's own maximum starts at that of its parent."""
    peak = 0
    with subprocess.Popen(nqueens.command(*arguments), stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            for line in Path(f"/proc/{process.pid}/status").read_text().splitlines():
                if line.startswith("VmHWM:"):
                    peak = int(line.split()[1]) / 1024
            time.sleep(0.001)
    assert process.returncode == 0
    return peak


@pytest.mark.parametrize(
    ("count", "cap"),
    [
        ("19 --solver halves --shard 7/100", 2),
        ("24 --solver colors --shard 4000/100000", 8),
        ("24 --solver necklaces --shard 4000/10000", 8),
    ],
)
def test_the_cap_bounds_a_solvers_tables(nqueens, count, cap):
    allowed = cap + 1 + peak_megabytes(nqueens, "count", 13, "--solver", "flags", "--threads", 1)
    command = ["count", *count.split(), "--threads", 1]
    assert peak_megabytes(nqueens, *command, "--memory", cap) <= allowed < peak_megabytes(nqueens, *command)


def test_running_out_of_address_space_names_what_helps(nqueens):
    def limit():
        resource.setrlimit(resource.RLIMIT_AS, (48 << 20, 48 << 20))

    message = nqueens("count", 28, "--threads", 1, "--timeout", 30, status=2, preexec_fn=limit).stderr
    assert "--memory" in message
    assert "--threads" in message
