"""Grading a whole file of answers."""

import contextlib
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple, Unpack

from . import _abi, _names
from ._board import Board
from ._calls import Handle, call, sized, text_of
from ._library import library
from ._problem import Size, squares_at
from ._records import Layout, RecordOptions, Records, chunks_of, id_of
from ._search import Task
from ._shapes import Square
from ._supervisor import callback


@dataclass(frozen=True)
class RecordGrade:
    """The verdict on one record: "right", "wrong", "no-answer" or "error". True only for "right"."""

    record: int  # from 1
    line: int
    id: Any
    verdict: str
    reason: str | None  # the first fault, in words
    fault: str | None  # its kind, as in Fault
    n: int | None
    board: Board | None  # what was read, if it has one queen in each row
    queens: list[Square]  # what was read, whatever it has
    attacks: int

    def __bool__(self) -> bool:
        return self.verdict == "right"


@dataclass(frozen=True)
class Share:
    """The verdicts on some records. `low` and `high` are the 95% interval of `right / records`."""

    records: int
    right: int
    wrong: int
    no_answer: int
    errors: int
    low: float
    high: float


class Reason(NamedTuple):
    """One kind of reason, the number of records whose first fault it is, and the first of them."""

    text: str
    records: int
    first: int


@dataclass(frozen=True)
class Summary(Share):
    """The verdicts on all records, on those of each size, and the reasons, commonest first."""

    by_n: dict[int, Share]
    reasons: list[Reason]


def _grade_of(grade: _abi.Grade, base: int) -> RecordGrade:
    return RecordGrade(
        record=grade.record,
        line=grade.line,
        id=id_of(grade.id),
        verdict=_names.GRADES[grade.verdict],
        reason=text_of(grade.reason) or None,
        fault=_names.FAULTS[grade.fault] or None,
        n=grade.n or None,
        board=Board(grade.columns[: grade.n]) if grade.columns else None,
        queens=squares_at(grade.queens, grade.queen_count, base),
        attacks=grade.attacks,
    )


def _share_of(share: _abi.Share) -> Share:
    right, wrong, no_answer, errors = share.verdicts
    return Share(share.records, right, wrong, no_answer, errors, share.low, share.high)


def _summary_of(summary: _abi.Summary) -> Summary:
    if summary.keys is not None:
        raise ValueError(
            f'no record has a "response" or a "solution"; the keys are: {text_of(summary.keys) or "none"}. '
            'Say which holds the answer with fields={"response": KEY}'
        )
    reasons = summary.reasons[: summary.reason_count]
    return Summary(
        **vars(_share_of(summary.total.contents)),
        by_n={share.n: _share_of(share) for share in summary.by_n[: summary.by_n_count]},
        reasons=[Reason(text_of(reason.text), reason.records, reason.first) for reason in reasons],
    )


def grade_records(
    source: Records,
    n: Size | None = None,
    *,
    visit: Callable[[RecordGrade], object] | None = None,
    **options: Unpack[RecordOptions],
) -> Summary:
    """Grades each record of a path, an open file, or an iterable of dicts, as `nqueens grade` does.

    A record is a puzzle's JSON object with a "response" or a "solution". `fields` finds keys elsewhere, as in
    {"response": "output.text"}. `visit` gets each verdict in order. Memory does not grow with the number of records.
    """
    done, progress = 0.0, options.get("progress")
    task = Task({**options, "progress": progress and (lambda _of_this_chunk: progress(done))}, RecordOptions)
    layout, grader = Layout(task, source, n, options), Handle(library.nq_grader_free)
    call(library.nq_grader_new, layout.records, grader.pointer)

    def on_grade(pointer: Any) -> None:
        assert visit is not None
        visit(_grade_of(pointer.contents, layout.records.base))

    task.runs_user_code |= visit is not None
    report, summary = _abi.GradeFn() if visit is None else callback(_abi.GradeFn, on_grade), sized(_abi.Summary)
    with contextlib.closing(chunks_of(source)) as chunks:
        for chunk, part in chunks:
            task.run(library.nq_grader_feed, grader, chunk, len(chunk), task.options, report, None)
            done = part
    task.run(library.nq_grader_finish, grader, task.options, report, None, summary)
    return _summary_of(summary)
