"""Boards as text, in the formats of the program."""

import array
import codecs
import ctypes
import io
from collections.abc import Callable, Iterable
from typing import IO, Any, Unpack

from ._calls import base_of
from ._library import library
from ._problem import Problem, Restrictions, Size
from ._search import ListOptions, Search
from ._shapes import AnyBoard, to_columns
from ._supervisor import Supervisor
from ._text import output


def _bytes_to(file: IO[Any]) -> Callable[[bytes], object]:
    if not isinstance(file, io.TextIOBase) and not hasattr(file, "encoding"):
        return file.write
    decode = codecs.getincrementaldecoder("utf-8")().decode
    return lambda part: file.write(decode(part))


def write(n: Size, file: IO[Any], format: str = "grid", **options: Unpack[ListOptions]) -> int:
    """Writes the solutions to a text or binary file, far faster than a loop in Python, and returns their number."""
    search, written = Search(n, options, ListOptions), ctypes.c_uint64()
    search.runs_user_code = True
    sink = output(format, search.base, _bytes_to(file))
    if search.wants_none:
        search.run(library.nq_format, search.problem, None, 0, sink)
    else:
        search.ask(library.nq_write, sink, written)
    return written.value


def to_text(
    boards: Iterable[AnyBoard],
    format: str = "grid",
    *,
    n: int | None = None,
    **restrictions: Unpack[Restrictions],
) -> str:
    """Boards of one size as one text. Only an empty list needs `n`; pictures show the restrictions."""
    flat, count, base = array.array("I"), 0, base_of(restrictions.get("base"))
    for count, board in enumerate(boards, 1):
        columns = to_columns(board, base)
        n = len(columns) if n is None else n
        if len(columns) != n:
            raise ValueError(f"board {count} has {len(columns)} columns, but n is {n}")
        flat.frombytes(bytes(columns))
    if n is None:
        raise ValueError("there are no boards, so n must be given")
    parts: list[bytes] = []
    problem, sink = Problem.of(n, restrictions), output(format, base, parts.append)
    Supervisor().run(library.nq_format, problem, (ctypes.c_uint32 * len(flat)).from_buffer(flat), count, sink)
    return b"".join(parts).decode()
