import { type Callbacks, type Functions, NQ, structs } from "./abi.js";
import { codeOf, NQueensError } from "./errors.js";
import type { CallbackKind, Exports, Library } from "./library.js";
import type { Memory } from "./memory.js";
import type { Struct, Values } from "./structs.js";

type AllButLast<List> = List extends [...infer Rest, unknown] ? Rest : never;
/** The parameters of a C function, up to its nq_error. */
export type Inputs<Name extends keyof Functions> = AllButLast<Parameters<Functions[Name]>>;
type WithoutUser<List> = List extends [unknown, ...infer Rest] ? Rest : never;
type HandleKind = "problem" | "cursor" | "ledger" | "boards" | "grader";

const MOST_BYTES = 2 ** 31 - 1;
const encoder = new TextEncoder();

export function outOfMemory(what: string): NQueensError {
  return new NQueensError("memory", `out of memory: there is no room for ${what}`);
}

/** Owns the memory, handles and callbacks that one operation takes, and gives them all back when it closes. */
export class Scope {
  readonly c: Exports;
  readonly memory: Memory;
  readonly #undo: (() => unknown)[] = [];
  /** Runs when a call has returned, whatever its status. */
  afterCall?: () => void;
  #error = 0;
  #thrown: [unknown] | undefined; // by a callback; it must not unwind C's stack

  constructor(readonly library: Library) {
    this.c = library.c;
    this.memory = library.memory;
  }

  static run<Result>(library: Library, work: (scope: Scope) => Result): Result {
    const scope = new Scope(library);
    try {
      return work(scope);
    } finally {
      scope.close();
    }
  }

  close(): void {
    while (this.#undo.length > 0) this.#undo.pop()!();
  }

  /** Zeroed memory. */
  allocate(bytes: number): number {
    const at = bytes <= MOST_BYTES ? this.c.calloc(Math.max(bytes, 1), 1) : 0;
    if (at === 0) throw outOfMemory(`${bytes} bytes`);
    this.#undo.push(() => this.c.free(at));
    return at;
  }

  words(numbers: ArrayLike<number>): number {
    const at = this.allocate(4 * numbers.length);
    this.memory.words(at, numbers.length).set(numbers);
    return at;
  }

  doubles(numbers: ArrayLike<number>): number {
    const at = this.allocate(8 * numbers.length);
    this.memory.doubles(at, numbers.length).set(numbers);
    return at;
  }

  /** The text with a NUL after it, which the length leaves out. */
  text(text: string | Uint8Array): [at: number, length: number] {
    const bytes = typeof text === "string" ? encoder.encode(text) : text;
    const at = this.allocate(bytes.length + 1);
    this.memory.bytes(at).set(bytes);
    return [at, bytes.length];
  }

  /** The fields that are left out are 0, except for `size`. */
  struct<S extends Struct>(struct: S, values: Partial<Values<S>> = {}): number {
    const at = this.allocate(struct.bytes);
    for (const [name, [kind, offset]] of Object.entries(struct.fields)) {
      const given = name === "size" ? struct.bytes : values[name];
      if (given === undefined) continue;
      const value = kind === "text" ? this.text(given as string)[0] : given;
      if (kind === "u128") this.memory.setU128(at + offset, value as bigint);
      else if (kind === "u64") this.memory.view.setBigUint64(at + offset, value as bigint, true);
      else if (kind === "f64") this.memory.view.setFloat64(at + offset, value as number, true);
      else this.memory.view.setUint32(at + offset, value as number, true);
    }
    return at;
  }

  /** A C callback and its `user`. The listener stops the call by returning true, or by throwing. */
  callback<Kind extends CallbackKind>(
    kind: Kind,
    listener: (...parameters: WithoutUser<Callbacks[Kind]>) => unknown,
  ): [callback: number, user: number] {
    const user = this.library.listen((...parameters) => {
      try {
        return this.#thrown || listener(...(parameters as never)) === true ? 1 : 0;
      } catch (thrown) {
        this.#thrown = [thrown];
        return 1;
      }
    });
    this.#undo.push(() => this.library.listeners.delete(user));
    return [this.c[`${kind}_callback`](), user];
  }

  /** Calls a function that ends in an nq_error, and returns its status if that is an answer. */
  call<Name extends keyof Functions>(name: Name, ...parameters: Inputs<Name>): number {
    const status = this.callUntilTimeout(name, ...parameters);
    if (status === NQ.TIMED_OUT) throw this.failure(status);
    return status;
  }

  /** The same for a function that has something to show at a timeout, which is then a status. */
  callUntilTimeout<Name extends keyof Functions>(name: Name, ...parameters: Inputs<Name>): number {
    this.#error ||= this.allocate(structs.error.bytes);
    const status = Reflect.apply(this.c[name], null, [...parameters, this.#error]);
    this.afterCall?.();
    if (this.#thrown) throw this.#thrown[0];
    if (status < 0) throw this.failure(status);
    return status;
  }

  /** The exception for the status that the last call returned. */
  failure(status: number): NQueensError {
    const message = this.memory.text(this.#error) || this.memory.text(this.c.nq_status_text(status));
    return new NQueensError(codeOf(status), message);
  }

  /** Calls a function that makes an nq_KIND. */
  handle<Name extends keyof Functions>(kind: HandleKind, name: Name, ...parameters: AllButLast<Inputs<Name>>): number {
    const slot = this.allocate(4);
    this.#undo.push(() => this.c[`nq_${kind}_free`](this.memory.u32(slot)));
    this.call(name, ...([...parameters, slot] as never));
    return this.memory.u32(slot);
  }
}
