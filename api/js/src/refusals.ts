// Adds to the reader's refusal its place, as data, and the option that would settle it.

import { structs } from "./abi.js";
import { NQueensError } from "./errors.js";
import { SETTINGS } from "./names.js";
import type { Scope } from "./scope.js";

function adviceFor(setting: NonNullable<NQueensError["setting"]>, values: string[]): string {
  const quoted = values.map((value) => JSON.stringify(value));
  switch (setting) {
    case "n":
      return "give n";
    case "base":
      return "say which with base: 0 or base: 1";
    case "form":
      return `say which with ${quoted.map((form) => `form: ${form}`).join(" or ") || "the option form"}`;
    case "mark":
      return `say which with ${["queenChar", "blockedChar"].map((name) => [name, ...quoted].join(": ")).join(" or ")}`;
    case "regions":
      return "give it as the option regions";
    case "last":
      return "to take only the last answer, use grade, or parse with last: true";
  }
}

/** Runs `read` with an nq_refusal for its nq_reading. `advise` is for callers that take TextOptions. */
export function explained<Result>(scope: Scope, advise: boolean, read: (refusal: number) => Result): Result {
  const refusal = scope.struct(structs.refusal);
  try {
    return read(refusal);
  } catch (error) {
    if (error instanceof NQueensError && error.code === "text") {
      const { line, cell, setting, values } = scope.memory.read(structs.refusal, refusal);
      error.line = Number(line) || null;
      error.cell = Number(cell) || null;
      error.setting = SETTINGS[setting];
      error.values = values.split(" ").filter(Boolean);
      if (error.setting && advise) error.message += `; ${adviceFor(error.setting, error.values)}`;
    }
    throw error;
  }
}
