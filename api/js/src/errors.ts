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
