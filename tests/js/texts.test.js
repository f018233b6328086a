// Reading, checking, writing and drawing, and what a puzzle app needs.

import assert from "node:assert/strict";
import test from "node:test";

import { load } from "libnqueens";

import { bruteForce, seededRandom, isSolution, range, throughEachSquare } from "./brute.js";

const queens = await load();

test("check agrees with brute force on columns, rows and text", () => {
  for (const code of range(256)) {
    const board = range(4).map((row) => (code >> (2 * row)) & 3);
    const rows = board.map((column) => "....".slice(0, column) + "Q" + "...".slice(column));
    const verdicts = [board, Uint8Array.from(board), rows, rows.join("\n")].map((answer) => queens.check(answer));
    verdicts.push(
      queens.check(
        board.map((column) => column + 1),
        { base: 1 },
      ),
    );
    assert.deepEqual(new Set(verdicts.map((verdict) => verdict.valid)), new Set([isSolution(board)]));
  }
});

test("a fault has its kind and squares", () => {
  const verdict = queens.check([0, 1, 2, 3]);
  assert.deepEqual([verdict.reason, verdict.attackingPairs, verdict.faults[0].kind], ["attack", 6, "falling"]);
  assert.deepEqual(verdict.faults[0].squares, [
    [0, 0],
    [1, 1],
  ]);
  assert.deepEqual(queens.check([1, 3, 0, 2], { blocked: [[0, 1]] }).faults[0].squares, [[0, 1]]);
  assert.equal(
    queens.checkPuzzle(8, {
      queens: [
        [0, 0],
        [1, 2],
      ],
      rules: "super",
    }).faults[0].kind,
    "knight",
  );
  const listing = queens.check("1 3 0 2\n1 3 0 2\n0 1 2 3\n", { complete: true });
  assert.deepEqual([listing.invalidBoards, listing.repeats, listing.missingSolutions], [1, 1, 1n]);
});

test("boards read back from every format of text", () => {
  const boards = bruteForce({ n: 6 });
  for (const format of ["grid", "columns", "json", "jsonl", "squares", "fen"]) {
    const text = queens.format(boards, format);
    assert.deepEqual(
      queens.parse(text).boards.map((board) => board.columns),
      boards,
    );
    assert.equal(queens.convert(new TextEncoder().encode(text), "grid"), queens.format(boards));
  }
});

test("parse accounts for every line", () => {
  const { form, n, base, boards, passedOver } = queens.parse("# ♛ two\n2 4 1 3\n\n3 1 4 2\n");
  assert.deepEqual([form, n, base, boards.map((board) => board.line)], ["columns", 4, 1, [2, 4]]);
  assert.deepEqual(passedOver, [{ line: 1, why: "comment", text: "# ♛ two" }]);
  const [puzzle] = queens.parse(".Q..\n....\n..*.\n....", { blockedChar: "*" }).boards;
  assert.deepEqual(
    [puzzle.queens, puzzle.blocked, puzzle.columns, queens.count(puzzle)],
    [[[0, 1]], [[2, 2]], null, 1n],
  );
});

test("a refusal has its line as data, and names the option that settles it", () => {
  assert.throws(() => queens.parse("1 3 0 2\n\n1 3 zero 2", { answers: true }), { code: "text", line: 3 });
  for (const [text, known, setting, message, more] of [
    ["(0,1) (1,3)", {}, "n", /give n$/, { n: 4 }],
    ["(1,2) (2,1)", { n: 4 }, "base", /base: 0 or base: 1$/, { base: 1 }],
    [".*..\n....\n....\n....", {}, "mark", /queenChar: "\*"/, { queenChar: "*" }],
  ]) {
    assert.throws(() => queens.parse(text, known), { setting, message });
    assert.deepEqual(queens.parse(text, { ...known, ...more }).boards[0].queens[0], [0, 1]);
  }
});

test("a game in progress is read by the names that hint takes", () => {
  const text = JSON.stringify({ n: 4, base: 0, placed: [[0, 1]], marks: [[2, 2]] });
  const [game] = queens.parse(text, { play: true }).boards;
  assert.deepEqual([game.queens, game.blocked, game.statesRules], [[[0, 1]], [[2, 2]], false]);
});

test("every text of a puzzle reads back as the same puzzle", () => {
  for (const kind of ["queens", "blocked", "regions"]) {
    for (const rules of ["queens", "touch"]) {
      const made = queens.generate(8, { kind, rules, seed: 1 });
      for (const text of ["grid", "json", "jsonl"].map((format) => queens.formatPuzzle(made, format))) {
        assert.deepEqual(bruteForce(queens.parse(text).boards[0]), [made.solution], text);
        if (kind === "regions") assert.deepEqual([...queens.solutions(8, { regions: text })], [made.solution]);
      }
    }
  }
});

test("nothing beside a map of regions is dropped", () => {
  const regions = `rules: queens\n${[..."ABCDEF"].map((letter) => letter.repeat(6)).join("\n")}`;
  assert.deepEqual(
    [queens.count(6, { regions }), queens.count(6, { regions: `${regions}\nblocked: (0,1)` })],
    [4n, 3n],
  );
  assert.throws(() => queens.count(6, { regions, rules: "touch" }), { message: /"queens".*"touch"/ });
});

