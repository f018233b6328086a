"""Counts that are saved, verified, merged, or spread over machines."""

import ctypes
import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Self, Unpack

from . import _abi
from ._calls import Handle, Path, c_path, call, fresh_seed, int_of, sized, text_of, u128, unsigned
from ._context import Context
from ._errors import MismatchError, exception_for
from ._library import library
from ._pieces import PieceReport, count_listed, rows_of
from ._problem import Size
from ._search import CountOptions, RunOptions, Search, Task
from ._supervisor import callback


@dataclass(frozen=True)
class Tally:
    """A ledger's state and answer. The last four are None unless they were worked out and the whole count is in."""

    n: int
    shard: tuple[int, int]
    solver: str
    verifier: str | None
    pieces: int
    finished: int
    solutions: int  # of the finished pieces
    classes: int | None
    half_turn: int | None
    quarter_turn: int | None
    by_square: list[list[int]] | None


def _raise_findings(task: Task, function: Callable[..., int], before: tuple[Any, ...], *after: Any) -> None:
    """Runs a call that reports findings, and raises them."""
    findings: list[str] = []
    report = callback(_abi.FindingFn, lambda finding: findings.append(text_of(finding).rstrip()))
    if task.run(function, *before, report, None, *after) == _abi.INVALID:
        raise MismatchError("\n".join(findings) or text_of(task.message))


