"""rate, and the options of generate that use its score."""

import json
from collections import Counter
from xml.etree import ElementTree

import pytest
from test_grade import as_lines

SOUND = {"n": 4, "queens": [[0, 1]]}
MIRRORED = {"n": 4, "queens": [[0, 2]]}


def rated(nqueens, text, status=0):
    done = nqueens("rate", "-", "--format", "jsonl", stdin=text, status=status)
    return [json.loads(line) for line in done.stdout.splitlines()]


def pack(nqueens, *options):
    return nqueens("generate", 8, "--kind", "regions", "--seed", 1, "--limit", 12, *options).stdout


def test_each_fault_of_a_pack_has_its_line(nqueens):
    text = as_lines(SOUND, {"n": 8, "id": "open"}, {"n": 3}, MIRRORED, "{oops", {"n": 1})
    sound, several, none, repeat, broken, last = rated(nqueens, text, status=2)
    assert sound == {"record": 1, "solutions": 1, "difficulty": "easy", "score": sound["score"], "repeats": None}
    assert several == {"record": 2, "id": "open", "solutions": 2, "difficulty": None, "score": None, "repeats": None}
    assert (none["solutions"], repeat["repeats"], repeat["score"]) == (0, 1, sound["score"])
    assert broken["error"] and last["record"] == 6
    lines = nqueens("rate", "-", stdin=text, status=2).stdout.splitlines()
    assert lines[1:3] == ['puzzle 2 (id "open"): several solutions', "puzzle 3: no solution"]
    assert lines[3].endswith("; repeats puzzle 1")
    assert lines[7] == "6 puzzles: 3 with one solution, 1 with several, 1 with none; 1 repeat; 1 error"


@pytest.mark.parametrize(
    ("records", "status"),
    [
        ([SOUND | {"solution": [1, 3, 0, 2]}], 0),
        ([SOUND | {"solution": [2, 0, 3, 1]}], 1),
        ([SOUND, MIRRORED], 1),
        ([SOUND, {"n": 5}], 1),
        ([{"n": 2}], 1),
        ([], 2),
    ],
)
def test_only_a_sound_pack_passes(nqueens, records, status):
    nqueens("rate", "-", stdin=as_lines(*records), status=status)


def test_a_generated_pack_is_sound_in_every_format(nqueens):
    records = [json.loads(line) for line in pack(nqueens, "--format", "jsonl").splitlines()]
    for form in ("grid", "json", "jsonl"):
        ratings = rated(nqueens, pack(nqueens, "--format", form))
        assert [(r["difficulty"], r["score"]) for r in ratings] == [(r["difficulty"], r["score"]) for r in records]
    spread = [line.split() for line in nqueens("rate", "-", stdin=pack(nqueens)).stdout.splitlines()[-3:]]
    assert Counter({row[0]: int(row[1]) for row in spread}) == Counter(record["difficulty"] for record in records)


def test_show_draws_a_pack(nqueens):
    for form in ("grid", "jsonl"):
        sheet = nqueens("show", "-", "--format", "svg", stdin=pack(nqueens, "--format", form)).stdout
        assert sum(element.get("class") == "board" for element in ElementTree.fromstring(sheet).iter()) == 12


@pytest.mark.parametrize("kind", ["queens", "blocked", "regions"])
def test_show_converts_a_pack_of_mixed_sizes_and_rules(nqueens, kind):
    boards = ["5", "7 --rules torus", "6", "8 --rules touch", "8 --rules queens", "1"]
    job = ["--kind", kind, "--seed", 1, "--format", "jsonl"]
    records = [json.loads(nqueens("generate", *board.split(), *job).stdout) for board in boards]
    records = [{"id": [number], **record, "Made by": {"name": "é"}} for number, record in enumerate(records)]

    def shown(text, form):
        return nqueens("show", "-", "--format", form, stdin=text).stdout

    for text in (as_lines(*records), json.dumps(records, indent=2), json.dumps({"levels": records})):
        assert json.loads(shown(text, "json")) == records
    assert json.loads(shown(as_lines(*records[:1]), "jsonl")) == records[0]
    stated = [
        {key: r[key] for key in ("n", "rules", "base", "queens", "blocked", "regions") if key in r} for r in records
    ]
    assert json.loads(shown(shown(as_lines(*records[:-1]), "grid"), "json")) == stated[:-1]
    sheet = ElementTree.fromstring(shown(as_lines(*records), "svg"))
    assert sum(element.get("class") == "board" for element in sheet.iter()) == len(records)
    assert "{difficulty}, score {score}".format(**records[0]) in "".join(sheet.itertext())


def test_show_names_the_broken_record_of_a_pack_and_writes_nothing(nqueens):
    text = as_lines(SOUND, {"n": 5}, {"n": 6, "rules": "chess"})
    done = nqueens("show", "-", "--format", "jsonl", stdin=text, status=2)
    assert done.stdout == "" and ":3:" in done.stderr and "chess" in done.stderr


def test_generate_keeps_to_the_score_and_the_smallest_region(nqueens):
    text = pack(nqueens, "--score", "25..40", "--smallest-region", 3, "--format", "jsonl")
    assert all(25 <= rating["score"] <= 40 for rating in rated(nqueens, text))
    sizes = [Counter("".join(json.loads(line)["regions"])).values() for line in text.splitlines()]
    assert len(sizes) == 12 and min(map(min, sizes)) >= 3


def test_a_range_of_scores_may_lack_an_end(nqueens):
    assert pack(nqueens, "--score", "50..") == pack(nqueens, "--score", "50..9999") != pack(nqueens)
    assert pack(nqueens, "--score", "..30") == pack(nqueens, "--score", "0..30") != pack(nqueens)
    for scores in ("9..3", "..0", "30"):
        assert "A..B" in nqueens("generate", 8, "--score", scores, status=2).stderr


def test_a_slip_in_a_map_is_blamed_on_that_map(nqueens):
    good = "ABBBCD\nABBBCD\nBBBBBD\nBEDDDD\nFEFDDD\nFFFDDD\n"
    bad = "a" + good[1:]
    assert "too many regions" in nqueens("rate", "-", stdin=bad, status=2).stderr
    assert "standard input:2: " in nqueens("rate", "-", stdin=bad + "\n" + good, status=2).stderr
