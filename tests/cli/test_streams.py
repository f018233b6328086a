"""Closed and silent streams, and interrupts while the program prints."""

import json
import os
import signal
import subprocess

import pytest
from oracle import parse_columns
from test_process import running


def in_shell(nqueens, script, *arguments):
    """The command that has a shell run the script, in which "$@" is the program with its arguments."""
    return ["sh", "-c", script, "sh", *nqueens.command(*arguments)]


@pytest.mark.parametrize(("closing", "status"), [(">&-", 2), ("2>&-", 0), ("<&- >&- 2>&-", 2)])
def test_no_text_reaches_a_checkpoint_through_a_closed_stream(nqueens, tmp_path, closing, status):
    file = tmp_path / "count"
    nqueens("count", 12, "--checkpoint", file)
    file.write_text("".join(file.read_text().splitlines(keepends=True)[:-1]))  # so that it has a note to give
    command = in_shell(nqueens, f'exec "$@" {closing}', "count", 12, "--checkpoint", file)
    assert subprocess.run(command, capture_output=True, timeout=60, check=False).returncode == status
    assert nqueens("merge", file).stdout == "14200\n"


def test_closed_standard_input_is_an_error(nqueens):
    done = subprocess.run(
        in_shell(nqueens, 'exec "$@" <&-', "check", "-"), capture_output=True, timeout=60, check=False
    )
    assert done.returncode == 2
    assert b"cannot read standard input" in done.stderr


def test_an_ignored_interrupt_stays_ignored(nqueens):
    with running(in_shell(nqueens, 'trap "" INT; exec "$@"', "solve", 11, "--format", "jsonl")) as process:
        first = os.read(process.stdout.fileno(), 1)  # the rest is more than a pipe holds
        process.send_signal(signal.SIGINT)
        assert (first + process.stdout.read()).count(b"\n") == 2680
        assert process.wait(30) == 0


def test_the_timeout_ends_the_wait_for_a_silent_pipe(nqueens, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    assert "timed out" in nqueens("check", tmp_path / "pipe", "--timeout", 0.1, status=3).stderr
    with running(nqueens.command("check", "-", "--timeout", 0.1), stdin=subprocess.PIPE) as process:
        assert process.wait(30) == 3


def test_a_large_sample_is_one_text_in_every_format(nqueens):
    command = ["sample", 6, "--limit", 25000, "--seed", 1, "--format"]
    boards = parse_columns(nqueens(*command, "columns").stdout)
    rows = [["." * column + "Q" + "." * (5 - column) for column in board] for board in boards]
    assert len(rows) == 25000
    assert json.loads(nqueens(*command, "json").stdout) == rows
    assert [grid.split("\n") for grid in nqueens(*command, "grid").stdout[:-1].split("\n\n")] == rows


def test_an_interrupt_ends_the_printing_of_a_sample_between_two_boards(nqueens):
    with running(nqueens.command("sample", 6, "--limit", 100000, "--format", "json")) as process:
        first = os.read(process.stdout.fileno(), 1)
        process.send_signal(signal.SIGINT)
        text = first + process.stdout.read()
        assert process.wait(30) == 130
    assert 0 < len(json.loads(text)) < 100000


@pytest.mark.parametrize("line", ["solve 14", "trace 9 --limit 999999", "sample 8 --limit 99999", "export 60"])
def test_the_timeout_ends_the_wait_for_a_reader_that_takes_nothing(nqueens, line):
    with running(nqueens.command(*line.split(), "--timeout", 0.3)) as process:
        assert process.wait(30) == 3
        assert b"timed out" in process.stderr.read()
