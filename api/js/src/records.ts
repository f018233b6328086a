// The caller's records, on their way to the grader or the rater.

import { structs } from "./abi.js";
import { RULES } from "./names.js";
import { newProblem, puzzleOf, RESTRICTIONS } from "./problem.js";
import { isText, newReading, TEXT } from "./reading.js";
import type { RecordOptions, RecordPlace, Records } from "./record_types.js";
import type { Scope } from "./scope.js";
import type { Text } from "./text_types.js";
import { baseOf, mistyped, oneOf, refuse, word } from "./values.js";

export const RECORDS = [...RESTRICTIONS, ...TEXT, "fields"];
const CHUNK_BYTES = 1 << 20;

/** JSON.stringify would refuse a BigInt, and make an object of a typed array. */
function plain(_key: string, value: unknown): unknown {
  if (typeof value === "bigint") return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  return ArrayBuffer.isView(value) ? Array.from(value as Uint32Array) : value;
}

/** The records as text, each chunk with the part of the whole that it completes, or 0 if that is unknown. */
export function* chunksOf(source: Records): Iterable<[chunk: Text, done: number]> {
  if (isText(source)) {
    const bytes = typeof source === "string" ? new TextEncoder().encode(source) : source;
    for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
      yield [bytes.subarray(at, at + CHUNK_BYTES), Math.min(1, (at + CHUNK_BYTES) / bytes.length)];
    }
    return;
  }
  if (typeof source?.[Symbol.iterator] !== "function") mistyped("records", "a text, or a list of objects", source);
  let [chunk, taken] = ["", 0];
  for (const record of source) {
    chunk += `${JSON.stringify(record, plain) ?? null}\n`;
    ++taken;
    if (chunk.length < CHUNK_BYTES) continue;
    yield [chunk, Array.isArray(source) ? taken / source.length : 0];
    chunk = "";
  }
  yield [chunk, 1];
}

export function newRecords(scope: Scope, options: RecordOptions, refusal = 0): number {
  const { n, rules, fields = {} } = options;
  if (typeof fields !== "object" || fields === null || Array.isArray(fields)) {
    mistyped("fields", 'an object, such as { response: "output.text" }', fields);
  }
  for (const name of ["queens", "blocked", "regions"] as const) {
    if (n === undefined && options[name] !== undefined) refuse(`${name} for all records needs n`);
  }
  const paths = Object.entries(fields).map(([key, path]) => scope.text(word("a field", `${key}=${path}`)!)[0]);
  return scope.struct(structs.records, {
    base: baseOf(options.base),
    reading: newReading(scope, { ...options, n: undefined }, { name: "records", refusal }),
    defaults: n === undefined ? 0 : newProblem(scope, puzzleOf(n, options)),
    rules: n === undefined && rules !== undefined ? RULES[oneOf("rules", rules, RULES)] : undefined,
    fields: scope.words(paths),
    field_count: paths.length,
  });
}

export function placeOf({ record, line, id }: { record: bigint; line: bigint; id: string }): RecordPlace {
  return { record: Number(record), line: Number(line), id: id === "" ? null : JSON.parse(id) };
}
