"""Counts in bulk: numbered pieces on their way to the library and back, and a count for each square."""

import ctypes
from collections.abc import Callable, Iterable
from typing import Any, TypeAlias

from . import _abi
from ._calls import int_of, unsigned
from ._supervisor import Supervisor, callback

PieceReport: TypeAlias = Callable[[int, int], object]


def count_listed(
    task: Supervisor, function: Callable[..., int], subject: object, pieces: Iterable[int], report: PieceReport | None
) -> dict[int, int]:
    """Runs nq_count_pieces or nq_ledger_count."""
    listed = [unsigned("a piece", piece, 64) for piece in pieces]
    counts: dict[int, int] = {}

    def on_piece(piece: int, count: Any) -> None:
        counts[piece] = int_of(count.contents)
        if report is not None:
            report(piece, counts[piece])

    task.runs_user_code |= report is not None
    numbers = (ctypes.c_uint64 * len(listed))(*listed)
    task.run(function, subject, task.options, numbers, len(listed), callback(_abi.PieceFn, on_piece), None)
    return {piece: counts[piece] for piece in listed}


def rows_of(counts: Any, n: int) -> list[list[int]]:
    """The n * n counts at a pointer."""
    words = memoryview(ctypes.cast(counts, ctypes.POINTER(_abi.U128 * (n * n))).contents).cast("B").cast("Q")
    rows = []
    for at in range(0, len(words), 2 * n):
        lows, highs = words[at : at + 2 * n : 2].tolist(), words[at + 1 : at + 2 * n : 2].tolist()
        rows.append([high << 64 | low for low, high in zip(lows, highs, strict=True)] if any(highs) else lows)
    return rows
