import { parentPort } from "node:worker_threads";

import { serve } from "./worker.js";

const parent = parentPort!;
parent.on(
  "message",
  serve((reply) => parent.postMessage(reply)),
);
