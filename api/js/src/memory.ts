import { BYTES, type FieldTypes, type Kind, type Struct, type Values } from "./structs.js";
import type { Square } from "./types.js";

const decoder = new TextDecoder();

/** Reads and writes the module's memory. Any allocation may move it, so no view is kept across one. */
export class Memory {
  #view = new DataView(new ArrayBuffer(0));

  constructor(private readonly memory: WebAssembly.Memory) {}

  get view(): DataView {
    if (this.#view.buffer !== this.memory.buffer) this.#view = new DataView(this.memory.buffer);
    return this.#view;
  }

  bytes(at: number, length?: number): Uint8Array {
    return new Uint8Array(this.memory.buffer, at, length);
  }

  words(at: number, length: number): Uint32Array {
    return new Uint32Array(this.memory.buffer, at, length);
  }

  doubles(at: number, length: number): Float64Array {
    return new Float64Array(this.memory.buffer, at, length);
  }

  u32(at: number): number {
    return this.view.getUint32(at, true);
  }

  u128(at: number): bigint {
    const [low, high] = [this.view.getBigUint64(at, true), this.view.getBigUint64(at + 8, true)];
    return high === 0n ? low : (high << 64n) | low;
  }

  setU128(at: number, value: bigint): void {
    this.view.setBigUint64(at, value, true);
    this.view.setBigUint64(at + 8, value >> 64n, true);
  }

  text(at: number): string {
    return at === 0 ? "" : decoder.decode(this.bytes(at, this.bytes(at).indexOf(0)));
  }

  /** `count` lists of `length` numbers each. */
  lists(at: number, count: number, length: number): number[][] {
    const words = this.words(at, count * length);
    const lists = new Array<number[]>(count);
    for (let index = 0, word = 0; index < count; ++index) {
      const list = (lists[index] = new Array<number>(length));
      for (let place = 0; place < length; ++place) list[place] = words[word++];
    }
    return lists;
  }

  squares(at: number, count: number): Square[] {
    return this.lists(at, count, 2) as Square[];
  }

  /** n rows of n counts. */
  counts(at: number, n: number): bigint[][] {
    const row = (start: number) => Array.from({ length: n }, (_, column) => this.u128(start + 16 * column) || 0n);
    return Array.from({ length: n }, (_, index) => row(at + 16 * n * index));
  }

  read<S extends Struct>(struct: S, at: number): Values<S> {
    const values: Record<string, unknown> = {};
    for (const [name, [kind, offset, length]] of Object.entries(struct.fields)) {
      const item = (index: number) => this.#field(kind, at + offset + index * BYTES[kind]);
      values[name] = length ? Array.from({ length }, (_, index) => item(index)) : item(0);
    }
    return values as Values<S>;
  }

  /** An array of `length` structs. */
  readAll<S extends Struct>(struct: S, at: number, length: number): Values<S>[] {
    return Array.from({ length }, (_, index) => this.read(struct, at + index * struct.bytes));
  }

  #field(kind: Kind, at: number): FieldTypes[Kind] {
    switch (kind) {
      case "u32":
        return this.u32(at);
      case "i32":
        return this.view.getInt32(at, true);
      case "f64":
        return this.view.getFloat64(at, true);
      case "u64":
        return this.view.getBigUint64(at, true);
      case "u128":
        return this.u128(at);
      case "text":
        return this.text(this.u32(at));
      case "chars":
        return this.text(at);
      case "square":
        return [this.u32(at), this.u32(at + 4)];
    }
  }
}
