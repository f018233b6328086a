// Explore and Compare: counts, estimates, pages and verdicts.

import assert from "node:assert/strict";

import { bruteForce, throughEachSquare } from "../brute.js";
import { squaresOf } from "./visitor.js";

const Q27 = 234907967154122528; // OEIS A000170

export default {
  async "the count, the heat map and the pages follow the board"(visitor) {
    await visitor.open("#explore");
    await visitor.says("#total", /^92 solutions$/);
    await visitor.click([0, 3]);
    await visitor.rightClick([4, 6]);
    const all = bruteForce({ n: 8, queens: [[0, 3]], blocked: [[4, 6]] });
    await visitor.says("#total", new RegExp(`^${all.length} solutions$`));
    await visitor.appears(".heat");
    const heat = (await visitor.labels()).map((row) => row.map((label) => BigInt(label.match(/in (\d+) solution/)[1])));
    assert.deepEqual(heat, throughEachSquare(8, all));

    const shows = async (place) => {
      await visitor.says("#page-status", `Solution ${place} has`);
      assert.deepEqual(await visitor.squaresWith("queen"), squaresOf(all[place - 1]).slice(1));
    };
    await visitor.click("#next");
    await shows(1);
    await visitor.doubleClick("#next");
    await shows(3);
    await visitor.goToSolution(all.length);
    await shows(all.length);
    await visitor.appears("#next[aria-disabled=true]");
    await visitor.doubleClick("#previous");
    await shows(all.length - 2);
    await visitor.click([1, 3]);
    await visitor.says("#total", "No solutions");
    await visitor.says("#count-status", "(1, 4) and (2, 4) attack each other");
  },

  async "a count that cannot end says so, and gives an estimate that is marked as one"(visitor) {
    await visitor.open("#explore?n=27");
    await visitor.says("#total", /^About \d\.\d\d × 10¹⁷ solutions$/);
    const estimate = 1e17 * (await visitor.text("#total")).match(/\d\.\d\d/)[0];
    assert.ok(Math.abs(estimate / Q27 - 1) < 0.2, `${estimate}`);
    await visitor.choose("#size", 32);
    await visitor.says("#count-status", /^This is an estimate\. Its 95% interval is .* An exact count cannot end/);
    await visitor.appears("#recount[aria-disabled=true]");
    assert.equal(await visitor.run(() => workers.size), 0);
  },

  async "a long count shows progress, leaves the page free, and ends its workers when stopped"(visitor) {
    await visitor.open("#explore?n=19");
    await visitor.says("#total", /^About /);
    await visitor.appears("#counting");
    await visitor.click("#counting button");
    await visitor.says("#count-status", /^This is an estimate\..* Stopped\.$/);
    assert.equal(await visitor.run(() => workers.size), 0);
    await visitor.click("#recount");
    // On a busy machine the forecast can pass a minute, and then the count waits for the button once more.
    await visitor.appears('body:has(#counting progress[value], #recount[aria-disabled="false"])');
    if (await visitor.run(() => document.querySelector("#recount").ariaDisabled === "false")) {
      await visitor.says("#count-status", "An exact count would take");
      await visitor.click("#recount");
    }
    await visitor.appears("#counting progress[value]");
    await visitor.click("#next");
    await visitor.says("#page-status", "Solution 1 has");
    await visitor.choose("#size", 6);
    await visitor.says("#total", /^4 solutions$/);
  },

  async "each solver that takes the board counts it, and a comparison can be stopped"(visitor) {
    await visitor.open("#compare?n=8&queens=0.3");
    await visitor.click("#race");
    await visitor.says("#verdict", /agree: 18 solutions/);
    const [names, results] = [await visitor.texts("tbody th"), await visitor.texts("tbody th + td")];
    for (const solver of ["naive", "bitmask", "vector", "colors"]) assert.equal(results[names.indexOf(solver)], "18");
    const tally = (wanted) => results.filter((result) => result === wanted).length;
    const verdict = `^The ${tally("18")} solvers that finished counting .*\\. ${tally("found one")} solvers? only looked`;
    await visitor.says("#verdict", new RegExp(verdict));
    await visitor.says("#unable", "formula");
    await visitor.choose("#size", 24);
    await visitor.click("#race");
    await visitor.appears("#racing");
    await visitor.click("#racing button");
    await visitor.says("#verdict", "Stopped");
  },

  async "Compare shows conflicts, and claims no agreement where nobody counted"(visitor) {
    await visitor.open("#compare?n=29&rules=torus&queens=0.0-1.1");
    await visitor.says("#verdict", "(1, 1) and (2, 2) attack each other");
    await visitor.shows("in conflict", squaresOf([0, 1]));
    await visitor.click("#clear");
    await visitor.choose("#budget", 500);
    await visitor.click("#race");
    await visitor.says("#verdict", /^No solver finished counting\..* only looked for one board\..* did not finish\.$/);
  },
};
