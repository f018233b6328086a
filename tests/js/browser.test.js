// The package in Chromium, on pages that are served with no special headers.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer as createHttpServer } from "node:http";
import { extname } from "node:path";
import test, { after } from "node:test";

import { chromium } from "playwright-core";
import { build, createServer } from "vite";

const TYPES = { ".html": "text/html", ".js": "text/javascript" };
const QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"];
const executablePath = execSync("command -v chromium", { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath, args: QUIET });
const files = createHttpServer((request, response) =>
  readFile(`.${new URL(request.url, "http://localhost").pathname}`).then(
    (content) =>
      response
        .writeHead(200, { "content-type": TYPES[extname(request.url)] ?? "application/octet-stream" })
        .end(content),
    () => response.writeHead(404).end(),
  ),
).listen(0, "127.0.0.1");
await once(files, "listening");
after(() => Promise.all([browser.close(), files.close()]));

async function checkPage(server, path) {
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${server.address().port}/${path}`);
  assert.deepEqual(JSON.parse(await page.locator("output:not(:empty)").textContent({ timeout: 120_000 })), {
    isolated: false,
    first: [3, 0, 4, 7, 1, 6, 2, 5],
    count: "14200",
    inWorkers: "365596",
    progress: 1,
    aborted: "TimeoutError",
    refused: "solver",
  });
  assert.ok(await page.locator("svg").first().isVisible());
  await page.close();
}

test("it runs as plain files", () => checkPage(files, "page/index.html"));

test("it runs bundled by Vite, which has nothing to warn of", async () => {
  const warnings = [];
  const customLogger = {
    info() {},
    warn: (text) => warnings.push(text),
    warnOnce: (text) => warnings.push(text),
    error: assert.fail,
  };
  await build({ root: "page", base: "./", customLogger, build: { outDir: "../bundled", emptyOutDir: true } });
  assert.deepEqual(warnings, []);
  await checkPage(files, "bundled/index.html");
});

test("it runs under Vite's development server", async () => {
  const vite = await createServer({ logLevel: "error", server: { host: "127.0.0.1", port: 0 } });
  try {
    await checkPage((await vite.listen()).httpServer, "page/index.html");
  } finally {
    await vite.close();
  }
});
