// Compare: every solver on the same board. The option `solver` is all that differs between the runs.

import { NQueensError, type Solver } from "libnqueens";
import { drawBoard } from "./board";
import { counted, element, make, onPress, say, select, sentence, spelled } from "./dom";
import { queens } from "./library";
import type { Puzzle } from "./puzzle";
import { Task } from "./task";

/** A count, whether a solution was found, or why there is no answer. */
type Run = { solver: Solver; result: bigint | boolean | string; milliseconds?: number };

const racing = new Task("racing");
const table = element<HTMLTableElement>("results");
const digits = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });
let puzzle: Puzzle;

const isCount = (run: Run) => typeof run.result === "bigint";

function duration(milliseconds: number): string {
  if (milliseconds < 1) return `${digits.format(1000 * milliseconds)} µs`;
  return milliseconds < 1000 ? `${digits.format(milliseconds)} ms` : `${digits.format(milliseconds / 1000)} s`;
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
    const speed = isCount(run) ? `${digits.format(speedOf(run))}×` : "";
    const name = Object.assign(make("th", run.solver.name), { scope: "rowgroup" });
    body.insertRow().append(name, make("td", resultOf(run)), make("td", time), make("td", speed));
    body.insertRow().append(Object.assign(make("td", run.solver.summary, "note"), { colSpan: 4 }));
    if (isCount(run))
      body.style.setProperty("--bar", `${Math.log(2 * speedOf(run)) / Math.log(2 * speedOf(counts[0]))}`);
    return body;
  });
  table.replaceChildren(table.caption!, table.tHead!, ...bodies);
  table.hidden = runs.length === 0;
}

function conclude(runs: Run[]): void {
  const finished = runs.filter((run) => typeof run.result !== "string");
  const totals = new Set(runs.filter(isCount).map((run) => run.result as bigint));
  const [total] = totals;
  const who = finished.length === 1 ? "One solver finished" : `All ${finished.length} solvers that finished agree`;
  if (totals.size > 1 || new Set(finished.map((run) => Boolean(run.result))).size > 1)
    say("verdict", "The solvers disagree.", "bad");
  else if (total === undefined)
    say("verdict", "No solver finished counting. Allow more time, or take a smaller board.");
  else say("verdict", `${who}: ${counted(total, "solution")}.`, "good");
}

async function race(): Promise<void> {
  const [solvers, budget] = [queens.solvers(), Number(select("budget").value)];
  const [runs, unable]: [Run[], string[]] = [[], []];
  reset("Comparing…");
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

function reset(verdict: string): void {
  drawRuns([]);
  say("verdict", verdict);
  say("unable", "");
}

export function compare(changed: Puzzle): void {
  closeCompare();
  puzzle = changed;
  drawBoard(puzzle);
  reset("Press Compare to run every solver on this board, one after the other.");
}

export const closeCompare = (): void => racing.cancel();

onPress("race", () => racing.start(race, (error) => say("verdict", sentence(error.message))));
