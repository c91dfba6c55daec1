// Our engine worker: the shipped WebAssembly build in Chromium, and the same code natively.

import { spawn } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { gunzipSync } from "node:zlib";

import { DIST, ROOT } from "../../scripts/package/files.js";
import { NATIVE } from "./tools.js";

/** @typedef {import("playwright-core").Browser} Browser */
/** @typedef {{ outcome: any, elapsed_ms: number, steps: number }} Reply */
/**
 * @typedef {object} EngineWorker
 * @property {(supply: unknown, path: string) => Promise<void>} supply Sends a file as a word list.
 * @property {(order: unknown) => Promise<Reply>} order Gives the final reply.
 * @property {() => Promise<void>} close
 */

// As the loader starts it, but with a port on which it tells the size of its memory.
const START = `
onmessage = ({ data: module, ports: [port] }) => {
  const { memory } = wasm_bindgen.initSync({ module });
  port.onmessage = () => port.postMessage(memory.buffer.byteLength);
};`;

/** @param {string} name */
export function builtAsset(name) {
  const file = readdirSync(join(DIST, "assets")).find((file) => file.startsWith(`${name}-`));
  return gunzipSync(readFileSync(join(DIST, "assets", file ?? name)));
}

/**
 * Runs in the page.
 * @param {{ script: string, wasm: string }} build
 */
async function startInPage({ script, wasm }) {
  const decode = async (/** @type {string} */ base64) =>
    new Uint8Array(await (await fetch(`data:;base64,${base64}`)).arrayBuffer());
  const worker = new Worker(URL.createObjectURL(new Blob([script])));
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(await WebAssembly.compile(await decode(wasm)), [port2]);

  /** @returns {Promise<number>} */
  const memory = () =>
    new Promise((resolve) => {
      port1.onmessage = ({ data }) => resolve(data);
      port1.postMessage(null);
    });
  let orders = 0;
  let abandon = () => {};
  /** @returns {Promise<string>} */
  const order = (/** @type {unknown} */ order) =>
    new Promise((resolve, reject) => {
      abandon = () => resolve(JSON.stringify({ outcome: { Fill: { Searching: {} } } }));
      worker.onerror = ({ message }) => reject(new Error(message));
      const id = (orders += 1);
      worker.onmessage = ({ data }) => {
        if (data.value.is_final && data.value.id === id) resolve(JSON.stringify(data.value));
      };
      worker.postMessage({ value: { Job: [id, order] } });
    });
  const stop = () => {
    worker.postMessage({ value: "Stop" });
    abandon();
  };
  const load = async (/** @type {unknown} */ supply, /** @type {string} */ base64) => {
    const bytes = await decode(base64);
    const started = performance.now();
    worker.postMessage({ value: { Supply: supply }, bytes }, [bytes.buffer]);
    await order({ Inspect: { list: "" } });
    return performance.now() - started;
  };
  await memory();
  return { memory, order, load, stop };
}

/** @param {Browser} browser */
export async function chromiumWorker(browser) {
  const page = await browser.newPage();
  const script = builtAsset("engine-worker.js").toString() + START;
  const wasm = builtAsset("engine-worker.wasm").toString("base64");
  const handle = await page.evaluateHandle(startInPage, { script, wasm });
  /** Sends a file as a word list, and gives the milliseconds until it is indexed. */
  const load = (/** @type {unknown} */ supply, /** @type {string} */ path) =>
    handle.evaluate((it, { supply, base64 }) => it.load(supply, base64), { supply, base64: readFileSync(path, "base64") });
  /** @type {EngineWorker} */
  const worker = {
    supply: async (supply, path) => void (await load(supply, path)),
    order: async (order) => accepted(await handle.evaluate((it, order) => it.order(order), order)),
    close: () => page.close(),
  };
  // WebAssembly memory never shrinks, so its size is also its peak.
  const megabytes = async () => (await handle.evaluate((it) => it.memory())) / 2 ** 20;
  /** Ends a fill, as if it had reached its cap. */
  const stop = () => handle.evaluate((it) => it.stop());
  return { ...worker, load, megabytes, stop };
}

/** @returns {EngineWorker} */
export function nativeWorker() {
  const child = spawn("cargo", [...NATIVE, "worker"], { cwd: ROOT, stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const send = (/** @type {unknown[]} */ ...line) => child.stdin.write(`${JSON.stringify(line)}\n`);
  return {
    supply: async (supply, path) => void send({ Supply: supply }, path),
    order: async (order) => {
      send({ Job: [1, order] }, null);
      const { value, done } = await lines.next();
      if (done) throw new Error("The native worker has stopped.");
      return accepted(value);
    },
    close: async () => void child.stdin.end(),
  };
}

/**
 * @param {string} json
 * @returns {Reply}
 */
function accepted(json) {
  const reply = JSON.parse(json);
  if (reply.outcome.Refused) throw new Error(reply.outcome.Refused);
  return reply;
}
