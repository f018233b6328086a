"""nqueens.exe under Wine, against the native program. NQUEENS_WINDOWS_BUILD names the cross build's folder."""

import json
import os
import pty
import re
import select
import signal
import subprocess
from pathlib import Path

import pytest
from plugin_sources import CRASHES_EARLY, EXITS, NEVER_POLLS, counter
from test_process import running

WINDOWS_BUILD = os.environ.get("NQUEENS_WINDOWS_BUILD")
pytestmark = pytest.mark.skipif(not WINDOWS_BUILD, reason="needs a Windows build, and Wine")

ENVIRONMENT = {**os.environ, "WINEDEBUG": "-all", "LC_ALL": "C.UTF-8"}
FOREIGN_NAME = "дамы 皇后 ♛"


def wine(*arguments):
    return ["wine", str(Path(WINDOWS_BUILD).resolve() / "bin" / "nqueens.exe"), *map(str, arguments)]


def outcome(command, stdin=b"", **options):
    options = {"env": ENVIRONMENT, **options}
    done = subprocess.run(command, input=stdin, capture_output=True, timeout=120, check=False, **options)
    return done.returncode, done.stdout, done.stderr


@pytest.fixture(scope="module", autouse=True)
def wine_is_up():
    """The first program starts Wine's services, which would hold its pipes open. This one keeps them alive."""
    with running(wine("check", "-"), stdin=subprocess.PIPE, stdout=None, stderr=None, env=ENVIRONMENT) as process:
        subprocess.run(wine("--version"), stdout=subprocess.DEVNULL, env=ENVIRONMENT, timeout=300, check=True)
        yield
        process.stdin.close()
        process.wait(60)


@pytest.fixture
def compile_dll(root, tmp_path):
    def compile_source(name, source):
        flags = ["-O2", "-shared", f"-I{root}/api/include", "-x", "c", "-", "-o", tmp_path / f"{name}.dll"]
        subprocess.run(["x86_64-w64-mingw32-gcc-posix", *flags], input=source, text=True, check=True)
        return f"{name}.dll"

    return compile_source


@pytest.mark.parametrize(
    "line",
    [
        "--help",
        "solve 12",
        "solve 8 --format json",
        "solve 6 --format svg",
        "sample 9 --limit 20000 --seed 3 --format fen",
        "find 100000 --seed 5 --solver repair --format columns",
        "count 14 --verify",
        "count 11 --rules torus",
        "count 8 --by-square --format svg",
        "trace 6 --format html",
        "solvers",
        "find 3",
        "slove 8",
        "check missing.txt",
        "check .",
    ],
)
def test_output_and_status_are_those_of_the_native_program(nqueens, line):
    assert outcome(wine(*line.split())) == outcome(nqueens.command(*line.split()))


def test_standard_input_is_read_as_bytes(nqueens):
    listing = nqueens("solve", 11).stdout + "\n# \u041a\r\n" + "Q..........\r\n" * 11  # UTF-16 has a Ctrl-Z there
    command, text = ["check", "-"], listing.encode("utf-16")
    assert outcome(wine(*command), text) == outcome(nqueens.command(*command), text)
    assert outcome(wine(*command), text)[0] == 1


def test_arguments_and_paths_may_have_any_letter(nqueens, tmp_path):
    (tmp_path / FOREIGN_NAME).write_text("ж...\n..ж.\n.ж..\n...ж\n", encoding="utf-8")
    command = ["check", FOREIGN_NAME, "--queen-char", "ж"]
    status, verdict, faults = outcome(wine(*command), cwd=tmp_path)
    assert (status, verdict, faults) == outcome(nqueens.command(*command), cwd=tmp_path)
    assert faults.decode().startswith(f"{FOREIGN_NAME}:1: ")


def test_a_pattern_names_the_shards_of_both_systems(nqueens, tmp_path):
    nqueens("count", 12, "--shard", "1/2", "--checkpoint", tmp_path / f"{FOREIGN_NAME}.1")
    outcome(wine("count", 12, "--shard", "2/2", "--checkpoint", f"{FOREIGN_NAME}.2"), cwd=tmp_path)
    assert outcome(wine("merge", f"{FOREIGN_NAME}.*"), cwd=tmp_path)[:2] == (0, b"14200\n")


def test_a_closed_pipe_ends_it_quietly():
    with running(wine("solve", 20), env=ENVIRONMENT) as process:
        process.stdout.read(10)
        process.stdout.close()
        assert process.wait(60) == 0


def test_ctrl_c_leaves_whole_json():
    with running(wine("sample", 6, "--limit", 100000, "--format", "json"), env=ENVIRONMENT) as process:
        first = os.read(process.stdout.fileno(), 1)
        process.send_signal(signal.SIGINT)
        text = first + process.stdout.read()
        assert process.wait(60) == 130
    assert 0 < len(json.loads(text)) < 100000


def test_ctrl_c_ends_it_even_if_nobody_reads():
    with running(wine("solve", 18), env=ENVIRONMENT) as process:
        process.stdout.read(1)
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 130


def test_the_timeout_ends_the_wait_for_a_silent_pipe():
    with running(wine("check", "-", "--timeout", 0.2), stdin=subprocess.PIPE, env=ENVIRONMENT) as process:
        assert process.wait(60) == 3


def test_a_console_is_asked_for_colours():
    screen, device = pty.openpty()
    shown = b""
    streams = {"stdin": device, "stdout": device, "stderr": device}
    with running(wine("solve", 4, "--limit", 1), env={**ENVIRONMENT, "TERM": "xterm"}, **streams):
        while shown.count(b"Q") < 4:
            assert select.select([screen], [], [], 60)[0], shown
            shown += os.read(screen, 4096)
    os.close(screen)
    os.close(device)
    assert b"48;5;223m" in shown


def test_compare_outlives_plugins_that_crash_or_hang(root, compile_dll, tmp_path):
    template = (root / "examples" / "plugin" / "template.c").read_text()
    crashes = counter("crashes", "*(volatile int*)0 = 0; return NQ_OK;")
    sources = {"a": template, FOREIGN_NAME: template, "c": crashes, "d": EXITS, "e": NEVER_POLLS, "f": CRASHES_EARLY}
    for name, source in sources.items():
        compile_dll(name, source)
    status, text, _ = outcome(wine("compare", 6, "--plugin", ".", "--budget", 1, "--format", "json"), cwd=tmp_path)
    results = {Path(result["path"]).stem: result for result in json.loads(text)["results"] if "path" in result}
    assert status == 1
    assert results["a"]["count"] == results[FOREIGN_NAME]["count"] == "4"
    assert results["c"]["reason"] == "crash: Segmentation fault"
    assert results["d"]["reason"] == "crash: it ended the process, with status 0"
    assert results["e"]["outcome"] == "over budget"
    assert "failed while it was loading" in results["f"]["reason"]


def test_test_plugin_reports_as_the_native_program_does(nqueens, root, compile_dll, compile_plugin, tmp_path):
    template = (root / "examples" / "plugin" / "template.c").read_text()
    status, report, _ = outcome(wine("test-plugin", compile_dll("template", template)), cwd=tmp_path)
    native = nqueens("test-plugin", compile_plugin("template", template)).stdout
    assert (status, re.findall(r"ok +\w+", report.decode())) == (0, re.findall(r"ok +\w+", native))

    wrong = compile_dll("wrong", (Path(__file__).parent / "wrong_plugins" / "wrong.c").read_text())
    status, report, _ = outcome(wine("test-plugin", wrong, "--solver", "never-polls"), cwd=tmp_path)
    assert status == 1
    assert b"without a call to poll" in report
