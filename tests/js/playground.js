// Builds and serves the playground with its own command, and opens it in Chromium.

import assert from "node:assert/strict";
import { execSync, spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { stripVTControlCharacters } from "node:util";

import { chromium } from "playwright-core";

const QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"];

// Not in this folder, which the development server of browser.test.js watches.
export const folder = mkdtempSync(join(tmpdir(), "playground-"));

const server = spawn(`${process.env.NQUEENS_ROOT}/examples/web/run`, ["0"], {
  env: { ...process.env, NQUEENS_WEB: folder },
  stdio: ["pipe", "pipe", "inherit"],
});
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

const executablePath = execSync("command -v chromium", { encoding: "utf8" }).trim();
export const address = await addressOfServer();
const browser = await chromium.launch({ executablePath, args: QUIET });
after(() => Promise.all([browser.close(), server.kill()]));

/** A new visitor, whose page closes with the test. An uncaught error in the page fails the test. */
export async function visit(test, hash, options = {}) {
  const page = await browser.newPage(options);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  test.after(async () => {
    await page.close();
    assert.deepEqual(errors, []);
  });
  page.setDefaultTimeout(60_000);
  await page.goto(address + hash);
  await page.locator("main").waitFor();
  return page;
}

export const cell = (page, [row, column]) => page.locator("[role=row]").nth(row).locator("[role=gridcell]").nth(column);
export const button = (page, name) => page.getByRole("button", { name, exact: true });

/** Waits until the element says this. */
export const says = (page, selector, text) => page.locator(selector).filter({ hasText: text }).waitFor();

/** What a screen reader is told of each square, as n rows. */
export const labels = (page) =>
  page.$$eval("[role=row]", (rows) =>
    rows.map((row) => [...row.querySelectorAll("[role=gridcell]")].map((square) => square.ariaLabel)),
  );

export const squaresWith = async (page, words) =>
  (await labels(page)).flatMap((line, row) =>
    line.flatMap((label, column) => (label.split(", ").includes(words) ? [[row, column]] : [])),
  );

/** The puzzle as the board shows it. */
export async function shownPuzzle(page, rules) {
  const letters = (await labels(page)).map((row) => row.map((label) => label.match(/region (.)/)?.[1]).join(""));
  const [queens, blocked] = [await squaresWith(page, "given queen"), await squaresWith(page, "blocked")];
  return { n: letters.length, rules, queens, blocked, regions: letters[0] ? letters : undefined };
}

export async function drag(page, from, to) {
  await cell(page, from).hover();
  await page.mouse.down();
  await cell(page, to).hover();
  await page.mouse.up();
}

export async function paste(page, text) {
  if (!(await page.locator("#text").isVisible())) await page.getByText("Paste a board").click();
  await page.fill("#text", text);
  await button(page, "Read it").click();
}
