// A worker's side of worker_pool.ts.

import { structs } from "./abi.js";
import { type ErrorCode, NQueensError } from "./errors.js";
import type { Library } from "./library.js";
import { newOptions } from "./problem.js";
import { Scope } from "./scope.js";
import { startLibrary } from "./start.js";
import type { SearchOptions } from "./types.js";

export interface Request {
  start?: { module: WebAssembly.Module; header: string; options: SearchOptions };
  pieces: BigUint64Array;
}

export type Reply =
  { counts: [piece: bigint, count: bigint][]; milliseconds: number } | { code: ErrorCode; message: string };

/** The function that answers requests. The first of them has `start`, and the next comes only after a reply. */
export function serve(reply: (reply: Reply) => void): (request: Request) => Promise<void> {
  let library: Library, ledger: number, options: number;
  return async ({ start, pieces }) => {
    try {
      if (start) {
        library = await startLibrary(start.module);
        const lasting = new Scope(library); // never closed: its memory goes with the worker
        const [text, length] = [start.header, new TextEncoder().encode(start.header).length];
        const record = lasting.struct(structs.record, { path: "the ledger", text, length });
        options = newOptions(lasting, start.options);
        ledger = lasting.handle("ledger", "nq_ledger_read", library.context, options, record);
      }
      const [started, counts] = [performance.now(), [] as [bigint, bigint][]];
      Scope.run(library, (scope) => {
        const onPiece = scope.callback("piece", (piece: bigint, at: number) =>
          counts.push([piece, scope.memory.u128(at)]),
        );
        scope.call(
          "nq_ledger_count",
          ledger,
          options,
          scope.words(new Uint32Array(pieces.buffer)),
          pieces.length,
          ...onPiece,
        );
      });
      reply({ counts, milliseconds: performance.now() - started });
    } catch (error) {
      reply(
        error instanceof NQueensError
          ? { code: error.code, message: error.message }
          : { code: "other", message: String(error) },
      );
    }
  };
}
