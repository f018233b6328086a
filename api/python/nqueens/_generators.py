"""Makes a solver of a Python generator."""

import ctypes
import operator
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, TypeAlias

from . import _abi
from ._errors import PluginError
from ._supervisor import callback_recoveries, current

_EachFn = ctypes.CFUNCTYPE(ctypes.c_int32, ctypes.POINTER(_abi.Job))


class Allowed(int):
    """The columns that a row may use, as a mask (bit c is column c) that also supports iteration, `in` and `len`."""

    __slots__ = ()

    def __iter__(self) -> Iterator[int]:
        return (column for column in range(self.bit_length()) if self >> column & 1)

    def __contains__(self, column: int) -> bool:
        return column >= 0 and bool(self >> column & 1)

    def __len__(self) -> int:
        return self.bit_count()


Generator: TypeAlias = Callable[[int, Sequence[Allowed]], Iterable[Iterable[int] | None]]


def _violation(columns: list[int], allowed: Sequence[Allowed], before: list[int]) -> str | None:
    """Why this cannot be the next solution. The library mirrors and splits boards, so it would count wrongly."""
    n = len(allowed)
    if len(columns) != n:
        return f"which has {len(columns)} columns, not {n}"
    for row, column in enumerate(columns):
        if column not in allowed[row]:
            return f"but column {column} is not in allowed[{row}]"
    lines = (columns, map(operator.add, columns, range(n)), map(operator.sub, columns, range(n)))
    if any(len(set(line)) < n for line in lines):
        return "in which queens attack each other"
    return f"after {before}; solutions must come once each, in lexicographic order" if columns <= before else None


def _list_solutions(name: str, generator: Generator, pointer: Any) -> None:
    job = pointer.contents
    allowed = tuple(map(Allowed, job.allowed[: job.n]))
    before: list[int] = []
    for board in generator(job.n, allowed):
        if board is None:
            if job.poll(pointer):
                return
            continue
        columns = list(map(operator.index, board))
        if violation := _violation(columns, allowed, before):
            raise PluginError(f'solver "{name}" yielded {columns}, {violation}')
        if job.emit(pointer, (ctypes.c_uint32 * job.n)(*columns), 1):
            return
        before = columns


def _fail(job: Any, message: str) -> int:
    return int(job.contents.fail(job, _abi.ERROR_PLUGIN, message.encode(errors="replace")))


def each_of(name: str, generator: Generator) -> Any:
    """The `each` of an nq_solver."""

    def each(job: Any) -> int:
        try:
            _list_solutions(name, generator, job)
            return _abi.OK
        except BaseException as failure:
            status = _fail(job, repr(failure))
            if supervisor := current.get():  # on a worker thread, only the text reaches the caller
                supervisor.fail(failure)
            return status

    # A job that never ran must not pass for one without solutions, least of all in a checkpoint.
    callback_recoveries[each.__code__] = lambda arguments: _fail(arguments["job"], "interrupted")
    return _EachFn(each)
