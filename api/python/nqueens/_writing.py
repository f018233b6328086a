"""Boards as text, in the formats of the program, and puzzles as input for other solvers."""

import ctypes
from collections.abc import Iterable
from typing import IO, Any, Unpack, overload

from . import _names
from ._calls import base_of, one_of
from ._files import bytes_to
from ._library import library
from ._problem import Problem, Restrictions, Size
from ._search import ListOptions, PuzzleOptions, Search
from ._shapes import AnyBoard, all_columns
from ._supervisor import Supervisor
from ._text import output, writer

# The restrictions that a format shows. The formats that are not here hold only the queens of each board.
_SHOWN = {"svg": ("queens", "blocked", "rules", "regions"), "checkered": ("regions",), "outlined": ("regions",)}


def write(n: Size, file: IO[Any], format: str = "grid", **options: Unpack[ListOptions]) -> int:
    """Writes the solutions to a text or binary file, far faster than a loop in Python, and returns their number."""
    search, written = Search(n, options, ListOptions), ctypes.c_uint64()
    search.runs_user_code = True
    sink = output(format, search.base, bytes_to(file))
    if search.wants_none:
        search.run(library.nq_format, search.problem, None, 0, sink)
    else:
        search.run_whole(library.nq_write, sink, written)
    return written.value


def to_text(
    boards: Iterable[AnyBoard],
    format: str = "grid",
    *,
    n: int | None = None,
    **restrictions: Unpack[Restrictions],
) -> str:
    """Boards of one size as one text. Only an empty list needs `n`; a picture shows the restrictions."""
    for name, value in restrictions.items():
        if name in _SHOWN["svg"] and name not in _SHOWN.get(format, ()) and value is not None:
            raise ValueError(f"the format {format!r} does not show {name}; leave {name} out, or use 'svg'")
    base = base_of(restrictions.get("base"))
    columns, count, n = all_columns(boards, n, base)
    if n is None:
        raise ValueError("there are no boards, so n must be given")
    parts: list[bytes] = []
    problem, sink = Problem.of(n, restrictions), output(format, base, parts.append)
    Supervisor().run(library.nq_format, problem, columns, count, sink)
    return b"".join(parts).decode()


@overload
def export(n: Size, format: str, **options: Unpack[PuzzleOptions]) -> str: ...
@overload
def export(n: Size, format: str, file: IO[Any], **options: Unpack[PuzzleOptions]) -> None: ...


def export(n: Size, format: str, file: IO[Any] | None = None, **options: Unpack[PuzzleOptions]) -> str | None:
    """The puzzle as "dimacs", "facts" or "minizinc", whose models are its solutions. With `file`, it goes there."""
    search, parts = Search(n, options, PuzzleOptions), list[bytes]()
    chosen = one_of("format", format, _names.EXPORTS)
    search.runs_user_code |= file is not None
    search.run_whole(library.nq_export, chosen, writer(parts.append if file is None else bytes_to(file)), None)
    return b"".join(parts).decode() if file is None else None