test("regions come with any labels, or as a text", () => {
  const regions = ["AABBB", "ACCBB", "ACCDD", "ACEDD", "EEEED"];
  const colours = regions.map((row) =>
    [...row].map((letter) => ["red", "tan", "sky", 7, "07"]["ABCDE".indexOf(letter)]),
  );
  const boards = bruteForce({ n: 5, regions });
  for (const given of [regions, colours, `# a level\n${regions.join("\n")}`]) {
    assert.deepEqual([...queens.solutions(5, { regions: given })], boards);
  }
  assert.deepEqual([boards.length > 0, queens.parse(regions.join("\n")).boards[0].regions], [true, regions]);
});

test("grade gives a reason, never throws on the answer, and passes only solutions", () => {
  const answers = ["Not [0, 1, 2, 3] but \\boxed{[1, 3, 0, 2]}", "[0, 1, 2, 3]", "[1, 3, 0, 2, 4]", "No idea.", null];
  assert.deepEqual(
    answers.map((answer) => queens.grade(answer, 4).reason),
    [null, "attack", "wrong size", "no board", "no board"],
  );
  assert.ok(queens.grade("I add (1, 3), (2, 0) and (3, 2).", 4, { queens: [[0, 1]] }).valid);
  const [random, words] = [
    seededRandom(2),
    ["1 3 0 2", "[", "]", ",", "\n", "Q", ".", "-1", "9".repeat(30), "\0", "\ud800", " "],
  ];
  for (let round = 0; round < 2000; ++round) {
    const grade = queens.grade(
      range(random(12))
        .map(() => words[random(words.length)])
        .join(""),
      4,
    );
    assert.ok(!grade.valid || isSolution(grade.columns));
  }
});

test("pictures show boards, puzzles and counts", () => {
  const heat = queens.draw(8, { counts: queens.bySquare(8) });
  const pictures = [queens.draw(8), queens.draw(8, { blocked: [[1, 1]] }), queens.draw(queens.find(8)), heat];
  assert.equal(new Set(pictures.filter((picture) => /<svg.*<\/svg>/s.test(picture))).size, 4);
  assert.match(heat, />18</);
});

test("a picture of a verdict is the same for every shape, and counts from the base", () => {
  const wrong = queens.drawVerdict([0, 1, 2, 3]);
  assert.deepEqual(
    [queens.drawVerdict("0 1 2 3"), queens.drawVerdict(["Q...", ".Q..", "..Q.", "...Q"])],
    [wrong, wrong],
  );
  assert.match(wrong, /\(0, 0\)/);
  assert.doesNotMatch(queens.drawVerdict([1, 2, 3, 4], { base: 1 }), /\(0, 0\)/);
  assert.match(queens.rulesInWords(10, { rules: "super" }), /knight/);
});

test("a generated puzzle has one solution, and hints reach it", () => {
  for (const kind of ["queens", "blocked", "regions"]) {
    const made = queens.puzzles(7, 3, { kind, seed: 1 });
    assert.deepEqual([made.length, made[0]], [3, queens.generate(7, { kind, seed: 1 })]);
    for (const puzzle of made) {
      assert.deepEqual(bruteForce(puzzle), [puzzle.solution]);
      assert.deepEqual(bruteForce(queens.parse(queens.formatPuzzle(puzzle, "jsonl")).boards[0]), [puzzle.solution]);
      assert.deepEqual(JSON.parse(queens.formatPuzzle(puzzle, "jsonl")), puzzle);
      assert.deepEqual(JSON.parse(queens.formatPuzzle(puzzle, "json")), [puzzle]);
      const hints = queens.hints(puzzle);
      const placed = hints.flatMap((hint) => (hint.move === "place" ? hint.decides : []));
      assert.deepEqual([...placed, ...puzzle.queens].sort(), [...puzzle.solution.entries()]);
      assert.deepEqual([hints[0], hints.at(-1).kind], [queens.hint(puzzle), "solved"]);
      assert.ok(queens.inspect(puzzle, { placed }).solved);
    }
  }
  assert.throws(() => queens.generate(4, { difficulty: "hard" }), { code: "gave up" });
});

test("inspect agrees with brute force, and a hint names the wrong queen", () => {
  const boards = bruteForce({ n: 7, queens: [[0, 1]], blocked: [[1, 3]] });
  const chance = (count) => (count === 0n ? "impossible" : count === BigInt(boards.length) ? "forced" : "possible");
  const found = queens.inspect(7, { placed: [[0, 1]], marks: [[1, 3]] });
  assert.deepEqual(
    found.squares,
    throughEachSquare(7, boards).map((row) => row.map(chance)),
  );
  assert.ok(found.completions === "several" && isSolution(found.completion));
  assert.equal(queens.inspect(8, { placed: range(5).map((row) => [row, row]) }).conflicts.length, 10);
  const { move, decides, sentence } = queens.hint(4, { placed: [[0, 0]], base: 1 });
  assert.deepEqual([move, decides, sentence.includes("(1, 1)")], ["take-back", [[0, 0]], true]);
});
