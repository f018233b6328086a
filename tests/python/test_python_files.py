"""Whatever file takes the boards, it gets them all, or `write` raises."""

import errno
import io
import os
import subprocess
import sys
from pathlib import Path

import pytest
from brute import brute_force

import nqueens

EIGHT = "".join(" ".join(map(str, board)) + "\n" for board in brute_force(8))


class ShortWriter(io.RawIOBase):
    """An unbuffered file that takes at most 7 bytes at a time."""

    def __init__(self):
        self.content = b""

    def writable(self):
        return True

    def write(self, data):
        self.content += bytes(data[:7])
        return len(data[:7])


@pytest.mark.parametrize("encoding", [None, "utf-8", "utf-16-le"])
def test_a_file_that_takes_a_part_gets_the_rest_too(encoding):
    raw = ShortWriter()
    file = io.TextIOWrapper(raw, encoding) if encoding else raw
    file.write("#\n" if encoding else b"#\n")
    assert nqueens.write(8, file, "columns") == 92
    assert raw.content.decode(encoding or "ascii") == "#\n" + EIGHT


def test_an_export_loses_nothing_either():
    nqueens.export(6, "dimacs", raw := ShortWriter())
    assert raw.content.decode() == nqueens.export(6, "dimacs")


def test_an_unbuffered_text_file_gets_one_byte_order_mark(tmp_path):
    with io.TextIOWrapper(open(tmp_path / "boards", "wb", buffering=0), "utf-16") as file:
        nqueens.write(8, file, "columns")
        file.write("#\n")
    assert (tmp_path / "boards").read_text("utf-16") == EIGHT + "#\n"


def test_a_write_method_need_not_return_a_count():
    parts = []
    assert nqueens.write(8, type("Sink", (), {"write": parts.append})(), "columns") == 92
    assert b"".join(parts).decode() == EIGHT


def test_a_full_pipe_that_does_not_block_is_an_error():
    source, sink = os.pipe()
    os.set_blocking(sink, False)
    with open(source, "rb"), open(sink, "wb", buffering=0) as file, pytest.raises(BlockingIOError):
        nqueens.write(12, file)


@pytest.mark.parametrize("file", ["open(1, 'wb', buffering=0)", "sys.stdout"])
def test_a_limit_on_the_size_of_files_is_an_error(file, tmp_path):
    script = f"""
import resource, sys, nqueens
resource.setrlimit(resource.RLIMIT_FSIZE, (1024, 1024))
try: nqueens.write(8, {file}, "columns")
except OSError as error: sys.exit(error.errno)
"""
    environment = os.environ | {"PYTHONPATH": str(Path(nqueens.__file__).parents[1])}
    with open(tmp_path / "boards", "wb") as boards:
        done = subprocess.run([sys.executable, "-u", "-c", script], stdout=boards, env=environment, timeout=60)
    assert done.returncode == errno.EFBIG and (tmp_path / "boards").read_text() == EIGHT[:1024]
