"""The page of `trace --format html` can be read without the manual."""

import html
import json
import os
import queue
import re
import shutil
import signal
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from oracle import TOTALS

MINI_BROWSER = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser"), "MiniBrowser"))

# Each browser's program, and the command that opens an address in it.
BROWSERS = {
    "chromium": ("chromium", "chromium --headless --no-sandbox --disable-background-networking"),
    "firefox": ("firefox-esr", "firefox-esr --headless --no-remote"),
    "webkit": (MINI_BROWSER, f"xvfb-run --auto-servernum {MINI_BROWSER}"),
}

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
    "attack": (
        "5 --queen 4,0",
        """const seen = walk(() => [story(), one("#position .attack")?.getAttribute("d")]);
           return Object.fromEntries(seen);""",
    ),
    "landscape": (
        "8 --queen 7,3",
        """const tops = walk(() => top("#play"));
           ending();
           const { bottom } = one("#story").getBoundingClientRect(), { scrollHeight, clientHeight } = one("#story");
           return { tops: [...tops, top("#play")], bottom, hidden: scrollHeight - clientHeight };""",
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


def all_visits(nqueens):
    """One page, in which each visit runs in a frame of a phone's size. The page posts what they saw."""
    page = f"""<!doctype html><meta charset="utf-8"><script>
        const all = {{}};
        function tell(name, seen) {{
          all[name] = seen;
          if (Object.keys(all).length === {len(VISITS)}) fetch("/", {{ method: "POST", body: JSON.stringify(all) }});
        }}</script>"""
    for name, (arguments, script) in VISITS.items():
        trace = nqueens("trace", *arguments.split(), "--format", "html").stdout
        visit = f"(async () => {{ {TOOLS} {script} }})().catch(String).then((it) => parent.tell('{name}', it))"
        size = 'width="667" height="375"' if name == "landscape" else 'width="320" height="568"'
        page += f'<iframe {size} srcdoc="{html.escape(f"{trace}<script>{visit}</script>")}"></iframe>'
    return page


@pytest.fixture(scope="module", params=BROWSERS)
def seen(request, nqueens, tmp_path_factory):
    program, command = BROWSERS[request.param]
    if not shutil.which(program) or not shutil.which(command.split()[0]):
        pytest.skip(f"needs {request.param}")
    page, posted = all_visits(nqueens).encode(), queue.Queue()

    class Site(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(page if self.path == "/" else b"")

        def do_POST(self):
            if self.path == "/":
                posted.put(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))

    with ThreadingHTTPServer(("127.0.0.1", 0), Site) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}/"
        # What a browser would ask of its maker goes to this server, and ends there.
        proxies = {"http_proxy": address, "https_proxy": address, "no_proxy": "127.0.0.1"}
        home = {"PATH": os.environ["PATH"], "HOME": tmp_path_factory.mktemp("home"), **proxies}
        with subprocess.Popen([*command.split(), address], env=home, start_new_session=True) as browser:
            try:
                return posted.get(timeout=120)
            finally:
                os.killpg(browser.pid, signal.SIGTERM)
                server.shutdown()


def test_the_end_says_how_many_solutions_there_are(seen):
    assert seen["none"].startswith("The search is over: this board has no solution.")
    assert seen["whole"][0].startswith(f"The search is over: this board has {TOTALS[8 - 1]} solutions.")


def test_the_page_explains_its_solver_and_its_words(seen):
    text = seen["whole"][1]
    assert text.startswith("Placing 8 queens, step by step")
    assert "8 by 8 board. One queen in each row and column. No two may share a diagonal." in text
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


def test_a_square_that_a_given_queen_rules_out_draws_its_attack(seen):
    assert seen["attack"]["Reject (0, 0): the given queen on (4, 0) holds its column."] == "M20 180L20 20"


def test_the_last_sentence_is_whole_on_a_phone_that_lies_on_its_side(seen):
    landscape = seen["landscape"]
    assert landscape["hidden"] <= 0 and landscape["bottom"] <= landscape["tops"][-1] < 375
    assert len(set(landscape["tops"])) == 1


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
