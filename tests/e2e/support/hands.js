// Two ways to work the page with no mouse. They have the same verbs, so one journey tests both.

import assert from "node:assert/strict";

import { cell, eventually } from "./app.js";

/** More stops than any screen of a journey has. */
const MOST_TABS = 150;

/** What is wrong with where the focus is, or nothing. It runs in the page. */
function focusFault() {
  const focused = document.activeElement;
  if (focused === document.body) return "nothing has the focus";
  const name = focused.outerHTML.slice(0, 150);
  const isGrid = focused.matches(".keyboard");
  // A grid's field and a file's are unseen, and what holds them shows their focus.
  const shown = isGrid ? focused.closest(".grid") : (focused.closest("label.button") ?? focused);
  const isRinged = (it) => getComputedStyle(it).outlineStyle !== "none" && it.getClientRects().length > 0;
  if (![shown, ...(isGrid ? shown.querySelectorAll(".frame") : [])].some(isRinged)) return `no ring shows on ${name}`;
  const { left, right, top, bottom } = (isGrid ? focused : shown).getBoundingClientRect();
  const middle = (from, to, end) => (Math.max(from, 0) + Math.min(to, end)) / 2;
  const onTop = document.elementFromPoint(middle(left, right, innerWidth), middle(top, bottom, innerHeight));
  const isInView = bottom > 0 && top < innerHeight && (shown.contains(onTop) || (!focused.matches("button, input") && onTop?.contains(shown)));
  return isInView ? "" : `${name} is out of view, or behind ${onTop?.outerHTML.slice(0, 80)}`;
}

export function keyboard(page) {
  const focusShows = () => eventually(async () => assert.equal(await page.evaluate(focusFault), ""));

  /** Tabs towards a control, and checks that every stop on the way can be seen. */
  async function reach(control) {
    await control.waitFor({ state: "attached" });
    for (let tabs = 0; tabs < MOST_TABS; tabs += 1) {
      const keys = await control.evaluate((wanted) => {
        const focused = document.activeElement;
        if (focused === wanted) return [];
        const isBehind = focused.compareDocumentPosition(wanted) & Node.DOCUMENT_POSITION_PRECEDING;
        // Escape is pressed only where the screen says that it is needed.
        const advice = focused.matches(".keyboard") && focused.closest(".grid").querySelector(".keys");
        const needsEscape = advice && advice.offsetWidth > 1 && advice.textContent.includes("Escape");
        return [...(needsEscape ? ["Escape"] : []), isBehind ? "Shift+Tab" : "Tab"];
      });
      if (keys.length === 0) return;
      for (const key of keys) await page.keyboard.press(key);
      await focusShows();
    }
    assert.fail(`Tab never reaches ${control}`);
  }

  return {
    reach,
    async use(control) {
      await reach(control);
      await page.keyboard.press((await control.getAttribute("type")) === "checkbox" ? "Space" : "Enter");
      await focusShows();
    },
    async write(field, text) {
      await reach(field);
      await page.keyboard.type(text);
    },
    /** Goes to a cell by what the grid says of its cursor, and presses `key` there if there is one. */
    async pick(row, col, key) {
      const field = page.locator(".keyboard");
      await reach(field);
      for (let moves = 0; moves < MOST_TABS; moves += 1) {
        const [, atRow, atCol] = (await field.getAttribute("aria-label")).match(/row (\d+), column (\d+)/) ?? [];
        const [down, right] = [row + 1 - atRow, col + 1 - atCol];
        if (down === 0 && right === 0) return key && page.keyboard.press(key);
        await page.keyboard.press(down > 0 ? "ArrowDown" : down < 0 ? "ArrowUp" : right > 0 ? "ArrowRight" : "ArrowLeft");
      }
      assert.fail(`the arrows never reach row ${row}, column ${col}`);
    },
    /** Types wherever the focus is. */
    type: (text) => page.keyboard.type(text),
  };
}

export function finger(page) {
  /** A phone's keyboard sends edits, and no keys but Enter. It is up only for a field that asks for it. */
  async function type(text) {
    const keys = page.getByRole("group", { name: "Keyboard" });
    if (await keys.isVisible()) {
      for (const letter of text) await keys.getByRole("button", { name: letter.toUpperCase(), exact: true }).tap();
      return;
    }
    const isUp = () => document.activeElement.matches("textarea, input[type=text]:not([inputmode=none])");
    await eventually(async () => assert.ok(await page.evaluate(isUp), "no keyboard is up"));
    for (const letter of text) await (letter === "\n" ? page.keyboard.press("Enter") : page.keyboard.insertText(letter));
  }
  return {
    reach: (control) => control.scrollIntoViewIfNeeded(),
    use: (control) => control.tap(),
    async write(field, text) {
      await field.tap();
      await type(text);
    },
    pick: (row, col) => cell(page, row, col).tap(),
    type,
  };
}
