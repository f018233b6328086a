"""No option is accepted and ignored: every use of every command, with every option."""

import re

import pytest
from plugin_sources import counter

# A command line for each row of the table in cli/commands/table.cpp, by its name and mode. Each prints the same
# every time, but for its timings.
USES = {
    "solve": "solve 6 --format columns",
    "count": "count 6",
    "count --approx": "count 20 --approx --seed 1 --error 0.05",
    "count --estimate": "count 6 --estimate",
    "count --by-square": "count 6 --by-square --format svg",
    "find": "find 8 --format columns",
    "find --weights": "find --weights weights.txt --format columns",
    "find --near": "find --near answers.txt --format columns",
    "sample": "sample 8 --seed 1 --limit 3 --format columns",
    "sample --approx": "sample 8 --approx --seed 1 --limit 3 --format columns",
    "check": "check answers.txt",
    "check --complete": "check answers.txt --complete",
    "grade": "grade records.jsonl --format jsonl",
    "show": "show answers.txt",
    "rank": "rank solution.txt",
    "export": "export 6",
    "generate": "generate 6 --kind regions --seed 1 --format svg",
    "rate": "rate pack.jsonl",
    "hint": "hint 6 --queen 0,1",
    "inspect": "inspect 6 --queen 0,1",
    "compare": "compare 6 --solver flags",
    "trace": "trace 4",
    "solvers": "solvers",
    "test-plugin": "test-plugin tiny.so",
    "merge": "merge count.ckpt",
    "merge --recheck": "merge count.ckpt --recheck 1 --seed 1",
}
FILES = {
    "answers.txt": "1 3 5 2 0 4\n",
    "solution.txt": "4 2 0 5 3 1\n",
    "weights.txt": "".join(" ".join(str((r * r + 3) * (c + r) % 17) for c in range(6)) + "\n" for r in range(6)),
    "records.jsonl": '{"n": 6, "response": "The answer is [1, 3, 5, 2, 0, 4]."}\n',
    "pack.jsonl": '{"n": 4, "queens": [[0, 1]]}\n',
}

# For each option that takes a value, one that a command cannot obey without showing it.
VALUES = {
    "--format": "nothing",
    "--solver": "nobody",
    "--seed": "2",
    "--base": "1",
    "--rules": "torus",
    "--queen-char": "two marks",
    "--blocked-char": "two marks",
    "--from": "nothing",
    "--field": "nothing=nowhere",
    "--limit": "2",
    "--skip": "1",
    "--shard": "2/2",
    "--checkpoint": "missing/file",
    "--recheck": "2",
    "--error": "0.002",
    "--kind": "blocked",
    "--difficulty": "hard",
    "--score": "1..1",
    "--smallest-region": "7",
    "--budget": "1",
    **dict.fromkeys(["--queen", "--block", "--place", "--mark"], "99,99"),
    **dict.fromkeys(["--plugin", "--board", "--regions", "--play", "--weights", "--near"], "missing"),
}

# These are caps, which small work obeys without a sign.
CAPS = {"--timeout", "--threads", "--memory"}

# These are obeyed, but their effect lies in the timings, or needs another input than that above.
UNSEEN = {
    "--seed": {"count --estimate", "compare", "merge --recheck"},
    "--last": {"check", "check --complete", "show"},
    "--shard": {"count --estimate"},
    "--rules": {"count --estimate"},
    "--transpose": {"rate"},
    "--budget": {"compare"},
}


def section(nqueens, title):
    return nqueens("--help").stdout.split(f"{title}:\n")[1].split("\n\n")[0]


@pytest.fixture(scope="module")
def folder(nqueens, compile_plugin):
    tiny = counter("tiny", "*total = (nq_u128){job->allowed[0], 0}; return NQ_OK;").replace("= 32", "= 1")
    folder = compile_plugin("tiny", tiny).parent
    for name, text in FILES.items():
        (folder / name).write_text(text)
    nqueens("count", 9, "--checkpoint", "count.ckpt", cwd=folder)
    return folder


def outcome(nqueens, folder, words):
    done = nqueens(*words, status=None, cwd=folder)
    timed = words[0] == "compare" or "--estimate" in words
    output = re.sub(r" *[\d.]+ ?(us|ms|s|x|MB|core-hours)\b| +", " ", done.stdout) if timed else done.stdout
    return done.returncode, output, done.stderr


def test_the_uses_here_are_all_that_help_lists(nqueens):
    rows = re.findall(r"^  ([a-z-]+)(?:(?: \S+)*? (--[a-z-]+))?", section(nqueens, "Commands"), re.MULTILINE)
    assert {" ".join(row).strip() for row in rows} == set(USES)


@pytest.mark.parametrize("use", USES)
def test_every_option_is_refused_or_changes_the_outcome(nqueens, folder, use):
    words = USES[use].split()
    plain = outcome(nqueens, folder, words)
    assert plain[0] in (0, 1) and plain == outcome(nqueens, folder, words), plain
    options = re.findall(r"^  (--[a-z-]+)( \S+)?  ", section(nqueens, "Options"), re.MULTILINE)
    assert len(options) > 40
    ignored = []
    for option, takes_value in options:
        more = [option, VALUES[option]] if takes_value and option not in CAPS else [option]
        if option in CAPS or (option in words and not takes_value) or use in UNSEEN.get(option, ()):
            continue
        if outcome(nqueens, folder, words + more) == plain:
            ignored.append(option)
    assert ignored == []


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("solve 8 --transpose", "--transpose has no effect without a file"),
        ("solve 8 --seed 1", "solve does not take --seed"),
        ("solvers --threads 2", "solvers does not take --threads"),
        ("hint 8 --memory 2", "hint does not take --memory"),
        ("count 8 --error 0.1", "count takes --error only with --approx"),
        ("find 8 --minimize", "find takes --minimize only with --weights"),
        ("count 8 --approx --verify", "--verify cannot be combined with --approx"),
        ("count 8..9 --estimate", "takes one size"),
        ("generate 8 --smallest-region 2", "without --kind regions"),
        ("count --regions a --regions b", "--regions takes one file"),
    ],
)
def test_a_refusal_says_what_the_option_needs(nqueens, line, cause):
    assert cause in nqueens(*line.split(), status=2).stderr


@pytest.mark.parametrize("line", ["sample 9 --limit 9", "generate 8 --limit 3", "count 20 --approx --error 0.05"])
def test_a_fresh_seed_is_told_and_gives_the_same_again(nqueens, line):
    first, second = nqueens(*line.split()), nqueens(*line.split())
    (seed,) = re.findall(r"--seed (\d+)", first.stderr)
    again = nqueens(*line.split(), "--seed", seed)
    assert again.stdout == first.stdout
    assert second.stderr != first.stderr
    assert "--seed" not in again.stderr
