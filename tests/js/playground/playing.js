// Play: puzzles, moves, hints, and the games that the browser keeps.

import assert from "node:assert/strict";

import { load } from "libnqueens";
import { Key } from "selenium-webdriver";

import { bruteForce } from "../brute.js";
import { eventually, GAME, REGIONS, squaresOf } from "./visitor.js";

const [SOLUTION] = bruteForce({ n: 6, regions: REGIONS });
const queens = await load();

async function newPuzzle(visitor) {
  const before = await visitor.labels();
  await visitor.click("#generate");
  await eventually(async () => assert.notDeepEqual(await visitor.labels(), before));
}

export default {
  async "a new puzzle of each kind has one solution, and its link brings it back"(visitor) {
    await visitor.open("");
    await visitor.choose("#difficulty", "easy");
    for (const [kind, rules, n] of [
      ["queens", "queens", 9],
      ["blocked", "torus", 7],
      ["regions", "touch", 6],
    ]) {
      await visitor.choose("#new-rules", rules);
      await visitor.choose("#kind", kind);
      await visitor.choose("#new-size", n);
      await visitor.click("#generate");
      await visitor.isAt(new RegExp(`n=${n}&rules=${rules}&${kind}=`));
      await eventually(async () => assert.equal((await visitor.labels()).length, n));
      assert.equal(bruteForce(await visitor.puzzle(rules)).length, 1);
    }
    const [link, shown] = [await visitor.hash(), await visitor.labels()];
    await visitor.leave();
    await visitor.open(link);
    assert.deepEqual(await visitor.labels(), shown);
  },

  async "all rules work at once, and a size that has to change is told"(visitor) {
    await visitor.open("");
    for (const rules of ["torus", "super"]) {
      await visitor.choose("#new-rules", "touch");
      await visitor.choose("#new-size", 8);
      await visitor.choose("#new-rules", rules);
      const n = await visitor.value("#new-size");
      await visitor.says("#generate-status", `The size is now ${n}`);
      await visitor.click("#generate");
      await visitor.isAt(new RegExp(`n=${n}&rules=${rules}`));
      await visitor.says("#rating", "medium");
    }
  },

  async "every list offers only puzzles that can be made"(visitor) {
    await visitor.open("");
    const offers = await visitor.run(() => {
      const each = (id, visit) => {
        const list = document.getElementById(id);
        return [...list.options].flatMap(({ value }) => {
          list.value = value;
          list.dispatchEvent(new Event("change", { bubbles: true }));
          return visit(value);
        });
      };
      const recipes = (kind, rules) =>
        each("difficulty", (difficulty) => each("new-size", (n) => ({ n: Number(n), kind, rules, difficulty })));
      return each("kind", (kind) => each("new-rules", (rules) => recipes(kind, rules)));
    });
    const small = offers.filter(({ n }) => n <= 12); // larger boards have more room, and only take longer
    assert.ok(small.length > 150);
    for (const { n, ...recipe } of small) {
      for (const seed of [1, 2]) assert.equal(queens.generate(n, { ...recipe, seed }).difficulty, recipe.difficulty);
    }
  },

  async "the difficulty is shown beside the score, and the choices outlast a reload and other modes"(visitor) {
    await visitor.open("");
    await visitor.choose("#difficulty", "hard");
    await visitor.choose("#new-rules", "queens");
    await newPuzzle(visitor);
    const { score } = queens.rate(await visitor.puzzle("queens"));
    await visitor.reload();
    await visitor.says("#rating", `Difficulty: hard. Score: ${score}.`);
    await visitor.open("#explore");
    await visitor.open("#play?n=5");
    await visitor.says("#rating", "several solutions");
    const choices = await Promise.all(["#kind", "#new-rules", "#difficulty", "#new-size"].map(visitor.value));
    assert.deepEqual(choices, ["regions", "queens", "hard", "8"]);
  },

  async "conflicts show at once, and moves outlast a reload and can still be undone"(visitor) {
    await visitor.open(GAME);
    await visitor.click([0, 4]);
    await visitor.click([1, 5]);
    await visitor.says("#play-status", "(1, 5) and (2, 6) attack each other");
    assert.equal((await visitor.squaresWith("in conflict")).join(" "), "0,4 1,5");
    await visitor.click("#play-tool [value=mark]");
    await visitor.drag([4, 0], [4, 3]);
    const before = await visitor.labels();
    await visitor.reload();
    assert.deepEqual(await visitor.labels(), before);
    assert.equal((await visitor.squaresWith("marked")).join(" "), "4,0 4,1 4,2 4,3");
    await visitor.click("#undo");
    await visitor.click("#undo");
    assert.deepEqual([await visitor.squaresWith("marked"), await visitor.squaresWith("queen")], [[], [[0, 4]]]);

    await visitor.run(() => localStorage.setItem("nqueens-games", localStorage["nqueens-games"].replace("[0,4]", "7")));
    await visitor.reload();
    await visitor.says("#play-status", "6 queens to go");
  },

  async "an attack on a torus is a line that wraps, and the words say so"(visitor) {
    await visitor.open("#play?n=5&rules=torus&queens=0.3");
    await visitor.click([3, 1]);
    await visitor.says("#play-status", "falling diagonal that wraps round the edge");
    assert.equal(await visitor.find("#attacks path").getDomAttribute("d"), "M3 0L6 3M-2 0L1 3");
  },

  async "two tabs with one puzzle keep each other's moves"(visitor) {
    const { driver } = visitor;
    await visitor.open(GAME);
    const first = await driver.getWindowHandle();
    await driver.switchTo().newWindow("tab");
    await visitor.open(GAME);
    await visitor.click([0, SOLUTION[0]]);
    await driver.close();
    await driver.switchTo().window(first);
    await visitor.shows("queen", squaresOf(SOLUTION.slice(0, 1)));
    await visitor.click([1, SOLUTION[1]]);
    await visitor.reload();
    await visitor.shows("queen", squaresOf(SOLUTION.slice(0, 2)));
  },

  async "Back and the list of games bring a game back, after any number of untouched ones"(visitor) {
    await visitor.open(GAME);
    await visitor.click([0, 4]);
    await newPuzzle(visitor);
    await visitor.back();
    await visitor.shows("queen", [[0, 4]]);

    await visitor.run(() => {
      const games = JSON.parse(localStorage["nqueens-games"]);
      for (let at = 0; at < 400; ++at) games.push([`n=20&rules=queens&queens=${Math.floor(at / 20)}.${at % 20}`, []]);
      localStorage["nqueens-games"] = JSON.stringify(games);
    });
    await visitor.open("#play?n=5");
    await visitor.reload();
    assert.deepEqual(await visitor.texts("#earlier option"), ["Earlier games", "6 × 6, No touching, 1 move"]);
    await visitor.click("#earlier option:last-child");
    await visitor.shows("queen", [[0, 4]]);
  },

  async "hints light their squares, and lead from a wrong move to the solution"(visitor) {
    await visitor.open(GAME);
    await visitor.click([0, 0]);
    await visitor.click("#hint");
    await visitor.says("#play-status", "Take back the queen on (1, 1)");
    await visitor.shows("the hint’s move", [[0, 0]]);
    for (let hints = 0; hints < 36; ++hints) {
      await visitor.appears("#follow[aria-disabled=false]");
      await visitor.click("#follow");
      if ((await visitor.text("#play-status")).startsWith("Solved")) break;
      await visitor.press(Key.ENTER); // the focus is back on Hint
    }
    await visitor.shows("queen", squaresOf(SOLUTION));
  },

  async "the keyboard alone solves a puzzle"(visitor) {
    await visitor.open(GAME);
    await visitor.press(Key.TAB, Key.TAB, Key.TAB, Key.TAB, "x");
    await visitor.shows("marked", [[0, 0]]);
    for (const column of SOLUTION)
      await visitor.press(Key.HOME, ...Array(column).fill(Key.ARROW_RIGHT), " ", Key.ARROW_DOWN);
    await visitor.says("#play-status", "Solved");
    await visitor.press(Key.TAB, Key.TAB, " ");
    await visitor.says("#play-status", "1 queen to go");
  },

  async "a bad link is explained, beside a board that works"(visitor) {
    await visitor.open(GAME);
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
      await visitor.run((link) => (location.hash = link), hash);
      await visitor.says("#alert", why);
      await visitor.isAt(/\?n=(6&rules=touch|8&rules=queens)/);
    }
    await visitor.click([0, 4]);
    await visitor.says("#play-status", "5 queens to go");
    assert.equal(await visitor.text("#alert"), "");
  },
};
