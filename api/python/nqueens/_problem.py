"""Turns a size or a puzzle, with the keywords that restrict it, into an nq_problem."""

import ctypes
import json
import string
from collections.abc import Callable, Iterable, Mapping
from dataclasses import InitVar, dataclass, field
from typing import Any, TypeAlias, TypedDict

from . import _abi, _names
from ._board import Board
from ._calls import Handle, base_of, call, one_of, reading_base, require_known, sized, unsigned
from ._context import Context, bundled
from ._errors import exception_for
from ._library import library
from ._refusals import explained
from ._shapes import Square, Squares, items_of, squares_of
from ._supervisor import Supervisor
from ._text import Svg, output

Regions: TypeAlias = str | Iterable[Iterable[object]]
_NOTES = ("solution", "difficulty", "score")
_LETTERS = string.ascii_uppercase + string.ascii_lowercase


class Restrictions(TypedDict, total=False):
    """The keywords that make an empty board a puzzle. They add to those of a Puzzle."""

    queens: Squares
    blocked: Squares
    rules: str | None
    regions: Regions | None
    base: int | None


@dataclass(frozen=True, eq=False)
class Puzzle:
    """A board with its restrictions, counted from 0. Whatever takes n takes a Puzzle too.

    `Puzzle(**json.loads(line))` reads a line of `to_text("jsonl")`. `solution`, `difficulty` and `score` are notes:
    no search reads them, and puzzles that differ only in them are equal. With `base=1` the arguments count from 1.
    """

    n: int
    queens: list[Square] = field(default_factory=list)
    blocked: list[Square] = field(default_factory=list)
    rules: str | None = None
    regions: list[str] | None = None
    solution: Board | None = field(default=None, kw_only=True, repr=False)
    difficulty: str | None = field(default=None, kw_only=True, repr=False)
    score: int | None = field(default=None, kw_only=True, repr=False)
    base: InitVar[int] = field(default=0, kw_only=True)

    def __post_init__(self, base: int) -> None:
        for name in ("queens", "blocked"):  # JSON has lists for pairs, and an iterator would serve only once
            object.__setattr__(self, name, squares_of(getattr(self, name), self.n, base_of(base)))
        if self.solution is not None:
            object.__setattr__(self, "solution", Board.of(self.solution, base=base))

    def _key(self) -> tuple[object, ...]:
        rules = self.rules or ("queens" if self.regions is None else "touch")
        return self.n, sorted(self.queens), sorted(self.blocked), rules, self.regions

    def __eq__(self, other: object) -> bool:
        return self._key() == other._key() if isinstance(other, Puzzle) else NotImplemented

    def to_text(self, format: str = "grid") -> str:
        """As "grid", "outlined", "checkered", "json", "jsonl" or "svg". Only the JSON holds the notes too."""
        parts: list[bytes] = []
        Supervisor().run(library.nq_problem_write, Problem(self), output(format, 0, parts.append))
        text = b"".join(parts).decode()
        notes = {name: note for name in _NOTES if (note := getattr(self, name)) is not None}
        if not notes or format not in ("json", "jsonl"):
            return text
        written = json.loads(text)
        noted = written | notes if format == "jsonl" else [written[0] | notes]
        return json.dumps(noted, separators=(",", ":")) + "\n"

    def svg(self) -> Svg:
        return Svg(self.to_text("svg"))

    def _repr_svg_(self) -> str | None:
        return self.svg() if self.n <= _names.LARGEST_PICTURE else None


Size: TypeAlias = int | Puzzle


def size_of(board: Size) -> int:
    return unsigned("n", board.n if isinstance(board, Puzzle) else board)


def require_size(what: str, size: int, n: Size | None) -> None:
    if n is not None and size != size_of(n):
        raise ValueError(f"{what} is {size} by {size}, but n is {size_of(n)}")


def _cells_of(row: Any) -> list[Any]:
    if not isinstance(row, str):
        return items_of(row)
    words = row.replace(",", " ").split()
    return words if len(words) > 1 else list(row.strip())


def _read_regions(text: str, n: int, base: int | None) -> dict[str, Any]:
    """A map in any form that `--regions` takes, with any rules and squares beside it."""
    encoded, boards = text.encode(errors="replace"), Handle(library.nq_boards_free)
    reading = sized(_abi.Reading, n=n, base=reading_base(base), name=b"regions", flags=_abi.READ_REGIONS)
    arguments = (encoded, len(encoded), reading, boards.pointer)
    explained(reading, lambda: call(library.nq_boards_read, *arguments), advise=False)
    return fields_in(boards, 0)


