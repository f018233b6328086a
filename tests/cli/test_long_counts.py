"""Checkpoints, shards and merge: nothing is lost, and no total is wrong."""

import json
import random
import resource
import shutil
import signal
import subprocess
import time
from pathlib import Path

import pytest
import records
from records import SOLUTIONS

GOLDEN = sorted((Path(__file__).parents[1] / "data" / "golden").glob("*.ckpt"))
QUICK = ("count", 12, "--solver", "bitmask")
SLOW = ("count", 15, "--solver", "bitmask")
ENDLESS = ("count", 18, "--solver", "bitmask", "--threads", 1)
CSES_BLOCKS = ("--block", "5,6", "--block", "2,2", "--block", "6,3", "--block", "5,5")  # 65 solutions at n = 8


@pytest.fixture
def path(tmp_path):
    return tmp_path / "count.ckpt"


@pytest.fixture
def finished(nqueens, path):
    assert nqueens(*QUICK, "--checkpoint", path).stdout == "14200\n"
    return path


@pytest.fixture
def shards(nqueens, tmp_path):
    paths = [tmp_path / f"{shard}.ckpt" for shard in (1, 2, 3)]
    for shard, path in enumerate(paths, 1):
        nqueens(*QUICK, "--shard", f"{shard}/3", "--checkpoint", path, "--threads", shard)
    return paths


@pytest.fixture
def start(nqueens):
    processes = []

    def start_program(*arguments):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        processes.append(subprocess.Popen(nqueens.command(*arguments), text=True, **pipes))
        return processes[-1]

    yield start_program
    for process in processes:
        process.kill()
        process.communicate()


def refusal(nqueens, path, *arguments):
    """The message of a count that must print nothing and leave the file as it is."""
    before = path.read_bytes()
    done = nqueens(*arguments, "--checkpoint", path, status=2)
    assert done.stdout == ""
    assert path.read_bytes() == before
    return done.stderr


def no_total(nqueens, *arguments, status=1):
    done = nqueens("merge", *arguments, status=status)
    assert done.stdout == ""
    return done.stderr


@pytest.mark.parametrize("n", [1, 2, 4, 8, 13])
def test_a_checkpoint_holds_each_piece_once_in_the_documented_format(nqueens, path, n):
    assert nqueens("count", n, "--checkpoint", path).stdout == f"{SOLUTIONS[n]}\n"
    records.assert_whole(path, SOLUTIONS[n])
    assert nqueens("merge", path, "--recheck", 5).stdout == f"{SOLUTIONS[n]}\n"


def test_a_finished_file_is_answered_without_its_solver(nqueens, path):
    header = ["nqueens-checkpoint 1", "n 29", "solver gone", "scheme 7", "pieces 2", "shard 1/1"]
    path.write_bytes(records.sealed([*header, records.LAST_HEADER_LINE], [(1, 2**64 - 1), (0, 2**70)]))
    assert int(nqueens("count", 29, "--checkpoint", path).stdout) == 2**70 + 2**64 - 1
    assert json.loads(nqueens("merge", path, "--format", "json").stdout)["count"] == str(2**70 + 2**64 - 1)


def test_restrictions_are_stored_and_their_order_does_not_matter(nqueens, path):
    assert nqueens("count", 8, *CSES_BLOCKS, "--checkpoint", path).stdout == "65\n"
    assert nqueens("count", 8, "--block", "6,3", *CSES_BLOCKS, "--checkpoint", path).stdout == "65\n"
    assert nqueens("merge", path, "--recheck", 1000).stdout == "65\n"
    assert "other blocked squares" in refusal(nqueens, path, "count", 8)


def test_queens_that_attack_each_other_count_as_zero(nqueens, path):
    assert nqueens("count", 8, "--queen", "0,0", "--queen", "1,1", "--checkpoint", path).stdout == "0\n"
    assert nqueens("merge", path, "--recheck", 3).stdout == "0\n"


