// From Rust to the script and module of each WebAssembly binary, in target/bundle/.

import { execFileSync } from "node:child_process";
import { readFileSync, renameSync } from "node:fs";
import { join } from "node:path";

import { BUNDLE, ROOT, remakeIfChanged } from "./files.js";

/**
 * Binaries with the same features share one build of the library, and link only what they use.
 * `level` is the optimisation of a release and of a quick build. wasm-opt is not used: after
 * link-time optimisation it takes under 1% off the gzipped sizes.
 * @typedef {{ features: string, level: [string, string] }} Recipe
 */

/** @type {Record<string, Recipe>} */
export const BINARIES = {
  app: { features: "app", level: ['"z"', "0"] },
  player: { features: "app", level: ['"z"', "0"] },
  "engine-worker": { features: "browser", level: ["3", "1"] },
  "document-worker": { features: "browser,documents", level: ['"z"', "0"] },
};

const QUICK = ["profile.web.lto=false", 'profile.web.opt-level="s"', "profile.web.package.gridwright.incremental=true"];

/**
 * @param {string} program
 * @param {string[]} args
 */
function run(program, args) {
  execFileSync(program, args, { cwd: ROOT, stdio: "inherit" });
}

/**
 * @param {string} name
 * @param {boolean} isQuick
 * @returns {Promise<{ script: string, module: Buffer }>}
 */
export async function buildBinary(name, isQuick) {
  const recipe = BINARIES[name];
  if (!recipe) throw new Error(`There is no binary called ${name}.`);
  const setting = "profile.web.package.gridwright";
  run("cargo", [
    ...["build", "--locked", "--profile", "web", "--target", "wasm32-unknown-unknown"],
    ...["--target-dir", "target", "--no-default-features", "--features", recipe.features],
    ...["--bin", name, "--config", `${setting}.opt-level=${recipe.level[isQuick ? 1 : 0]}`],
    ...(isQuick ? QUICK : [`${setting}.codegen-units=1`]).flatMap((it) => ["--config", it]),
  ]);

  const compiled = join(ROOT, "target/wasm32-unknown-unknown/web", `${name}.wasm`);
  const [script, module] = [join(BUNDLE, `${name}.js`), join(BUNDLE, `${name}.wasm`)];
  await remakeIfChanged(name, [readFileSync(compiled)], () => {
    run("wasm-bindgen", [
      ...[compiled, "--target", "no-modules", "--no-typescript", "--out-dir", BUNDLE],
      ...["--remove-name-section", "--remove-producers-section"],
    ]);
    renameSync(join(BUNDLE, `${name}_bg.wasm`), module);
  });
  return { script: readFileSync(script, "utf8"), module: readFileSync(module) };
}
