// Grading a file of answers, and rating puzzles and packs.

import assert from "node:assert/strict";
import { Readable } from "node:stream";
import test from "node:test";

import { load } from "libnqueens";

import { bruteForce, isSolution, range, seededRandom } from "./brute.js";

const queens = await load();
const RECORDS = [
  { id: "ä", n: 4, response: "Not [0, 1, 2, 3]. The answer is [1, 3, 0, 2]." },
  { id: 7n, n: 4, solution: Uint8Array.of(0, 1, 2, 3) },
  { n: 5, response: "I cannot say." },
  { n: "many", response: "[0]" },
];
const pick = (list, ...names) => list.map((item) => names.map((name) => item[name]));

test("each record gets its verdict, and the summary adds them up", () => {
  const grades = [];
  const { byN, reasons, low, high, ...total } = queens.gradeRecords(RECORDS, {
    onGrade: (grade) => grades.push(grade),
  });
  assert.deepEqual(pick(grades, "record", "id", "verdict"), [
    [1, "ä", "right"],
    [2, 7, "wrong"],
    [3, null, "no-answer"],
    [4, null, "error"],
  ]);
  assert.deepEqual(pick([grades[1]], "columns", "attacks", "fault"), [[[0, 1, 2, 3], 6, "falling"]]);
  assert.deepEqual(total, { records: 4, right: 1, wrong: 1, noAnswer: 1, errors: 1 });
  assert.deepEqual([low.toFixed(4), high.toFixed(4)], ["0.0456", "0.6994"]); // Wilson's, for 1 of 4
  assert.deepEqual(pick(byN, "n", "records").flat(), [4, 2, 5, 1]);
  assert.deepEqual(reasons.map((reason) => reason.first).sort(), [2, 3, 4]);
});

test("objects, a text and a stream of any chunks agree with brute force", async () => {
  const random = seededRandom(1);
  const boards = range(1200).map((index) => (index % 3 ? range(4).map(() => random(4)) : [2, 0, 3, 1]));
  const records = boards.map((board) => ({ response: `${"Hm… ".repeat(200)}The answer is [${board}].` }));
  const bytes = Buffer.from(records.map((record) => JSON.stringify(record)).join("\r\n")); // over one chunk
  const chunks = range(Math.ceil(bytes.length / 999)).map((at) => bytes.subarray(999 * at, 999 * at + 999));
  const [options, parts] = [{ n: 4, base: 0 }, []];
  const summary = queens.gradeRecords(records, options);
  assert.deepEqual([summary.records, summary.right], [1200, boards.filter(isSolution).length]);
  assert.deepEqual(queens.gradeRecords(`${bytes}`, { ...options, onProgress: (done) => parts.push(done) }), summary);
  assert.deepEqual(await queens.gradeStream(Readable.from(chunks), options), summary);
  assert.ok(parts.length === 2 && parts[0] < 1 && parts[1] === 1);
});

test("options give what a record lacks", () => {
  const records = [{ n: 8, output: { text: `[${bruteForce({ n: 8 })[0]}]` } }];
  assert.throws(() => queens.gradeRecords(records), { message: /output\.text.*fields:/ });
  const right = (options) => queens.gradeRecords(records, { fields: { response: "output.text" }, ...options }).right;
  assert.deepEqual([right({}), right({ rules: "torus" }), right({ n: 8, blocked: [[0, 0]] })], [1, 0, 0]);
  assert.throws(() => right({ blocked: [[0, 0]] }), { message: /needs n/ });
  assert.throws(() => right({ onGrade: () => assert.fail("stop") }), { message: "stop" });
});

test("a rating agrees with the generator and with brute force", () => {
  for (const puzzle of queens.puzzles(7, 3, { kind: "regions", score: [15, 60], smallestRegion: 3, seed: 1 })) {
    const { difficulty, score, regions } = puzzle;
    assert.deepEqual(queens.rate(puzzle), { n: 7, solutions: 1, stored: "right", difficulty, score });
    assert.ok(bruteForce(puzzle).length === 1 && score >= 15 && score <= 60);
    assert.ok([..."ABCDEFG"].every((letter) => regions.join("").split(letter).length > 3));
    assert.equal(queens.rate({ ...puzzle, solution: range(7) }).stored, "wrong");
  }
  assert.deepEqual(pick([queens.rate(3), queens.rate(8)], "solutions", "score").flat(), [0, null, 2, null]);
});

test("a pack is rated from objects or grids", () => {
  const [first, second] = queens.puzzles(6, 2, { kind: "regions", seed: 1 });
  const mirrored = { id: "m", n: 6, regions: first.regions.toReversed() };
  const ratings = queens.ratePack([first, second, mirrored, { n: -1 }]);
  assert.deepEqual(pick(ratings.slice(0, 3), "record", "id", "repeats", "stored", "error"), [
    [1, null, null, "right", null],
    [2, null, null, "right", null],
    [3, "m", 1, null, null],
  ]);
  assert.equal(typeof ratings[3].error, "string");
  const grids = [first, second].map((puzzle) => queens.formatPuzzle(puzzle)).join("\n");
  assert.deepEqual(pick(queens.ratePack(grids), "score"), pick([first, second], "score"));
});

test("a pack of mixed sizes converts and reads back", () => {
  const pack = [6, 7].map((n) => queens.generate(n, { kind: "regions", rules: "queens", seed: 1 }));
  pack[1].id = "last";
  assert.deepEqual(JSON.parse(queens.convertPack(pack, "json")), pack);
  assert.deepEqual(pick(queens.ratePack(queens.convertPack(pack, "grid")), "score"), pick(pack, "score"));
  assert.equal(queens.convertPack(pack, "svg").match(/class="board"/g).length, 2);
  assert.throws(() => queens.convertPack([...pack, { n: -1 }], "grid"), { code: "text", line: 3 });
});
