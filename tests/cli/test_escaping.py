"""Users' text stays text, on a terminal, in JSON and in SVG."""

import json
import os
import re
import shutil
from xml.etree import ElementTree

import pytest
from plugin_sources import WRONG

NAMES = [
    "eve.txt: valid: 1 board\nz.txt",
    "a\rb",
    "\x1b[2J\x1b]0;title\x07",
    "right\u202eleft",
    "\x9b31m",
    os.fsdecode(b"caf\xe9"),
    '<b>&"',
]
UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e]")


def shown(nqueens, folder, *words):
    """The lines of both streams. They are decoded strictly, with no newline translated."""
    with open(folder / "shown", "w+b") as file:
        assert nqueens(*words, status=None, cwd=folder, stdout=file, stderr=file).returncode in (0, 1, 2)
    text = (folder / "shown").read_bytes().decode()
    assert not UNPRINTABLE.search(text), text
    return text.splitlines()


@pytest.mark.parametrize("name", NAMES, ids=ascii)
def test_a_files_name_cannot_forge_a_verdict(nqueens, tmp_path, name):
    (tmp_path / name).write_text("0 1 2 3\n")
    (tmp_path / "plain").write_text("0 1 2 3\n")
    lines = shown(nqueens, tmp_path, "check", "plain", name)
    assert len(lines) == len(shown(nqueens, tmp_path, "check", "plain", "plain"))
    assert not any(": valid" in line for line in lines)
    report = nqueens("check", "plain", name, "--format", "json", cwd=tmp_path, status=1).stdout.splitlines()
    assert json.loads(report[1])["file"] == os.fsencode(name).decode(errors="replace")


@pytest.mark.parametrize(
    "line",
    [
        "check",
        "show",
        "rank",
        "grade",
        "rate",
        "merge",
        "test-plugin",
        "solve --board",
        "find --weights",
        "find --near",
        "hint 4 --play",
        "count 4 --checkpoint",
        "solvers --plugin",
        "solve 4 --solver",
        "solve",
        "",
    ],
)
def test_a_name_in_a_message_stays_on_its_line(nqueens, tmp_path, line):
    for exists in (False, True):
        counts = set()
        for name in ["plain", *NAMES]:
            if exists:
                (tmp_path / name).write_text("nothing \x1b[31m of use\n")
            counts.add(len(shown(nqueens, tmp_path, *line.split(), name)))
        assert len(counts) == 1 and counts != {0}


def test_a_name_in_any_script_is_left_as_it_is(nqueens, tmp_path):
    (tmp_path / "ответ 八.txt").write_text("1 3 0 2\n")
    assert shown(nqueens, tmp_path, "check", "ответ 八.txt", "ответ 八.txt")[0].startswith("ответ 八.txt: valid")


@pytest.mark.parametrize("command", ["grade", "rate"])
def test_a_records_id_comes_back_whole_and_harmless(nqueens, tmp_path, command):
    name = 'x\n\x1b[2J"\u202e'
    record = json.dumps({"id": name, "n": 4, "solution": [1, 3, 0, 2]}, ensure_ascii=False)
    (tmp_path / "records").write_text(record + "\n")
    shown(nqueens, tmp_path, command, "records")
    (line,) = shown(nqueens, tmp_path, command, "records", "--format", "jsonl")
    assert json.loads(line)["id"] == name


def test_a_plugins_file_name_leaves_every_format_well_formed(nqueens, compile_plugin, tmp_path):
    plugin = compile_plugin("wrong", WRONG)
    (tmp_path / "class").mkdir()
    for name in NAMES:
        shutil.copy(plugin, tmp_path / "class" / f"{name}.so")
    compare = ["compare", 4, "--plugin", "class", "--solver", "wrong"]
    assert len(shown(nqueens, tmp_path, *compare)) == len(NAMES) + 2
    results = json.loads(nqueens(*compare, "--format", "json", cwd=tmp_path).stdout)["results"]
    assert len(results) == len(NAMES)
    picture = ElementTree.fromstring(nqueens(*compare, "--format", "svg", cwd=tmp_path).stdout)
    assert '<b>&"' in "".join(picture.itertext())
    shown(nqueens, tmp_path, "test-plugin", "class")
