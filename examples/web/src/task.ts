// One job at a time in a worker, with a progress bar and a stop button at the foot of the screen.

import { NQueensError } from "libnqueens";
import { element, make } from "./dom";
import { wasm } from "./library";
import type { Jobs, Reply, Request } from "./worker";

const UNSEEN_MS = 300; // work that ends sooner shows no bar, so that nothing flickers

/** What a job is rejected with when the user stops it. */
export class Stopped extends Error {
  override message = "Stopped.";
}

export class Task {
  readonly #strip = make("div", "", "task");
  readonly #label = make("span");
  readonly #bar = make("progress");
  readonly #stop = make("button", "Stop");
  #worker?: Worker;
  #timer?: number;
  #focusBefore?: HTMLElement;

  constructor(id: string) {
    Object.assign(this.#strip, { id, hidden: true }).append(this.#label, this.#bar, this.#stop);
    element("alert").after(this.#strip);
  }

  /** Runs `work`, and keeps the bar up from its first job to its last. A failure goes to `failed`. */
  async start(work: () => Promise<void>, failed: (error: Error) => void): Promise<void> {
    this.cancel();
    this.#focusBefore = document.activeElement as HTMLElement;
    this.#timer = setTimeout(() => (this.#strip.hidden = false), UNSEEN_MS);
    await work().catch(failed);
    this.cancel();
  }

  /** One job of the work. `done` is the part of the whole that lies behind, for a job that reports no progress. */
  run<Job extends keyof Jobs>(
    { label, done }: { label: string; done?: number },
    job: Job,
    ...inputs: Parameters<Jobs[Job]>
  ): Promise<Awaited<ReturnType<Jobs[Job]>>> {
    this.#show(label, done);
    this.#worker?.terminate();
    const worker = (this.#worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }));
    worker.postMessage({ wasm, job, inputs } satisfies Request);
    return new Promise((resolve, reject) => {
      this.#stop.onclick = () => reject(new Stopped());
      worker.onerror = () => reject(new Error("a worker did not start; check the connection, and reload the page"));
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if (worker !== this.#worker) return;
        if ("done" in data) this.#show(label, data.done);
        else if ("result" in data) resolve(data.result as Awaited<ReturnType<Jobs[Job]>>);
        else reject(Object.assign(new NQueensError(data.code, data.message), data));
      };
    });
  }

  /** Drops the work, whose job then never returns: a late answer cannot land on another board. */
  cancel(): void {
    clearTimeout(this.#timer);
    this.#worker?.terminate();
    this.#worker = undefined;
    if (document.activeElement === this.#stop) this.#focusBefore?.focus({ preventScroll: true });
    this.#strip.hidden = true;
  }

  #show(label: string, done?: number): void {
    this.#label.textContent = done === undefined ? `${label}…` : `${label}… ${Math.floor(100 * done)}%`;
    this.#bar.ariaLabel = label;
    this.#stop.ariaLabel = `Stop ${label.toLowerCase()}`;
    if (done === undefined) this.#bar.removeAttribute("value");
    else this.#bar.value = done;
  }
}
