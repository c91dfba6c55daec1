// Trunk's post_build hook. It packs the assets that Trunk has staged, finishes the page, and adds
// the service worker, the player's template and the single file.

import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { gzipAsync as zopfli } from "@gfx/zopfli";

import { ROOT, digest, source } from "./files.js";
import { decode, encode } from "./front-coding.js";
import { meanings } from "./meanings.js";
import { notices } from "./notices.js";
import { hostedPage, playerPage, singlePage } from "./pages.js";
import { reordered } from "./reorder.js";

const STAGE = process.env.TRUNK_STAGING_DIR ?? "";
const CACHE = join(ROOT, "target/package");
const COMMON_LEVEL = 50;
const IS_RELEASE = process.env.TRUNK_PROFILE === "release";
/** The modules of the `web` profile, which keeps the names of their functions. */
const NAMED = /^(app|player|document-worker)_bg\.wasm$/;
/** A page that Trunk reloads must not come from the cache of an earlier release. */
const NO_SERVICE_WORKER = "self.skipWaiting();\nself.registration.unregister();\n";

/** @param {string | Buffer} contents */
function packed(contents) {
  return gzipSync(contents, { level: IS_RELEASE ? 9 : 1, memLevel: 7 });
}

/**
 * Packs what `make` gives, unless that was done before with the same sources.
 * @param {string[]} sources
 * @param {() => string} make
 */
function cached(sources, make) {
  const path = join(CACHE, digest(sources.map(source)));
  mkdirSync(CACHE, { recursive: true });
  if (!existsSync(path)) writeFileSync(path, gzipSync(make(), { level: 9 }));
  return readFileSync(path);
}

/**
 * The common words, which are all that a Target's ratings count. A hosted page can do for a moment
 * without the rest, without knowing which of these are the commonest, and without the flags that
 * only a Polygon or a bee reads.
 */
function firstWords() {
  const common = [...decode(source("static/words/dictionary.txt"))].filter(([, field]) => parseInt(field) <= COMMON_LEVEL);
  return encode(common.map(([word, field]) => [word, COMMON_LEVEL + field.replace(/[^sax]/g, "")]));
}

/**
 * Zopfli takes many seconds to save a twentieth, which pays only for what the first screen waits on.
 * @param {string | Buffer} contents
 */
async function packedTightly(contents) {
  return IS_RELEASE ? Buffer.from(await zopfli(contents, { numiterations: 1, blocksplittingmax: 0 })) : packed(contents);
}

/** The scripts of the two pages, and everything that the app loads, gzipped and by name. */
async function takeAssets() {
  const folder = join(STAGE, "assets");
  /** @param {string} file */
  const contentsOf = (file) => (IS_RELEASE && NAMED.test(file) ? reordered(join(folder, file)) : readFileSync(join(folder, file)));
  const staged = new Map(readdirSync(folder).map((file) => [file.replace(/_bg|\.(txt|bin)$/, ""), contentsOf(file)]));
  rmSync(folder, { recursive: true });
  mkdirSync(folder);
  /** @param {string} name */
  const take = (name) => {
    const contents = staged.get(name);
    if (!contents || !staged.delete(name)) throw new Error(`index.html does not declare ${name}.`);
    return contents;
  };
  const script = take("app.js").toString();
  const player = playerPage(take("player.js").toString(), new Map([["player.wasm", packed(take("player.wasm"))]]));
  const app = take("app.wasm");
  const assets = new Map([...staged].map(([name, contents]) => [name, packed(contents)]));
  assets.set("app.wasm", await packedTightly(app));
  const lists = ["dictionary", "long-words", "offensive", "fill", "inflections"].map((name) => `static/words/${name}.txt`);
  assets.set("first-words", await packedTightly(firstWords()));
  assets.set("player.html", packed(player));
  assets.set("meanings", cached(["scripts/package/meanings.js", "scripts/package/wordnet.js", ...lists], meanings));
  assets.set("notices", cached(["scripts/package/notices.js", "Cargo.lock", "static/licences/sources.json"], () => JSON.stringify(notices())));
  return { script, assets };
}

/** It holds the hash of every file that is staged so far. */
function serviceWorker() {
  const paths = readdirSync(STAGE, { recursive: true, encoding: "utf8" }).filter((path) => path.includes(".")).sort();
  const hashes = Object.fromEntries(paths.map((path) => [path.replaceAll("\\", "/"), digest([readFileSync(join(STAGE, path))], "base64")]));
  const release = { version: digest(Object.values(hashes)).slice(0, 12), hashes };
  return `const RELEASE = ${JSON.stringify(release)};\n${source("static/js/service-worker.js")}`;
}

/**
 * @param {string} name
 * @param {number} bytes
 */
function report(name, bytes) {
  console.log(`${String(Math.round(bytes / 1000)).padStart(7)} kB  ${name}`);
}

const template = readFileSync(join(STAGE, "index.html"), "utf8");
const isReloaded = template.includes("__TRUNK_");
const address = process.env.GRIDWRIGHT_ADDRESS ?? "";
const { script, assets } = await takeAssets();
/** @type {Record<string, string>} */
const paths = {};
for (const [name, bytes] of assets) {
  // Some hosts would unpack a file that ends in .gz on its way to the page.
  const path = (paths[name] = `assets/${name}-${digest([bytes]).slice(0, 12)}.bin`);
  writeFileSync(join(STAGE, path), bytes);
}
const page = hostedPage(template, script, { address, paths, isReloaded });
writeFileSync(join(STAGE, "index.html"), page);
writeFileSync(join(STAGE, "service-worker.js"), isReloaded ? NO_SERVICE_WORKER : serviceWorker());

if (!isReloaded) {
  const single = singlePage(template, script, address, new Map([...assets].filter(([name]) => name !== "first-words")));
  writeFileSync(join(STAGE, "gridwright.html"), single);
  for (const [name, bytes] of assets) report(`${name}, gzipped`, bytes.length);
  const firstScreen = [gzipSync(page), assets.get("app.wasm"), assets.get("first-words")];
  report("The first screen, gzipped", firstScreen.reduce((sum, bytes) => sum + (bytes?.length ?? 0), 0));
  report("dist/gridwright.html", Buffer.byteLength(single));
}
