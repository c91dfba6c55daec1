// Installing, and updates between two releases on one host.

import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readFileSync, renameSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { DIST, digest } from "../../scripts/package/files.js";
import { serveFolder } from "../../scripts/server.js";
import { eventually, press, rows, see, settled, stored, useApp, visit } from "./support/app.js";
import { launchChromiumProfile } from "./support/browser.js";

const app = useApp();
const READY = /^Ready to work offline\.$/;

/** The build as a later release would be: another page, and assets whose old names have gone. */
function laterRelease() {
  const folder = mkdtempSync(join(app.folder, "release-"));
  cpSync(DIST, folder, { recursive: true });
  const renamed = (text) => text.replaceAll('"assets/', '"later/');
  renameSync(join(folder, "assets"), join(folder, "later"));
  const [page, worker] = ["index.html", "service-worker.js"].map((name) => readFileSync(join(DIST, name), "utf8"));
  const laterPage = renamed(page).replace("<body", '<body data-release="later"');
  const rehashed = renamed(worker).replace(digest([page], "base64"), digest([laterPage], "base64"));
  writeFileSync(join(folder, "index.html"), laterPage);
  writeFileSync(join(folder, "service-worker.js"), rehashed.replace(/"version":"\w+"/, '"version":"later"'));
  return folder;
}

/** A host that starts with the build, and whose files can be swapped. */
async function host(t) {
  const link = join(mkdtempSync(join(app.folder, "host-")), "site");
  const publish = (folder) => {
    symlinkSync(folder, `${link}.new`);
    renameSync(`${link}.new`, link);
  };
  publish(DIST);
  const server = await serveFolder(link, { base: "/puzzles/" });
  t.after(() => server.close());
  return { ...server, publish };
}

async function open(context, site) {
  const page = await context.newPage();
  await visit(page, `${site.address}#/build`);
  return page;
}

/** Opens a page that does not ask for its service worker until `meanwhile` has run. */
async function openDuring(context, site, meanwhile) {
  const page = await context.newPage();
  await page.exposeFunction("meanwhile", meanwhile);
  await page.addInitScript(() => {
    const register = navigator.serviceWorker.register.bind(navigator.serviceWorker);
    let first;
    navigator.serviceWorker.register = (script) => (first ??= window.meanwhile()).then(() => register(script));
  });
  await visit(page, `${site.address}#/build`);
  return page;
}

function releaseOf(page) {
  return page.evaluate(() => document.body.dataset.release ?? "first");
}

/** Needs the engine worker and the document worker, which load only now. */
async function makeAndPreview(page) {
  await press(page, "Try an example");
  await see(page, /^All 12 words/);
  await settled(page);
  await press(page, "Print");
  await see(page, "2 pages");
  await press(page, "Close");
}

test("Chromium finds the app fit to install, from a sub-path", async (t) => {
  const context = await launchChromiumProfile(mkdtempSync(join(app.folder, "profile-")));
  t.after(() => context.close());
  const page = await open(context, app.server);
  const devtools = await context.newCDPSession(page);
  await eventually(async () => assert.deepEqual((await devtools.send("Page.getInstallabilityErrors")).installabilityErrors, []));
  const { errors, manifest } = await devtools.send("Page.getAppManifest");
  assert.deepEqual([errors, manifest.startUrl, manifest.scope], [[], app.server.address, app.server.address]);
});

test("an update waits for the old pages to close, and keeps the work", async (t) => {
  const [context, site] = [await app.profile(t), await host(t)];
  const first = await open(context, site);
  await see(first, READY);
  site.publish(laterRelease());
  const second = await open(context, site);
  await second.evaluate(async () => void (await navigator.serviceWorker.ready).update());
  for (const page of [first, second]) await see(page, /A new version opens once/);
  await second.reload();
  assert.equal(await releaseOf(second), "first");
  await second.close();

  await makeAndPreview(first);
  const grid = await rows(first);
  await first.getByLabel("Title", { exact: true }).fill("Seaside");
  await stored(first, "Seaside");
  await first.close();
  site.close();
  const later = await eventually(async () => {
    const page = await open(context, site);
    if ((await releaseOf(page)) === "later") return page;
    await page.close();
    assert.fail("the old release still answers");
  });
  await see(later, READY);
  assert.deepEqual(await rows(later), grid);
  await press(later, "New puzzle");
  await makeAndPreview(later);
  assert.equal((await later.evaluate(() => caches.keys())).length, 1);
});

test("a first visit that the host overtakes asks for a reload, and then works offline", async (t) => {
  const [context, site, later] = [await app.profile(t), await host(t), laterRelease()];
  const page = await openDuring(context, site, () => site.publish(later));
  await see(page, /updated while this page was open/);
  assert.equal(await releaseOf(page), "first");
  site.close();
  await page.reload();
  await see(page, READY);
  assert.equal(await releaseOf(page), "later");
  await makeAndPreview(page);
});

test("a half-published release is never stored, and the download is tried again", async (t) => {
  const [context, site, half] = [await app.profile(t), await host(t), laterRelease()];
  cpSync(join(DIST, "index.html"), join(half, "index.html"));
  const page = await openDuring(context, site, () => site.publish(half));
  await see(page, /^Not ready to work offline/);
  assert.equal(await page.evaluate(() => caches.match("index.html").then(Boolean)), false);
  site.publish(DIST);
  await see(page, READY);
  site.close();
  await makeAndPreview(page);
});

test("a cache that another app on the host has emptied is filled again", async (t) => {
  const [context, site] = [await app.profile(t), await host(t)];
  const page = await open(context, site);
  await see(page, READY);
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await page.reload();
  await see(page, READY);
  site.close();
  await page.reload();
  await makeAndPreview(page);
});

test("the policy refuses every other origin", async (t) => {
  const [page, other] = [await app.open(t, "about"), await host(t)];
  app.expected.push(new RegExp(new URL(other.address).host));
  await page.evaluate((address) => {
    window.refused = [];
    document.addEventListener("securitypolicyviolation", (event) => window.refused.push(event.effectiveDirective));
    const load = (name, properties) => document.head.append(Object.assign(document.createElement(name), properties));
    fetch(address, { mode: "no-cors" }).catch(() => {});
    load("img", { src: `${address}icon-192.png` });
    load("script", { src: `${address}service-worker.js` });
    load("link", { rel: "stylesheet", href: address });
  }, other.address);
  const expected = ["connect-src", "img-src", "script-src-elem", "style-src-elem"];
  await eventually(async () => assert.deepEqual(await page.evaluate(() => window.refused.sort()), expected));
});
