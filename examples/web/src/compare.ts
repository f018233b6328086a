// Compare: every solver on the same board. The option `solver` is all that differs between the runs.

import { NQueensError, type Solver } from "libnqueens";
import { drawBoard } from "./board";
import { counted, element, enable, make, onPress, rounded, say, select, sentence, spelled } from "./dom";
import { judgeDraft, queens } from "./library";
import type { Puzzle } from "./puzzle";
import { Task } from "./task";

/** A count, whether a solution was found, or why there is no answer. */
type Run = { solver: Solver; result: bigint | boolean | string; milliseconds?: number };

const racing = new Task("racing");
const table = element<HTMLTableElement>("runs");
let puzzle: Puzzle;

const isCount = (run: Run) => typeof run.result === "bigint";

function duration(milliseconds: number): string {
  if (milliseconds < 1) return `${rounded(1000 * milliseconds)} µs`;
  return milliseconds < 1000 ? `${rounded(milliseconds)} ms` : `${rounded(milliseconds / 1000)} s`;
}

function resultOf({ result }: Run): string {
  if (typeof result === "boolean") return result ? "found one" : "found none";
  return typeof result === "bigint" ? spelled(result) : result;
}

/** The counts come first, the fastest of them on top. */
function drawRuns(runs: Run[]): void {
  const counts = runs.filter(isCount).sort((a, b) => a.milliseconds! - b.milliseconds!);
  const speedOf = (run: Run) => counts.at(-1)!.milliseconds! / run.milliseconds!;
  const bodies = [...counts, ...runs.filter((run) => !isCount(run))].map((run) => {
    const body = make("tbody");
    const time = run.milliseconds === undefined ? "" : duration(run.milliseconds);
    const speed = isCount(run) ? `${rounded(speedOf(run))}×` : "";
    const name = Object.assign(make("th", run.solver.name), { scope: "rowgroup" });
    body.insertRow().append(name, make("td", resultOf(run)), make("td", time), make("td", speed));
    body.insertRow().append(Object.assign(make("td", run.solver.summary, "note"), { colSpan: 4 }));
    if (isCount(run))
      body.style.setProperty("--bar", `${Math.log(2 * speedOf(run)) / Math.log(2 * speedOf(counts[0]))}`);
    return body;
  });
  table.replaceChildren(table.caption!, table.tHead!, ...bodies);
  element("results").hidden = runs.length === 0;
}

/** Only a count can confirm a count. A solver that finds one board can still show that "none" is wrong. */
function conclude(runs: Run[]): void {
  const finished = runs.filter((run) => typeof run.result !== "string");
  const counts = runs.filter(isCount).map((run) => run.result as bigint);
  if (new Set(counts).size > 1 || new Set(finished.map((run) => Boolean(run.result))).size > 1)
    return say("verdict", "The solvers disagree.", "bad");

  const [finders, unfinished] = [finished.length - counts.length, runs.length - finished.length];
  const sentences = [
    counts.length === 0 && "No solver finished counting. Allow more time, or take a smaller board.",
    counts.length === 1 && `Only one solver finished counting: ${counted(counts[0], "solution")}.`,
    counts.length > 1 &&
      `The ${counts.length} solvers that finished counting agree: ${counted(counts[0], "solution")}.`,
    finders > 0 && `${counted(finders, "solver")} only looked for one board.`,
    unfinished > 0 && `${counted(unfinished, "solver")} did not finish.`,
  ];
  say("verdict", sentences.filter(Boolean).join(" "), counts.length > 1 ? "good" : "");
}

async function race(): Promise<void> {
  const [solvers, budget] = [queens.solvers(), Number(select("budget").value)];
  const [runs, unable]: [Run[], string[]] = [[], []];
  drawRuns([]);
  say("unable", "");
  say("verdict", "Comparing…");
  for (const [index, solver] of solvers.entries()) {
    const progress = { label: `Running ${solver.name}`, done: index / solvers.length };
    try {
      runs.push({ solver, ...(await racing.run(progress, "time", puzzle, solver, budget)) });
    } catch (error) {
      if (!(error instanceof NQueensError) || error.code === "argument") throw error;
      if (error.code === "solver" || error.code === "limit") unable.push(solver.name);
      else runs.push({ solver, result: error.code === "timeout" ? "out of time" : error.message });
    }
    drawRuns(runs);
  }
  say("unable", unable.length > 0 ? `Not made for this board: ${unable.join(", ")}.` : "");
  conclude(runs);
}

export function compare(changed: Puzzle): void {
  closeCompare();
  puzzle = changed;
  const { conflicts, unfinished } = judgeDraft(puzzle);
  drawBoard(puzzle, { conflicts });
  enable("race", conflicts.length === 0 && !unfinished);
  if (unfinished) say("verdict", `Not a puzzle yet. ${sentence(unfinished)}`, "hint");
  else if (conflicts.length > 0) say("verdict", `${sentence(conflicts[0].message)} There is nothing to count.`, "bad");
  else say("verdict", "Press Compare to run every solver on this board, one after the other.");
}

export function closeCompare(): void {
  racing.cancel();
  drawRuns([]);
  say("unable", "");
}

onPress("race", () => racing.start(race, (error) => say("verdict", sentence(error.message))));
