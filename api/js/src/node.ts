// The package's entry in Node.

import { readFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";

import type { Host } from "./worker_pool.js";
import { Queens } from "./queens.js";
import { compile, type LoadOptions, startLibrary } from "./start.js";

export * from "./public.js";

const host: Host = {
  cpus: availableParallelism,
  startWorker: (onReply, onError) =>
    new Worker(new URL("./node_worker.js", import.meta.url), { execArgv: [] }) // not the parent's --eval flags
      .on("message", onReply)
      .on("error", onError),
};

/** `import.meta.resolve` gives a file: URL as a string, which `readFile` would take for a path. */
function readWasm(place: URL | string): Promise<BufferSource> {
  return readFile(typeof place === "string" && /^file:/i.test(place) ? new URL(place) : place) as Promise<BufferSource>;
}

/** A new instance of the library. One serves a whole application. */
export async function load(options: LoadOptions = {}): Promise<Queens> {
  const module = await compile(options, new URL("./nqueens.wasm", import.meta.url), readWasm);
  return new Queens({ library: await startLibrary(module), module, host });
}
