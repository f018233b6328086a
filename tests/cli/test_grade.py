"""grade, as someone who has a file of a model's answers uses it."""

import json
import os
import random
import subprocess

import pytest
from oracle import attacking_pairs, is_solution, solutions
from test_process import running

RIGHT = {"id": "a", "n": 4, "response": "Try 0 1 2 3? No. The answer is [1, 3, 0, 2]."}
WRONG = {"id": 7, "n": 4, "solution": [0, 1, 2, 3]}
SILENT = {"n": 8, "response": "I cannot solve this."}


def as_lines(*records):
    return "".join((record if isinstance(record, str) else json.dumps(record)) + "\n" for record in records)


def graded(nqueens, text, *options, status=1):
    done = nqueens("grade", *options, "-", "--format", "jsonl", stdin=text, status=status)
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_each_record_gets_one_line_in_order(nqueens):
    right, wrong, broken, silent = graded(nqueens, as_lines(RIGHT, WRONG, '{"n": 4, oops', SILENT), status=2)
    assert right == {
        "record": 1,
        "id": "a",
        "verdict": "right",
        "reason": None,
        "n": 4,
        "board": [1, 3, 0, 2],
        "attacks": 0,
    }
    assert (wrong["id"], wrong["verdict"], wrong["board"], wrong["attacks"]) == (7, "wrong", [0, 1, 2, 3], 6)
    assert "diagonal" in wrong["reason"]
    assert (broken["record"], broken["verdict"]) == (3, "error")
    assert (silent["record"], silent["verdict"], silent["board"]) == (4, "no-answer", None)


@pytest.mark.parametrize(
    ("records", "status"), [([RIGHT, RIGHT], 0), ([RIGHT, WRONG], 1), ([SILENT], 1), ([WRONG, "{oops", RIGHT], 2)]
)
def test_the_status_is_the_worst_verdict_with_or_without_a_reader(nqueens, records, status):
    for form in ("text", "jsonl"):
        nqueens("grade", "-", "--format", form, stdin=as_lines(*records), status=status)
        reader, writer = os.pipe()
        os.close(reader)
        with open(writer, "wb") as closed:
            nqueens("grade", "-", "--format", form, stdin=as_lines(*records), stdout=closed, status=status)


def test_a_long_file_agrees_with_brute_force_on_any_number_of_threads(nqueens):
    draw = random.Random(1)
    boards = [draw.choice([draw.choice(solutions(6)), draw.sample(range(6), 6)]) for _ in range(3000)]
    text = as_lines(*({"n": 6, "prompt": "x" * 1500, "response": f"Answer: {board}"} for board in boards))
    lines = graded(nqueens, text)
    assert [(line["verdict"] == "right", line["attacks"]) for line in lines] == [
        (is_solution(board), attacking_pairs(board)) for board in boards
    ]
    assert graded(nqueens, text, "--threads", 1) == lines


def test_the_summary_has_the_share_by_size_and_the_reasons(nqueens):
    done = nqueens("grade", "-", stdin=as_lines(*[RIGHT] * 5, *[WRONG] * 3, SILENT, "{oops"), status=2)
    lines = [" ".join(line.split()) for line in done.stdout.splitlines()]
    assert lines[0] == "5 of 10 records right: 50.0% (95% interval: 23.7% to 76.3%)"  # Wilson's
    assert lines[3].startswith("4 8 5 3 0 0 62.5% ")
    assert lines[4].startswith("8 1 0 0 1 0 0.0% ")
    assert lines[5].startswith("all 10 5 3 1 1 50.0% ")
    assert lines[8].startswith("3 6 ") and "diagonal" in lines[8]
    assert done.stderr.startswith("standard input:10: record 10: ")


def test_options_give_what_a_record_lacks(nqueens):
    def verdicts(text, *options):
        return [line["verdict"] for line in graded(nqueens, text, *options, status=None)]

    assert verdicts(as_lines({"solution": [1, 3, 0, 2]}), 4, "--queen", "0,2") == ["wrong"]
    own_rules = {"n": 4, "rules": "queens", "solution": [1, 3, 0, 2]}
    assert verdicts(as_lines(RIGHT, own_rules), "--rules", "torus") == ["wrong", "right"]
    assert graded(nqueens, as_lines({"n": 4, "solution": [2, 4, 1, 3]}), "--base", 1, status=0)[0]["board"][0] == 2
    assert "give N" in nqueens("grade", "-", "--queen", "0,2", stdin=as_lines(RIGHT), status=2).stderr


def test_a_board_without_one_queen_a_row_is_given_as_squares(nqueens):
    (line,) = graded(nqueens, as_lines({"n": 4, "solution": ["QQ..", "....", "...Q", "Q..."]}))
    assert (line["board"], line["queens"]) == (None, [[0, 0], [0, 1], [2, 3], [3, 0]])


def test_a_file_without_answers_names_its_keys_and_field_finds_them(nqueens):
    text = as_lines({"task": {"size": 4}, "output": {"text": "[1, 3, 0, 2]"}})
    message = nqueens("grade", "-", stdin=text, status=2).stderr
    assert "output.text" in message and "--field" in message
    (line,) = graded(nqueens, text, "--field", "response=output.text", "--field", "n=task.size", status=0)
    assert line["verdict"] == "right"
    assert "no record" in nqueens("grade", "-", status=2).stderr


def test_a_verdict_comes_while_the_writer_is_still_at_work(nqueens):
    with running(nqueens.command("grade", "-", "--format", "jsonl", "--timeout", 30), stdin=subprocess.PIPE) as process:
        process.stdin.write(as_lines(RIGHT, RIGHT).encode())
        process.stdin.flush()
        assert json.loads(process.stdout.readline())["verdict"] == "right"
        process.stdin.close()
        assert process.wait(30) == 0


@pytest.mark.parametrize("reference", ["solution", "answer"])
@pytest.mark.parametrize("output", ["output", "model_output", "Completion", "prediction"])
def test_a_reference_is_never_graded_in_place_of_the_output(nqueens, reference, output):
    text = as_lines({"n": 4, reference: [1, 3, 0, 2], output: "[0, 1, 2, 3]", "output_tokens": 12})
    (unsure,) = graded(nqueens, text, status=2)
    assert reference in unsure["reason"] and output in unsure["reason"]
    assert graded(nqueens, text, "--field", f"response={output}")[0]["verdict"] == "wrong"
    assert graded(nqueens, text, "--field", f"solution={reference}", status=0)[0]["verdict"] == "right"
    assert output.lower() in nqueens("grade", "-", "--field", "response=outptu", stdin=text, status=2).stderr.lower()


def test_a_path_drops_no_element_of_a_list_unasked(nqueens):
    text = as_lines({"n": 4, "results": [{"text": "[1, 3, 0, 2]"}, {"text": "[0, 1, 2, 3]"}]})
    assert "list of 2" in graded(nqueens, text, "--field", "response=results.text", status=2)[0]["reason"]
    for path in ("results.0.text", "results[0].text"):
        assert graded(nqueens, text, "--field", f"response={path}", status=0)[0]["verdict"] == "right"