class Ledger:
    """The finished pieces of one count, in memory or in a checkpoint file. Use it in `with`, on one thread at a time.

    Opening goes on from the file `checkpoint`, or starts it, and locks it. `verify` adds a count by a second solver,
    `unique` the symmetry classes, and `by_square` the solutions through each square. With `cheapest`, a new whole count
    goes the way of `count`, and its pieces are no longer those of `count_pieces`.
    """

    def __init__(
        self,
        n: Size,
        checkpoint: Path | None = None,
        *,
        verify: bool = False,
        unique: bool = False,
        by_square: bool = False,
        cheapest: bool = False,
        **options: Unpack[CountOptions],
    ) -> None:
        search = Search(n, options | {"on_solver": None}, CountOptions)
        asked = (
            (verify, _abi.WITH_VERIFY),
            (unique, _abi.WITH_CLASSES),
            (by_square, _abi.WITH_BY_SQUARE),
            (cheapest, _abi.WITH_CHEAPEST_PIECES),
        )
        extras, path = sum(bit for wanted, bit in asked if wanted), None if checkpoint is None else c_path(checkpoint)
        arguments = (search.problem, search.options, extras, path)
        self._open(search, options, lambda handle: search.run(library.nq_ledger_open, *arguments, handle))

    @classmethod
    def read(
        cls,
        path: Path | None = None,
        *,
        text: str | bytes | None = None,
        context: Context | None = None,
        **options: Unpack[RunOptions],
    ) -> Self:
        """A ledger in memory with what a checkpoint holds, from its file or its `text`. The file is never written."""
        if path is None and text is None:
            raise TypeError("read needs the path or the text of a checkpoint")
        encoded = text.encode() if isinstance(text, str) else text
        record = _abi.Record(c_path(path or "text"), encoded, len(encoded or b""))
        ledger, task = cls.__new__(cls), Task(options, RunOptions, context)
        arguments = (task.context._handle, task.options, record)
        ledger._open(task, options, lambda handle: task.run(library.nq_ledger_read, *arguments, handle))
        return ledger

    @classmethod
    def merge(cls, paths: Iterable[Path], *, context: Context | None = None, **options: Unpack[RunOptions]) -> Self:
        """A ledger in memory of the whole count. Raises MismatchError unless the files hold each piece once."""
        listed = [paths] if isinstance(paths, str | bytes | os.PathLike) else list(paths)
        records = (_abi.Record * len(listed))(*(_abi.Record(c_path(path)) for path in listed))
        ledger, task = cls.__new__(cls), Task(options, RunOptions, context)
        arguments = (task.context._handle, task.options, records, len(listed))
        ledger._open(task, options, lambda handle: _raise_findings(task, library.nq_ledger_merge, arguments, handle))
        return ledger

    def _open(self, task: Task, options: Mapping[str, Any], open_into: Callable[[ctypes.c_void_p], object]) -> None:
        self._context, self._handle = task.context, Handle(library.nq_ledger_free)
        self._defaults = {name: value for name, value in options.items() if name in RunOptions.__annotations__}
        try:
            open_into(self._handle.pointer)
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        """Closes and unlocks the file."""
        self._handle.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.close()

    @property
    def _ledger(self) -> Handle:
        if not self._handle.pointer:
            raise ValueError("the ledger is closed")
        return self._handle

    def _task(self, options: RunOptions) -> Task:
        given: dict[str, Any] = self._defaults | options
        if on_solver := given.pop("on_solver", None):  # the call itself might name the verifier
            on_solver(self.tally().solver)
        task = Task(given, RunOptions, self._context)
        if self._context._generators:
            task.limit_threads_for(self.tally().solver.encode())
        return task

    def run(self, **options: Unpack[RunOptions]) -> Tally:
        """Counts the pieces that are left, and however that ends, saves those that finished."""
        task = self._task(options)
        task.run(library.nq_ledger_run, self._ledger, task.options)
        return self.tally()

    def answer(self) -> int | list[list[int]]:
        """The solutions so far; once the whole count is in, the counts by square or the classes, if asked for."""
        tally, extras = self._tally()
        if tally.by_square is not None:
            return tally.by_square
        return tally.classes if extras & _abi.WITH_CLASSES and tally.classes is not None else tally.solutions

    def tally(self) -> Tally:
        """Raises MismatchError if the parts contradict each other, as when the two solvers disagree."""
        return self._tally()[0]

    def _tally(self) -> tuple[Tally, int]:
        tally, task = sized(_abi.Tally), Task({}, RunOptions, self._context)
        status = task.run(library.nq_ledger_tally, self._ledger, tally)
        if status == _abi.INVALID:
            raise exception_for(status, task.message)
        has_classes = status == _abi.OK and tally.shards == 1 and tally.has_classes
        return Tally(
            n=tally.n,
            shard=(tally.shard, tally.shards),
            solver=tally.solver.decode(),
            verifier=tally.verifier.decode() or None,
            pieces=tally.pieces,
            finished=tally.finished,
            solutions=int_of(tally.solutions),
            classes=int_of(tally.classes) if has_classes else None,
            half_turn=int_of(tally.half_turn) if has_classes else None,
            quarter_turn=int_of(tally.quarter_turn) if has_classes else None,
            by_square=rows_of(tally.by_square, tally.n) if tally.by_square else None,
        ), tally.with_

    def recheck(self, pieces: int, **options: Unpack[RunOptions]) -> None:
        """Counts that many finished pieces again, drawn by `seed` or a fresh one. MismatchError if any differs."""
        task = self._task(options)
        if (self._defaults | options).get("seed") is None:
            task.options.seed = fresh_seed()
        _raise_findings(task, library.nq_ledger_recheck, (self._ledger, task.options, unsigned("pieces", pieces, 64)))

    def header(self) -> str:
        """What another machine passes to `read` as `text`, to count pieces of this ledger."""
        return text_of(library.nq_ledger_header(self._ledger))

    def left(self) -> list[int]:
        """The unfinished pieces, in order."""
        capacity, written = 1024, ctypes.c_size_t()
        while True:
            pieces = (ctypes.c_uint64 * capacity)()
            if call(library.nq_ledger_left, self._ledger, pieces, capacity, written) == _abi.OK:
                return list(pieces[: written.value])
            capacity *= 32

    def count(
        self, pieces: Iterable[int], report: PieceReport | None = None, **options: Unpack[RunOptions]
    ) -> dict[int, int]:
        """Like `count_pieces`, for this ledger's pieces. Nothing is recorded."""
        return count_listed(self._task(options), library.nq_ledger_count, self._ledger, pieces, report)

    def add(self, piece: int, count: int) -> None:
        """Records an unfinished piece, which reaches the file with the next `save`."""
        call(library.nq_ledger_add, self._ledger, unsigned("piece", piece, 64), u128("count", count))

    def save(self, *, sync: bool = False) -> None:
        """Writes what was added. Every 3 seconds, or at once with `sync`, it also waits for the disk."""
        call(library.nq_ledger_save, self._ledger, bool(sync))
