// Debian's three browser engines, each behind its WebDriver.

import { spawn } from "node:child_process";
import { once } from "node:events";

import { Builder } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

import { address as site } from "./site.js";

const QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"];

// What a browser would ask of its maker goes to the test's own server, and ends there.
const env = { ...process.env, http_proxy: site, https_proxy: site, no_proxy: "127.0.0.1,localhost" };

const BROWSERS = {
  chromium: {
    command: ["chromedriver"],
    capabilities: { browserName: "chrome", "goog:chromeOptions": { args: ["--headless", "--no-sandbox", ...QUIET] } },
  },
  firefox: {
    command: ["geckodriver", "--binary=/usr/bin/firefox-esr", "--websocket-port=0"],
    capabilities: { browserName: "firefox", "moz:firefoxOptions": { args: ["--headless"] } },
  },
  webkit: {
    command: ["xvfb-run", "--auto-servernum", "WebKitWebDriver"],
    capabilities: { browserName: "MiniBrowser" },
  },
};

/** NQUEENS_BROWSERS may name fewer, such as "firefox webkit". */
export const browserNames = process.env.NQUEENS_BROWSERS?.split(" ") ?? Object.keys(BROWSERS);

export async function launch(name) {
  const [program, ...options] = BROWSERS[name].command;
  const port = await findFreePort();
  const server = spawn(program, [...options, `--port=${port}`], { env, stdio: "ignore", detached: true });
  await once(server, "spawn");
  server.unref();
  process.on("exit", () => process.kill(-server.pid)); // with its display and its browser

  const address = `http://127.0.0.1:${port}`;
  await waitForServer(address, 60_000);
  const driver = await new Builder().usingServer(address).withCapabilities(BROWSERS[name].capabilities).build();
  await driver.manage().window().setRect({ width: 1200, height: 1000 });
  return driver;
}
