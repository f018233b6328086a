import { NQ } from "./abi.js";

const CODES = {
  [NQ.ERROR_ARGUMENT]: "argument",
  [NQ.ERROR_LIMIT]: "limit",
  [NQ.ERROR_SOLVER]: "solver",
  [NQ.ERROR_PLUGIN]: "plugin",
  [NQ.ERROR_MEMORY]: "memory",
  [NQ.ERROR_TEXT]: "text",
  [NQ.ERROR_OTHER]: "other",
  [NQ.TIMED_OUT]: "timeout",
  [NQ.GAVE_UP]: "gave up",
  [NQ.NONE]: "no solution",
  [NQ.INVALID]: "invalid",
} as const;

export type ErrorCode = (typeof CODES)[keyof typeof CODES];

/** A call failed. The message is the library's, and the module stays usable. */
export class NQueensError extends Error {
  override name = "NQueensError";

  /** With the code "text", where the reader refused. Both count from 1, and are null for the whole text or line. */
  declare line?: number | null;
  declare cell?: number | null;
  /** With the code "text", what would settle it, if anything, and the values to choose among. */
  declare setting?: "n" | "base" | "form" | "mark" | "regions" | "last" | null;
  declare values?: string[];

  constructor(
    readonly code: ErrorCode,
    message: string,
  ) {
    super(message);
  }
}

/** @internal */
export function codeOf(status: number): ErrorCode {
  return CODES[status as keyof typeof CODES] ?? "other";
}
