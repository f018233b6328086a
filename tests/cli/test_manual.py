"""The manual of the command line agrees with the program."""

import os
import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PAGES = ["command-line.md", "grading.md", "large-boards.md", "puzzles.md"]
MANUAL = "".join((ROOT / "docs" / page).read_text() for page in PAGES)
ENDLESS = "$ nqueens count 40\n"  # test_endless_work.py has that one
SESSIONS = [text for text in re.findall(r"^```\n(\$ .*?)^```$", MANUAL, re.M | re.S) if ENDLESS not in text]


def steady(text):
    """Without what depends on the machine, or on the tuning of an estimate."""
    text = re.sub(r'"solver":"\w+","seconds":[\d.e-]+', "", text)
    return re.sub(r"(?<=\d)\.\d+(?=e\+)", "", text).split()


@pytest.mark.parametrize("session", SESSIONS, ids=lambda session: session.split("\n")[0])
def test_an_example_prints_what_it_shows(nqueens, tmp_path, session):
    lines = session.splitlines()
    script = "\n".join(line[2:] for line in lines if line.startswith("$ "))
    environment = {**os.environ, "PATH": f"{nqueens.path.parent}:{os.environ['PATH']}"}
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    done = subprocess.run(["sh", "-c", script], cwd=tmp_path, env=environment, text=True, check=False, **streams)
    assert steady(done.stdout) == steady("\n".join(line for line in lines if not line.startswith("$ ")))


@pytest.mark.parametrize("page", ["command-line.md", "nqueens.1"])
def test_every_command_and_option_is_described(nqueens, page):
    text = (ROOT / "docs" / page).read_text().replace("\\-", "-")
    names = re.findall(r"^  ([a-z-]+)", nqueens("--help").stdout, re.MULTILINE)
    assert len(names) > 60
    assert [name for name in names if not re.search(rf'(`|\.B[RI]? |, " ){name}(?![a-z-])', text)] == []


def anchors(page):
    titles = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


@pytest.mark.parametrize("page", [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")], ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(), flags=re.DOTALL)
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists() and (not anchor or anchor in anchors(target)), (path, anchor)
