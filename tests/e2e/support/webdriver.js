// A WebDriver session in the shape of a Puppeteer page, as far as the shared journeys use one.

import assert from "node:assert/strict";

import { PATIENCE_MS, eventually } from "./app.js";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";
/** @type {Record<string, string>} */
const KEYS = { Backspace: "\uE003", Enter: "\uE007", Control: "\uE009" };

/**
 * Sends one command, and gives its value.
 * @param {string} address
 * @param {string} method
 * @param {object} [body]
 */
export async function command(address, method, body) {
  const response = await fetch(address, { method, body: JSON.stringify(body), signal: AbortSignal.timeout(2 * PATIENCE_MS) });
  const { value } = await response.json();
  assert.ok(response.ok, `${value?.error}: ${value?.message}`);
  return value;
}

/** @param {string} session Its address. */
export function pageOf(session) {
  /** @type {(path: string, body?: object) => Promise<any>} */
  const post = (path, body = {}) => command(`${session}/${path}`, "POST", body);
  /** @type {(code: Function | string, ...args: unknown[]) => Promise<any>} */
  const evaluate = (code, ...args) => post("execute/sync", { script: `return (${code})(...arguments)`, args });
  /** @type {(types: string[], keys: string[]) => Promise<void>} */
  const strike = (types, keys) => {
    const actions = keys.flatMap((key) => types.map((type) => ({ type, value: KEYS[key] ?? key })));
    return post("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  };
  /** The driver's own click refuses the parts of an SVG. @param {object} element */
  const click = async (element) => {
    const [x, y] = await evaluate((it) => {
      it.scrollIntoView({ block: "center", behavior: "instant" });
      const { left, top, width, height } = it.getBoundingClientRect();
      return [left + width / 2, top + height / 2].map(Math.round);
    }, element);
    const actions = [{ type: "pointerMove", x, y }, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
    await post("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  };
  /** @type {(code: Function, options?: object, ...args: unknown[]) => Promise<any>} */
  const waitForFunction = async (code, _options, ...args) => {
    const found = await eventually(async () => (await evaluate(code, ...args)) || assert.fail(`${code} is false for ${args}`));
    /** @type {(text: string) => Promise<void>} */
    const type = (text) => post(`element/${found[ELEMENT]}/value`, { text });
    return { click: () => click(found), type, uploadFile: type };
  };
  /** @param {string} selector */
  const waitForSelector = (selector) => waitForFunction((it) => document.querySelector(it), {}, selector);

  return {
    goto: (/** @type {string} */ url) => post("url", { url }),
    reload: () => post("refresh"),
    evaluate,
    evaluateHandle: evaluate,
    waitForFunction,
    waitForSelector,
    $: (/** @type {string} */ selector) => evaluate((it) => document.querySelector(it), selector),
    /** @type {(selector: string, code: Function) => Promise<any>} */
    $eval: (selector, code) => evaluate(`(it) => (${code})(document.querySelector(it))`, selector),
    /** @type {(selector: string, code: Function) => Promise<any>} */
    $$eval: (selector, code) => evaluate(`(it) => (${code})([...document.querySelectorAll(it)])`, selector),
    /** @type {(selector: string, text: string) => Promise<void>} */
    type: async (selector, text) => (await waitForSelector(selector)).type(text),
    keyboard: {
      type: (/** @type {string} */ text) => strike(["keyDown", "keyUp"], [...text]),
      press: (/** @type {string} */ key) => strike(["keyDown", "keyUp"], [key]),
      down: (/** @type {string} */ key) => strike(["keyDown"], [key]),
      up: (/** @type {string} */ key) => strike(["keyUp"], [key]),
    },
  };
}