def test_auto_resumes_with_the_solver_that_the_file_names(nqueens, path):
    nqueens("count", 12, "--solver", "flags", "--checkpoint", path)
    header, pieces = records.read(path)
    path.write_bytes(records.sealed(header, pieces[::2]))
    answer = json.loads(nqueens("count", 12, "--checkpoint", path, "--format", "json").stdout)
    assert (answer["solver"], answer["count"]) == ("flags", "14200")


def test_a_count_killed_again_and_again_gives_the_published_number(nqueens, start, path):
    chance = random.Random(5)
    kills = 0
    for _ in range(12):
        before = records.pieces_in(path)
        process = start(*SLOW, "--checkpoint", path, "--threads", chance.randint(1, 3))
        if chance.random() < 0.7:
            records.wait_for_pieces(path, before + 1, process)
        time.sleep(chance.uniform(0, 0.01))
        process.kill()
        kills += process.wait() == -signal.SIGKILL
        assert records.pieces_in(path) >= before
    assert kills > 0
    assert nqueens(*SLOW, "--checkpoint", path).stdout == f"{SOLUTIONS[15]}\n"
    records.assert_whole(path, SOLUTIONS[15])


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_saves_and_says_how_to_resume(start, path, stop):
    process = start(*ENDLESS, "--checkpoint", path)
    records.wait_for_pieces(path, 1, process)
    process.send_signal(stop)
    output, message = process.communicate(timeout=30)
    assert (process.returncode, output) == (130, "")
    assert f"with {len(records.read(path)[1])} of " in message
    assert "run the same command again" in message


def test_a_timeout_saves_too(nqueens, path):
    done = nqueens(*ENDLESS, "--checkpoint", path, "--timeout", 0.2, status=3)
    assert done.stdout == ""
    assert f"timed out with {len(records.read(path)[1])} of " in done.stderr


def test_a_second_process_on_one_file_is_refused(nqueens, start, path):
    first = start(*ENDLESS, "--checkpoint", path)
    records.wait_for_pieces(path, 1, first)
    assert "in use by another process" in nqueens(*ENDLESS, "--checkpoint", path, status=2).stderr
    assert first.poll() is None


@pytest.mark.parametrize("newline", [b"\n", b"\r\n"])
def test_a_file_cut_at_any_byte_is_finished(nqueens, path, newline):
    count = ("count", 8, "--solver", "bitmask", "--checkpoint", path)
    nqueens(*count)
    whole = path.read_bytes().replace(b"\n", newline)
    for length in range(len(whole) + 1):
        path.write_bytes(whole[:length])
        assert nqueens(*count).stdout == "92\n", length
        records.assert_whole(path, 92)


def test_zeros_from_a_power_cut_are_a_torn_tail(nqueens, finished):
    finished.write_bytes(finished.read_bytes()[:-50] + bytes(4096))
    assert nqueens(*QUICK, "--checkpoint", finished).stdout == "14200\n"
    records.assert_whole(finished, 14200)


def test_any_flipped_byte_is_an_error(nqueens, path):
    count = ("count", 8, "--solver", "bitmask")
    nqueens(*count, "--checkpoint", path)
    whole = path.read_bytes()
    for at, byte in enumerate(whole):
        path.write_bytes(whole[:at] + bytes([byte ^ 1 << at % 8]) + whole[at + 1 :])
        assert str(path) in refusal(nqueens, path, *count), at


def test_a_damaged_line_is_named_and_can_be_deleted(nqueens, finished):
    lines = finished.read_bytes().splitlines(keepends=True)
    finished.write_bytes(b"".join([*lines[:19], b"1" + lines[19], *lines[20:]]))
    assert f"{finished}:20: the checksum is wrong" in no_total(nqueens, finished, status=2)
    finished.write_bytes(b"".join(lines[:19] + lines[20:]))
    assert nqueens(*QUICK, "--checkpoint", finished).stdout == "14200\n"


def test_a_line_from_another_count_does_not_fit(nqueens, finished, tmp_path):
    other = tmp_path / "other.ckpt"
    nqueens("count", 11, "--solver", "bitmask", "--checkpoint", other)
    lines = finished.read_bytes().splitlines(keepends=True)
    finished.write_bytes(b"".join(lines[:10]) + other.read_bytes().splitlines(keepends=True)[-1])
    assert "checksum is wrong" in refusal(nqueens, finished, *QUICK)


