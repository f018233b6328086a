// Builds and serves the playground with its own command.

import { spawn } from "node:child_process";
import { appendFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { stripVTControlCharacters } from "node:util";

// Not in this folder, which the development server of browser.test.js watches.
export const folder = mkdtempSync(join(tmpdir(), "playground-"));

const server = spawn(`${process.env.NQUEENS_ROOT}/examples/web/run`, ["0"], {
  env: { ...process.env, NQUEENS_WEB: folder },
  stdio: ["pipe", "pipe", "inherit"],
});
after(() => server.kill());
process.on("exit", () => {
  server.kill();
  rmSync(folder, { recursive: true, force: true });
});

async function addressOfServer() {
  for await (const line of createInterface(server.stdout)) {
    const [address] = stripVTControlCharacters(line).match(/http:\/\/127\.0\.0\.1:\d+\//) ?? [];
    if (address) return address;
  }
  throw new Error("examples/web/run ended without serving");
}

export const address = await addressOfServer();

/** Runs in the page, and records what WebDriver cannot see: uncaught errors, and the workers that are alive. */
function watch() {
  const record = (error) => (localStorage.errors = `${localStorage.errors ?? ""}${error}\n`);
  addEventListener("error", (event) => record(event.message));
  addEventListener("unhandledrejection", (event) => record(event.reason));
  const alive = (window.workers = new Set());
  window.Worker = class extends Worker {
    alive = alive.add(this);
    terminate() {
      alive.delete(this);
      super.terminate();
    }
  };
}

appendFileSync(join(folder, "dist/index.html"), `<script>(${watch})()</script>`);
writeFileSync(join(folder, "dist/empty.html"), "<!doctype html><body style='margin: 0'>");
