// Opens the built app as its users do, and reads it as a screen reader would.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before } from "node:test";
import { pathToFileURL } from "node:url";

import { DIST, ROOT } from "../../../scripts/package/files.js";
import { serveFolder } from "../../../scripts/server.js";
import { launchChromium } from "./browser.js";

export const FROM_DISK = pathToFileURL(join(DIST, "gridwright.html")).href;
export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };
/** A window of 1280 × 800 at 200% zoom. */
export const ZOOMED = { viewport: { width: 640, height: 400 } };
export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 60_000);

export function sample(path) {
  return readFileSync(join(ROOT, "benches/inputs", path), "utf8");
}

/** Runs in a page, so that each load of each tab makes the same puzzles in every run. */
function seedRandomness(tab) {
  if (!window.isSecureContext || location.protocol === "about:") return;
  sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1;
  let state = BigInt(1000 * tab + Number(sessionStorage.loads));
  crypto.getRandomValues = (bytes) => {
    for (let at = 0; at < bytes.length; at++) {
      state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
      bytes[at] = Number(state >> 56n);
    }
    return bytes;
  };
}

/** A browser and a server for one file of tests. Every page is watched for errors and requests. */
export function useApp() {
  const app = { folder: mkdtempSync(join(tmpdir(), "gridwright-")), expected: [] };
  const complaints = [];
  let tabs = 0;
  before(async () => {
    app.browser = await launchChromium();
    app.server = await serveFolder(DIST, { base: "/some/path/" });
  });
  after(async () => {
    await app.browser.close();
    app.server.close();
    rmSync(app.folder, { recursive: true });
    assert.deepEqual(complaints.filter((it) => !app.expected.some((pattern) => pattern.test(it))), []);
  });

  /** A fresh browser profile, which closes with the test. */
  app.profile = async (test, options = {}) => {
    const context = await app.browser.newContext({ viewport: { width: 1280, height: 800 }, locale: "en-GB", ...options });
    context.setDefaultTimeout(PATIENCE_MS);
    context.on("weberror", (error) => complaints.push(error.error().message));
    context.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) complaints.push(message.text());
    });
    context.on("request", (request) => {
      if (!/^(data:|blob:|file:|http:\/\/127\.0\.0\.1:)/.test(request.url())) complaints.push(request.url());
    });
    const newPage = context.newPage.bind(context);
    context.newPage = async () => {
      const page = await newPage();
      await page.addInitScript(seedRandomness, ++tabs);
      return page;
    };
    test.after(() => context.close());
    return context;
  };

  app.open = async (test, route, options = {}) => {
    const page = await (await app.profile(test, { serviceWorkers: "block", ...options })).newPage();
    await visit(page, `${app.server.address}#/${route}`);
    return page;
  };
  return app;
}

export async function visit(page, address) {
  await page.goto(address);
  await page.getByRole("main").waitFor();
}

export function button(scope, name) {
  return scope.getByRole("button", { name, exact: typeof name === "string" });
}

/** A button or a tab, even one in a closed menu. */
export function control(scope, name) {
  const named = (role, includeHidden) => scope.getByRole(role, { name, exact: typeof name === "string", includeHidden });
  const root = scope.page?.() ?? scope;
  const folded = named("button", true).and(root.locator(".folded > *"));
  return named("button").or(named("tab")).or(folded).first();
}

/** The button that opens the closed menu which a control is in, if it is in one. */
export async function menuOf(found) {
  await found.waitFor({ state: "attached" });
  const opener = found.locator("xpath=parent::*[@class='folded']/preceding-sibling::button");
  return (await opener.count()) > 0 ? opener : null;
}

export async function press(scope, name) {
  const found = control(scope, name);
  await (await menuOf(found))?.click();
  await found.click();
}

/** Goes to a tool by the menus, leaving first any puzzle that hides them. */
export async function go(page, name) {
  while (!(await page.getByRole("navigation").isVisible())) {
    const title = await page.title();
    await page.getByRole("link", { name: /^(Home|Back)$/ }).click();
    await eventually(async () => assert.notEqual(await page.title(), title));
  }
  const link = page.getByRole("link", { name, exact: true, includeHidden: true });
  await (await menuOf(link))?.click();
  await link.click();
  await eventually(async () => assert.equal(await page.title(), `${name} · Gridwright`));
}

export function see(scope, text) {
  return scope.getByText(text).filter({ visible: true }).first().waitFor();
}

/** Waits until no search is running, and everything is drawn. */
export function settled(page) {
  return page.locator(".busy, [aria-busy=true]").first().waitFor({ state: "detached" });
}

/** Waits until the grid is whole, though a search may still be running. */
export function drawn(page) {
  return page.waitForFunction(() => !document.querySelector("[role=grid] [aria-busy=true]"));
}

export function paste(page, text) {
  return page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}

/** Pastes with no field to take the text. */
export async function pasteOnPage(page, text) {
  await page.getByRole("main").waitFor();
  await page.evaluate(() => document.activeElement.blur());
  await paste(page, text);
}

export function drop(page, name, contents) {
  return page.evaluate(
    ([name, base64]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (it) => it.charCodeAt(0))], name));
      document.querySelector("main").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, Buffer.from(contents).toString("base64")],
  );
}

/** The rows of the grid, with # for a block or no cell and . for an empty cell. */
export async function rows(page) {
  await drawn(page);
  return page.$$eval("[role=grid] [role=row]", (rows) =>
    rows.map((row) =>
      [...row.children]
        .map((cell) => cell.getAttribute("aria-label").replace(/^number \d+, /, "").split(",")[0])
        .map((contents) => ({ block: "#", "no cell": "#", empty: "." })[contents] ?? contents)
        .join(""),
    ),
  );
}

export function cell(page, row, col) {
  return page.locator(`[aria-rowindex="${row + 1}"] > [aria-colindex="${col + 1}"]`);
}

/** Every run of two or more cells, across and then down. */
export function entries(grid) {
  const columns = [...grid[0]].map((_, col) => grid.map((row) => [...row][col]).join(""));
  return [...grid, ...columns].flatMap((line) => line.split("#")).filter((run) => [...run].length > 1);
}

/** Presses a button and returns the path of the file that it saves. */
export async function saved(app, page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  const path = join(mkdtempSync(join(app.folder, "saved-")), download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

/** Tries a check until it passes, since saving and searching finish in their own time. */
export async function eventually(check) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
  }
}

/** Waits until some saved record contains the text, and the records that go with it are saved too. */
export function stored(page, text) {
  const read = () =>
    page.evaluate(async () => {
      // What the page has yet to draw may have more to save, such as which puzzle is open.
      await new Promise((resolve) => setTimeout(resolve, 50));
      const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await answer(indexedDB.open("gridwright"));
      return answer(database.transaction("records").objectStore("records").getAll()).finally(() => database.close());
    });
  return eventually(async () => {
    const records = await read();
    assert.ok(records.some((record) => typeof record === "string" && record.includes(text)), `no record has ${text}`);
    assert.deepEqual(await read(), records);
  });
}
