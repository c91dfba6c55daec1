// Installs the peers into .tools/, runs them, and keeps their results, since they are slow.

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

import { ROOT, digest } from "../../scripts/package/files.js";

const TOOLS = join(ROOT, ".tools/bench");
const INGRID_CORE = "2.0.0";
const GENXWORD = "2.2.0";
const LAYOUT_GENERATOR = "0.1.1";
// The last release that runs on Python 3.11.
const WORD_SEARCH_GENERATOR = "5.0.0";

/**
 * Runs a program from the project's root, and gives its output.
 * @param {string} program
 * @param {string[]} args
 * @param {string} input
 */
export function run(program, args, input = "") {
  const maxBuffer = 1 << 28;
  return execFileSync(program, args, { cwd: ROOT, input, maxBuffer, encoding: "utf8", stdio: ["pipe", "pipe", "inherit"] });
}

/**
 * Writes a file that is not for keeping, and gives its path.
 * @param {string} name
 * @param {string} text
 */
export function scratchFile(name, text) {
  const path = join(TOOLS, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  return path;
}

/**
 * What `make` gave the last time that it was asked with this key.
 * @template T
 * @param {unknown[]} key
 * @param {() => T} make
 * @returns {T}
 */
export function saved(key, make) {
  const versions = [INGRID_CORE, GENXWORD, LAYOUT_GENERATOR, WORD_SEARCH_GENERATOR];
  const name = `results/${digest([JSON.stringify([versions, key])])}.json`;
  if (!existsSync(join(TOOLS, name))) scratchFile(name, JSON.stringify(make()));
  return JSON.parse(readFileSync(join(TOOLS, name), "utf8"));
}

export function forgetPeerResults() {
  rmSync(join(TOOLS, "results"), { recursive: true, force: true });
}

export function ingridProgram() {
  const program = join(TOOLS, "bin/ingrid_core");
  if (!existsSync(program)) run("cargo", ["install", "ingrid_core", "--version", INGRID_CORE, "--root", TOOLS]);
  return program;
}

/** The path of the list inside the ingrid_core crate. Its licence keeps it out of this project. */
export function ingridList() {
  const manifest = scratchFile(
    "list/Cargo.toml",
    `[package]\nname = "list"\nedition = "2021"\n[lib]\npath = "lib.rs"\n[workspace]\n` +
      `[dependencies]\ningrid_core = "=${INGRID_CORE}"\n`,
  );
  /** @type {{ packages: { name: string, manifest_path: string }[] }} */
  const { packages } = JSON.parse(run("cargo", ["metadata", "--format-version", "1", "--manifest-path", manifest]));
  const crate = packages.find(({ name }) => name === "ingrid_core")?.manifest_path ?? "";
  return join(dirname(crate), "resources/spreadthewordlist.dict");
}

/** The source of crossword-layout-generator. */
export function layoutGeneratorSource() {
  const path = join(TOOLS, "node_modules/crossword-layout-generator/src/layout_generator.js");
  const pinned = `crossword-layout-generator@${LAYOUT_GENERATOR}`;
  if (!existsSync(path)) run("npm", ["install", "--prefix", TOOLS, "--no-audit", "--no-fund", pinned]);
  return readFileSync(path, "utf8");
}

/**
 * Runs a script of benches/peers/, which reads and prints JSON.
 * @param {string} script
 * @param {unknown} job
 */
export function python(script, job) {
  const stamp = `venv/${GENXWORD}-${WORD_SEARCH_GENERATOR}`;
  if (!existsSync(join(TOOLS, stamp))) {
    run("python3", ["-m", "venv", join(TOOLS, "venv")]);
    const pip = join(TOOLS, "venv/bin/pip");
    // genxword's dependencies only draw, and need a C toolchain with GTK.
    run(pip, ["install", "--quiet", "--no-deps", `genxword==${GENXWORD}`]);
    run(pip, ["install", "--quiet", `word-search-generator==${WORD_SEARCH_GENERATOR}`]);
    scratchFile(stamp, "");
  }
  return JSON.parse(run(join(TOOLS, "venv/bin/python"), [`benches/peers/${script}.py`], JSON.stringify(job)));
}

/** The arguments of cargo that build and run benches/native.rs, but for its mode. */
export const NATIVE = ["bench", "--quiet", "--locked", "--no-default-features", "--bench", "native", "--"];
