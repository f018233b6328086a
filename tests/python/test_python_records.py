"""Grading a file of answers, and rating puzzles and packs."""

import dataclasses
import io
import json
import random

import pytest
from brute import brute_force, is_solution, solutions_of

import nqueens
from nqueens import _records

RECORDS = [
    {"id": "ä", "n": 4, "response": "Not [0, 1, 2, 3]. The answer is [1, 3, 0, 2]."},
    {"id": 7, "n": 4, "solution": [0, 1, 2, 3]},
    {"n": 5, "response": "I cannot say."},
    {"n": "many", "response": "[0]"},
]
TEXT = "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in RECORDS)


def grades_of(source, *arguments, **options):
    grades = []
    return grades, nqueens.grade_records(source, *arguments, visit=grades.append, **options)


def test_each_record_gets_its_verdict_and_the_summary_adds_them_up():
    grades, summary = grades_of(RECORDS)
    assert [(grade.record, grade.id, grade.verdict, bool(grade)) for grade in grades] == [
        (1, "ä", "right", True),
        (2, 7, "wrong", False),
        (3, None, "no-answer", False),
        (4, None, "error", False),
    ]
    assert (grades[1].board, grades[1].attacks, grades[1].fault) == ((0, 1, 2, 3), 6, "falling")
    assert [grade.reason is None for grade in grades] == [True, False, False, False]
    assert (summary.records, summary.right, summary.wrong, summary.no_answer, summary.errors) == (4, 1, 1, 1, 1)
    assert (summary.low, summary.high) == pytest.approx((0.0456, 0.6994), abs=1e-4)  # Wilson's, for 1 of 4
    assert {n: share.records for n, share in summary.by_n.items()} == {4: 2, 5: 1}
    assert sorted(reason.first for reason in summary.reasons) == [2, 3, 4]


def test_records_come_from_a_path_a_file_or_memory_in_chunks_of_any_size(tmp_path, monkeypatch):
    expected, path = grades_of(RECORDS), tmp_path / "answers.jsonl"
    path.write_bytes(TEXT.replace("\n", "\r\n").encode("utf-8-sig"))
    monkeypatch.setattr(_records, "_CHUNK_BYTES", 7)
    files = (io.StringIO(TEXT), io.BytesIO(TEXT.encode("utf-16")))
    for source in (path, str(path), *files, iter(RECORDS), TEXT.splitlines()):
        grades, summary = grades_of(source)
        assert grades[:3] == expected[0][:3] and summary.by_n == expected[1].by_n and summary.errors == 1


def test_verdicts_agree_with_brute_force():
    draw = random.Random(1)
    boards = [draw.choice(brute_force(6)) if draw.random() < 0.5 else draw.sample(range(6), 6) for _ in range(300)]
    grades, _ = grades_of(({"response": f"The answer is {list(board)}."} for board in boards), 6)
    assert [(grade.board, bool(grade)) for grade in grades] == [(tuple(each), is_solution(each)) for each in boards]


def test_keywords_give_what_a_record_lacks():
    records = [{"n": 8, "output": {"text": str(list(brute_force(8)[0]))}}]
    with pytest.raises(ValueError, match=r"output\.text.*fields="):
        nqueens.grade_records(records)
    fields = {"response": "output.text"}
    assert nqueens.grade_records(records, fields=fields).right == 1
    assert nqueens.grade_records(records, fields=fields, rules="torus").wrong == 1
    assert nqueens.grade_records(records, 8, fields=fields, blocked=[(0, 0)]).wrong == 1
    with pytest.raises(ValueError, match="needs n"):
        nqueens.grade_records(records, fields=fields, blocked=[(0, 0)])


def test_an_exception_of_the_visitor_or_of_the_source_arrives(tmp_path):
    with pytest.raises(ZeroDivisionError):
        nqueens.grade_records(RECORDS, visit=lambda _grade: 1 / 0)
    with pytest.raises(FileNotFoundError):
        nqueens.grade_records(tmp_path / "none.jsonl")
    with pytest.raises(TypeError, match="list of dicts"):
        nqueens.grade_records(RECORDS[0])


def test_a_rating_agrees_with_the_generator_and_with_brute_force():
    for puzzle in nqueens.puzzles(7, 3, kind="regions", score=(15, 60), smallest_region=3, seed=1):
        assert nqueens.rate(puzzle) == nqueens.Rating(7, 1, "right", puzzle.difficulty, puzzle.score)
        cells = "".join(puzzle.regions)
        assert len(solutions_of(puzzle)) == 1 and 15 <= puzzle.score <= 60 and min(map(cells.count, cells)) >= 3
    assert nqueens.rate(dataclasses.replace(puzzle, solution=range(7))).stored == "wrong"
    assert [nqueens.rate(n) for n in (3, 8)] == [nqueens.Rating(3, 0, *[None] * 3), nqueens.Rating(8, 2, *[None] * 3)]


def test_a_pack_is_rated_from_puzzles_records_or_grids():
    first, second = nqueens.puzzles(6, 2, kind="regions", seed=1)
    mirrored = {"id": "m", "n": 6, "regions": [row[::-1] for row in first.regions]}
    ratings = nqueens.rate_pack([first, second, mirrored, {"n": -1}])
    assert [(each.record, each.id, each.repeats, each.stored, each.error is None) for each in ratings] == [
        (1, None, None, "right", True),
        (2, None, None, "right", True),
        (3, "m", 1, None, True),
        (4, None, None, None, False),
    ]
    grids = io.StringIO(f"{first.to_text()}\n{second.to_text()}")
    assert [each.score for each in nqueens.rate_pack(grids)] == [first.score, second.score]


def test_a_pack_of_mixed_sizes_converts_and_reads_back():
    pack = [nqueens.generate(6, kind="regions", rules="queens", seed=1), nqueens.generate(7, kind="regions", seed=1)]
    lines = nqueens.convert_pack(pack, "jsonl")
    assert [vars(nqueens.Puzzle(**json.loads(line))) for line in lines.splitlines()] == list(map(vars, pack))
    assert json.loads(nqueens.convert_pack([{"id": "x", "n": 4}], "json"))[0]["id"] == "x"
    grids = nqueens.convert_pack(io.StringIO(lines), "grid")
    assert [each.score for each in nqueens.rate_pack(io.StringIO(grids))] == [puzzle.score for puzzle in pack]
    assert nqueens.convert_pack(pack, "svg")._repr_svg_().count('class="board"') == 2
    with pytest.raises(nqueens.TextError) as refusal:
        nqueens.convert_pack([*pack, {"n": -1}], "grid")
    assert refusal.value.line == 3
