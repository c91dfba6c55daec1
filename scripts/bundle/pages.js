// The HTML pages. Each carries its own styles and scripts, and a policy that allows no other origin.

import { digest, source, withUnixLineEnds } from "./files.js";

const APP = {
  styles: ["theme", "controls", "grid", "play", "layout", "tools", "dialogs", "access", "paper"],
  scripts: ["loader", "focus", "offline"],
};
const PLAYER = { styles: ["theme", "controls", "grid", "play", "access", "paper"], scripts: ["loader", "focus"] };

/**
 * Puts each part in place of its `<!--name-->`. Markers with no part stay.
 * @param {string} template
 * @param {Record<string, string>} parts
 */
function fill(template, parts) {
  return template.replace(/<!--([a-z]+)-->/g, (marker, name) => parts[name] ?? marker);
}

/**
 * @param {{ styles: string[], scripts: string[] }} page
 * @param {string} bindings wasm-bindgen's script for the page's own binary.
 * @param {object} settings
 */
function sharedParts({ styles, scripts }, bindings, settings) {
  const glue = withUnixLineEnds(bindings).replace(/^ +/gm, "");
  const script = [glue, ...scripts.map((name) => source(`static/js/${name}.js`))].join("\n");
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
  return {
    head: `<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
<link rel="icon" href="data:image/svg+xml;base64,${icon}">
<style>${styles.map((name) => source(`static/styles/${name}.css`)).join("")}</style>`,
    script: `<script type="application/json" id="settings">${json}</script>\n<script>${script}</script>`,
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
 * @param {string} bindings
 * @param {string} address
 * @param {Record<string, string>} paths Where each asset is, from the page.
 */
export function hostedPage(bindings, address, paths) {
  const links = `<link rel="manifest" href="manifest.webmanifest">
<link rel="apple-touch-icon" href="icon-192.png">`;
  const parts = sharedParts(APP, bindings, { binary: "app", address, paths });
  return fill(source("index.html"), { ...parts, links, assets: "" });
}

/**
 * @param {string} bindings
 * @param {string} address
 * @param {Map<string, Buffer>} assets
 */
export function singlePage(bindings, address, assets) {
  const parts = sharedParts(APP, bindings, { binary: "app", address });
  return fill(source("index.html"), { ...parts, links: "", assets: inlined(assets) });
}

/**
 * The shared file, with markers left for the app to put a puzzle in.
 * @param {string} bindings
 * @param {Map<string, Buffer>} assets
 */
export function playerPage(bindings, assets) {
  const parts = sharedParts(PLAYER, bindings, { binary: "player", address: "" });
  return fill(source("static/player.html"), { ...parts, assets: inlined(assets) });
}
