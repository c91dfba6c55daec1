// What a screen reader would say unasked.

import assert from "node:assert/strict";

import { eventually } from "./app.js";

/** Notes the focus and live regions. A region that arrives with its text is silent, unless it is an alert. */
export function listen(page) {
  return page.evaluate(() => {
    const LIVE = "[role=status], [role=alert], [aria-live]";
    let known = new Set(document.querySelectorAll(LIVE));
    window.spoken = [];
    addEventListener("focusin", (event) => window.spoken.push(event.target.ariaLabel ?? ""));
    new MutationObserver((changes) => {
      const changed = new Set(changes.map(({ target }) => (target.closest ? target : target.parentElement)?.closest(LIVE)));
      const regions = [...document.querySelectorAll(LIVE)];
      const speaking = regions.filter((it) => (known.has(it) ? changed.has(it) : it.role === "alert"));
      // Behind a dialog, and where it is not displayed, a region is not heard.
      const isHeard = (it) => it.checkVisibility() && (document.querySelector("dialog[open]") ?? document).contains(it);
      window.spoken.push(...speaking.filter(isHeard).map((it) => it.textContent.trim()));
      known = new Set(regions);
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
}

export function hear(page, pattern) {
  return eventually(async () => {
    const spoken = await page.evaluate(() => window.spoken);
    assert.ok(spoken.some((it) => pattern.test(it)), `${pattern} is not in ${spoken.slice(-8).join(" | ")}`);
  });
}
