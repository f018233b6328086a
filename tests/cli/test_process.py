"""The program as a process: arguments, plugins, signals, pipes and terminals."""

import json
import os
import pty
import re
import select
import shutil
import signal
import subprocess
from contextlib import contextmanager

import pytest
from plugin_sources import WRONG


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "command is missing"),
        ("slove 8", '"slove"'),
        ("solve", "size of the board is missing"),
        ("solve 0", '"0"'),
        ("solve -3", '"-3"'),
        ("solve eight", '"eight"'),
        ("solve 8.5", '"8.5"'),
        ("solve 4294967304", "from 1 to 100000000"),
        ("solve 8 9", 'unexpected "9"'),
        ("solve 8 --limit", "--limit"),
        ("solve 8 --limit -1", '"-1"'),
        ("solve 8 --limit 18446744073709551616", "--limit"),
        ("solve 8 --colour", '"--colour"'),
        ("solve 8 --verify", "solve does not take --verify"),
        ("solve 8 --format html", "it has: grid"),
        ("solve 27 --format squares", "up to 26"),
        ("solve 8 --solver bitmsk", 'did you mean "bitmask"'),
        ("solve 65 --solver bitmask", "up to 64"),
        ("solve 8 --queen 8,0", "off the board"),
        ("solve 8 --queen 0,0 --base 1", "from 1 to 8"),
        ("solve 8 --block 3", "a row and a column"),
        ("solve 8 --timeout nan", "seconds"),
        ("count 8 --shard 0/4", "I/K"),
        ("count 8 --shard 5/4", "I/K"),
        ("count 8 --unique --block 0,0", "empty board"),
        ("count 8 --verify --estimate", "cannot be combined"),
        ("count 8 --format svg", "--by-square"),
        ("count 100000 --by-square", "up to 4096"),
        ("count --board missing.txt", "missing.txt: No such file"),
        ("count --board .", "Is a directory"),
        ("count --board -", "empty"),
        ("check", "file is missing"),
        ("check - --board -", "only once"),
        ("compare 9..8", "from 9"),
        ("trace 8 --solver formula", "cannot report its steps"),
    ],
)
def test_bad_input_names_its_cause(nqueens, line, cause):
    done = nqueens(*line.split(), status=2)
    assert cause in done.stderr
    assert done.stdout == ""


def test_the_manuals_cover_all_that_help_lists(nqueens, root):
    text = nqueens("--help").stdout
    names = re.findall(r"^  ([a-z-]+)", text, re.MULTILINE)
    assert {"solve", "merge", "--board"} <= set(names)
    for manual in ("command-line.md", "nqueens.1"):
        content = (root / "docs" / manual).read_text().replace("\\-", "-")
        assert [name for name in names if name not in content] == []


def test_help_for_a_command_shows_only_its_options(nqueens):
    text = nqueens("count", "--help").stdout
    assert "--verify" in text
    assert "--skip" not in text
    assert re.fullmatch(r"nqueens \d+\.\d+\.\d+\n", nqueens("--version").stdout)


def test_a_huge_file_is_refused_by_its_size(nqueens, tmp_path):
    with open(tmp_path / "huge.txt", "wb") as sparse:
        sparse.truncate(2**30 + 1)
    assert "limit of 1024 MB" in nqueens("check", tmp_path / "huge.txt", status=2).stderr


def test_a_bad_plugin_is_an_error_alone_and_a_warning_in_a_folder(nqueens, compile_plugin, tmp_path):
    shutil.copy(compile_plugin("wrong", WRONG), tmp_path)
    (tmp_path / "empty.so").touch()
    assert "empty.so" in nqueens("solvers", "--plugin", tmp_path / "empty.so", status=2).stderr
    for done in (nqueens("solvers", "--plugin", tmp_path), nqueens("solvers", env={"NQUEENS_PLUGIN_PATH": tmp_path})):
        assert "warning" in done.stderr
        assert "empty.so" in done.stderr
        assert {"wrong", "bitmask"} <= {line.split()[0] for line in done.stdout.splitlines()}


def test_the_working_directory_is_never_searched(nqueens, compile_plugin):
    folder = compile_plugin("wrong", WRONG).parent
    assert "wrong" not in nqueens("solvers", cwd=folder, env={"NQUEENS_PLUGIN_PATH": ":"}).stdout


def test_a_plugins_text_stays_text_in_json(nqueens, compile_plugin):
    text = nqueens("solvers", "--format", "json", "--plugin", compile_plugin("wrong", WRONG)).stdout
    assert {solver["name"]: solver["summary"] for solver in json.loads(text)}["wrong"] == '</script> "odd" \\'


@contextmanager
def running(command, **streams):
    with subprocess.Popen(command, **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **streams}) as process:
        try:
            yield process
        finally:
            process.kill()


def test_a_closed_pipe_ends_it_quietly(nqueens):
    with running(nqueens.command("solve", 20)) as process:
        process.stdout.read(10)
        process.stdout.close()
        assert process.wait(30) == 0
        assert process.stderr.read() == b""


def test_a_closed_pipe_does_not_pass_a_failed_check(nqueens):
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as closed:
        nqueens("check", "-", stdin="0 1 2 3", stdout=closed, status=1)


@pytest.mark.parametrize("line", ["solve 8", "count 8", "find 8", "trace 8", "solvers", "--help"])
def test_a_full_disk_is_an_error(nqueens, line):
    with open("/dev/full", "wb") as full:
        assert "No space left" in nqueens(*line.split(), stdout=full, status=2).stderr


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_ends_it_even_if_nobody_reads(nqueens, number):
    with running(nqueens.command("solve", 18)) as process:
        process.stdout.read(1)
        process.send_signal(number)
        assert process.wait(30) == 130


def test_a_timeout_leaves_whole_json_and_no_count(nqueens):
    boards = json.loads(nqueens("solve", 24, "--format", "json", "--timeout", 0.1, status=3).stdout)
    assert all(len(board) == 24 for board in boards)
    done = nqueens("count", 24, "--timeout", 0.1, status=3)
    assert done.stdout == ""
    assert "timed out" in done.stderr


def on_terminal(nqueens, arguments, stream, until, **variables):
    """What the program shows on a terminal, up to the awaited text."""
    screen, device = pty.openpty()
    shown = b""
    try:
        with running(nqueens.command(*arguments), env={**os.environ, "TERM": "xterm", **variables}, **{stream: device}):
            while not re.search(until, shown.decode(errors="replace"), re.DOTALL):
                assert select.select([screen], [], [], 30)[0], shown
                shown += os.read(screen, 4096)
    finally:
        os.close(screen)
        os.close(device)
    return shown.decode(errors="replace")


def test_a_terminal_gets_a_checkered_board_unless_no_color(nqueens):
    command = ["solve", 4, "--limit", 1]
    assert "\x1b[" in on_terminal(nqueens, command, "stdout", r"(\n.*){4}")
    plain = on_terminal(nqueens, command, "stdout", r"(\n.*){4}", NO_COLOR="1")
    assert plain.split() == [".Q..", "...Q", "Q...", "..Q."]


def test_long_work_shows_a_bar_with_the_time_left(nqueens):
    assert re.search(
        r"\[[#-]+\] [\d.]+%", on_terminal(nqueens, ["count", 21, "--threads", 1], "stderr", "about .* left")
    )


def test_a_checkered_board_reads_back(nqueens):
    shown = on_terminal(nqueens, ["solve", 4, "--limit", 1], "stdout", r"(\n.*){4}")
    assert nqueens("solve", "--board", "-", "--format", "columns", stdin=shown).stdout == "1 3 0 2\n"
