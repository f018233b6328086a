import { Library } from "./library.js";
import { Scope } from "./scope.js";
import { requireKnown } from "./values.js";

export interface LoadOptions {
  /** Where nqueens.wasm is, its bytes, or a WebAssembly.Module of it. By default it lies beside this code. */
  wasm?: URL | string | ArrayBuffer | Uint8Array | object;
}

/** @internal */
export async function compile(
  options: LoadOptions,
  bundled: URL,
  read: (place: URL | string) => Promise<BufferSource>,
): Promise<WebAssembly.Module> {
  requireKnown(options, ["wasm"]);
  const wasm = options.wasm ?? bundled;
  if (wasm instanceof WebAssembly.Module) return wasm;
  const source = wasm as URL | string | BufferSource;
  return WebAssembly.compile(typeof source === "string" || source instanceof URL ? await read(source) : source);
}

/** @internal An instance with the one context that all its calls use. */
export async function startLibrary(module: WebAssembly.Module): Promise<Library> {
  const library = await Library.start(module);
  library.context = Scope.run(library, (scope) => {
    const slot = scope.allocate(4);
    scope.call("nq_context_new", slot);
    return scope.memory.u32(slot);
  });
  return library;
}
