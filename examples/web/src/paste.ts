// The box that reads a pasted board. The text changes the size or the rules only where it tells them.

import type { NQueensError, Reading } from "libnqueens";
import { counted, element, offer, onPress, say, select, sentence } from "./dom";
import { LARGEST, type Puzzle, RULES } from "./puzzle";
import { Task } from "./task";

const FORMS = ["grid", "columns", "pairs", "squares", "fen", "facts", "sat", "json", "numbers", "regions"];

/** What the visitor can do, for each setting that the reader may ask for. */
const ADVICE: Record<string, string> = {
  form: "Choose one in the list Form.",
  base: "Choose in the list Counted from.",
  mark: "Write a queen as Q, and a blocked square as #.",
  regions: "Choose “regions” in the list Form.",
  last: "Paste the board alone, without the words round it.",
};

const reading = new Task("reading");

function puzzleOf({ boards: [board] }: Reading, before: Puzzle): Puzzle {
  if (!board) throw new Error("this text holds no board");
  const { n, queens, blocked, regions } = board;
  if (n > LARGEST) throw new Error(`this board has size ${n}, and the playground takes sizes up to ${LARGEST}`);
  // A map of regions with no word on rules is a No touching puzzle, unless the visitor has asked for other rules.
  const assumed = regions && before.rules === "queens" ? "touch" : before.rules;
  return { n, queens, blocked, regions, rules: board.statesRules ? board.rules! : assumed };
}

function accountOf({ form, base, boards, passedOver }: Reading, before: Puzzle, after: Puzzle): string {
  const which = boards.length > 1 ? `the first of ${counted(boards.length, "board")}` : "a board";
  const [passed] = passedOver;
  const sentences = [
    `Read ${which} in the form “${form}”${base === null ? "" : `, counted from ${base}`}.`,
    `The size ${after.n === before.n ? "stays" : "is now"} ${after.n},`,
    `and the rules ${after.rules === before.rules ? "stay" : "are now"} ${RULES[after.rules].name}.`,
    passed &&
      `Passed over ${counted(passedOver.length, "line")}, from line ${passed.line}: ${passed.text.slice(0, 80)}`,
  ];
  return sentences.filter(Boolean).join(" ");
}

/** The reader's messages open with the name of a file, and may end with advice for programmers. A box needs neither. */
function refuse(error: Error): void {
  const { message, setting } = error as NQueensError;
  const cause = setting ? message.slice(0, message.lastIndexOf("; ")) : message;
  const why = cause.replace(/^text:(\d+):/, "line $1:").replace(/^text: /, "");
  say("read-status", `${sentence(why)} ${ADVICE[setting!] ?? ""}`.trim(), "bad");
}

export function onPaste(current: () => Puzzle, take: (puzzle: Puzzle) => void): void {
  const read = async () => {
    const text = element<HTMLTextAreaElement>("text").value;
    if (text.trim() === "") throw new Error("the box is empty; paste or type a board into it");
    const [form, base, before] = [select("form").value, select("base").value, current()];
    const options = { form: form || undefined, base: base ? (Number(base) as 0 | 1) : undefined };
    const found = await reading.run({ label: "Reading" }, "read", text, options, before.n);
    take(puzzleOf(found, before));
    say("read-status", accountOf(found, before, current()), "good");
  };
  onPress("read", () => reading.start(read, refuse));
}

export const closePasting = (): void => reading.cancel();

offer("form", [["", "Automatic"], ...FORMS.map((form): [string, string] => [form, form])], "");
