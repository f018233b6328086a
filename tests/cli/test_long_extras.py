"""Checkpoints of format version 2: verified counts, classes, counts by square, and other rules."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest
import records
from oracle import CLASSES, parse_columns, solutions
from records import SOLUTIONS

GOLDEN = Path(__file__).parents[1] / "data" / "golden"


def by_square(n):
    boards = solutions(n)
    rows = [[sum(board[row] == column for board in boards) for column in range(n)] for row in range(n)]
    return "".join(" ".join(map(str, row)) + "\n" for row in rows)


ANSWERS = {
    "--verify": "92\n",
    "--unique": "12\n",
    "--verify --unique": "12\n",
    "--by-square": by_square(8),
    "--verify --by-square": by_square(8),
    "--rules touch": "5242\n",
}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "count.ckpt"


@pytest.mark.parametrize("options", ANSWERS)
def test_a_count_resumes_and_its_shards_merge_to_the_same_answer(nqueens, tmp_path, path, options):
    command = ["count", 8, *options.split()]
    assert nqueens(*command, "--checkpoint", path).stdout == ANSWERS[options]
    header, pieces = records.read(path)
    assert header[0] == "nqueens-checkpoint 2"
    path.write_bytes(records.sealed(header, pieces[::2]))
    assert nqueens(*command, "--checkpoint", path).stdout == ANSWERS[options]
    assert sorted(records.read(path)[1]) == sorted(pieces)

    shards = [tmp_path / f"{shard}.ckpt" for shard in (1, 2)]
    for shard, file in enumerate(shards, 1):
        nqueens(*command, "--shard", f"{shard}/2", "--checkpoint", file)
    assert nqueens("merge", *shards, "--recheck", 1000).stdout == ANSWERS[options]


def test_a_verified_count_survives_a_kill(nqueens, path):
    command = ["count", 14, "--solver", "flags", "--verify", "--unique", "--checkpoint", path]
    with subprocess.Popen(nqueens.command(*command)) as process:
        records.wait_for_pieces(path, 20, process)
        process.kill()
    result = json.loads(nqueens(*command, "--format", "json").stdout)
    assert (result["total"], result["count"]) == (str(SOLUTIONS[14]), str(CLASSES[13]))


def test_a_wrong_piece_under_a_right_checksum_gives_no_answer(nqueens, path):
    command = ["count", 8, "--verify", "--checkpoint", path]
    nqueens(*command)
    header, [(piece, count), *rest] = records.read(path)
    path.write_bytes(records.sealed(header, [(piece, count + 8), *rest]))
    for done in (nqueens(*command, status=1), nqueens("merge", path, status=1)):
        assert done.stdout == ""
        assert "DISAGREE" in done.stderr


def test_a_checkpoint_is_not_resumed_for_another_question(nqueens, path):
    nqueens("count", 8, "--unique", "--checkpoint", path)
    for options, cause in (([], "not a plain count"), (["--rules", "touch"], "not the rules touch")):
        assert cause in nqueens("count", 8, *options, "--checkpoint", path, status=2).stderr


@pytest.mark.parametrize(
    ("name", "options", "answer"),
    [
        ("v2/classes-13", "13 --verify --unique", [[9233]]),
        ("v2/by-square-8", "8 --by-square", parse_columns(by_square(8))),
        ("v2/torus-13", "13 --rules torus --verify", [[4524]]),
        ("v2/super-13", "13 --rules super --verify", [[1876]]),
        ("v2/touch-8", "8 --rules touch --verify", [[5242]]),
        ("v3/exclusion-14", "14 --block 3,3 --block 5,9", [[319737]]),
        ("v3/super-classes-13", "13 --rules super --unique", [[239]]),
        ("v3/torus-classes-13", "13 --rules torus --unique", [[572]]),
        ("v3/touch-classes-9", "9 --rules touch --unique", [[6034]]),
    ],
)
def test_stored_files_resume_and_recheck(nqueens, path, name, options, answer):
    shutil.copyfile(GOLDEN / f"{name}.ckpt", path)
    assert parse_columns(nqueens("count", *options.split(), "--checkpoint", path).stdout) == answer
    assert parse_columns(nqueens("merge", path, "--recheck", 10**6).stdout) == answer


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("33 --unique", "n up to 32, not 33\n"),
        ("33 --verify", "n up to 32, not 33\n"),
        ("300 --by-square --format svg", "n up to 256, not 300; use another format\n"),
    ],
)
def test_what_cannot_be_answered_is_refused_before_any_work(nqueens, arguments, message):
    assert nqueens("count", *arguments.split(), "--timeout", 20, status=2).stderr.endswith(message)
