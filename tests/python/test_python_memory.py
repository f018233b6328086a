"""Running out of memory, on any thread, is a MemoryError and never the end of the process."""

import subprocess
import sys
from pathlib import Path

import nqueens

# A fork keeps what the library and its plugins have loaded, so each cap costs only its count.
SWEEP = """
import os, resource, nqueens

nqueens.count(4, threads=1)
in_use = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
for step in range(30):
    if (child := os.fork()) == 0:
        cap = in_use + step * step * 547 * 1024
        resource.setrlimit(resource.RLIMIT_AS, (cap, cap))
        try:
            os._exit(0 if nqueens.count(15, threads=64, solver="colors") == 2279184 else 1)
        except MemoryError:
            os._exit(42)
    print(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), flush=True)
"""


def test_a_count_gives_its_answer_or_memory_error_at_every_cap():
    package_folder = Path(nqueens.__file__).parents[1]
    done = subprocess.run(
        [sys.executable, "-c", SWEEP], cwd=package_folder, capture_output=True, text=True, timeout=120
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert set(done.stdout.split()) == {"0", "42"}
