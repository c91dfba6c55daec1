// Serves dist/ until it is interrupted.

import { DIST } from "./files.js";
import { serveFolder } from "./server.js";

// Saved work belongs to an address, so the port stays the same whenever it is free.
const port = Number(process.env.PORT ?? 8080);
const { address } = await serveFolder(DIST, { port }).catch(() => serveFolder(DIST));
console.log(`\nGridwright is at ${address}`);
