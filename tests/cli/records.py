"""The checkpoint format as docs/long-counts.md states it, written without the program's code."""

import time
import zlib

LAST_HEADER_LINE = "fields piece,count,crc"

# OEIS A000170
SOLUTIONS = {1: 1, 2: 0, 3: 0, 4: 2, 8: 92, 10: 724, 11: 2680, 12: 14200, 13: 73712, 14: 365596, 15: 2279184}
SOLUTIONS |= {16: 14772512, 17: 95815104, 18: 666090624, 19: 4968057848, 20: 39029188884}


def sealed(header, pieces):
    """The file of these header lines and (piece, count) pairs."""
    crc, lines = 0, []
    for text in header:
        crc = zlib.crc32(text.encode(), crc)
        lines.append(f"{text} {crc:08x}\n")
    for piece, count in pieces:
        text = f"{piece} {count}"
        lines.append(f"{text} {zlib.crc32(text.encode(), crc):08x}\n")
    return "".join(lines).encode()


def read(path):
    """The header lines and (piece, count) pairs of a file that must be intact."""
    data = path.read_bytes().replace(b"\r\n", b"\n")
    texts = [line.rpartition(" ")[0] for line in data.decode().splitlines()]
    end = texts.index(LAST_HEADER_LINE) + 1
    header, pieces = texts[:end], [tuple(map(int, text.split())) for text in texts[end:]]
    assert data == sealed(header, pieces)
    return header, pieces


def field(header, name):
    return next(line.split()[1] for line in header if line.split()[0] == name)


def assert_whole(path, total):
    header, pieces = read(path)
    assert sorted(piece for piece, _ in pieces) == list(range(int(field(header, "pieces"))))
    assert sum(count for _, count in pieces) == total


def pieces_in(path):
    """How many pieces a file holds, even while it is being written."""
    text = path.read_text() if path.exists() else ""
    return max(text.partition(LAST_HEADER_LINE)[2].count("\n") - 1, 0)


def wait_for_pieces(path, wanted, process):
    deadline = time.monotonic() + 60
    while pieces_in(path) < wanted and process.poll() is None:
        assert time.monotonic() < deadline, f"{path} has not reached {wanted} pieces"
        time.sleep(0.002)
