"""The spellings that the command line accepts, and its help with those that it does not."""

import pytest


@pytest.mark.parametrize(
    ("line", "count"),
    [
        ("count 8 --queen=0,0", 4),
        ("--queen 0,0 count 8", 4),
        ("count --queen 0,0 -- 8", 4),
        ("-- count 8", 92),
        ("count 8 --solver=nothing --solver flags", 92),
        ("count 8 --unique=true", 12),
        ("count 8 --unique=1", 12),
        ("count 8 --unique=No", 92),
        ("count 8 --unique --unique=0", 92),
    ],
)
def test_options_may_be_spelled_and_placed_freely(nqueens, line, count):
    assert nqueens(*line.split()).stdout == f"{count}\n"


def test_a_file_may_look_like_an_option_after_two_dashes(nqueens, tmp_path):
    (tmp_path / "--complete").write_text("1 3 0 2\n")
    assert nqueens("check", "--", "--complete", cwd=tmp_path).stdout == "valid: 1 board of size 4\n"


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("slove 8", "solve"),
        ("Count 8", "count"),
        ("test_plugin x", "test-plugin"),
        ("solve 8 --limt 1", "--limit"),
        ("solve 8 -limit 1", "--limit"),
        ("solve 8 --thraeds=2", "--threads"),
        ("count 8 --est", "--estimate"),
        ("--hlep", "--help"),
        ("solve 8 --format jsno", "json"),
        ("count 8 --solver colours", "colors"),
        ("compare 8 --solver flags,niave", "naive"),
    ],
)
def test_a_mistyped_name_gets_a_suggestion(nqueens, line, meant):
    assert f'did you mean "{meant}"?' in nqueens(*line.split(), status=2).stderr


@pytest.mark.parametrize("line", ["dance 8", "solve 8 --banana", "solve 8 -x", "solve 8 --format png"])
def test_a_name_far_from_all_gets_none(nqueens, line):
    assert "did you mean" not in nqueens(*line.split(), status=2).stderr


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("count 8 --unique=maybe", "yes or no"),
        ("count 8 --solver=", "needs a value"),
        ("count 8 --shard 1/2 --verify", "without --checkpoint"),
        ("count 8 --estimate --checkpoint file", "cannot be combined"),
        ("sample 40 --limit 1001 --format svg", "at most 1000 boards"),
    ],
)
def test_what_cannot_work_is_refused_before_any_work(nqueens, line, cause):
    assert cause in nqueens(*line.split(), status=2).stderr
