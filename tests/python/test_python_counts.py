"""Counts in shards and pieces, with checkpoints, verified and merged."""

import random
import time

import pytest
from brute import backtrack, brute_force, images, through_each_square, turned

import nqueens


class Enough(Exception):
    pass


@pytest.mark.parametrize("seed", range(8))
def test_counts_of_random_puzzles_agree_with_brute_force(seed, tmp_path):
    draw = random.Random(seed)
    n = draw.randint(5, 8)
    queens = draw.sample(list(enumerate(draw.choice(brute_force(n)))), draw.randint(0, 1))
    blocked = [(draw.randrange(n), draw.randrange(n)) for _ in range(draw.randint(0, 4))]
    boards = [b for b in brute_force(n) if all(b[r] == c for r, c in queens) and all(b[r] != c for r, c in blocked)]
    puzzle = {"queens": iter(queens), "blocked": blocked}
    assert nqueens.by_square(n, checkpoint=tmp_path / "squares", **puzzle) == through_each_square(n, boards)
    puzzle["queens"] = queens
    assert nqueens.by_square(n, **puzzle) == nqueens.merge([tmp_path / "squares"]) == through_each_square(n, boards)
    assert nqueens.count(n, verify=True, **puzzle) == len(boards)
    assert sum(nqueens.count(n, shard=(part, 3), **puzzle) for part in (1, 2, 3)) == len(boards)
    assert sorted(b for part in (1, 2) for b in nqueens.solutions(n, shard=(part, 2), **puzzle)) == boards


@pytest.mark.parametrize(
    ("asked", "answer"),
    [({}, 14200), ({"verify": True}, 14200), ({"unique": True}, 1787), ({"unique": True, "verify": True}, 1787)],
)
def test_shards_merge_to_the_answer_of_the_whole_count(asked, answer, tmp_path):
    paths = [tmp_path / f"{part}-é.ckpt" for part in (1, 2, 3)]
    parts = [nqueens.count(12, checkpoint=path, shard=(part, 3), **asked) for part, path in enumerate(paths, 1)]
    whole = nqueens.count(12, checkpoint=str(tmp_path / "whole"), **asked)
    merged = nqueens.merge(paths, recheck=2)
    assert sum(parts) == 14200 and whole == merged == answer and type(merged) is int


def test_merge_names_what_is_missing_or_repeated(tmp_path):
    paths = [tmp_path / "1", tmp_path / "2"]
    for part, path in enumerate(paths, 1):
        nqueens.count(12, checkpoint=path, shard=(part, 2))
    with pytest.raises(nqueens.MismatchError, match="missing"):
        nqueens.merge(paths[:1])
    with pytest.raises(nqueens.MismatchError, match="repeated|twice|more than once"):
        nqueens.merge(paths + paths[:1])
    with pytest.raises(nqueens.CheckpointError, match="absent"):
        nqueens.merge([tmp_path / "absent"])


def test_a_stopped_count_lets_go_of_its_checkpoint_and_goes_on(tmp_path):
    path, options = tmp_path / "q.ckpt", {"solver": "bitmask", "threads": 1}

    def progress(done):
        if done > 0:
            raise Enough

    with pytest.raises(Enough) as stopped:  # which holds the call's frames
        nqueens.count(15, checkpoint=path, progress=progress, **options)
    tally = nqueens.Ledger.read(path).tally()
    assert 0 < tally.finished < tally.pieces and 0 < tally.solutions < 2279184 and stopped.traceback
    assert nqueens.count(15, checkpoint=path) == 2279184


def test_the_checkpoint_of_another_count_or_in_use_is_refused(tmp_path):
    path = tmp_path / "q.ckpt"
    with nqueens.Ledger(8, path) as ledger, pytest.raises(nqueens.CheckpointError, match="q.ckpt"):
        nqueens.count(8, checkpoint=path)
    before = path.read_bytes()
    with pytest.raises(nqueens.CheckpointError, match="q.ckpt"):
        nqueens.count(9, checkpoint=path)
    assert path.read_bytes() == before
    with pytest.raises(ValueError, match="closed"):
        ledger.run()


def test_a_ledger_takes_pieces_that_were_counted_elsewhere(tmp_path):
    with nqueens.Ledger(12, tmp_path / "q.ckpt") as ledger:
        remote = nqueens.Ledger.read(text=ledger.header())
        first, *rest = ledger.left()
        counts = remote.count(rest, ledger.add)
        assert ledger.left() == [first] and sum(counts.values()) + remote.count([first])[first] == 14200
        ledger.add(first, 14200 - sum(counts.values()) + 2**64)
        ledger.save(sync=True)
        assert ledger.tally().solutions == 14200 + 2**64
        with pytest.raises(nqueens.MismatchError, match=f"piece {first}"):
            ledger.recheck(len(rest) + 1)


def test_without_a_seed_each_recheck_draws_other_pieces():
    def is_caught(**seed):
        try:
            ledger.recheck(len(pieces) // 2, **seed)
        except nqueens.MismatchError:
            return True
        return False

    with nqueens.Ledger(8) as ledger:
        pieces = ledger.left()
        for piece, count in ledger.count(pieces).items():
            ledger.add(piece, count + (piece == pieces[0]))
        assert {is_caught() for _ in range(60)} == {True, False} and len({is_caught(seed=1) for _ in range(9)}) == 1


def test_verify_catches_a_solver_that_drops_solutions():
    context = nqueens.Context()
    context.add_solver("lossy", lambda n, allowed: (b for b in backtrack(n, allowed) if b != brute_force(8)[0]))
    with pytest.raises(nqueens.MismatchError, match="92"):
        nqueens.count(8, solver="lossy", context=context, verify=True)


@pytest.mark.parametrize("n", [4, 5, 7, 8])
def test_symmetry_agrees_with_brute_force(n):
    boards = brute_force(n)
    assert [nqueens.canonical(board) for board in boards] == [min(images(board)) for board in boards]
    unchanged = (sum(turned(turned(b)) == b for b in boards), sum(turned(b) == b for b in boards))
    assert nqueens.count_symmetric(n) == unchanged


def test_the_estimate_is_near_the_time_that_the_count_takes():
    started = time.process_time()
    assert nqueens.count(14, solver="bitmask", threads=1) == 365596
    taken = time.process_time() - started
    assert taken / 5 < nqueens.estimate(14, solver="bitmask", threads=1) < taken * 5


def test_pieces_add_up_whatever_the_vector_instructions():
    split = nqueens.split(13)
    pieces = range(split.pieces)
    counts = nqueens.count_pieces(13, pieces, solver=split.solver)
    assert sum(counts.values()) == 73712 and counts == nqueens.count_pieces(13, pieces, simd="scalar")


@pytest.mark.parametrize(
    ("expression", "exception", "message"),
    [
        ("count(8, shard=(0, 2))", ValueError, "from 1"),
        ("count(8, shard=(0, 0))", ValueError, "from 1"),
        ("count(8, shard='1/2')", TypeError, "pair"),
        ("count(8, simd='sse')", ValueError, "avx2"),
        ("count(8, checkpoint=3)", TypeError, "int"),
        ("by_square(5000)", ValueError, "4096"),
        ("count_pieces(8, [10**6])", ValueError, "no piece"),
        ("canonical([0, 0])", ValueError, "twice"),
        ("Ledger.read(text='1 3 0 2')", nqueens.CheckpointError, "checkpoint"),
    ],
)
def test_bad_input_raises_and_names_the_cause(expression, exception, message):
    with pytest.raises(exception, match=message):
        eval(expression, dict(vars(nqueens)))
