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

/** @type {Map<string, Buffer>} Each distinct file, compressed. */
const compressed = new Map();

/** @param {Buffer} bytes */
function compress(bytes) {
  const key = bytes.toString("latin1");
  const packed = compressed.get(key) ?? gzipSync(bytes);
  compressed.set(key, packed);
  return packed;
}

/**
 * Serves a folder on localhost.
 * @param {() => string} folder Asked at each request, so that a test can publish another version.
 * @param {{ port?: number, under?: string, seen?: (path: string, bytes: number) => void }} [options]
 */
export async function serve(folder, { port = 0, under = "/", seen = () => {} } = {}) {
  const server = createServer(async (request, response) => {
    const path = normalize(new URL(request.url ?? "/", "http://localhost").pathname).replace(/\/$/, "/index.html");
    const name = join(folder(), path.slice(under.length));
    const bytes = path.startsWith(under) ? await readFile(name).catch(() => null) : null;
    const type = TYPES[extname(path)];
    const body = bytes && type ? compress(bytes) : bytes;
    seen(path, body?.length ?? 0);
    if (!body) {
      response.writeHead(404).end();
    } else if (type) {
      response.writeHead(200, { "content-type": type, "content-encoding": "gzip" }).end(body);
    } else {
      response.writeHead(200).end(body);
    }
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
