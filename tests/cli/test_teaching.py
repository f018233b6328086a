"""compare and trace."""

import html
import json
import re
import shutil
import subprocess
from xml.etree import ElementTree

import pytest
from oracle import TOTALS, solutions
from plugin_sources import ENDLESS, WRONG

TEACHING = ["naive", "naive-rows", "flags", "bitmask"]
PLACEMENTS_BY_DEPTH = [8, 42, 140, 344, 568, 550, 312, 92]  # at n = 8


def test_compare_runs_every_able_solver(nqueens):
    report = json.loads(nqueens("compare", 8, "--format", "json").stdout)
    counters = [result for result in report["results"] if result["job"] == "count"]
    assert report["agree"]
    assert {result["solver"] for result in counters} >= {*TEACHING, "vector", "halves", "colors"}
    assert {result["count"] for result in counters} == {"92"}
    assert min(result["speed"] for result in counters) == 1
    assert re.search(r"^naive +count +92 .*x$", nqueens("compare", 8).stdout, re.MULTILINE)


def test_finders_and_counters_agree_on_small_boards(nqueens):
    results = json.loads(nqueens("compare", "1..6", "--format", "json").stdout)["results"]
    assert [int(result["count"]) for result in results if result["solver"] == "flags"] == TOTALS[:6]


def test_a_disagreement_fails(nqueens, compile_plugin):
    assert "DISAGREE" in nqueens("compare", 8, "--plugin", compile_plugin("wrong", WRONG), status=1).stdout


def test_a_solver_past_its_budget_holds_up_no_other(nqueens, compile_plugin):
    options = ["--plugin", compile_plugin("endless", ENDLESS), "--solver", "endless,flags", "--budget", 0.5]
    results = json.loads(nqueens("compare", "5..6", *options, "--format", "json").stdout)["results"]
    assert [result.get("count", result["outcome"]) for result in results] == ["over budget", "10", "over budget", "4"]


def test_the_plot_has_a_line_for_each_solver(nqueens):
    plot = ElementTree.fromstring(nqueens("compare", "4..8", "--solver", "naive,flags", "--format", "svg").stdout)
    assert [len(line.get("points").split()) for line in plot.findall(".//{*}polyline")] == [5, 5]
    assert {"naive", "flags", "4", "8"} <= {text.text for text in plot.findall(".//{*}text")}


def traced(nqueens, *arguments):
    *steps, totals = map(json.loads, nqueens("trace", *arguments, "--format", "jsonl").stdout.splitlines())
    return steps, totals


def test_the_teaching_solvers_walk_one_tree_and_differ_in_what_they_examine(nqueens):
    examined = set()
    for solver in TEACHING:
        steps, totals = traced(nqueens, 8, "--solver", solver)
        rows = [step["row"] for step in steps if step["step"] == "place"]
        assert [rows.count(row) for row in range(8)] == PLACEMENTS_BY_DEPTH
        assert [step["columns"] for step in steps if step["step"] == "solution"] == solutions(8)
        assert (totals["placed"], totals["steps"], totals["cut"]) == (2056, len(steps), False)
        assert totals["examined"] == sum(step["examined"] for step in steps)
        examined.add(totals["examined"])
    assert len(examined) == len(TEACHING)


@pytest.mark.parametrize("solver", TEACHING[:3])
def test_each_reject_gives_a_true_reason(nqueens, solver):
    lines = {"column": lambda r, c: c, "rising diagonal": lambda r, c: r + c, "falling diagonal": lambda r, c: c - r}
    queens = []
    for step in traced(nqueens, 6, "--solver", solver)[0]:
        if step["step"] == "place":
            queens.append((step["row"], step["column"]))
        elif step["step"] == "take back":
            assert queens.pop() == (step["row"], step["column"])
        elif step["step"] == "reject":
            line = lines[step["reason"]]
            assert line(step["row"], step["column"]) in [line(*queen) for queen in queens]


def test_a_long_trace_is_cut_and_says_so(nqueens):
    done = nqueens("trace", 20)
    assert "cut after 100000 steps" in done.stdout
    assert "--limit" in done.stderr
    assert [traced(nqueens, 1, "--limit", limit)[1]["cut"] for limit in (0, 3, 4)] == [True, True, False]


def test_a_text_trace_ends_with_totals(nqueens):
    text = nqueens("trace", 4, "--base", 1).stdout
    assert text.startswith("try (1, 1)\nplace (1, 1)\n  try (2, 1)\n  reject (2, 1): column\n")
    assert re.search(r"queens placed +16\n", text)


# Runs inside a frame, because a headless window cannot be as narrow as a phone.
VISIT = """<script>
const seen = {};
const look = (name) => (seen[name] = {
  story: document.getElementById("story").textContent,
  step: Number(document.getElementById("slider").value),
  queens: document.querySelectorAll(".queen").length,
  attacked: document.querySelectorAll(".attacked").length,
});
const press = (key) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
const wait = () => new Promise((resolve) => setTimeout(resolve, 1000));
(async () => {
  press("ArrowRight"); press("ArrowRight"); look("placed");
  document.getElementById("next").click(); look("solved");
  press("n"); press("p"); look("returned");
  press("ArrowLeft"); look("before");
  press("End"); look("end");
  press("Home"); press(" "); await wait(); press(" "); look("played");
  await wait(); look("paused");
  seen.width = document.documentElement.scrollWidth;
  seen.controlsEnd = document.getElementById("next").getBoundingClientRect().bottom;
  parent.document.getElementById("seen").textContent = JSON.stringify(seen);
})();
</script>"""


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium")
@pytest.mark.parametrize(("width", "height"), [(1280, 720), (360, 640)])
def test_the_page_works_in_a_browser(nqueens, tmp_path, width, height):
    page = nqueens("trace", 8, "--format", "html").stdout
    assert not re.search(r"https?:|src=", page)
    frame = f'<iframe width="{width}" height="{height}" srcdoc="{html.escape(page + VISIT)}"></iframe>'
    (tmp_path / "page.html").write_text(f'<meta charset="utf-8"><pre id="seen"></pre>{frame}', encoding="utf-8")
    flags = ["--headless", "--no-sandbox", "--disable-background-networking", "--virtual-time-budget=5000"]
    command = ["chromium", *flags, f"--user-data-dir={tmp_path}/profile", "--dump-dom", f"file://{tmp_path}/page.html"]
    document = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120, check=True).stdout
    seen = json.loads(re.search(r'<pre id="seen">(.*?)</pre>', document)[1])

    assert seen["placed"] == {"story": "Place a queen on (0, 0).", "step": 2, "queens": 1, "attacked": 21}
    assert seen["solved"]["story"] == "Solution 1: 0 4 7 5 2 6 1 3"
    assert seen["returned"] == seen["solved"]
    assert (seen["before"]["step"], seen["before"]["queens"]) == (seen["solved"]["step"] - 1, 8)
    assert "search is over" in seen["end"]["story"]
    assert seen["end"]["queens"] == 0
    assert 0 < seen["played"]["step"] == seen["paused"]["step"]
    assert seen["width"] <= width
    assert seen["controlsEnd"] <= height
