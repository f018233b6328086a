const CODES = {
  [-1]: "argument",
  [-2]: "limit",
  [-3]: "solver",
  [-4]: "plugin",
  [-5]: "memory",
  [-6]: "text",
  [-7]: "other",
  4: "timeout",
  5: "gave up",
  6: "no solution",
  7: "invalid",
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
