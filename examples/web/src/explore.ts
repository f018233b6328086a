// Explore: the number of solutions, the heat map, and the solutions one by one.

import type { Columns, Fault, Square } from "libnqueens";
import { drawBoard } from "./board";
import { choose, chosen, counted, element, enable, onPress, say, sentence, spelled } from "./dom";
import { judge } from "./library";
import { holds, type Puzzle } from "./puzzle";
import { Stopped, Task } from "./task";

const counting = new Task("counting");
const paging = new Task("paging");
const placeBox = element<HTMLInputElement>("place");
let puzzle: Puzzle;

/** What has come in so far about this board. `place` counts from 1. */
let known: { conflicts: Fault[]; total?: bigint; heat?: bigint[][]; page?: { place: bigint; columns: Columns } };

function sayTotal(text: string): void {
  for (const id of ["total", "brief"]) say(id, text);
}

function draw(): void {
  const { conflicts, total, page } = known;
  const heat = chosen("view") === "heat" ? known.heat : undefined;
  const solution = chosen("view") === "solution" ? page?.columns : undefined;
  drawBoard(puzzle, {
    heat,
    queen: solution?.map((column, row): Square => [row, column]).filter((square) => !holds(puzzle.queens, square)),
    conflict: conflicts.flatMap((conflict) => conflict.squares),
  });
  say("scale", heat ? "A number says how many solutions have a queen on that square." : "");
  enable("previous", page !== undefined && page.place > 1n);
  enable("next", total === undefined || (page?.place ?? 0n) < total);
}

async function countAll(): Promise<void> {
  known.total ??= await counting.run({ label: "Counting" }, "count", puzzle);
  sayTotal(known.total === 0n ? "No solutions" : counted(known.total, "solution"));
  draw();
  if (known.total === 0n) return;
  known.heat = await counting.run({ label: "Making the heat map" }, "heat", puzzle);
  draw();
}

function count(): void {
  if (document.activeElement === element("recount")) element("next").focus();
  element("recount").hidden = true;
  if (known.total === undefined) sayTotal("Counting…");
  say("count-status", "");
  counting.start(countAll, (error) => {
    if (known.total === undefined) sayTotal("Not counted");
    say("count-status", sentence(error.message), error instanceof Stopped ? "" : "bad");
    element("recount").hidden = false;
  });
}

function turnTo(place: bigint): void {
  const { page, total } = known;
  if (total === 0n) return say("page-status", "There is no solution to show.");
  if (place < 1n || (total !== undefined && place > total))
    return say("page-status", `Give a number from 1${total ? ` to ${spelled(total)}` : ""}.`, "bad");
  // To go on from a board is quicker than to skip, which counts.
  const from = page && place === page.place + 1n ? { after: page.columns } : { skip: place - 1n };
  paging.start(
    async () => {
      const columns = await paging.run({ label: "Searching" }, "solution", puzzle, from);
      if (!columns) return say("page-status", `There is no solution ${spelled(place)}.`);
      known.page = { place, columns };
      placeBox.value = `${place}`;
      say("page-status", `Solution ${spelled(place)} has the columns ${columns.map((at) => at + 1).join(" ")}.`);
      choose("view", "solution");
      draw();
    },
    (error) => say("page-status", sentence(error.message)),
  );
}

export function explore(changed: Puzzle): void {
  closeExplore();
  [puzzle, known] = [changed, { conflicts: [] }];
  placeBox.value = "";
  element("recount").hidden = true;
  say("page-status", "");
  try {
    known.conflicts = judge(puzzle).conflicts;
    if (known.conflicts.length > 0) known.total = 0n;
    count();
    if (known.conflicts.length > 0) say("count-status", sentence(known.conflicts[0].message), "bad");
    else if (chosen("view") === "solution") turnTo(1n);
  } catch (error) {
    known.total = 0n; // as while regions are half painted
    sayTotal("Not a puzzle yet");
    say("count-status", sentence((error as Error).message), "hint");
  }
  draw();
}

export function closeExplore(): void {
  counting.cancel();
  paging.cancel();
}

element("view").onchange = () => {
  paging.cancel();
  if (chosen("view") === "solution" && !known.page) turnTo(1n);
  draw();
};
placeBox.onchange = () => {
  const digits = placeBox.value.replace(/[, ]/g, "");
  turnTo(/^\d+$/.test(digits) ? BigInt(digits) : 0n);
};
onPress("previous", () => turnTo(known.page!.place - 1n));
onPress("next", () => turnTo((known.page?.place ?? 0n) + 1n));
onPress("recount", count);
