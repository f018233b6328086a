"""The one note on work that will not end soon. The runs mostly wait, so they all start together."""

import subprocess

import pytest

# It lists nothing, for ever, and takes 0.3 s over each piece of a count.
SLEEPER = """
#include <unistd.h>
#include <nqueens/plugin.h>
static nq_status each(const nq_job* job) { while (!job->poll(job)) usleep(5000); return NQ_OK; }
static nq_status split(const nq_job* job, uint64_t* pieces) { *pieces = job->n == 10 ? 100 : 100000; return NQ_OK; }
static nq_status count_piece(const nq_job* job, uint64_t piece, nq_u128* total) {
  for (int i = 0; i < 60 && !job->poll(job); ++i) usleep(5000);
  *total = (nq_u128){0, 0};
  return NQ_OK;
}
static const nq_solver solver = {.size = sizeof solver, .abi = NQ_PLUGIN_ABI, .name = "sleeper", .max_n = 64,
                                 .each = each, .split = split, .count_piece = count_piece, .scheme = 1};
const nq_solver* nq_plugin_v1(uint32_t index) { return index == 0 ? &solver : NULL; }
"""
HALF_GIVEN = " ".join(f"--queen {row},{2 * row + 1}" for row in range(15))
ENDLESS = {
    "count 40": "count --approx",
    "sample 23": "sample --approx",
    "solve 100 --limit 1 --format json": "find",
    "count 11 --solver sleeper": "--estimate",  # 8 hours, which only its progress tells
}
OTHERS = [
    "count 10 --solver sleeper",  # 30 seconds
    f"sample 30 {HALF_GIVEN} --solver sleeper",
    "solve 30 --solver sleeper",
]


@pytest.fixture(scope="module")
def notes(nqueens, compile_plugin):
    options = ["--plugin", compile_plugin("sleeper", SLEEPER), "--threads", 1, "--timeout", 3]
    streams = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE, "text": True}
    runs = {line: subprocess.Popen(nqueens.command(*line.split(), *options), **streams) for line in [*ENDLESS, *OTHERS]}
    told = {line: run.communicate(timeout=60)[1].splitlines() for line, run in runs.items()}
    return {line: [note for note in notes if "add --seed" not in note] for line, notes in told.items()}


@pytest.mark.parametrize("line", ENDLESS)
def test_endless_work_says_so_once_with_what_would_end(notes, line):
    warning, last = notes[line]
    assert "not end soon" in warning
    assert ENDLESS[line] in warning
    assert "timed out" in last


@pytest.mark.parametrize("line", OTHERS, ids=lambda line: line[:9])
def test_work_that_may_end_soon_is_left_in_peace(notes, line):
    (last,) = notes[line]
    assert "timed out" in last


def test_a_listing_that_has_printed_gets_no_note(nqueens, compile_plugin):
    staircase = "uint32_t c[48]; for (int r = 0; r < 48; ++r) c[r] = (2 * r + 1) % 49; job->emit(job, c, 1);"
    plugin = compile_plugin("sleeper", SLEEPER.replace("{ while", "{" + staircase + " while"))
    done = nqueens("solve", 48, "--plugin", plugin, "--solver", "sleeper", "--threads", 1, "--timeout", 2.5, status=3)
    assert done.stdout.count("Q") == 48
    assert "soon" not in done.stderr
