// The pages are the same from a checkout with Windows line ends.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { ROOT } from "../../scripts/package/files.js";

const FOLDERS = ["scripts/package", "static/js", "static/styles", "static/icons"];
const FILES = ["package.json", "index.html", "static/player.html"];

/**
 * @param {string} root
 * @param {string} bindings
 * @returns {Promise<string[]>}
 */
async function pagesOf(root, bindings) {
  const { hostedPage, playerPage, singlePage } = await import(pathToFileURL(join(root, "scripts/package/pages.js")).href);
  const template = readFileSync(join(root, "index.html"), "utf8");
  const settings = { address: "", paths: {}, isReloaded: false };
  return [hostedPage(template, bindings, settings), singlePage(template, bindings, "", new Map()), playerPage(bindings, new Map())];
}

test("Windows line ends change no page, and each page's policy allows its script", async (t) => {
  const copy = mkdtempSync(join(tmpdir(), "gridwright-"));
  t.after(() => rmSync(copy, { recursive: true }));
  for (const folder of FOLDERS) mkdirSync(join(copy, folder), { recursive: true });
  for (const path of [...FILES, ...FOLDERS.flatMap((folder) => readdirSync(join(ROOT, folder)).map((name) => join(folder, name)))]) {
    writeFileSync(join(copy, path), readFileSync(join(ROOT, path), "utf8").replace(/\r?\n/g, "\r\n"));
  }
  cpSync(join(ROOT, "static/fonts"), join(copy, "static/fonts"), { recursive: true });
  const pages = await pagesOf(copy, "let a;\r\nlet b;\r\n");
  assert.deepEqual(pages, await pagesOf(ROOT, "let a;\nlet b;\n"));
  for (const page of pages) {
    const parsed = page.match(/<script>(.*?)<\/script>/s)[1].replace(/\r\n?/g, "\n");
    assert.ok(page.includes(`'sha256-${createHash("sha256").update(parsed).digest("base64")}'`));
  }
});
