// The app in WebKitGTK, which is Safari's engine, on a display of its own.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before } from "node:test";

import { findBrowser } from "../../../scripts/browsers.js";
import { PATIENCE_MS, eventually } from "./app.js";
import { press } from "./verbs.js";
import { command, pageOf } from "./webdriver.js";

/** @typedef {ReturnType<typeof pageOf>} Page */

/** @returns {Promise<number>} */
async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Runs in the page. The driver has no downloads and no log, so both are kept where a test can ask. */
function watch() {
  const [blobs, createObjectURL] = [new Map(), URL.createObjectURL];
  URL.createObjectURL = (blob) => {
    const url = createObjectURL(blob);
    blobs.set(url, blob);
    return url;
  };
  HTMLAnchorElement.prototype.click = function () {
    const reader = new FileReader();
    reader.onload = () => (window.download = { name: this.download, base64: reader.result.split(",").at(-1) });
    reader.readAsDataURL(blobs.get(this.href));
  };
  window.complaints = [];
  addEventListener("error", (event) => window.complaints.push(event.message));
  addEventListener("unhandledrejection", (event) => window.complaints.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => window.complaints.push(event.violatedDirective));
}

/** A WebKit with a fresh profile for the tests of one suite. It has one tab, which is watched for errors. */
export function useWebKit() {
  const folder = mkdtempSync(join(tmpdir(), "gridwright-"));
  const complaints = [];
  let display, driver, session, page;

  before(async () => {
    display = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"], { stdio: ["ignore", "pipe", "ignore"] });
    await once(display, "spawn");
    const [number] = await once(display.stdout, "data", { signal: AbortSignal.timeout(PATIENCE_MS) });
    const port = await freePort();
    const env = {
      PATH: process.env.PATH,
      HOME: folder,
      DISPLAY: `:${String(number).trim()}`,
      LANG: "C.UTF-8",
      // There is no graphics card and no desktop to talk to.
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
      NO_AT_BRIDGE: "1",
    };
    // In a process group of its own, so that the browser ends with it.
    driver = spawn(findBrowser("webkit"), ["--host=127.0.0.1", `--port=${port}`], { env, stdio: "ignore", detached: true });
    const address = `http://127.0.0.1:${port}`;
    await eventually(() => command(`${address}/status`, "GET"));
    const capabilities = { alwaysMatch: { timeouts: { script: PATIENCE_MS, pageLoad: PATIENCE_MS } } };
    session = `${address}/session/${(await command(`${address}/session`, "POST", { capabilities })).sessionId}`;
    await command(`${session}/window/rect`, "POST", { width: 1280, height: 900 });
    const plain = pageOf(session);
    /** @param {() => Promise<void>} leave */
    const watched = async (leave) => {
      await gatherComplaints();
      await leave();
      await plain.evaluate(watch);
    };
    page = { ...plain, goto: (url) => watched(() => plain.goto(url)), reload: () => watched(plain.reload), close: () => page.goto("about:blank") };
  });

  async function gatherComplaints() {
    complaints.push(...(await page.evaluate(() => window.complaints ?? [])));
  }

  after(async () => {
    try {
      if (page) await gatherComplaints();
      if (session) await command(session, "DELETE");
    } finally {
      if (driver?.pid) process.kill(-driver.pid);
      display?.kill();
      rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
    }
    assert.deepEqual(complaints, []);
  });

  return {
    /** @type {(test: unknown, address: string) => Promise<Page>} */
    async open(_test, address) {
      // An address that differs only after its # would not load afresh.
      await page.close();
      await page.goto(address);
      await page.waitForSelector("main");
      return page;
    },

    /**
     * Presses a button and returns the path of the file that it saves.
     * @type {(page: Page, name: string, ending: RegExp) => Promise<string>}
     */
    async saved(page, name, ending) {
      await page.evaluate(() => delete window.download);
      await press(page, name);
      await page.waitForFunction(() => Boolean(window.download));
      const download = await page.evaluate(() => window.download);
      const [path, bytes] = [join(folder, download.name), Buffer.from(download.base64, "base64")];
      assert.match(bytes.toString("latin1").slice(-20), ending);
      writeFileSync(path, bytes);
      return path;
    },

    /** The driver cannot print. */
    printouts: async () => [],
  };
}
