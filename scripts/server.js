// A static server for dist/, on loopback only.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

/**
 * @param {string} folder
 * @param {{ port?: number, base?: string }} options `base` is the sub-path, with both slashes.
 */
export async function serveFolder(folder, { port = 0, base = "/" } = {}) {
  const server = createServer(async (request, response) => {
    try {
      // Parsing resolves every "..", and the path is not decoded, so it stays inside the folder.
      const { pathname } = new URL(request.url ?? "/", "http://localhost");
      if (!pathname.startsWith(base)) throw new Error("outside the base");
      const path = join(folder, pathname.slice(base.length) || "index.html");
      const contents = await readFile(path);
      const type = TYPES[extname(path)] ?? "application/octet-stream";
      response.writeHead(200, { "Content-Type": type, "Cache-Control": "no-cache" }).end(contents);
    } catch {
      response.writeHead(404).end("Not found");
    }
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const bound = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    address: `http://127.0.0.1:${bound.port}${base}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
