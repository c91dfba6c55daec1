// The notices of the About page: the word sources' and fonts', and those of the Rust crates.

import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";

import { ROOT, source } from "./files.js";

/** @typedef {{ name: string, use: string, licence: string, text: string }} Notice */

/** @returns {Notice[]} */
export function notices() {
  /** @type {(Omit<Notice, "text"> & { file: string })[]} */
  const sources = JSON.parse(source("static/licences/sources.json"));
  const listed = sources.map(({ file, ...rest }) => ({ ...rest, text: source(`static/licences/${file}`) }));
  const use = "The libraries that the app is built with.";
  return [...listed, { name: "Rust crates", use, licence: "Permissive licences", text: crateNotices() }];
}

/** @param {string[]} args */
function cargo(args) {
  const features = ["--locked", "--no-default-features", "--features", "app"];
  return execFileSync("cargo", [...args, ...features], { cwd: ROOT, encoding: "utf8", maxBuffer: 1 << 26 });
}

/** Each licence text once, under the names of the crates that carry it. */
function crateNotices() {
  const target = "wasm32-unknown-unknown";
  const tree = cargo(["tree", "--target", target, "--edges", "normal,no-proc-macro", "--prefix", "none"]);
  const linked = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  /** @type {{ packages: { name: string, version: string, license: string, manifest_path: string }[] }} */
  const { packages } = JSON.parse(cargo(["metadata", "--format-version", "1", "--filter-platform", target]));

  /** @type {Map<string, string[]>} */
  const cratesByText = new Map();
  for (const { name, version, license, manifest_path: manifest } of packages) {
    if (!linked.has(`${name} v${version}`)) continue;
    const files = readdirSync(dirname(manifest), { withFileTypes: true })
      .filter((file) => file.isFile() && /^(licen[cs]e|copying|notice)/i.test(file.name))
      .map((file) => file.name);
    // Where there is a choice of licences, one is enough.
    const chosen = /AND/.test(license) ? [] : files.filter((file) => /MIT/i.test(file));
    const texts = (chosen.length > 0 ? chosen : files).map((file) =>
      readFileSync(join(dirname(manifest), file), "utf8").trim(),
    );
    for (const text of texts.length > 0 ? texts : [`Licensed under ${license}.`]) {
      cratesByText.set(text, [...(cratesByText.get(text) ?? []), name]);
    }
  }
  return [...cratesByText].map(([text, names]) => `== ${names.join(", ")}\n\n${text}`).join("\n\n");
}
