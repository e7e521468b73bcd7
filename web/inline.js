// `node inline.js SCRIPT` prints index.html with its style, and that script and its imports, inside.
//
// Each further file would cost a phone tens of milliseconds at every start. The page's policy
// allows these two by their hashes, and nothing else that is inline.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

import { buildSync } from "esbuild";

const own = (/** @type {string} */ name) => fileURLToPath(new URL(`page/${name}`, import.meta.url));

let page = readFileSync(own("index.html"), "utf8");
for (const [name, path] of [["STYLE", own("style.css")], ["SCRIPT", process.argv[2]]]) {
  const bundle = buildSync({ entryPoints: [path], bundle: true, minify: true, target: "es2022", logLevel: "error", write: false });
  const { text } = bundle.outputFiles[0];
  const hash = createHash("sha256").update(text).digest("base64");
  page = page.replace(`${name}_HASH`, `sha256-${hash}`).replace(`/* ${name} */`, () => text);
}
process.stdout.write(page);
