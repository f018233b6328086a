"""The page of `trace --format html` can be read without the manual."""

import html
import json
import re
import shutil
import subprocess

import pytest
from oracle import TOTALS

pytestmark = pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium")

TOOLS = """
const one = (selector) => document.querySelector(selector);
const all = (selector) => [...document.querySelectorAll(selector)];
const story = () => one("#story").textContent;
const step = () => Number(one("#slider").value);
const top = (selector) => one(selector).getBoundingClientRect().top;
// Returns whether the page left the key to the browser.
const press = (key, on = "body") =>
  one(on).dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }));
const walk = (look) => Array.from({ length: 100 }, () => (press("ArrowRight"), look()));
const ending = () => (press("End"), story());
"""

# The arguments of a trace, and a script that returns what a visitor sees.
VISITS = {
    "none": ("3", "return ending();"),
    "whole": ("8 --solver bitmask --base 1", "return [ending(), document.body.innerText];"),
    "given": (
        "5 --queen 2,2 --block 0,2",
        """const text = document.body.innerText, attacked = all(".attacked").length;
           return { text, attacked, blocked: all(".blocked").length, stories: walk(story) };""",
    ),
    "cut": (
        "20",
        """const tops = walk(() => top("#play")), end = ending(), cut = one("#cut").getBoundingClientRect();
           const ink = (cell) => {
             const range = new Range();
             range.selectNodeContents(cell);
             return range.getBoundingClientRect();
           };
           return {
             end, tops: [...tops, top("#play")], text: document.body.innerText, cut: [cut.top, cut.bottom],
             digits: all("#board text").map((text) => text.getBoundingClientRect().height),
             gaps: all("#totals tr").map((row) => ink(row.cells[2]).left - ink(row.cells[1]).right),
             width: document.documentElement.scrollWidth,
           };""",
    ),
    "controls": (
        "6",
        """const seen = { spaceLeft: press(" ", "#next"), playing: one("#play").textContent };
           Object.assign(seen, { rightLeft: press("ArrowRight", "#speed"), step: step() });
           Object.assign(seen, { upLeft: press("ArrowUp", "#speed"), restores: one("#slider").autocomplete });
           one("#speed").value = 12;
           for (const solution of ["first", "second"]) {
             one("#play").click();
             while (one("#play").textContent === "Pause") await new Promise((resolve) => setTimeout(resolve, 50));
             seen[solution] = [story(), one("#play").textContent];
           }
           return seen;""",
    ),
}


@pytest.fixture(scope="module")
def seen(nqueens, tmp_path_factory):
    """Each visit runs in a frame of a phone's size, all in one run of the browser."""
    folder = tmp_path_factory.mktemp("pages")
    frames = ""
    for name, (arguments, script) in VISITS.items():
        page = nqueens("trace", *arguments.split(), "--format", "html").stdout
        visit = f"<script>(async () => {{ {TOOLS} {script} }})().then((it) => parent.tell('{name}', it))</script>"
        frames += f'<iframe width="320" height="568" srcdoc="{html.escape(page + visit)}"></iframe>'
    tell = "<script>all = {}; tell = (name, it) => { all[name] = it; seen.textContent = JSON.stringify(all); }</script>"
    (folder / "all.html").write_text(f'<meta charset="utf-8"><pre id="seen"></pre>{tell}{frames}', encoding="utf-8")
    flags = ["--headless", "--no-sandbox", "--disable-background-networking", "--virtual-time-budget=60000"]
    command = ["chromium", *flags, f"--user-data-dir={folder}/profile", "--dump-dom", f"file://{folder}/all.html"]
    document = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120, check=True).stdout
    return json.loads(html.unescape(re.search(r'<pre id="seen">(.*?)</pre>', document)[1]))


def test_the_end_says_how_many_solutions_there_are(seen):
    assert seen["none"].startswith("The search is over: this board has no solution.")
    assert seen["whole"][0].startswith(f"The search is over: this board has {TOTALS[8 - 1]} solutions.")


def test_the_page_explains_its_solver_and_its_words(seen):
    text = seen["whole"][1]
    assert text.startswith("Placing 8 queens, step by step")
    assert "bitmask: three bit masks" in text
    assert "row 2, column 3, counted from 1" in text
    assert "examined when" in text
    assert not re.search("given queen|blocked|cut", text)


def test_given_queens_stay_and_blocked_squares_are_not_drawn_as_attacked(seen):
    given = seen["given"]
    assert re.search(r"given queen\s+blocked\s+attacked", given["text"])
    assert (given["blocked"], given["attacked"]) == (1, 15)  # the centre attacks 16 squares, and one is blocked
    assert "Go back past (2, 2). Its given queen stays." in given["stories"]
    assert not any("the queen on (2, 2)." in story or "a queen on (2, 2)" in story for story in given["stories"])


def test_a_cut_trace_says_so_on_the_first_screen_and_claims_no_total(seen):
    cut = seen["cut"]
    assert 0 < cut["cut"][0] < cut["cut"][1] < 568
    assert cut["end"].startswith("The trace is cut here, with no solution so far.")
    assert "in all" not in cut["text"]


def test_a_large_board_can_be_read_on_a_phone_and_its_buttons_stand_still(seen):
    cut = seen["cut"]
    assert min(cut["digits"]) >= 10
    assert min(cut["gaps"]) >= 10
    assert len(set(cut["tops"])) == 1
    assert cut["width"] <= 320


def test_controls_keep_their_keys_and_play_pauses_on_each_solution(seen):
    assert seen["controls"] == {
        "spaceLeft": True,
        "playing": "Play",
        "rightLeft": False,
        "step": 1,
        "upLeft": True,
        "restores": "off",
        "first": ["Solution 1: 1 3 5 0 2 4", "Play"],
        "second": ["Solution 2: 2 5 1 4 0 3", "Play"],
    }
