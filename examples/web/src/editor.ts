// The board that Explore and Compare share, and the tools that change it.

import type { Reading, Rules, Square } from "libnqueens";
import { giveBoardTo, type Hand } from "./board";
import { chosen, counted, element, offer, onPress, say, select, sentence } from "./dom";
import { holds, LARGEST, LETTERS, type Puzzle, range, ruleOptions, same, showInAddress, sizeOptions } from "./puzzle";
import { Task } from "./task";

const FORMS = ["grid", "columns", "pairs", "squares", "fen", "facts", "sat", "json", "numbers", "regions"];

const reading = new Task("reading");
let puzzle: Puzzle = { n: 8, rules: "queens", queens: [], blocked: [] };
let listener: (puzzle: Puzzle) => void;
let strokeAdds = true;

export const editedPuzzle = (): Puzzle => puzzle;

function change(changes: Partial<Puzzle>): void {
  puzzle = { ...puzzle, ...changes };
  select("size").value = `${puzzle.n}`;
  select("rules").value = puzzle.rules;
  const letters = [...new Set([...LETTERS.slice(0, puzzle.n), ...(puzzle.regions ?? []).join("")])];
  const brush = letters.includes(select("brush").value) ? select("brush").value : (letters[1] ?? letters[0]);
  offer(
    "brush",
    letters.map((letter) => [letter, `Region ${letter}`]),
    brush,
  );
  say("read-status", "");
  showInAddress(puzzle);
  listener(puzzle);
}

/** The first stroke makes the whole board region A, under the rules that region puzzles usually have. */
function paint([row, column]: Square): void {
  const regions = puzzle.regions?.slice() ?? range(puzzle.n).map(() => "A".repeat(puzzle.n));
  regions[row] = regions[row].slice(0, column) + select("brush").value + regions[row].slice(column + 1);
  change({ regions, rules: !puzzle.regions && puzzle.rules === "queens" ? "touch" : puzzle.rules });
}

const hand: Hand = {
  draws: () => chosen("edit-tool") !== "queens",
  press(square, { other, dragged }) {
    const tool = other ? "blocked" : (chosen("edit-tool") as "queens" | "blocked" | "regions");
    if (tool === "regions") return paint(square);
    if (!dragged) strokeAdds = !holds(puzzle[tool], square);
    const without = (squares: Square[]) => squares.filter((held) => !same(held, square));
    if (!strokeAdds) return change({ [tool]: without(puzzle[tool]) });
    const emptied = { queens: without(puzzle.queens), blocked: without(puzzle.blocked) };
    change({ ...emptied, [tool]: [...emptied[tool], square] });
  },
};

function resize(n: number): void {
  const inside = (squares: Square[]) => squares.filter(([row, column]) => row < n && column < n);
  change({ n, queens: inside(puzzle.queens), blocked: inside(puzzle.blocked), regions: undefined });
}

function accountOf({ form, n, base, boards, passedOver }: Reading): string {
  const which = boards.length > 1 ? `the first of ${counted(boards.length, "board")}` : "a board";
  const read = `Read ${which} of size ${n} in the form “${form}”${base === null ? "" : `, counted from ${base}`}.`;
  if (passedOver.length === 0) return read;
  const [{ line, text }] = passedOver;
  return `${read} Passed over ${counted(passedOver.length, "line")}, from line ${line}: ${text.slice(0, 80)}`;
}

async function read(): Promise<void> {
  const text = element<HTMLTextAreaElement>("text").value;
  if (text.trim() === "") throw new Error("the box is empty; paste or type a board into it");
  const [form, base] = [select("form").value, select("base").value];
  const options = { form: form || undefined, base: base ? (Number(base) as 0 | 1) : undefined };
  const found = await reading.run({ label: "Reading" }, "read", text, options, puzzle.n);
  if (found.boards.length === 0) throw new Error("this text holds no board");
  const [{ n, queens, blocked, regions, rules = regions ? "touch" : "queens" }] = found.boards;
  if (n > LARGEST) throw new Error(`this board has size ${n}, and the playground takes sizes up to ${LARGEST}`);
  change({ n, queens, blocked, regions: regions as string[] | undefined, rules });
  say("read-status", accountOf(found), "good");
}

/** The reader speaks of a file and of the program's options, and the page of a box and its two lists. */
function refuseText({ message }: Error): void {
  const why = message
    .replace(/^text:(\d+):/, "line $1:")
    .replace(/^text: /, "")
    .replace(/\(docs\/[^)]*\)/, "(the list Form names those that can be read)")
    .replace(/--from (\w+)/g, "the form “$1”")
    .replace(/(name it|say which) with --queen-char.*/, "write a queen as Q, and a blocked square as #")
    .replace("--base 0 or --base 1", "the list Counted from");
  say("read-status", sentence(why), "bad");
}

/** `onChange` hears the board now, and after every change. */
export function openEditor(opened: Puzzle | undefined, onChange: (puzzle: Puzzle) => void): void {
  listener = onChange;
  giveBoardTo(hand);
  change({ regions: undefined, ...(opened ?? puzzle) });
}

export const closeEditor = (): void => reading.cancel();

offer("form", [["", "Automatic"], ...FORMS.map((form): [string, string] => [form, form])], "");
offer("size", sizeOptions, "8");
offer("rules", ruleOptions, "queens");
select("size").onchange = () => resize(Number(select("size").value));
select("rules").onchange = () => change({ rules: select("rules").value as Rules });
element("edit-tool").onchange = () => {
  element("painting").hidden = chosen("edit-tool") !== "regions";
  element("board").classList.toggle("draws", hand.draws());
};
onPress("clear", () => change({ queens: [], blocked: [], regions: undefined }));
onPress("unpaint", () => change({ regions: undefined }));
onPress("read", () => reading.start(read, refuseText));
