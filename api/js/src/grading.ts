// Grading a whole file of answers, a chunk at a time.

import { structs } from "./abi.js";
import type { Library } from "./library.js";
import type { Memory } from "./memory.js";
import { FAULTS, GRADES } from "./names.js";
import { checkWaitOptions, newOptions } from "./problem.js";
import { isText } from "./reading.js";
import type { GradeOptions, RecordGrade, Records, Share, Summary } from "./record_types.js";
import { chunksOf, newRecords, placeOf, RECORDS } from "./records.js";
import { Scope } from "./scope.js";
import type { Values } from "./structs.js";
import type { Text } from "./text_types.js";
import { mistyped, refuse, requireKnown } from "./values.js";

function gradeAt(memory: Memory, at: number): RecordGrade {
  const grade = memory.read(structs.grade, at);
  return {
    ...placeOf(grade),
    verdict: GRADES[grade.verdict],
    reason: grade.reason || null,
    fault: FAULTS[grade.fault] || null,
    n: grade.n || null,
    columns: grade.columns ? memory.lists(grade.columns, 1, grade.n)[0] : null,
    queens: memory.squares(grade.queens, grade.queen_count),
    attacks: Number(grade.attacks),
  };
}

function shareOf({ records, verdicts, low, high }: Values<typeof structs.share>): Share {
  const [right, wrong, noAnswer, errors] = verdicts.map(Number);
  return { records: Number(records), right, wrong, noAnswer, errors, low, high };
}

function summaryAt(memory: Memory, at: number): Summary {
  const summary = memory.read(structs.summary, at);
  if (memory.u32(at + structs.summary.fields.keys[1]) !== 0) {
    refuse(
      `no record has a "response" or a "solution"; the keys are: ${summary.keys || "none"}. ` +
        "Say which holds the answer with fields: { response: KEY }",
    );
  }
  const sizes = memory.readAll(structs.share, summary.by_n, summary.by_n_count);
  const reasons = memory.readAll(structs.reason, summary.reasons, summary.reason_count);
  return {
    ...shareOf(memory.read(structs.share, summary.total)),
    byN: sizes.map((share) => ({ n: Number(share.n), ...shareOf(share) })),
    reasons: reasons.map(({ text, records, first }) => ({ text, records: Number(records), first: Number(first) })),
  };
}

class Grader {
  readonly #handle: number;
  readonly #onGrade: [callback: number, user: number];
  readonly #deadline: number;

  constructor(
    private readonly scope: Scope,
    private readonly options: GradeOptions,
  ) {
    requireKnown(options, RECORDS, ["onGrade"]);
    checkWaitOptions(options);
    const { onGrade, timeoutMs = Infinity } = options;
    if (onGrade !== undefined && typeof onGrade !== "function") mistyped("onGrade", "a function", onGrade);
    this.#handle = scope.handle("grader", "nq_grader_new", newRecords(scope, options));
    this.#onGrade = onGrade ? scope.callback("grade", (at) => void onGrade(gradeAt(scope.memory, at))) : [0, 0];
    this.#deadline = performance.now() + timeoutMs;
  }

  feed(chunk: Text, done: number): void {
    // The chunk's memory goes back at once. The call is of the lasting scope, which holds what `onGrade` throws.
    Scope.run(this.scope.library, (brief) =>
      this.scope.call("nq_grader_feed", this.#handle, ...brief.text(chunk), this.#timeLeft(brief), ...this.#onGrade),
    );
    this.options.onProgress?.(done);
  }

  finish(): Summary {
    const summary = this.scope.struct(structs.summary);
    this.scope.call("nq_grader_finish", this.#handle, this.#timeLeft(this.scope), ...this.#onGrade, summary);
    return summaryAt(this.scope.memory, summary);
  }

  #timeLeft(scope: Scope): number {
    return newOptions(scope, { timeoutMs: Math.max(0, this.#deadline - performance.now()) });
  }
}

export function gradeRecords(scope: Scope, source: Records, options: GradeOptions): Summary {
  const grader = new Grader(scope, options);
  for (const [chunk, done] of chunksOf(source)) grader.feed(chunk, done);
  return grader.finish();
}

export async function gradeStream(
  library: Library,
  stream: AsyncIterable<Text>,
  options: GradeOptions,
): Promise<Summary> {
  if (typeof stream?.[Symbol.asyncIterator] !== "function") mistyped("the stream", "an async iterable", stream);
  const scope = new Scope(library);
  try {
    const grader = new Grader(scope, options);
    for await (const chunk of stream) {
      grader.feed(isText(chunk) ? chunk : mistyped("a chunk of the stream", "a string or bytes", chunk), 0);
    }
    return grader.finish();
  } finally {
    scope.close();
  }
}
