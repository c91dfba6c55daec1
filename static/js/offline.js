// Has the service worker store the app, and tells the page how that stands.

/* global gridwright */

(() => {
  /** @typedef {"ready" | "update" | "superseded" | "unfinished" | "refused"} Standing */

  /** @type {{ paths?: Record<string, string>, isReloaded?: boolean }} */
  const { paths, isReloaded } = JSON.parse(document.getElementById("settings")?.textContent ?? "");
  const FIRST_PAUSE_MS = 4000;

  /**
   * Resolves once the worker has stored its release, or has failed to.
   * @param {ServiceWorker | null} worker
   */
  async function installed(worker) {
    while (worker?.state === "installing") {
      await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
    }
  }

  /** An asset's name holds its hash, so one that is found is this very release's. */
  async function isPageStored() {
    const stored = await Promise.all(Object.values(paths ?? {}).map((path) => caches.match(path, { ignoreVary: true })));
    return stored.every(Boolean);
  }

  /**
   * @param {ServiceWorker} worker
   * @returns {Promise<boolean>} Whether the worker has the whole of its own release.
   */
  function restock(worker) {
    const { port1, port2 } = new MessageChannel();
    worker.postMessage("restock", [port2]);
    return new Promise((resolve) => (port1.onmessage = (event) => resolve(event.data)));
  }

  /**
   * @param {(standing: Standing) => void} report
   * @returns {Promise<Standing>}
   */
  async function store(report) {
    const registration = await navigator.serviceWorker.register("service-worker.js");
    if (!registration.active || !(await isPageStored())) {
      await installed(registration.installing);
      const worker = registration.waiting ?? registration.active;
      if (!worker || !(await restock(worker))) return "unfinished";
      // The host moved on between sending this page and sending the worker.
      if (!(await isPageStored())) return "superseded";
      await navigator.serviceWorker.ready;
    }
    const watch = async () => {
      await installed(registration.installing);
      if (registration.waiting) report("update");
    };
    registration.addEventListener("updatefound", watch);
    if (registration.installing) watch();
    return registration.waiting ? "update" : "ready";
  }

  /** @param {(standing: Standing) => void} report */
  async function keepOffline(report) {
    if (!paths) return report("ready");
    if (isReloaded) return report("refused");
    for (let pause = FIRST_PAUSE_MS; ; pause *= 2) {
      // A failed download is a TypeError, but so is a browser that has no service workers.
      const standing = await store(report).catch((error) =>
        error instanceof TypeError && "serviceWorker" in navigator ? "unfinished" : "refused",
      );
      report(standing);
      if (standing !== "unfinished") return;
      await new Promise((resolve) => {
        setTimeout(resolve, pause);
        addEventListener("online", resolve, { once: true });
      });
    }
  }

  Object.assign(gridwright, { keepOffline });
})();
