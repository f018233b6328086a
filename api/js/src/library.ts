// One instance of the WebAssembly module, and the little that it asks of its host.

import type { Callbacks, Functions } from "./abi.js";
import { Memory } from "./memory.js";

/** The callbacks that callbacks.c provides. */
export type CallbackKind = Exclude<keyof Callbacks, "solution" | "log" | "finding" | "puzzle">;
export interface Exports extends Functions, Record<`${CallbackKind}_callback`, () => number> {
  _initialize(): void;
  calloc(count: number, bytes: number): number;
  free(at: number): void;
}
export type Listener = (...parameters: never[]) => number;

const WASI_NOT_SUPPORTED = 58;

export class Library {
  /** The functions that C may call back, by the number that it knows as `user`. */
  readonly listeners = new Map<number, Listener>();
  context = 0;
  c!: Exports;
  memory!: Memory;
  #lastUser = 0;

  static async start(module: WebAssembly.Module): Promise<Library> {
    const library = new Library();
    const { exports } = await WebAssembly.instantiate(module, library.#importsOf(module));
    library.c = exports as unknown as Exports;
    library.memory = new Memory(exports.memory as WebAssembly.Memory);
    library.c._initialize();
    return library;
  }

  listen(listener: Listener): number {
    do this.#lastUser = (this.#lastUser % 0x7fffffff) + 1;
    while (this.listeners.has(this.#lastUser));
    this.listeners.set(this.#lastUser, listener);
    return this.#lastUser;
  }

  // The library needs a clock and an empty environment. There are no files, so all else is refused.
  #importsOf(module: WebAssembly.Module): WebAssembly.Imports {
    const dispatch = (user: number, ...parameters: never[]) => this.listeners.get(user)!(...parameters);
    const system: Record<string, unknown> = {
      clock_time_get: (_clock: number, _precision: bigint, time: number) => {
        this.memory.view.setBigUint64(time, BigInt(Math.round(performance.now() * 1e6)), true);
        return 0;
      },
      environ_sizes_get: (count: number, bytes: number) => {
        for (const at of [count, bytes]) this.memory.view.setUint32(at, 0, true);
        return 0;
      },
      environ_get: () => 0,
      emscripten_notify_memory_growth: () => {},
    };
    const imports: Record<string, Record<string, unknown>> = {};
    for (const { module: from, name } of WebAssembly.Module.imports(module)) {
      (imports[from] ??= {})[name] = from === "host" ? dispatch : (system[name] ?? (() => WASI_NOT_SUPPORTED));
    }
    return imports as WebAssembly.Imports;
  }
}
