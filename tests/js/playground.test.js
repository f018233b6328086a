// examples/web, as a visitor uses it. Its answers are held against brute force.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import test from "node:test";

import { bruteForce, throughEachSquare } from "./brute.js";
import { address, button, cell, drag, folder, labels, paste } from "./playground.js";
import { says, shownPuzzle, squaresWith, visit } from "./playground.js";

const REGIONS = ["AAAABB", "AAAABC", "AAADCC", "AEEDCC", "AEEEEC", "AFFEEC"];
const GAME = `#play?n=6&regions=${REGIONS.join("-")}`;
const [SOLUTION] = bruteForce({ n: 6, regions: REGIONS });
const squaresOf = (columns) => columns.map((column, row) => [row, column]);

test("the playground passes tsc --strict", () => {
  execFileSync("node_modules/.bin/tsc", ["--project", folder], { stdio: "inherit" });
});

test("a new puzzle of each kind has one solution, and its link brings it back", async (t) => {
  const page = await visit(t, "");
  for (const [kind, rules, n] of [
    ["queens", "queens", 9],
    ["blocked", "torus", 7],
    ["regions", "touch", 6],
  ]) {
    await page.selectOption("#kind", kind);
    await page.selectOption("#new-rules", rules);
    await page.selectOption("#new-size", `${n}`);
    await page.selectOption("#difficulty", "easy");
    await button(page, "New puzzle").click();
    await page.waitForURL(new RegExp(`n=${n}&rules=${rules}&${kind}=`));
    assert.equal(bruteForce(await shownPuzzle(page, rules)).length, 1);
  }
  assert.deepEqual(await labels(await visit(t, new URL(page.url()).hash)), await labels(page));
  await page.selectOption("#new-rules", "torus");
  await button(page, "New puzzle").click();
  await says(page, "#generate-status", "size 6 has no solution");
});

test("conflicts show at once, and moves outlast a reload and can still be undone", async (t) => {
  const page = await visit(t, GAME);
  await cell(page, [0, 4]).click();
  await cell(page, [1, 5]).click();
  await says(page, "#play-status", "(1, 5) and (2, 6) attack each other");
  assert.deepEqual((await squaresWith(page, "in conflict")).join(" "), "0,4 1,5");
  await page.getByLabel("Mark ×").check();
  await drag(page, [4, 0], [4, 3]);
  const before = await labels(page);
  await page.reload();
  await page.locator("main").waitFor();
  assert.deepEqual(await labels(page), before);
  assert.equal((await squaresWith(page, "marked")).join(" "), "4,0 4,1 4,2 4,3");
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  assert.deepEqual([await squaresWith(page, "marked"), await squaresWith(page, "queen")], [[], [[0, 4]]]);

  await page.evaluate(() => localStorage.setItem("nqueens-games", localStorage["nqueens-games"].replace("[0,4]", "7")));
  await page.reload();
  await says(page, "#play-status", "6 queens to go");
});

test("hints light their squares, and lead from a wrong move to the solution", async (t) => {
  const page = await visit(t, GAME);
  await cell(page, [0, 0]).click();
  await button(page, "Hint").click();
  await says(page, "#play-status", "Take back the queen on (1, 1)");
  assert.deepEqual(await squaresWith(page, "the hint’s move"), [[0, 0]]);
  for (let hints = 0; hints < 36; ++hints) {
    await button(page, "Make this move").click();
    if ((await page.textContent("#play-status")).startsWith("Solved")) break;
    await page.keyboard.press("Enter"); // the focus is back on Hint
  }
  assert.deepEqual(await squaresWith(page, "queen"), squaresOf(SOLUTION));
});

test("the keyboard alone solves a puzzle", async (t) => {
  const page = await visit(t, GAME);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press("Tab", "Tab", "Tab", "Tab", "x");
  assert.deepEqual(await squaresWith(page, "marked"), [[0, 0]]);
  for (const column of SOLUTION) await press("Home", ...Array(column).fill("ArrowRight"), "Space", "ArrowDown");
  await says(page, "#play-status", "Solved");
  await press("Tab", "Tab", "Space");
  await says(page, "#play-status", "1 queen to go");
});

