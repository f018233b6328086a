"""The template plugin, and test-plugin on solvers that are right and on solvers that are wrong."""

import json
import re
from pathlib import Path

import pytest


@pytest.fixture(scope="module")
def template(root, compile_plugin):
    return compile_plugin("template", (root / "examples" / "plugin" / "template.c").read_text())


@pytest.fixture(scope="module")
def wrong(compile_plugin):
    return compile_plugin("wrong", (Path(__file__).parent / "wrong_plugins" / "wrong.c").read_text())


def test_the_template_passes_every_check(nqueens, template):
    report = nqueens("test-plugin", template.name, cwd=template.parent).stdout
    assert re.findall(r"^  ok +(\w+):", report, re.MULTILINE) == ["each", "steps", "cancel", "threads"]
    assert report.endswith("1 solver passed\n")


def test_the_template_gets_threads_puzzles_and_checkpoints_for_free(nqueens, template, tmp_path):
    chosen = ("--plugin", template, "--solver", "template")
    assert nqueens("count", 11, *chosen, "--threads", 3, "--checkpoint", tmp_path / "file").stdout == "2680\n"
    assert nqueens("merge", tmp_path / "file", "--recheck", 5, "--plugin", template).stdout == "2680\n"
    puzzle = ("--queen", "2,2", "--queen", "5,3", "--format", "columns")
    assert nqueens("solve", 8, *chosen, *puzzle).stdout == "6 0 2 7 5 3 1 4\n"


def test_the_template_takes_part_in_compare(nqueens, template):
    table = nqueens("compare", 8, "--plugin", template).stdout
    assert re.search(r"^\s*(8\s+)?template\b.*\b92\b", table, re.MULTILINE), table


def test_the_template_can_be_traced(nqueens, template):
    trace = nqueens("trace", 8, "--plugin", template, "--solver", "template", "--format", "jsonl").stdout
    steps = [json.loads(line) for line in trace.splitlines()]
    assert sum("place" in step.values() for step in steps) == 8 + 42 + 140 + 344 + 568 + 550 + 312 + 92
    assert sum("solution" in step.values() for step in steps) == 92


def test_every_bundled_plugin_passes(nqueens, build):
    plugins = sorted((build / "lib" / "nqueens").glob("*.so"))
    assert plugins
    for plugin in plugins:
        done = nqueens("test-plugin", plugin, status=None)
        assert done.returncode == 0, done.stdout + done.stderr


def test_the_search_that_the_wrong_solvers_share_is_right(nqueens, wrong):
    assert nqueens("test-plugin", wrong, "--solver", "right").stdout.endswith("1 solver passed\n")


@pytest.mark.parametrize(
    ("solver", "finding", "board"),
    [
        ("order", "each: order: it gave [1 3 0 2] after [2 0 3 1]", "4"),
        ("validity", "each: validity: it gave [0 1], where (0, 0) attacks (1, 1)", "2"),
        ("completeness", "it gave 36 of 40 solutions, and the first missing is [0 2 4 6 1 3 5]", "7"),
        ("restrictions", "each: restrictions: it gave [1 3 0 2], where (0, 1) is not allowed", "4 --queen 0,0"),
        ("narrow-masks", "each: completeness", "33 --queen .*"),
        ("ignores-emit", "cancel: it went on emitting", "4"),
        ("never-polls", "ms without a call to poll", "14|20"),
        ("ignores-poll", "cancel: it did not return", "14|20"),
        ("miscounts", "count: it gave 36, not 40", "7"),
        ("scalar", "each: order", "4"),
        ("shared-state", "threads: thread safety", "[4-9]"),
        ("crashes", "each: crash: Segmentation fault", "5"),
        ("exits", "each: crash: it ended the process", "6"),
        ("hangs", "each: hang", "3"),
        ("denies", "find: completeness: it returned NQ_NONE, but there is [1 3 0 2]", "4"),
        ("silent-steps", "steps: the queens reported as placed are not [0]", "1"),
        ("shifting-pieces", "the count of piece 1 depends on more than the board", "1"),
    ],
)
def test_a_wrong_solver_is_shown_its_smallest_board(nqueens, wrong, solver, finding, board):
    report = nqueens("test-plugin", wrong, "--solver", solver, status=1).stdout
    assert report.count("FAIL") == 1, report
    assert finding in report
    assert re.search(f"smallest board: n = ({board})$", report, re.MULTILINE), report


def test_a_crash_while_loading_is_reported(nqueens, compile_plugin):
    plugin = compile_plugin("early", "#include <stdlib.h>\n__attribute__((constructor)) void start(void) { abort(); }")
    assert "failed while it was loading: crash" in nqueens("test-plugin", plugin, status=1).stderr


def test_what_is_not_a_plugin_is_refused_with_the_cause(nqueens, compile_plugin, template, tmp_path):
    assert "nq_plugin_v1" in nqueens("test-plugin", compile_plugin("plain", "int answer;"), status=2).stderr
    assert "missing.so" in nqueens("test-plugin", tmp_path / "missing.so", status=2).stderr
    assert "is a folder" in nqueens("test-plugin", tmp_path, status=2).stderr
    assert 'no solver named "other"' in nqueens("test-plugin", template, "--solver", "other", status=2).stderr


def test_a_board_that_the_cost_declines_is_not_offered(nqueens, compile_plugin):
    source = """
#include <nqueens/plugin.h>
static nq_status count(const nq_job* job, nq_u128* total) { *total = (nq_u128){job->allowed[0], 0}; return NQ_OK; }
static double cost(const nq_job* job, uint32_t task) { return job->n == 1 ? 10 : -1; }
static const nq_solver solver = {.size = sizeof solver, .abi = NQ_PLUGIN_ABI, .name = "tiny", .max_n = 32,
                                 .count = count, .cost = cost};
const nq_solver* nq_plugin_v1(uint32_t index) { return index == 0 ? &solver : NULL; }
"""
    assert nqueens("test-plugin", compile_plugin("tiny", source)).stdout.endswith("1 solver passed\n")
    assert "FAIL" in nqueens("test-plugin", compile_plugin("tiny", source.replace(": -1", ": 10")), status=1).stdout
