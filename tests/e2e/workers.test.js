// Workers that are hurried, that race, and that die or hang.

import assert from "node:assert/strict";
import { test } from "node:test";

import { drop, entries, eventually, paste, press, rows, sample, see, settled, useApp, visit } from "./support/app.js";

const app = useApp();

/** A page whose browser has so many cores, and whose clock can be hurried. */
async function openWith(t, route, cores) {
  const page = await (await app.profile(t, { serviceWorkers: "block" })).newPage();
  await page.addInitScript((value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }), cores);
  await page.clock.install();
  await visit(page, `${app.server.address}#/${route}`);
  return page;
}

async function engineWorkers(page) {
  const workers = page.workers();
  const names = await Promise.all(workers.map((worker) => worker.evaluate(() => self.name)));
  return workers.filter((_, at) => names[at] === "engine-worker");
}

/** Lets time pass until the page gives its worker up. */
function waitOut(page, message) {
  return eventually(async () => {
    await page.clock.runFor(30_000);
    assert.ok(await page.getByText(message).first().isVisible());
  });
}

test("twenty quick rerolls, edits and stops leave no stale result", async (t) => {
  const page = await app.open(t, "build");
  await paste(page, sample("lists/countries.txt"));
  await see(page, /words on/);
  for (let turn = 0; turn < 7; turn += 1) {
    await press(page, "Reroll");
    await page.getByRole("button", { name: /^Remove (?!it)/ }).first().click();
    await page.evaluate(() => [...document.querySelectorAll("button")].find((it) => it.textContent === "Stop")?.click());
  }
  await press(page, "Reroll");
  await settled(page);
  const listed = await page.getByLabel(/^Word \d+$/).evaluateAll((fields) => fields.map((it) => it.value));
  assert.deepEqual(entries(await rows(page)).sort(), listed.map((it) => it.toUpperCase().replace(/\W/g, "")).sort());
});

test("a worker that dies is replaced, and nothing is lost", async (t) => {
  const page = await app.open(t, "build");
  const started = page.waitForEvent("worker");
  await press(page, "Try an example");
  await see(page, /^All 12 words/);
  await settled(page);
  await (await started).evaluate(() => {
    self.onmessage = () => {
      throw new Error("out of memory");
    };
  });
  app.expected.push(/out of memory/);
  await press(page, "Reroll");
  await see(page, /stopped unexpectedly/);
  const kept = await rows(page);
  await press(page, "Reroll");
  await eventually(async () => assert.notDeepEqual(await rows(page), kept));
});

test("a worker that hangs is replaced, and one that is only idle is not", async (t) => {
  const page = await openWith(t, "build", 2);
  const started = page.waitForEvent("worker");
  await press(page, "Try an example");
  await see(page, /^All 12 words/);
  await settled(page);
  const worker = await started;
  await page.clock.runFor(100_000);
  assert.ok(page.workers().includes(worker));

  await worker.evaluate(() => void (self.onmessage = null));
  const [kept, closed] = [await rows(page), worker.waitForEvent("close", { timeout: 0 })];
  await press(page, "Reroll");
  await waitOut(page, /stopped unexpectedly/);
  await closed;
  assert.deepEqual(await rows(page), kept);
  await press(page, "Reroll");
  await eventually(async () => assert.notDeepEqual(await rows(page), kept));
});

test("a file is read by a new worker after the old one hangs", async (t) => {
  const page = await openWith(t, "build", 2);
  await drop(page, "first.txt", "otter\nheron\nstoat");
  await see(page, /^All 3 words/);
  await settled(page);
  for (const worker of page.workers()) {
    await worker.evaluate(() => void (self.name === "document-worker" && (self.onmessage = null)));
  }
  await drop(page, "second.txt", "otter\nheron\nstoat\ntrout");
  await waitOut(page, /could not be finished/);
  await see(page, /^All 3 words/);
  await drop(page, "second.txt", "otter\nheron\nstoat\ntrout");
  await see(page, /^All 4 words/);
});

test("only a hard grid gets rival workers, and the page takes the fill of whichever has one", async (t) => {
  const page = await openWith(t, "fill", 4);
  await paste(page, sample("grids/british-01.txt"));
  await see(page, "✓ fills");
  const [first] = await engineWorkers(page);

  // From now on the first worker only ever says that it is still searching, and for how long it
  // has been. Its share grows with each report, which tells how many the page has heard.
  await first.evaluate(() => {
    let timer;
    self.searchedMs = 99;
    self.onmessage = ({ data }) => {
      clearInterval(timer);
      const [id, order] = data.value.Job ?? [];
      if (!order?.Fill) return;
      let reports = 0;
      timer = setInterval(() => {
        reports = Math.min(reports + 1, 20);
        const outcome = { Fill: { Searching: { grid: order.Fill.pattern, best_share: reports / 100, trouble: null } } };
        const reply = { id, outcome, is_final: false, elapsed_ms: self.searchedMs, steps: reports };
        self.postMessage({ value: reply });
      }, 100);
    };
  });
  await press(page, "Fill");
  await eventually(async () => {
    assert.ok((await engineWorkers(page)).length > 1 || (await page.getByText("at best 20% full").isVisible()));
  });
  assert.deepEqual(await engineWorkers(page), [first]);

  await first.evaluate(() => void (self.searchedMs = 100));
  await eventually(async () => assert.ok(!(await rows(page)).join("").includes(".")));
  await settled(page);
  await eventually(async () => assert.equal((await engineWorkers(page)).length, 3));
});
