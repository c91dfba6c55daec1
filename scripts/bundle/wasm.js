// From Rust to the script and module of each WebAssembly binary, in target/bundle/.

import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";

import { BUNDLE, ROOT, remakeIfChanged } from "./files.js";

/**
 * Binaries with the same features are built together, and link only what they use.
 * `level` is the optimisation of a release and of a quick build; `shrink` is wasm-opt's.
 * @typedef {{ features: string, level: [string, string], shrink?: string }} Recipe
 */

/** @type {Record<string, Recipe>} */
export const BINARIES = {
  app: { features: "app", level: ['"z"', "0"], shrink: "-Oz" },
  player: { features: "app", level: ['"z"', "0"], shrink: "-Oz" },
  "engine-worker": { features: "browser", level: ["3", "1"] },
  "document-worker": { features: "browser,documents", level: ['"z"', "0"], shrink: "-Oz" },
};

const QUICK = ["profile.web.lto=false", 'profile.web.opt-level="s"', "profile.web.package.gridwright.incremental=true"];

const WASM_FEATURES = [
  "bulk-memory",
  "bulk-memory-opt",
  "multivalue",
  "mutable-globals",
  "nontrapping-float-to-int",
  "reference-types",
  "sign-ext",
  "simd",
];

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
 * @returns {{ script: string, module: Buffer }}
 */
export function buildBinary(name, isQuick) {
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
  remakeIfChanged(name, [readFileSync(compiled)], () => {
    run("wasm-bindgen", [
      ...[compiled, "--target", "no-modules", "--no-typescript", "--out-dir", BUNDLE],
      ...["--remove-name-section", "--remove-producers-section"],
    ]);
    const bound = join(BUNDLE, `${name}_bg.wasm`);
    if (recipe.shrink && !isQuick) {
      const features = WASM_FEATURES.map((feature) => `--enable-${feature}`);
      run(join(ROOT, "node_modules/.bin/wasm-opt"), [bound, recipe.shrink, ...features, "-o", module]);
    } else {
      copyFileSync(bound, module);
    }
  });
  return { script: readFileSync(script, "utf8"), module: readFileSync(module) };
}