@pytest.mark.parametrize("room", [0, 40, 1000])
def test_a_full_disk_is_an_error_and_loses_nothing(nqueens, path, room):
    def limit_file_size():
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))

    done = nqueens(*QUICK, "--checkpoint", path, status=2, preexec_fn=limit_file_size)
    assert done.stdout == ""
    assert f"cannot write {path}: File too large" in done.stderr
    kept = path.read_bytes().rpartition(b"\n")[0]
    assert nqueens(*QUICK, "--checkpoint", path).stdout == "14200\n"
    assert path.read_bytes().startswith(kept)
    records.assert_whole(path, 14200)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("count", 11), "n = 12, not n = 11"),
        (("count", 12, "--solver", "flags"), "solver bitmask, not flags"),
        (("count", 12, "--queen", "0,0"), "other given queens"),
        (("count", 12, "--shard", "2/3"), "the whole count, not shard 2/3"),
    ],
)
def test_the_file_of_another_count_is_refused(nqueens, finished, arguments, cause):
    assert cause in refusal(nqueens, finished, *arguments)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("nqueens-checkpoint 1", "nqueens-checkpoint 4", "use a newer nqueens"),
        ("scheme 0", "scheme 9", "scheme 9"),
        ("bitmask", "bit\0mask", "no solver can have this name"),
    ],
)
def test_a_newer_format_or_scheme_or_an_impossible_solver_is_refused(nqueens, finished, old, new, cause):
    header, pieces = records.read(finished)
    finished.write_bytes(records.sealed([line.replace(old, new) for line in header], pieces[:5]))
    assert cause in refusal(nqueens, finished, *QUICK)


def test_a_repeated_piece_is_never_added_twice(nqueens, finished):
    header, pieces = records.read(finished)
    finished.write_bytes(records.sealed(header, [*pieces[:-1], pieces[0]]))
    assert f"piece {pieces[0][0]} is repeated" in refusal(nqueens, finished, *QUICK)


@pytest.mark.parametrize(
    "text", [b"my thesis", b"nqueens notes\n", b"\n", bytes(100), b"\x7fELF" + bytes(1 << 17)], ids=len
)
def test_a_foreign_file_is_never_overwritten(nqueens, path, text):
    path.write_bytes(text)
    assert "is not an nqueens checkpoint" in refusal(nqueens, path, *QUICK)


def test_a_path_that_cannot_hold_a_checkpoint_is_named(nqueens, tmp_path):
    assert "Is a directory" in nqueens(*QUICK, "--checkpoint", tmp_path, status=2).stderr
    assert "No such file" in nqueens(*QUICK, "--checkpoint", tmp_path / "no" / "file", status=2).stderr
    assert "not a regular file" in nqueens(*QUICK, "--checkpoint", "/dev/null", status=2).stderr


def test_a_mistyped_command_leaves_no_file(nqueens, path):
    nqueens("count", 8, "--solver", "bitmsk", "--checkpoint", path, status=2)
    assert not path.exists()


def test_shards_merge_to_the_published_number(nqueens, shards):
    shards[1].write_bytes(shards[1].read_bytes().replace(b"\n", b"\r\n"))
    assert nqueens("merge", *reversed(shards), "--recheck", 20).stdout == "14200\n"
    for shard, path in enumerate(shards):
        pieces = records.read(path)[1]
        assert {piece % 3 for piece, _ in pieces} == {shard}
        assert sum(count for _, count in pieces) == int(nqueens(*QUICK, "--shard", f"{shard + 1}/3").stdout)


def test_a_shard_can_be_split_further(nqueens, shards, tmp_path):
    halves = [tmp_path / "3of6", tmp_path / "6of6"]
    for shard, path in zip(("3/6", "6/6"), halves, strict=True):
        nqueens(*QUICK, "--shard", shard, "--checkpoint", path)
    assert nqueens("merge", *shards[:2], *halves).stdout == "14200\n"
    shards[1].write_bytes(shards[1].read_bytes()[:-3])
    message = no_total(nqueens, *shards[:2], halves[0])
    assert "to run or finish: 2 shards\n  shard 2/3 lacks 1 piece\n  shard 6/6 lacks" in message