test("a finger plays at 320 px in the dark, where regions have letters and controls have names", async (t) => {
  const phone = { viewport: { width: 320, height: 568 }, hasTouch: true, colorScheme: "dark" };
  const page = await visit(t, GAME, phone);
  assert.equal((await page.locator("[role=gridcell]").allInnerTexts()).join(""), REGIONS.join(""));
  const paper = await page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
  assert.ok(paper.match(/\d+/g).every((level) => level < 64));
  for (const square of squaresOf(SOLUTION)) await cell(page, square).tap();
  await says(page, "#play-status", "Solved");
  for (const mode of ["Play", "Explore", "Compare"]) {
    await page.getByRole("link", { name: mode }).tap();
    await says(page, "[aria-current]", mode);
    if (mode === "Compare") await page.selectOption("#size", "32");
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
    assert.doesNotMatch(await page.locator("body").ariaSnapshot(), /- (button|combobox|radio|textbox|gridcell)(?! ")/);
  }
});

test("the count, the heat map and the pages follow the board", async (t) => {
  const page = await visit(t, "#explore");
  await says(page, "#total", /^92 solutions$/);
  await cell(page, [0, 3]).click();
  await cell(page, [4, 6]).click({ button: "right" });
  const all = bruteForce({ n: 8, queens: [[0, 3]], blocked: [[4, 6]] });
  await says(page, "#total", new RegExp(`^${all.length} solutions$`));
  await page.locator(".heat").first().waitFor();
  const heat = (await labels(page)).map((row) => row.map((label) => BigInt(label.match(/in (\d+) solution/)[1])));
  assert.deepEqual(heat, throughEachSquare(8, all));

  const shows = async (place) => {
    await says(page, "#page-status", `Solution ${place} has`);
    assert.deepEqual(await squaresWith(page, "queen"), squaresOf(all[place - 1]).slice(1));
  };
  for (const place of [1, 2])
    await button(page, "Next solution")
      .click()
      .then(() => shows(place));
  await page.fill("#place", `${all.length}`);
  await page.keyboard.press("Enter");
  await shows(all.length);
  assert.ok(await button(page, "Next solution").isDisabled());
  await button(page, "Previous solution").click();
  await shows(all.length - 1);
  await cell(page, [1, 3]).click();
  await says(page, "#total", "No solutions");
  await says(page, "#count-status", "(1, 4) and (2, 4) attack each other");
});

test("painted regions are counted once there are enough of them", async (t) => {
  const page = await visit(t, "#explore?n=4");
  await page.getByRole("radio", { name: "Region" }).check();
  await drag(page, [1, 0], [1, 3]);
  await says(page, "#count-status", "Too few regions");
  await page.selectOption("#brush", "C");
  await drag(page, [2, 0], [2, 1]);
  await page.selectOption("#brush", "D");
  await drag(page, [3, 0], [3, 3]);
  await page.waitForURL(/regions=AAAA-BBBB-CCAA-DDDD$/);
  assert.equal(bruteForce(await shownPuzzle(page, "touch")).length, 1);
  await says(page, "#total", /^1 solution$/);
});

test("a long count shows progress, leaves the page free, and ends its workers when stopped", async (t) => {
  const page = await visit(t, "#explore?n=19");
  await page.locator("#counting progress[value]").waitFor();
  await button(page, "Next solution").click();
  await says(page, "#page-status", "Solution 1 has");
  await button(page, "Stop counting").click();
  await says(page, "#total", "Not counted");
  await Promise.all(page.workers().map((worker) => worker.waitForEvent("close")));
  await button(page, "Count again").click();
  await page.selectOption("#size", "6");
  await says(page, "#total", /^4 solutions$/);
});

test("pasted boards are read, bad ones are explained, and markup stays text", async (t) => {
  const page = await visit(t, "#explore");
  await paste(page, "(0, 3)");
  await says(page, "#total", /^18 solutions$/);
  await paste(page, "(0,0) (0,0)");
  await says(page, "#read-status", "say which with the form “columns” or the form “pairs”");
  await page.selectOption("#form", "pairs");
  await page.selectOption("#base", "1");
  await paste(page, "(1,8)");
  await says(page, "#total", /^4 solutions$/);
  for (const list of ["#form", "#base"]) await page.selectOption(list, "");
  await paste(page, JSON.stringify({ n: 6, regions: REGIONS }));
  await says(page, "#total", /^1 solution$/);
  await paste(page, "My <b>best</b> try <img src=x>\n1 3 0 2");
  await says(page, "#read-status", "My <b>best</b> try <img src=x>");
  const bad = { "Q...\n..\n....\n....": "Line 2: this row has 2 squares", " ": "empty", '{"n":33}': "up to 32" };
  for (const [text, why] of Object.entries(bad)) await paste(page, text).then(() => says(page, "#read-status", why));
  for (const mark of "kX") {
    await paste(page, `.${mark}..\n...${mark}\n....\n....`);
    await says(page, "#read-status", new RegExp(`"${mark}".*; write a queen as Q, and a blocked square as #\\.$`));
  }
  assert.deepEqual(await squaresWith(page, "given queen"), squaresOf([1, 3, 0, 2]));
  assert.equal(await page.locator("b, img").count(), 0);
});

test("a bad link is explained, beside a board that works", async (t) => {
  const page = await visit(t, GAME);
  for (const [hash, why] of [
    ["#play?n=33", "from 1 to 32"],
    ["#constructor", "must begin with"],
    ["#explore?n=4&queens=4.0", "“4.0” in queens is not a square"],
    ["#explore?n=4&blocked=<img src=x>", "“<img src=x>” in blocked"],
    ["#compare?n=4&rules=chess", "its rules must be"],
    ["#play?n=4&queen=0.0", "unknown part"],
    [GAME.slice(0, -3), "cut short"],
    ["#play?n=2&regions=AA-AA", "too few regions"],
    ["#play?n=4&queens=0.0-1.1", "attack each other"],
  ]) {
    await page.goto(address + hash);
    await says(page, "#alert", why);
    await page.waitForURL(/\?n=(6&rules=touch|8&rules=queens)/);
  }
  await cell(page, [0, 4]).click();
  await says(page, "#play-status", "5 queens to go");
});

test("each solver that takes the board counts it, and a comparison can be stopped", async (t) => {
  const page = await visit(t, "#compare?n=8&queens=0.3");
  await button(page, "Compare").click();
  await says(page, "#verdict", /agree: 18 solutions/);
  const rows = await page.locator("tbody tr:first-child").allInnerTexts();
  for (const solver of ["naive", "bitmask", "vector", "colors"])
    assert.ok(
      rows.some((row) => row.startsWith(`${solver}\t18\t`)),
      solver,
    );
  await says(page, "#unable", "formula");
  await page.selectOption("#size", "24");
  await button(page, "Compare").click();
  await page.locator("#racing button").click();
  await says(page, "#verdict", "Stopped");
});
