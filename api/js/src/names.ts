// What JavaScript calls the values of the C enums, and the limits that the headers state only in words.

import { NQ } from "./abi.js";

// Each name is at the index of its value.
export const RULES = ["queens", "torus", "super", "touch"] as const;
export const FORMATS = ["grid", "columns", "json", "jsonl", "squares", "fen", "svg", "checkered", "outlined"] as const;
export const LINES = ["", "words", "comment", "border", "ignored"] as const;
export const STEPS = ["", "try", "reject", "place", "take back", "solution"] as const;
export const KINDS = ["queens", "blocked", "regions"] as const;
export const DIFFICULTIES = ["any", "easy", "medium", "hard"] as const;
export const MOVES = [null, "place", "mark", "take-back", "erase"] as const;
export const SQUARES = ["impossible", "possible", "forced"] as const;
export const COMPLETIONS = ["none", "one", "several"] as const;
export const EXPORTS = ["dimacs", "facts", "minizinc"] as const;
export const GRADES = ["right", "wrong", "no-answer", "error"] as const;
export const STORED = [null, "right", "wrong"] as const;
export const SETTINGS = [null, "n", "base", "form", "mark", "regions", "last"] as const;
// prettier-ignore
export const FAULTS = [
  "", "row", "column", "rising", "falling", "blocked", "given", "missing queen", "extra queen",
  "repeat", "missing solution", "no board", "wrong size", "off the board", "knight", "touch", "region",
] as const;

export const ABILITIES = { list: NQ.CAN_LIST, count: NQ.CAN_COUNT, find: NQ.CAN_FIND, trace: NQ.CAN_TRACE };
export const KNOWLEDGE = {
  torus: NQ.KNOWS_TORUS,
  super: NQ.KNOWS_SUPER,
  touch: NQ.KNOWS_TOUCH,
  regions: NQ.KNOWS_REGIONS,
};

export const LARGEST_GRID = 4096;
