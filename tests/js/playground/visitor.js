// What a visitor can do and see. A target is a CSS selector, or a square as [row, column].

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

import { By, Key } from "selenium-webdriver";
import { Pointer } from "selenium-webdriver/lib/input.js";

import { address } from "./site.js";

const PATIENCE_MS = 60_000;

export const REGIONS = ["AAAABB", "AAAABC", "AAADCC", "AEEDCC", "AEEEEC", "AFFEEC"];
export const GAME = `#play?n=6&regions=${REGIONS.join("-")}`;
export const squaresOf = (columns) => columns.map((column, row) => [row, column]);

/** Repeats `check` until it throws no more. */
export async function eventually(check) {
  for (const end = Date.now() + PATIENCE_MS; ; await sleep(50)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

const selectorOf = (target) =>
  Array.isArray(target) ? `[role=row]:nth-child(${target[0] + 2}) > :nth-child(${target[1] + 2})` : target;

export class Visitor {
  constructor(driver) {
    this.driver = driver;
  }

  /** Calls `script` in the page. */
  run = (script, ...inputs) => this.driver.executeScript(script, ...inputs);
  find = (target) => this.driver.findElement(By.css(selectorOf(target)));
  appears = (target) => eventually(async () => assert.ok(await this.find(target).isDisplayed(), `${target} is hidden`));

  async open(hash) {
    await this.driver.get(address + hash);
    await this.appears("main");
  }

  /** In a frame, since no desktop browser makes its window as narrow as a phone. */
  async openOnPhone(hash, width, height, scheme = "light") {
    const style = `width: ${width}px; height: ${height}px; border: 0; color-scheme: ${scheme}`;
    await this.driver.get(`${address}empty.html`);
    await this.run((html) => (document.body.innerHTML = html), `<iframe style="${style}" src="./${hash}"></iframe>`);
    await this.driver.switchTo().frame(0);
    await this.appears("main");
  }

  async reload() {
    await this.driver.navigate().refresh();
    await this.appears("main");
  }

  /** Leaves nothing behind for the next visitor. An uncaught error in the page fails the test. */
  async leave() {
    await this.driver.get(`${address}empty.html`);
    assert.equal(await this.run(() => [localStorage.errors ?? "", localStorage.clear()][0]), "");
  }

  back = () => this.run(() => history.back());
  click = (target) => this.find(target).click();
  choose = (list, value) => this.click(`${list} option[value="${value}"]`);
  rightClick = (target) => this.driver.actions().contextClick(this.find(target)).perform();
  doubleClick = (target) => this.driver.actions().doubleClick(this.find(target)).perform();

  press(...keys) {
    return this.driver
      .actions()
      .sendKeys(...keys)
      .perform();
  }

  async drag(from, to) {
    const [start, end] = [{ origin: await this.find(from) }, { origin: await this.find(to) }];
    await this.driver.actions().move(start).press().move(end).release().perform();
  }

  async tap(target) {
    const finger = new Pointer("finger", Pointer.Type.TOUCH);
    const touch = [finger.move({ origin: await this.find(target), duration: 0 }), finger.press(), finger.release()];
    await this.driver
      .actions({ async: true })
      .insert(finger, ...touch)
      .perform();
  }

  async paste(text) {
    if (!(await this.find("details").getAttribute("open"))) await this.click("summary");
    await this.run((pasted) => (document.querySelector("#text").value = pasted), text);
    await this.click("#read");
  }

  async goToSolution(place) {
    await this.click("#place");
    await this.run(() => document.querySelector("#place").select());
    await this.press(`${place}`, Key.ENTER);
  }

  text = (selector) => this.run((one) => document.querySelector(one).textContent, selector);
  texts = (selector) => this.run((all) => [...document.querySelectorAll(all)].map((it) => it.textContent), selector);
  value = (selector) => this.run((one) => document.querySelector(one).value, selector);
  hash = () => this.run(() => location.hash);
  box = (target) => this.run((one) => document.querySelector(one).getBoundingClientRect().toJSON(), selectorOf(target));

  style(target, property) {
    const script = (one, name) => getComputedStyle(document.querySelector(one)).getPropertyValue(name);
    return this.run(script, selectorOf(target), property);
  }

  /** Waits until the element holds these words, or matches this pattern. */
  says(selector, words) {
    return eventually(async () => {
      const text = (await this.text(selector)).replaceAll("\u00a0", " ");
      assert.ok(words.test?.(text) ?? text.includes(words), `${selector} says "${text}", and not "${words}"`);
    });
  }

  isAt = (pattern) => eventually(async () => assert.match(await this.hash(), pattern));

  /** What a screen reader is told of each square, as n rows. */
  labels() {
    const rows = () =>
      [...document.querySelectorAll("[role=row]")].map((row) =>
        [...row.children].slice(1).map((square) => square.ariaLabel),
      );
    return this.run(rows);
  }

  async squaresWith(words) {
    return (await this.labels()).flatMap((line, row) =>
      line.flatMap((label, column) => (label.split(", ").includes(words) ? [[row, column]] : [])),
    );
  }

  shows = (words, squares) => eventually(async () => assert.deepEqual(await this.squaresWith(words), squares));

  /** The puzzle as the board shows it. */
  async puzzle(rules) {
    const letters = (await this.labels()).map((row) => row.map((label) => label.match(/region (.)/)?.[1]).join(""));
    const [queens, blocked] = [await this.squaresWith("given queen"), await this.squaresWith("blocked")];
    return { n: letters.length, rules, queens, blocked, regions: letters[0] ? letters : undefined };
  }
}
