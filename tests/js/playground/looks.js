// What is on the screen, most of all on a phone's.

import assert from "node:assert/strict";

import { load } from "libnqueens";
import { By, Key } from "selenium-webdriver";

import { bruteForce } from "../brute.js";
import { GAME, REGIONS, squaresOf } from "./visitor.js";

const [WIDTH, HEIGHT] = [390, 720];

async function assertOnScreen(visitor, ...selectors) {
  for (const selector of selectors) {
    const { top, bottom, height } = await visitor.box(selector);
    assert.ok(height > 0 && top >= 0 && bottom <= HEIGHT, `${selector} lies from ${top} to ${bottom}`);
  }
}

/** Where the board and each control lie on the page. */
const places = (visitor) =>
  visitor.run(() =>
    [...document.querySelectorAll("#board, main :is(button, select, input)")].map((control) => {
      const { top, height } = control.getBoundingClientRect();
      return `${control.id || control.value} ${height && Math.round(top + scrollY)}`;
    }),
  );

export default {
  async "on a phone a hint and its button share the screen with the board, and move nothing"(visitor) {
    await visitor.openOnPhone(GAME, WIDTH, HEIGHT);
    const before = await places(visitor);
    await visitor.click("#hint");
    await visitor.appears("#follow[aria-disabled=false]");
    await assertOnScreen(visitor, "#goal", "#board", "#hint", "#follow", "#play-status");
    assert.deepEqual(await places(visitor), before);
    await visitor.choose("#new-rules", "torus");
    await visitor.says("#generate-status", "size");
    assert.deepEqual(await places(visitor), before);
  },

  async "on a phone a hint of 300 letters is whole"(visitor) {
    const queens = await load();
    const puzzle = queens.generate(13, { kind: "blocked", difficulty: "hard", seed: 1 });
    const hints = queens.hints(puzzle, { base: 1 });
    const at = hints.findIndex(({ sentence }) => sentence.length > 300);
    const moves = hints
      .slice(0, at)
      .map((it) => ({ squares: it.decides, piece: it.move === "mark" ? "mark" : "queen" }));
    const link = `n=13&rules=queens&blocked=${puzzle.blocked.map((square) => square.join(".")).join("-")}`;
    await visitor.run((games) => localStorage.setItem("nqueens-games", games), JSON.stringify([[link, moves]]));
    await visitor.openOnPhone(`#play?${link}`, WIDTH, HEIGHT);
    await visitor.click("#hint");
    await visitor.says("#play-status", hints[at].sentence);
    await assertOnScreen(visitor, "#board", "#follow", "#play-status");
    assert.ok((await visitor.box("#play-status")).bottom <= (await visitor.box(".messages")).bottom);
  },

  async "on a phone Next and Stop share the screen with the board, and no answer moves a button"(visitor) {
    await visitor.openOnPhone("#explore?n=19&rules=torus", WIDTH, HEIGHT);
    const before = await places(visitor);
    await visitor.click([0, 0]);
    await visitor.click([1, 1]);
    await visitor.says("#count-status", "attack");
    assert.deepEqual(await places(visitor), before);
    await visitor.click("#clear");
    await visitor.choose("#rules", "queens");
    await visitor.appears("#counting");
    assert.deepEqual(await places(visitor), before);
    await visitor.run(() => scrollTo(0, 0));
    await assertOnScreen(visitor, "#board", "#total", "#next", "#counting button");
    assert.ok((await visitor.box("#next")).bottom <= (await visitor.box("#counting")).top);
  },

  async "a finger plays at 320 px in the dark, where regions have letters"(visitor, { browser, t }) {
    if (browser === "webkit") return t.skip("WebKitGTK's driver has no finger, and its frames no scheme of their own");
    await visitor.openOnPhone(GAME, 320, 568, "dark");
    assert.equal((await visitor.texts("[role=gridcell]")).join(""), REGIONS.join(""));
    assert.ok((await visitor.style("html", "background-color")).match(/\d+/g).every((level) => level < 64));
    for (const square of squaresOf(bruteForce({ n: 6, regions: REGIONS })[0])) await visitor.tap(square);
    await visitor.says("#play-status", "Solved");
  },

  async "every mode fits 320 px, with letters that can be read and controls that have names"(visitor) {
    const stripes = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZabcdef"].map((letter) => letter.repeat(32)).join("-");
    for (const hash of [GAME, "#explore", `#compare?n=32&regions=${stripes}`]) {
      await visitor.openOnPhone(hash, 320, 568);
      assert.ok((await visitor.run(() => document.documentElement.scrollWidth)) <= 320);
      if (hash.includes("regions")) assert.ok(parseFloat(await visitor.style(".letter", "font-size")) >= 11);
      await visitor.open(hash);
      for (const control of await visitor.driver.findElements(By.css("button, select, input"))) {
        if (await control.isDisplayed()) assert.ok(await control.getAccessibleName(), await control.getAttribute("id"));
      }
    }
  },

  async "the rules and the key explain all that the board shows, and the cursor is no wall"(visitor) {
    await visitor.open(`${GAME}&queens=0.0&blocked=5.5`);
    await visitor.says("#goal", /column and region\..*touch.*Given queens stay\. Blocked squares take no queen\.$/);
    await visitor.says("#key", /given queen.*blocked.*the hint’s move.*the hint’s reason.*supposed queen/);
    await visitor.press(Key.TAB, Key.TAB, Key.TAB, Key.TAB);
    assert.equal(await visitor.style([0, 0], "outline-style"), "dotted");
    assert.ok(!(await visitor.style([0, 0], "box-shadow")).includes(await visitor.style([0, 0], "outline-color")));
  },
};
