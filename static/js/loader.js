// Starts a page's WebAssembly, and lends it the assets and workers that it asks for by name.
//
// Assets are gzipped files beside a hosted page, or base64 inside a page that is one file. This is
// a classic script and its workers come from blobs, because a page opened from disk may use no others.

/* global wasm_bindgen */

(() => {
  /** @type {{ binary: string, address: string, paths?: Record<string, string> }} */
  const settings = JSON.parse(document.getElementById("settings")?.textContent ?? "");
  const START_WORKER = "\nonmessage = (event) => wasm_bindgen.initSync({ module: event.data });";

  /**
   * @param {string} name
   * @returns {Promise<Uint8Array<ArrayBuffer>>}
   */
  async function asset(name) {
    const inline = document.getElementById(`asset-${name}`)?.textContent;
    const address = settings.paths?.[name] ?? (inline && `data:;base64,${inline}`);
    // A hard reload leaves the page without its service worker, but not without what that stored.
    const response = address ? await fetch(address).catch(() => caches.match(address)) : undefined;
    if (!response?.ok || !response.body) throw new Error(`${name} could not be loaded`);
    const unpacked = response.body.pipeThrough(new DecompressionStream("gzip"));
    return new Uint8Array(await new Response(unpacked).arrayBuffer());
  }

  /** @type {Map<string, [string, WebAssembly.Module]>} */
  const programs = new Map();

  /** @param {string} name */
  async function spawn(name) {
    const [url, module] =
      programs.get(name) ??
      (await Promise.all([
        asset(`${name}.js`).then((script) => {
          return URL.createObjectURL(new Blob([script, START_WORKER], { type: "text/javascript" }));
        }),
        asset(`${name}.wasm`).then((bytes) => WebAssembly.compile(bytes)),
      ]));
    programs.set(name, [url, module]);
    const worker = new Worker(url, { name });
    worker.postMessage(module);
    return worker;
  }

  Object.assign(globalThis, { gridwright: { asset, spawn, address: () => settings.address } });

  async function start() {
    await wasm_bindgen({ module_or_path: await asset(`${settings.binary}.wasm`) });
  }

  start().catch((error) => {
    const notice = document.getElementById("starting");
    if (notice) notice.textContent = `This could not start (${error}). Reload, or try a newer browser.`;
  });
})();
