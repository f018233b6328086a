"""compare and test-plugin on what a class hands in: many plugins of one name, and some that crash or hang."""

import json
import os
import shutil
import signal
import subprocess

import pytest
from oracle import solutions
from plugin_sources import CRASHES, CRASHES_EARLY, EXITS, NEVER_POLLS, WRONG, counter


@pytest.fixture(scope="module")
def source(root):
    return (root / "examples" / "plugin" / "template.c").read_text()


@pytest.fixture(scope="module")
def template(source, compile_plugin):
    return compile_plugin("template", source)


def hand_in(plugin, folder, copies):
    return [str(shutil.copy(plugin, folder / f"student {i:02}.so")) for i in range(copies)]


def compared(nqueens, *arguments, **options):
    results = json.loads(nqueens("compare", *arguments, "--format", "json", **options).stdout)["results"]
    return {result["solver"]: result for result in results}


def test_compare_takes_thirty_plugins_of_one_name(nqueens, template, tmp_path):
    paths = hand_in(template, tmp_path, 30)
    results = compared(nqueens, 8, "--plugin", tmp_path, "--solver", "template")
    assert {label: (result["path"], result["count"]) for label, result in results.items()} == {
        f"template@{path}": (path, "92") for path in paths
    }
    one = f"template@{paths[7]}"
    assert set(compared(nqueens, 8, "--solver", f"{one},flags", env={"NQUEENS_PLUGIN_PATH": tmp_path})) == {
        one,
        "flags",
    }


def test_each_namesake_runs_its_own_code(nqueens, compile_plugin, template):
    impostors = [compile_plugin(name, WRONG.replace('"wrong"', f'"{name}"')) for name in ("template", "flags")]
    options = [f"--plugin={path}" for path in (template, *impostors)]
    results = compared(nqueens, 8, *options, "--solver", "template,flags", status=1)
    assert {label: result["count"] == "92" for label, result in results.items()} == {
        f"template@{template}": True,
        f"template@{impostors[0]}": False,
        "flags": True,
        f"flags@{impostors[1]}": False,
    }


@pytest.mark.parametrize(
    ("code", "reason"),
    [(CRASHES, "crash: Segmentation fault"), (EXITS, "it ended the process"), (CRASHES_EARLY, "while it was loading")],
    ids=["crashes", "exits", "crashes-early"],
)
def test_a_crash_fails_that_plugin_alone(nqueens, compile_plugin, template, code, reason):
    broken = compile_plugin("broken", code)
    results = compared(nqueens, 8, "--plugin", broken, "--plugin", template, status=1)
    (failed,) = [result for result in results.values() if result["outcome"] == "failed"]
    assert failed["path"] == str(broken)
    assert reason in failed["reason"]
    assert results["template"]["count"] == results["naive"]["count"] == "92"


def test_a_plugin_that_never_polls_is_over_budget(nqueens, compile_plugin):
    options = ["--plugin", compile_plugin("stuck", NEVER_POLLS), "--solver", "never-polls,flags", "--budget", 0.3]
    results = compared(nqueens, 6, *options)
    assert (results["never-polls"]["outcome"], results["flags"]["count"]) == ("over budget", "4")
    assert "poll" in results["never-polls"]["reason"]
    nqueens("compare", 6, *options, "--budget", 0, "--timeout", 0.3, status=3)


@pytest.mark.parametrize(("number", "status"), [(signal.SIGINT, 130), (signal.SIGKILL, -signal.SIGKILL)])
def test_no_child_outlives_the_program(nqueens, compile_plugin, number, status):
    body = 'fputs("!", stderr); for (volatile int spin = 1; spin;) {} return NQ_OK;'
    plugin = compile_plugin("stuck", "#include <stdio.h>\n" + counter("stuck", body))
    command = nqueens.command("compare", 6, "--plugin", plugin, "--solver", "stuck", "--budget", 0)
    with subprocess.Popen(command, stderr=subprocess.PIPE) as process:
        assert os.read(process.stderr.fileno(), 1) == b"!"
        process.send_signal(number)
        process.communicate(timeout=30)  # the pipe ends only once the child has let go of it too
        assert process.returncode == status


def test_a_plugin_gets_the_board_from_standard_input_and_prints_apart(nqueens, compile_plugin, source):
    noise = '#include <stdio.h>\n__attribute__((constructor)) void start(void) { getchar(); puts("hello"); }\n'
    options = ["--plugin", compile_plugin("noisy", noise + source), "--board", "-", "--base", 1, "--block", "2,5"]
    done = nqueens("compare", 8, *options, "--format", "json", stdin="Q.......\n" + "........\n" * 7)
    counts = {result["solver"]: result.get("count") for result in json.loads(done.stdout)["results"]}
    assert counts["template"] == str(sum(board[0] == 0 and board[1] != 4 for board in solutions(8)))
    assert "hello" in done.stderr


def test_compare_refuses_a_bad_file_but_only_warns_in_a_folder(nqueens, template, tmp_path):
    hand_in(template, tmp_path, 1)
    (tmp_path / "empty.so").touch()
    assert "empty.so" in nqueens("compare", 6, "--plugin", tmp_path / "empty.so", status=2).stderr
    done = nqueens("compare", 6, "--plugin", tmp_path)
    assert "warning" in done.stderr
    assert "template" in done.stdout


def test_test_plugin_takes_thirty_plugins_of_one_name(nqueens, compile_plugin, tmp_path):
    tiny = counter("template", "total->low = 1; total->high = 0; return NQ_OK;").replace("max_n = 32", "max_n = 1")
    paths = hand_in(compile_plugin("tiny", tiny), tmp_path, 30)
    report = nqueens("test-plugin", tmp_path).stdout.splitlines()
    assert [line for line in report if not line.startswith(" ")] == [
        *(f"template@{path}" for path in paths),
        "30 solvers passed",
    ]


def test_test_plugin_judges_each_file_alone_in_json(nqueens, compile_plugin, template, tmp_path):
    early, wrong = compile_plugin("early", CRASHES_EARLY), compile_plugin("wrong", WRONG)
    report = json.loads(nqueens("test-plugin", early, wrong, template, "--format", "json", status=1).stdout)
    assert report["passed"] is False
    assert [error["path"] for error in report["errors"]] == [str(early)]
    failed, passed = report["solvers"]
    finding = {"finding": "count: it gave 1000, not 1", "board": "1"}
    assert failed == {
        "name": "wrong",
        "path": str(wrong),
        "passed": False,
        "checks": [{"check": "count", "passed": False, "cases": 0, "left_out": 0, **finding}],
    }
    assert passed["passed"] is True
    assert [check["check"] for check in passed["checks"] if check["cases"]] == ["each", "steps", "cancel", "threads"]
    assert "FAIL" in nqueens("test-plugin", tmp_path / "missing.so", wrong, status=2).stdout


def test_a_closed_pipe_does_not_pass_a_wrong_plugin(nqueens, compile_plugin):
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as closed:
        nqueens("test-plugin", compile_plugin("wrong", WRONG), stdout=closed, status=1)
