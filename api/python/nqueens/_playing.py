"""What a puzzle app needs: to inspect a half-finished board, to give hints, and to make puzzles."""

import ctypes
import json
from dataclasses import dataclass, field
from typing import Any, Unpack

from . import _abi, _names
from ._board import Board
from ._calls import one_of, sized, text_of, unsigned
from ._checking import Fault, faults_to
from ._errors import GaveUpError
from ._library import library
from ._problem import Puzzle, Size, squares_at
from ._search import PuzzleOptions, Search
from ._shapes import Square, Squares, new_columns, squares_of, to_list
from ._supervisor import callback
from ._text import output


class GenerateOptions(PuzzleOptions, total=False):
    """The keywords that say which puzzles to make."""

    kind: str
    difficulty: str | None
    score: tuple[int, int | None] | None
    smallest_region: int | None
    seed: int | None


@dataclass(frozen=True, kw_only=True, eq=False)
class GeneratedPuzzle(Puzzle):
    """A puzzle with its one solution, and the difficulty and score that `rate` gives it."""

    solution: Board = field()
    difficulty: str = field()
    score: int = field()


@dataclass(frozen=True)
class Inspection:
    """A completion is a solution that has the player's queens, and none on a mark."""

    conflicts: list[Fault]
    completions: str  # "none", "one" or "several"
    completion: Board | None  # one of them
    solved: bool
    squares: list[list[str]]  # "impossible", "possible" or "forced"


@dataclass(frozen=True)
class Hint:
    """A step, as data and as a sentence. The last hint has no move: "solved", "stuck" or "no-solution"."""

    kind: str
    move: str | None  # on the squares that it decides: "place", "mark", "take-back" or "erase"
    difficulty: str | None
    sentence: str
    decides: list[Square]
    rests_on: list[Square]
    forced: list[Square]  # the queens that a supposition forces, in order

    def __str__(self) -> str:
        return self.sentence


def _play_of(search: Search, placed: Squares, marks: Squares) -> _abi.Play:
    queens, marked = (
        [_abi.Square(*square) for square in squares_of(given, search.n, search.base)] for given in (placed, marks)
    )
    return sized(
        _abi.Play,
        base=search.base,
        queens=(_abi.Square * len(queens))(*queens),
        queen_count=len(queens),
        marks=(_abi.Square * len(marked))(*marked),
        mark_count=len(marked),
    )


def inspect(n: Size, *, placed: Squares = (), marks: Squares = (), **options: Unpack[PuzzleOptions]) -> Inspection:
    """The conflicts of a game, and what can still become of it. `placed` and `marks` are the player's. n <= 32."""
    search, conflicts = Search(n, options, PuzzleOptions), list[Fault]()
    squares, columns = (ctypes.c_uint8 * _abi.MAX_PUZZLE_N**2)(), new_columns(_abi.MAX_PUZZLE_N)
    found = sized(_abi.Inspection, squares=squares, columns=columns, report=faults_to(conflicts, search.base))
    search.run(library.nq_inspect, search.problem, _play_of(search, placed, marks), search.options, found)
    size = search.n
    return Inspection(
        conflicts=conflicts,
        completions=("none", "one", "several")[found.completions],
        completion=Board(to_list(columns, size)) if found.completions else None,
        solved=bool(found.solved),
        squares=[[_names.SQUARES[chance] for chance in squares[at : at + size]] for at in range(0, size * size, size)],
    )


def _hints(search: Search, placed: Squares, marks: Squares, only_first: bool) -> list[Hint]:
    found: list[Hint] = []

    def on_hint(pointer: Any) -> bool:
        advice = pointer.contents
        rests_on = squares_at(advice.rests_on, advice.rests_on_count, search.base)
        hint = Hint(
            kind=text_of(advice.name),
            move=_names.MOVES[advice.move] if advice.move else None,
            difficulty=_names.DIFFICULTIES[advice.difficulty] if advice.difficulty else None,
            sentence=text_of(advice.sentence),
            decides=squares_at(advice.decides, advice.decides_count, search.base),
            rests_on=rests_on,
            forced=rests_on[: advice.forced_count],
        )
        found.append(hint)
        return only_first

    play = _play_of(search, placed, marks)
    search.run(library.nq_hint, search.problem, play, search.options, callback(_abi.AdviceFn, on_hint), None)
    return found


def hint(n: Size, *, placed: Squares = (), marks: Squares = (), **options: Unpack[PuzzleOptions]) -> Hint:
    """The easiest next step, or if the player has gone wrong, the move to take back. A hint never guesses."""
    return _hints(Search(n, options, PuzzleOptions), placed, marks, only_first=True)[0]


def hints(n: Size, *, placed: Squares = (), marks: Squares = (), **options: Unpack[PuzzleOptions]) -> list[Hint]:
    """The hints from here to the end, as if the player took each."""
    return _hints(Search(n, options, PuzzleOptions), placed, marks, only_first=False)


def _scores_of(score: Any) -> tuple[int, int]:
    """The least and the most, as nq_recipe has them: 0 is no limit."""
    if not isinstance(score, tuple | list) or len(score) != 2:
        raise TypeError(f"score is the least and the most, such as (20, 40) or (60, None), not {score!r}")
    if score[1] == 0:
        raise ValueError("the most score must be at least 1, or None for no limit")
    return unsigned("the least score", score[0] or 0), unsigned("the most score", score[1] or 0)


def puzzles(n: Size, count: int, **options: Unpack[GenerateOptions]) -> list[GeneratedPuzzle]:
    """Puzzles like `generate`'s, no two alike even after a turn or a reflection. Fewer, where it finds no more."""
    search, parts = Search(n, options, GenerateOptions), list[bytes]()
    search.seed_afresh_unless_given(options)
    recipe = sized(
        _abi.Recipe,
        kind=one_of("kind", options.get("kind", "queens"), _names.KINDS),
        difficulty=one_of("difficulty", options.get("difficulty") or "any", _names.DIFFICULTIES),
        count=unsigned("count", count),
        output=ctypes.pointer(output("json", 0, parts.append)),
    )
    if (score := options.get("score")) is not None:
        recipe.least_score, recipe.most_score = _scores_of(score)
    if (smallest := options.get("smallest_region")) is not None:
        recipe.smallest_region = max(1, unsigned("smallest_region", smallest))  # to the library, 0 is the default
    if count == 0:
        return []
    if search.run(library.nq_generate, search.problem, recipe, search.options, None) == _abi.NONE:
        raise ValueError("the board has no solution, so no puzzle can be made of it")
    return [GeneratedPuzzle(**fields) for fields in json.loads(b"".join(parts))]


def generate(n: Size, **options: Unpack[GenerateOptions]) -> GeneratedPuzzle:
    """A puzzle with one solution, made by adding the `kind`: "queens", "blocked" squares or "regions".

    `difficulty` is "easy", "medium" or "hard", `score` the least and the most, and `smallest_region` a number of
    squares. A `seed` gives the same puzzle on any machine; without one, each call differs.
    """
    for puzzle in puzzles(n, 1, **options):
        return puzzle
    raise GaveUpError("no such puzzle was found; this size may have none of that kind, difficulty and score")
