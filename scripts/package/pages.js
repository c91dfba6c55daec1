// The HTML pages. Each carries its own styles and scripts, and a policy that allows no other origin.

import { readFileSync } from "node:fs";
import { join } from "node:path";

import { ROOT, digest, source, withUnixLineEnds } from "./files.js";

const APP_SCRIPTS = ["loader", "focus", "offline", "photos"];
const PLAYER_SCRIPTS = ["loader", "focus"];
const PLAYER_STYLES = ["theme", "controls", "toolbar", "dialogs", "grid", "play", "worksheets", "access", "paper"];

/**
 * A script or a style sheet without its indents, or the comments that start a line.
 * @param {string} code
 */
function compact(code) {
  return withUnixLineEnds(code).replace(/^[ \t]*(\/\*[^]*?\*\/|\/\/.*)?\n?/gm, "");
}

/**
 * Puts each part in place of its `<!--name-->`. Markers with no part stay.
 * @param {string} template
 * @param {Record<string, string>} parts
 */
function fill(template, parts) {
  const page = withUnixLineEnds(template).replace(/<style[^]*?<\/style>/g, compact).replace(/<!--([a-z]+)-->/g, (marker, name) => parts[name] ?? marker);
  // A page opened from disk may load no font of its own.
  return page.replace(/url\("\.\.\/(fonts\/[\w-]+\.woff2)"\)/g, (_, path) => {
    return `url(data:font/woff2;base64,${readFileSync(join(ROOT, "static", path), "base64")})`;
  });
}

/**
 * @param {string[]} scripts
 * @param {string} bindings wasm-bindgen's script for the page's own binary.
 * @param {Record<string, unknown>} settings For the loader.
 */
function sharedParts(scripts, bindings, settings) {
  const script = compact([bindings, ...scripts.map((name) => source(`static/js/${name}.js`))].join("\n"));
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${digest([script], "base64")}' 'wasm-unsafe-eval'`,
    "worker-src 'self' blob:",
    "connect-src 'self' data:",
    "style-src 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "font-src data:",
    "manifest-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  const icon = Buffer.from(source("static/icons/icon.svg")).toString("base64");
  const json = JSON.stringify(settings).replaceAll("<", "\\u003c");
  // Trunk's script for reloading is inline, and is finished only as it is served.
  const meta = settings.isReloaded ? "" : `<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">\n`;
  return {
    head: `${meta}<link rel="icon" href="data:image/svg+xml;base64,${icon}">`,
    script: `${source("static/icons/symbols.svg")}<script type="application/json" id="settings">${json}</script>\n<script>${script}</script>`,
  };
}

/** @param {Map<string, Buffer>} assets Gzipped. */
function inlined(assets) {
  /** @param {[string, Buffer]} asset */
  const element = ([name, bytes]) =>
    `<script type="application/gzip" id="asset-${name}">${bytes.toString("base64")}</script>`;
  return [...assets].map(element).join("\n");
}

/**
 * @param {string} template index.html, as Trunk has built it.
 * @param {string} bindings
 * @param {{ address: string, paths: Record<string, string>, isReloaded: boolean }} settings
 */
export function hostedPage(template, bindings, settings) {
  const links = `<link rel="manifest" href="manifest.webmanifest">
<link rel="apple-touch-icon" href="icon-192.png">`;
  return fill(template, { ...sharedParts(APP_SCRIPTS, bindings, { binary: "app", ...settings }), links, assets: "" });
}

/**
 * @param {string} template
 * @param {string} bindings
 * @param {string} address
 * @param {Map<string, Buffer>} assets
 */
export function singlePage(template, bindings, address, assets) {
  return fill(template, { ...sharedParts(APP_SCRIPTS, bindings, { binary: "app", address }), links: "", assets: inlined(assets) });
}

/**
 * The shared file, with markers left for the app to put a puzzle in.
 * @param {string} bindings
 * @param {Map<string, Buffer>} assets
 */
export function playerPage(bindings, assets) {
  const styles = `<style>${compact(PLAYER_STYLES.map((name) => source(`static/styles/${name}.css`)).join(""))}</style>`;
  const parts = sharedParts(PLAYER_SCRIPTS, bindings, { binary: "player", address: "" });
  return fill(source("static/player.html"), { ...parts, styles, assets: inlined(assets) });
}
