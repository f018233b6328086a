// The constants and structs of the C headers, as wasm32 lays them out. A pointer is a "u32".

export const Status = { ok: 0, more: 1, stopped: 2, cancelled: 3, timedOut: 4, gaveUp: 5, none: 6, invalid: 7 };
export const With = { verify: 1, classes: 2, bySquare: 4 };
export const Read = { transpose: 1, listing: 2, last: 4, regions: 16 };
export const ABILITIES = { list: 1, count: 2, find: 4, trace: 8 };
export const KNOWLEDGE = { torus: 2, super: 4, touch: 8, regions: 1 << 16 };
export const SIMD_SCALAR = 1;
export const ERROR_BYTES = 512;
export const LARGEST_GRID = 4096;

// An enum's names, each at the index of its value.
export const RULES = ["queens", "torus", "super", "touch"] as const;
export const FORMATS = ["grid", "columns", "json", "jsonl", "squares", "fen", "svg", "checkered", "outlined"] as const;
export const LINES = ["", "words", "comment", "border", "ignored"] as const;
export const STEPS = ["", "try", "reject", "place", "take back", "solution"] as const;
export const KINDS = ["queens", "blocked", "regions"] as const;
export const DIFFICULTIES = ["any", "easy", "medium", "hard"] as const;
export const MOVES = [null, "place", "mark", "take-back", "erase"] as const;
export const CHANCES = ["impossible", "possible", "forced"] as const;
export const COMPLETIONS = ["none", "one", "several"] as const;
// prettier-ignore
export const FAULTS = [
  "", "row", "column", "rising", "falling", "blocked", "given", "missing queen", "extra queen",
  "repeat", "missing solution", "no board", "wrong size", "off the board", "knight", "touch", "region",
] as const;

export interface FieldTypes {
  u32: number;
  f64: number;
  u64: bigint;
  u128: bigint;
  text: string;
  square: [number, number];
}
export type Kind = keyof FieldTypes;
export type Fields = Record<string, Kind>;
export type Values<F extends Fields> = { [Name in keyof F]: FieldTypes[F[Name]] };

export interface Struct<F extends Fields> {
  bytes: number;
  fields: [name: keyof F & string, kind: Kind, offset: number][];
}

const BYTES = { u32: 4, text: 4, square: 8, f64: 8, u64: 8, u128: 16 };
const ALIGNMENT = { u32: 4, text: 4, square: 4, f64: 8, u64: 8, u128: 8 };

function struct<const F extends Fields>(kinds: F): Struct<F> {
  const aligned = (offset: number, kind: Kind) => Math.ceil(offset / ALIGNMENT[kind]) * ALIGNMENT[kind];
  let end = 0;
  const fields = Object.entries(kinds).map(([name, kind]): [string, Kind, number] => {
    const offset = aligned(end, kind);
    end = offset + BYTES[kind];
    return [name, kind, offset];
  });
  return { bytes: Object.values(kinds).reduce(aligned, end), fields };
}

// prettier-ignore
export const structs = {
  options: struct({
    size: "u32", threads: "u32", solver: "text", limit: "u64", skip: "u128", after: "u32", timeout: "f64",
    cancel: "u32", progress: "u32", progress_user: "u32", seed: "u64", memory_mb: "u32", unique: "u32",
    shard: "u32", shards: "u32", simd: "u32", reserved: "u32",
  }),
  tally: struct({
    size: "u32", n: "u32", with: "u32", shard: "u32", shards: "u32", has_classes: "u32", solver: "text",
    verifier: "text", pieces: "u64", finished: "u64", solutions: "u128", classes: "u128", half_turn: "u128",
    quarter_turn: "u128", by_square: "u32",
  }),
  record: struct({ path: "text", text: "u32", length: "u32" }),
  output: struct({ size: "u32", format: "u32", write: "u32", user: "u32", base: "u32", reserved: "u32" }),
  reading: struct({
    size: "u32", n: "u32", base: "u32", answers: "u32", name: "text", queen_mark: "text", blocked_mark: "text",
    form: "text", options: "u32", flags: "u32", reserved: "u32",
  }),
  account: struct({
    size: "u32", base: "u32", form: "text", taken: "u64", blank: "u64", passed: "u64", reason: "text",
    fault: "u32", reserved: "u32",
  }),
  fault: struct({ size: "u32", kind: "u32", line: "u64", first: "square", second: "square", message: "text" }),
  verdict: struct({
    size: "u32", base: "u32", report: "u32", user: "u32", attacking_pairs: "u64", invalid_boards: "u64",
    repeats: "u64", missing_solutions: "u128",
  }),
  step: struct({ size: "u32", kind: "u32", square: "square", reason: "u32", examined: "u32", columns: "u32" }),
  solver_info: struct({
    size: "u32", max_n: "u32", name: "text", summary: "text", path: "text", abilities: "u32", reserved: "u32",
    knows: "u32",
  }),
  play: struct({ size: "u32", base: "u32", queens: "u32", queen_count: "u32", marks: "u32", mark_count: "u32" }),
  inspection: struct({
    size: "u32", completions: "u32", solved: "u32", conflicts: "u32", squares: "u32", columns: "u32",
    report: "u32", user: "u32",
  }),
  advice: struct({
    size: "u32", kind: "u32", move: "u32", difficulty: "u32", name: "text", sentence: "text", decides: "u32",
    decides_count: "u32", rests_on: "u32", rests_on_count: "u32", forced_count: "u32",
  }),
  recipe: struct({
    size: "u32", kind: "u32", difficulty: "u32", count: "u32", visit: "u32", user: "u32", output: "u32",
  }),
};
