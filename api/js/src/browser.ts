// The package's entry in a browser. Bundlers find the two other files by the `new URL` expressions, as they stand.

import type { Host } from "./worker_pool.js";
import { Queens } from "./queens.js";
import { compile, type LoadOptions, startLibrary } from "./start.js";

export * from "./public.js";

const host: Host = {
  cpus: () => navigator.hardwareConcurrency || 1,
  startWorker(onReply, onError) {
    const worker = new Worker(new URL("./browser_worker.js", import.meta.url), { type: "module" });
    worker.onmessage = (event) => onReply(event.data);
    worker.onerror = (event) =>
      onError(new Error(`a worker of libnqueens failed: ${event.message ?? "it did not load"}`));
    return worker;
  },
};

async function download(url: URL | string): Promise<BufferSource> {
  const response = await fetch(url);
  if (response.ok && !response.headers.get("content-type")?.startsWith("text/html")) return response.arrayBuffer();
  throw new Error(`libnqueens found no WebAssembly at ${url}; give its address as load({ wasm })`);
}

/** A new instance of the library. One serves a whole application. */
export async function load(options: LoadOptions = {}): Promise<Queens> {
  const module = await compile(options, new URL("./nqueens.wasm", import.meta.url), download);
  return new Queens({ library: await startLibrary(module), module, host });
}
