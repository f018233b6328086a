"""Rating a puzzle, and auditing or converting a pack of them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Unpack

from . import _abi, _names
from ._calls import base_of, sized, text_of
from ._library import library
from ._problem import Puzzle, Size, require_size
from ._records import Layout, RecordOptions, Records, chunks_of, id_of
from ._refusals import explained
from ._search import PuzzleOptions, Search, Task
from ._shapes import to_columns
from ._supervisor import callback
from ._text import Svg, output

_STORED = {_abi.STORED_NONE: None, _abi.STORED_RIGHT: "right", _abi.STORED_WRONG: "wrong"}


@dataclass(frozen=True)
class Rating:
    """`difficulty` and `score` are None unless there is one solution, and hints reach it."""

    n: int
    solutions: int  # 0, 1, or 2 for several
    stored: str | None  # whether the solution that came with the puzzle is "right" or "wrong"
    difficulty: str | None
    score: int | None


@dataclass(frozen=True)
class RecordRating(Rating):
    """The rating of one puzzle of a pack. Of a broken record, only its place and its `error` are known."""

    record: int  # from 1
    line: int
    id: Any
    repeats: int | None  # the first record that is the same after a turn, a reflection or new labels
    error: str | None


def _rating_of(found: _abi.Rating) -> Rating:
    difficulty, score = (_names.DIFFICULTIES[found.difficulty], found.score) if found.difficulty else (None, None)
    return Rating(found.n, found.solutions, _STORED[found.stored], difficulty, score)


def rate(n: Size, **options: Unpack[PuzzleOptions]) -> Rating:
    """Whether a puzzle has one solution, whether its own `solution` is right, and how hard it is. n <= 32."""
    search, found, solution = Search(n, options, PuzzleOptions), sized(_abi.Rating), None
    if isinstance(n, Puzzle) and n.solution is not None:
        solution = to_columns(n.solution)
        require_size("the solution", len(solution), n)
    search.run(library.nq_rate, search.problem, solution, search.options, found)
    return _rating_of(found)


def _run_on_pack(
    source: Records, n: Size | None, options: RecordOptions, function: Callable[..., int], *last_arguments: Any
) -> None:
    task = Task(options, RecordOptions)
    layout, text = Layout(task, source, n, options), b"".join(chunk for chunk, _ in chunks_of(source))
    arguments = (text, len(text), layout.records, task.options, *last_arguments)
    explained(layout.reading, lambda: task.run(function, *arguments), advise=True)


def rate_pack(source: Records, n: Size | None = None, **options: Unpack[RecordOptions]) -> list[RecordRating]:
    """Rates each puzzle of a path, an open file, or an iterable of Puzzles or dicts, as `nqueens rate` does.

    A file holds records, as for `grade_records`, or the grids that `nqueens generate` prints.
    """
    ratings: list[RecordRating] = []

    def on_rating(pointer: Any) -> None:
        found = pointer.contents
        place = {"record": found.record, "line": found.line, "id": id_of(found.id)}
        error = None if found.error is None else text_of(found.error)
        ratings.append(RecordRating(**vars(_rating_of(found)), **place, repeats=found.repeats or None, error=error))

    _run_on_pack(source, n, options, library.nq_rate_pack, callback(_abi.RatingFn, on_rating), None)
    return ratings


def convert_pack(source: Records, format: str, n: Size | None = None, **options: Unpack[RecordOptions]) -> str:
    """Such a pack, of any sizes, in a format of `Puzzle.to_text`. JSON keeps each record's other keys."""
    parts: list[bytes] = []
    _run_on_pack(source, n, options, library.nq_pack_write, output(format, base_of(options.get("base")), parts.append))
    text = b"".join(parts).decode()
    return Svg(text) if format == "svg" else text
