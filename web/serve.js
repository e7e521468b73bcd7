// A file server for trying the page: `node serve.js FOLDER`. It compresses, as real ones do.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".wasm": "application/wasm",
};

/**
 * Serves a folder on localhost.
 * @param {() => string} folder Asked at each request, so that a test can publish another version.
 * @param {{ port?: number, under?: string, seen?: (path: string, bytes: number) => void }} [options]
 */
export async function serve(folder, { port = 0, under = "/", seen = () => {} } = {}) {
  /** @type {Map<string, Buffer>} Each distinct file, compressed. */
  const packed = new Map();
  const server = createServer(async (request, response) => {
    const path = normalize(new URL(request.url ?? "/", "http://localhost").pathname).replace(/\/$/, "/index.html");
    const name = join(folder(), path.slice(under.length));
    const bytes = path.startsWith(under) ? await readFile(name).catch(() => null) : null;
    const type = TYPES[extname(path)];
    const key = type && bytes?.toString("latin1");
    if (bytes && key && !packed.has(key)) {
      packed.set(key, gzipSync(bytes));
    }
    const body = (key && packed.get(key)) || bytes;
    seen(path, body?.length ?? 0);
    const headers = key ? { "content-type": type, "content-encoding": "gzip" } : {};
    response.writeHead(bytes ? 200 : 404, headers).end(body);
  });
  await new Promise((done, failed) => server.on("error", failed).listen(port, "localhost", () => done(null)));
  const chosen = /** @type {import("node:net").AddressInfo} */ (server.address()).port;
  return { server, address: `http://localhost:${chosen}${under}` };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  // The browser keeps games by port, so it is the same each time.
  const { address } = await serve(() => process.argv[2], { port: Number(process.env.PORT ?? 2048) });
  console.log(address);
}