def test_merge_waiting_on_a_pipe_is_interrupted(nqueens):
    with subprocess.Popen(nqueens.command("merge", "-"), stdin=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        process.stdin.write(b"nqueens-checkpoint " * 20000)  # more than a pipe holds, so it is reading by now
        process.stdin.flush()
        process.send_signal(signal.SIGINT)
        assert process.wait(timeout=30) == 130


def test_merge_names_what_is_missing(nqueens, shards):
    lacking = len(records.read(shards[1])[1])
    message = no_total(nqueens, shards[0], shards[2])
    assert f"missing: {lacking} pieces" in message
    assert f"shard 2/3 lacks {lacking} pieces" in message
    shards[2].write_bytes(shards[2].read_bytes()[:-3])
    assert "shard 3/3 lacks 1 piece\n" in no_total(nqueens, *shards)
    shards[2].write_bytes(b"")
    assert "no whole header" in no_total(nqueens, shards[2])


def test_merge_names_what_is_repeated_or_in_disagreement(nqueens, shards, path):
    assert "repeated: " in no_total(nqueens, *shards, shards[0])
    header, [(piece, count), *_] = records.read(shards[0])
    path.write_bytes(records.sealed(header, [(piece, count + 1)]))
    assert f"piece {piece} is {count} in {shards[0]}, but {count + 1} in {path}" in no_total(nqueens, *shards, path)


def test_merge_refuses_files_of_different_counts(nqueens, shards, path):
    nqueens("count", 12, "--solver", "flags", "--shard", "3/3", "--checkpoint", path)
    assert "solver flags, not bitmask" in no_total(nqueens, *shards[:2], path, status=2)


def test_recheck_finds_a_wrong_count_under_a_right_checksum(nqueens, finished):
    header, [(piece, count), *rest] = records.read(finished)
    finished.write_bytes(records.sealed(header, [(piece, count + 2), *rest]))
    assert f"counts as {count} here" in no_total(nqueens, finished, "--recheck", 10**6)


@pytest.mark.parametrize("golden", GOLDEN, ids=lambda golden: golden.stem)
def test_files_of_earlier_releases_resume_and_recheck(nqueens, path, golden):
    """A golden file is of a whole count. A restricted one has its known total at the end of its name."""
    header, _ = records.read(golden)
    n = int(records.field(header, "n"))
    squares = [word for line in header if line.startswith(("queen ", "block ")) for word in f"--{line}".split()]
    total = int(golden.stem.rpartition("-")[2]) if squares else SOLUTIONS[n]
    shutil.copyfile(golden, path)
    assert nqueens("count", n, *squares, "--checkpoint", path).stdout == f"{total}\n"
    assert path.read_bytes().startswith(golden.read_bytes())
    assert nqueens("merge", path, "--recheck", 10**6, env={"NQUEENS_SIMD": "scalar"}).stdout == f"{total}\n"


@pytest.mark.parametrize(
    ("solver", "n", "part"),
    [
        ("colors", 21, 29767402),
        ("colors", 22, 12235376),
        ("halves", 21, 53185520),
        ("halves", 22, 907524588),
        ("necklaces", 22, 1361870552),
    ],
)
def test_pieces_of_large_boards_keep_their_meaning(nqueens, solver, n, part):
    """Too large for a golden file. These are the values of each solver's first release, which stored shards hold."""
    assert nqueens("count", n, "--solver", solver, "--shard", "4000/20000").stdout == f"{part}\n"


@pytest.mark.parametrize(("n", "pieces"), [(20, 2518), (26, 101340), (30, 432627)])
def test_necklaces_keep_their_number_of_pieces(nqueens, path, n, pieces):
    nqueens("count", n, "--solver", "necklaces", "--shard", f"{2**20}/{2**20}", "--checkpoint", path)
    assert records.field(records.read(path)[0], "pieces") == str(pieces)
