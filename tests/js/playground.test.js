// examples/web, as a visitor uses it in each browser. Its answers are held against brute force.

import { execFileSync } from "node:child_process";
import { after, before, describe, test } from "node:test";

import { browserNames, launch } from "./playground/browsers.js";
import editing from "./playground/editing.js";
import exploring from "./playground/exploring.js";
import looks from "./playground/looks.js";
import playing from "./playground/playing.js";
import { folder } from "./playground/site.js";
import { Visitor } from "./playground/visitor.js";

test("the playground passes tsc --strict", () => {
  execFileSync("node_modules/.bin/tsc", ["--project", folder], { stdio: "inherit" });
});

for (const browser of browserNames) {
  describe(browser, () => {
    let visitor;
    before(async () => {
      visitor = new Visitor(await launch(browser));
      await visitor.leave();
    });
    after(() => visitor?.driver.quit());

    for (const [promise, visit] of Object.entries({ ...playing, ...editing, ...exploring, ...looks })) {
      test(promise, (t) => {
        t.after(() => visitor.leave());
        return visit(visitor, { browser, t });
      });
    }
  });
}
