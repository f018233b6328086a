"""The user's records, from a file or from memory, on their way to the grader or the rater."""

import ctypes
import json
import os
from collections.abc import Generator, Iterable, Iterator, Mapping, Sized
from typing import IO, Any, TypeAlias

from . import _abi, _names
from ._calls import Path, base_of, c_path, c_string, one_of, sized
from ._problem import Problem, Puzzle, Size
from ._reading import TextOptions, encoded, new_reading
from ._search import PuzzleOptions, Task

Records: TypeAlias = Path | IO[str] | IO[bytes] | Iterable[Mapping[str, Any] | Puzzle | str]
_CHUNK_BYTES = 4 << 20  # enough to keep all threads busy


class RecordOptions(PuzzleOptions, TextOptions, total=False):
    """The keywords of the calls that take records. The restrictions give what a record lacks."""

    fields: Mapping[str, str] | None
    threads: int | None


def _plain(value: Any) -> Any:
    """What JSON holds of a NumPy value, or of other data of the user's, such as a date."""
    return value.tolist() if hasattr(value, "tolist") else dict(value) if isinstance(value, Mapping) else str(value)


def _line_of(record: Mapping[str, Any] | Puzzle | str) -> bytes:
    if isinstance(record, Puzzle):
        record = record.to_text("jsonl")
    line = encoded(record if isinstance(record, str | bytes) else json.dumps(record, default=_plain))
    return line if line.endswith(b"\n") else line + b"\n"


def _chunks_of_file(file: IO[Any], size: int = 0) -> Iterator[tuple[bytes, float]]:
    taken = 0
    while chunk := encoded(file.read(_CHUNK_BYTES)):
        taken += len(chunk)
        yield chunk, min(taken / size, 1.0) if size else 0.0


def chunks_of(source: Any) -> Generator[tuple[bytes, float], None, None]:
    """The records as text, each chunk with the part of the whole that it completes, or 0 if that is unknown."""
    if isinstance(source, str | bytes | os.PathLike):
        with open(source, "rb") as file:
            yield from _chunks_of_file(file, os.fstat(file.fileno()).st_size)
    elif hasattr(source, "read"):
        yield from _chunks_of_file(source)
    elif isinstance(source, Mapping | Puzzle) or not isinstance(source, Iterable):
        raise TypeError(f"records are a path, an open file or a list of dicts, not a {type(source).__name__}")
    else:
        chunk = bytearray()
        for taken, record in enumerate(source, 1):
            chunk += _line_of(record)
            if len(chunk) >= _CHUNK_BYTES:
                yield bytes(chunk), taken / len(source) if isinstance(source, Sized) else 0.0
                chunk.clear()
        yield bytes(chunk), 1.0


class Layout:
    """An nq_records, with all that it points to."""

    def __init__(self, task: Task, source: Records, n: Size | None, given: Mapping[str, Any]) -> None:
        name = c_path(source) if isinstance(source, str | bytes | os.PathLike) else "records"
        fields = [c_string("fields", f"{key}={path}") for key, path in dict(given.get("fields") or {}).items()]
        self.reading = new_reading(task, name, None, given)
        self.records = sized(
            _abi.Records,
            base=base_of(given.get("base")),
            reading=ctypes.pointer(self.reading),
            fields=(ctypes.c_char_p * len(fields))(*fields),
            field_count=len(fields),
        )
        if n is not None:
            self._defaults = Problem(n, given)
            self.records.defaults = self._defaults.pointer
            return
        for keyword in ("queens", "blocked", "regions"):
            if given.get(keyword) is not None:
                raise ValueError(f"{keyword} for all records needs n")
        if given.get("rules") is not None:
            self.records.rules = _names.RULES[one_of("rules", given["rules"], _names.RULES)].encode()


def id_of(text: bytes | None) -> Any:
    return None if text is None else json.loads(text)
