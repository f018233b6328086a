// The package's entry in Node.

import { readFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";

import type { Host } from "./crew.js";
import { Queens } from "./queens.js";
import { compile, type LoadOptions, startLibrary } from "./start.js";

export * from "./public.js";

const host: Host = {
  cpus: availableParallelism,
  startWorker: (hear, fail) =>
    new Worker(new URL("./node_worker.js", import.meta.url), { execArgv: [] }) // not the parent's --eval flags
      .on("message", hear)
      .on("error", fail),
};

/** A new instance of the library. One serves a whole application. */
export async function load(options: LoadOptions = {}): Promise<Queens> {
  const module = await compile(
    options.wasm ?? new URL("./nqueens.wasm", import.meta.url),
    (place) => readFile(place) as Promise<BufferSource>,
  );
  return new Queens({ library: await startLibrary(module), module, host });
}
