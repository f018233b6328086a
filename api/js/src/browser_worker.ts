import { serve } from "./worker.js";

const answer = serve((reply) => postMessage(reply));
addEventListener("message", (event) => answer(event.data));
