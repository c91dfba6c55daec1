// Keeps the keyboard's place in the page.
//
// A control that leaves the page takes the focus with it, and a screen reader starts again from the
// top. So the focus goes to whatever held the control. Another button would risk a stray Enter.

(() => {
  const root = document.documentElement;
  /** @type {HTMLElement[]} The focused element, and then its ancestors. */
  let lineage = [];

  /** @param {MutationRecord[]} changes */
  function rescue(changes) {
    const removed = changes.flatMap((change) => [...change.removedNodes]);
    if (document.activeElement !== document.body || !lineage.some((it) => removed.includes(it))) return;
    // A control that has only been moved is its own holder.
    const holder = lineage.find((element) => element.isConnected && element.offsetHeight > 1);
    if (!holder) return;
    const isByKeyboard = root.classList.contains("by-keyboard");
    /** @type {HTMLElement | null} */
    const grid = isByKeyboard && holder.matches(".stage") ? holder.querySelector(".keyboard") : null;
    if (!grid && holder.tabIndex < 0 && !holder.hasAttribute("tabindex")) {
      holder.tabIndex = -1;
      holder.addEventListener("blur", () => holder.removeAttribute("tabindex"), { once: true });
    }
    (grid ?? holder).focus({ preventScroll: !isByKeyboard });
  }

  // Only the ancestors are watched, so that redrawing a grid costs nothing here.
  const observer = new MutationObserver(rescue);
  addEventListener("focusin", (event) => {
    observer.disconnect();
    lineage = event.composedPath().filter((it) => it instanceof HTMLElement);
    for (const ancestor of lineage.slice(1)) observer.observe(ancestor, { childList: true });
  });

  // A grid's field matches :focus-visible even after a tap, so the styles go by this class.
  addEventListener("keydown", (event) => event.key === "Tab" && root.classList.add("by-keyboard"), true);
  addEventListener("pointerdown", () => root.classList.remove("by-keyboard"), true);
})();
