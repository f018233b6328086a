// Explore: the number of solutions, the heat map, and the solutions one by one.

import type { Columns, Fault, Square } from "libnqueens";
import { drawBoard } from "./board";
import { choose, chosen, counted, element, enable, onPress, say, sentence, spelled } from "./dom";
import { estimateInWords, forecastInWords } from "./estimate";
import { judgeDraft } from "./library";
import { holds, type Puzzle, RULES } from "./puzzle";
import { Stopped, Task } from "./task";

const UNASKED_SECONDS = 60; // a longer count waits for the button
const ENDLESS_SECONDS = 24 * 3600;
const HOPELESS_LOG10 = 19; // of the solutions: far more than anyone has counted, so not worth timing

const counting = new Task("counting");
const paging = new Task("paging");
const placeBox = element<HTMLInputElement>("place");
let puzzle: Puzzle;

/** What has come in so far about this board. `place` counts from 1. */
let known: {
  conflicts: Fault[];
  estimate?: { total: string; interval: string };
  seconds?: number;
  total?: bigint;
  heat?: bigint[][];
  page?: { place: bigint; columns: Columns };
};

/** The solution that was last asked for. Previous and Next go on from here, even while it is still being sought. */
let wanted = 0n;

function draw(): void {
  const { conflicts, total, page } = known;
  const heat = chosen("view") === "heat" ? known.heat : undefined;
  const solution = chosen("view") === "solution" ? page?.columns : undefined;
  drawBoard(puzzle, {
    heat,
    queen: solution?.map((column, row): Square => [row, column]).filter((square) => !holds(puzzle.queens, square)),
    conflicts,
  });
  say("scale", heat ? "A number says how many solutions have a queen on that square." : "");
  enable("previous", wanted > 1n);
  enable("next", total === undefined || wanted < total);
}

/** Until the exact count is in, every message comes with the estimate's interval. */
function sayOfCount(text: string, tone: "" | "bad" = ""): void {
  say("count-status", `${known.total === undefined ? (known.estimate?.interval ?? "") : ""} ${text}`.trim(), tone);
}

/** Shows an estimate and the time of an exact count. Returns whether to go on to the exact answer now. */
async function estimateAndForecast(): Promise<boolean> {
  const found = await counting.run({ label: "Estimating" }, "approxCount", puzzle);
  if (found?.log10 === -Infinity) {
    known.total = 0n; // which the library has proved
    return true;
  }
  known.estimate = found && estimateInWords(found);
  if (known.estimate) say("total", known.estimate.total);
  sayOfCount("");
  // Only under `touch` does the time of a count not grow with the number of solutions.
  const hopeless = puzzle.rules !== "touch" && found !== undefined && found.log10 > HOPELESS_LOG10;
  known.seconds = hopeless ? Infinity : await counting.run({ label: "Timing an exact count" }, "secondsToCount", puzzle);
  if (known.seconds <= UNASKED_SECONDS) return true;

  const endless = known.seconds > ENDLESS_SECONDS;
  if (!known.estimate) say("total", "Not counted");
  sayOfCount(`An exact count ${endless ? "cannot end here: it " : ""}would take ${forecastInWords(known.seconds)}.`);
  enable("recount", !endless);
  return false;
}

async function countAll(): Promise<void> {
  known.total ??= await counting.run({ label: "Counting" }, "quickCount", puzzle);
  if (known.total === undefined && known.seconds === undefined && !(await estimateAndForecast())) return;
  known.total ??= await counting.run({ label: "Counting" }, "count", puzzle);
  say("total", known.total === 0n ? "No solutions" : counted(known.total, "solution"));
  const unusual = known.total === 0n && puzzle.regions && puzzle.rules !== "touch";
  sayOfCount(unusual ? `Most region puzzles have the rules ${RULES.touch.name}.` : "");
  draw();
  if (known.total === 0n) return;
  known.heat = await counting.run({ label: "Making the heat map" }, "heat", puzzle);
  draw();
}

function count(): void {
  const sayIfUnknown = (text: string) => known.total === undefined && !known.estimate && say("total", text);
  enable("recount", false);
  sayIfUnknown("Counting…");
  sayOfCount("");
  counting.start(countAll, (error) => {
    sayIfUnknown("Not counted");
    sayOfCount(sentence(error.message), error instanceof Stopped ? "" : "bad");
    enable("recount", true);
  });
}

/** Gives up the solution that was asked for, and says why. */
function stay(why: string, tone: "" | "bad" = ""): void {
  wanted = known.page?.place ?? 0n;
  say("page-status", why, tone);
  draw();
}

function turnTo(place: bigint): void {
  const { page, total } = known;
  paging.cancel();
  if (total === 0n) return stay("There is no solution to show.");
  if (place < 1n || (total !== undefined && place > total))
    return stay(`Give a number from 1${total ? ` to ${spelled(total)}` : ""}.`, "bad");
  wanted = place;
  draw();
  // To go on from a board is quicker than to skip from the start.
  const from =
    page && place > page.place ? { after: page.columns, skip: place - page.place - 1n } : { skip: place - 1n };
  paging.start(
    async () => {
      const columns = await paging.run({ label: "Searching" }, "solution", puzzle, from);
      if (!columns) return stay(`There is no solution ${spelled(place)}.`);
      known.page = { place, columns };
      placeBox.value = `${place}`;
      say("page-status", `Solution ${spelled(place)} has the columns ${columns.map((at) => at + 1).join(" ")}.`);
      choose("view", "solution");
      draw();
    },
    (error) => stay(sentence(error.message)),
  );
}

export function explore(changed: Puzzle): void {
  closeExplore();
  const { conflicts, unfinished } = judgeDraft(changed);
  [puzzle, known, wanted] = [changed, { conflicts }, 0n];
  placeBox.value = "";
  if (unfinished || conflicts.length > 0) {
    known.total = 0n;
    say("total", unfinished ? "Not a puzzle yet" : "No solutions");
    say("count-status", sentence(unfinished ?? conflicts[0].message), unfinished ? "hint" : "bad");
    enable("recount", false);
  } else {
    count();
    if (chosen("view") === "solution") turnTo(1n);
  }
  draw();
}

export function closeExplore(): void {
  counting.cancel();
  paging.cancel();
}

element("view").onchange = () => {
  paging.cancel();
  if (chosen("view") === "solution") turnTo(known.page?.place ?? 1n);
  else stay("");
};
placeBox.onchange = () => {
  const digits = placeBox.value.replace(/[, ]/g, "");
  turnTo(/^\d+$/.test(digits) ? BigInt(digits) : 0n);
};
onPress("previous", () => turnTo(wanted - 1n));
onPress("next", () => turnTo(wanted + 1n));
onPress("recount", count);