def _labels_of(regions: Iterable[Iterable[object]], n: int) -> list[int]:
    """Letters and numbers keep their names, by which hints call them. Other labels become letters."""
    rows = [_cells_of(row) for row in items_of(regions)]
    if len(rows) != n:
        raise ValueError(f"the regions have {len(rows)} rows, but n is {n}")
    for index, row in enumerate(rows):
        if len(row) != n:
            raise ValueError(f"row {index} of the regions has {len(row)} squares, but n is {n}")
    cells = [cell for row in rows for cell in row]
    names = [str(label) for label in dict.fromkeys(cells)]
    if all(len(name) == 1 and name in _LETTERS for name in names):
        codes = list(map(ord, names))
    else:
        codes = [int(name) for name in names if name.isdecimal() and len(name) < 10]
    if len(set(codes)) < len(names):
        codes = [ord(_LETTERS[index]) if index < len(_LETTERS) else 256 + index for index in range(len(names))]
    return list(map(dict(zip(dict.fromkeys(cells), codes, strict=True)).__getitem__, cells))


class Problem(Handle):
    """An nq_problem. `given` holds the keywords of Restrictions, and may hold others."""

    def __init__(self, board: Size, given: Mapping[str, Any] = {}, context: Context | None = None) -> None:
        super().__init__(library.nq_problem_free)
        self.n, self.base = size_of(board), base_of(given["base"]) if "base" in given else 0
        self._rules: str | None = None  # those that were named
        context_pointer, error = (context or bundled())._handle.pointer, _abi.Error()
        if status := library.nq_problem_new(context_pointer, self.n, ctypes.byref(self.pointer), ctypes.byref(error)):
            raise exception_for(status, error.message)
        if isinstance(board, Puzzle):
            self._restrict(vars(board), 0)
        self._restrict(given, self.base)

    @classmethod
    def of(cls, board: Size, restrictions: Restrictions) -> "Problem":
        require_known(restrictions, Restrictions)
        return cls(board, restrictions)

    def _restrict(self, given: Mapping[str, Any], base: int) -> None:
        if "queens" in given:
            self._add(library.nq_problem_add_queen, squares_of(given["queens"], self.n, base))
        if "blocked" in given:
            self._add(library.nq_problem_block, squares_of(given["blocked"], self.n, base))
        if given.get("rules") is not None:
            self._rules = given["rules"]
            call(library.nq_problem_set_rules, self, one_of("rules", given["rules"], _names.RULES))
        if isinstance(given.get("regions"), str):
            self.obey(_read_regions(given["regions"], self.n, given.get("base")))
        elif given.get("regions") is not None:
            labels = _labels_of(given["regions"], self.n)
            call(library.nq_problem_set_regions, self, (ctypes.c_uint32 * len(labels))(*labels))

    def obey(self, stated: Mapping[str, Any]) -> None:
        """Adds what a text states, as `fields_in` gives it."""
        rules = stated["rules"] if stated["states_rules"] else None
        if rules and self._rules not in (None, rules):
            raise ValueError(f"the text has the rules {rules!r}, but the rules {self._rules!r} were given")
        self._restrict({**stated, "rules": rules}, 0)

    def _add(self, add: Callable[..., int], squares: list[Square]) -> None:
        for row, column in squares:
            if status := add(self.pointer, row, column, None):
                raise exception_for(status)


def squares_at(squares: Any, count: int, base: int = 0) -> list[Square]:
    return [(square.row + base, square.column + base) for square in squares[:count]] if count else []


def fields_of(problem: Handle) -> dict[str, Any]:
    """What a Puzzle would hold of it."""
    n, count, labels = library.nq_problem_size(problem), ctypes.c_size_t(), library.nq_problem_regions(problem)
    return {
        "n": n,
        "queens": squares_at(library.nq_problem_queens(problem, count), count.value),
        "blocked": squares_at(library.nq_problem_blocked(problem, count), count.value),
        "rules": _names.RULES[library.nq_problem_rules(problem)],
        "regions": ["".join(_LETTERS[label] for label in labels[at : at + n]) for at in range(0, n * n, n)]
        if labels
        else None,
    }


def fields_in(boards: Handle, index: int) -> dict[str, Any]:
    """What a Position would hold of one board of a text."""
    problem = Handle(library.nq_problem_free)
    call(library.nq_boards_problem, boards, index, bundled()._handle, problem.pointer)
    line, states_rules = library.nq_boards_line(boards, index), bool(library.nq_boards_has_rules(boards, index))
    return fields_of(problem) | {"line": line, "states_rules": states_rules}
