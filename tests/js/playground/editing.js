// The board of Explore and Compare: no setting changes by itself, and no edit is lost.

import assert from "node:assert/strict";

import { bruteForce } from "../brute.js";
import { REGIONS, squaresOf } from "./visitor.js";

export default {
  async "painted regions are counted once there are enough, and painting leaves the rules alone"(visitor) {
    await visitor.open("#explore?n=4");
    await visitor.click("#edit-tool [value=regions]");
    await visitor.drag([1, 0], [1, 3]);
    await visitor.says("#count-status", "Too few regions");
    await visitor.choose("#brush", "C");
    await visitor.drag([2, 0], [2, 1]);
    await visitor.choose("#brush", "D");
    await visitor.drag([3, 0], [3, 3]);
    await visitor.isAt(/rules=queens&regions=AAAA-BBBB-CCAA-DDDD$/);
    assert.equal(bruteForce(await visitor.puzzle("queens")).length, 1);
    await visitor.says("#total", /^1 solution$/);
    await visitor.click("#unpaint");
    await visitor.isAt(/n=4&rules=queens$/);
    await visitor.click("#undo-edit");
    await visitor.click("#undo-edit");
    await visitor.isAt(/regions=AAAA-BBBB-CCAA-AAAA$/);
  },

  async "passing through a size loses nothing, and one Undo takes back the whole run"(visitor) {
    const link = `n=6&rules=touch&queens=5.1&blocked=4.4&regions=${REGIONS.join("-")}`;
    await visitor.open(`#explore?${link}`);
    for (const n of [1, 12]) await visitor.choose("#size", n);
    await visitor.isAt(/n=12&rules=touch&queens=5.1&blocked=4.4&regions=AAAABBBBBBBB-/);
    await visitor.choose("#size", 5);
    await visitor.click("#undo-edit");
    await visitor.isAt(new RegExp(`${link}$`));
    await visitor.click("#clear");
    await visitor.click("#undo-edit");
    await visitor.isAt(new RegExp(`${link}$`));
  },

  async "Back from Compare keeps the edits, and Undo brings back a board that a link replaced"(visitor) {
    await visitor.open("#explore?n=5");
    await visitor.click("nav [href='#compare']");
    await visitor.says("[aria-current]", "Compare");
    await visitor.click([0, 2]);
    await visitor.back();
    await visitor.isAt(/^#explore\?n=5&rules=queens&queens=0.2$/);
    await visitor.run(() => (location.hash = "explore?n=6"));
    await visitor.says("#total", /^4 solutions$/);
    await visitor.back();
    await visitor.shows("given queen", [[0, 2]]);
    await visitor.click("#undo-edit");
    await visitor.isAt(/n=6&rules=queens$/);
  },

  async "a pasted board keeps the size and the rules unless it tells its own, and then says so"(visitor) {
    await visitor.open("#explore?n=8&rules=super");
    for (const [text, told, link] of [
      ["(0,0) (1,2) (2,1)", "size stays 8, and the rules stay Superqueens", "n=8&rules=super&queens=0.0-1.2-2.1"],
      ['{"queens": [[0, 1], [1, 0]]}', "size stays 8", "n=8&rules=super&queens=0.1-1.0"],
      ["-1 2 -3 -4 -5 -6 7 -8 -9 0", "size is now 3", "n=3&rules=super&queens=0.1-2.0"],
      ["1 3 0 2", "size is now 4, and the rules stay Superqueens", "n=4&rules=super&queens=0.1-1.3-2.0-3.2"],
      ["n: 5\nqueens: (0,0) (1,2)", "size is now 5", "n=5&rules=super&queens=0.0-1.2"],
      ['{"n": 5, "rules": "queens"}', "rules are now Classic", "n=5&rules=queens"],
      [REGIONS.join("\n"), "rules are now No touching", `n=6&rules=touch&regions=${REGIONS.join("-")}`],
    ]) {
      await visitor.paste(text);
      await visitor.says("#read-status", told);
      await visitor.isAt(new RegExp(`${link}$`));
    }
  },

  async "pasted boards are read, bad ones are explained, and markup stays text"(visitor) {
    await visitor.open("#explore");
    await visitor.paste("(0, 3)");
    await visitor.says("#total", /^18 solutions$/);
    await visitor.paste("(1,1) (2,3) (3,2)"); // which would be a whole board of size 3
    await visitor.says("#read-status", /from 0 or from 1\. Choose in the list Counted from\.$/);
    await visitor.choose("#form", "pairs");
    await visitor.click("#base option:last-child");
    await visitor.paste("(1,8)");
    await visitor.says("#total", /^4 solutions$/);
    for (const list of ["#form", "#base"]) await visitor.choose(list, "");
    await visitor.paste("My <b>best</b> try <img src=x>\n1 3 0 2");
    await visitor.says("#read-status", "My <b>best</b> try <img src=x>");
    for (const [text, why] of [
      ["Q...\n..\n....\n....", "Line 2: this row has 2 squares"],
      [" ", "empty"],
      ["(0,0) (9,2)", "9 is off the board"],
      ['{"n":33}', "up to 32"],
      [".k..\n...k\n....\n....", /"k".* Write a queen as Q, and a blocked square as #\.$/],
    ]) {
      await visitor.paste(text);
      await visitor.says("#read-status", why);
    }
    await visitor.shows("given queen", squaresOf([1, 3, 0, 2]));
    assert.deepEqual(await visitor.texts("b, img"), []);
  },

  async "no message stays under another board"(visitor) {
    await visitor.open("#explore?n=4&queens=0.0-1.1");
    await visitor.paste(" ");
    await visitor.click("#to-play");
    await visitor.says("#copy-status", "cannot be played");
    await visitor.choose("#size", 1);
    await visitor.says("#total", /^1 solution$/);
    assert.equal((await visitor.texts("[data-passing]")).join(""), "");
    await visitor.click("#copy");
    await visitor.says("#copy-status", /copied|did not allow/);
    await visitor.click("#undo-edit");
    assert.equal(await visitor.text("#copy-status"), "");
  },
};
