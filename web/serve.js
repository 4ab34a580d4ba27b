// Serves a built site on this machine: `node serve.js FOLDER [PORT]`.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".json": "application/json", ".png": "image/png" };

/**
 * The site has no folders, so it is served under any path.
 * @param {string} folder
 * @param {number} port With 0, any that is free.
 * @returns {Promise<import("node:http").Server>}
 */
export function serve(folder, port) {
  const server = createServer(async (request, response) => {
    const path = (request.url ?? "/").split("?")[0];
    const name = path.endsWith("/") ? "index.html" : basename(path);
    const bytes = await readFile(join(folder, name)).catch(() => undefined);
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    response.writeHead(bytes ? 200 : 404, { "Content-Type": type, "Content-Length": bytes?.length ?? 0 }).end(bytes);
  });
  return new Promise((resolve) => server.listen(port, "127.0.0.1", () => resolve(server)));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const port = Number(process.argv[3] ?? 8080);
  await serve(process.argv[2], port);
  console.log(`Serving on http://localhost:${port}/`);
}
