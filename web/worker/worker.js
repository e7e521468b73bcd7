// The coach's worker: its module, and all the weights.

import load, { supply, work } from "./coach.js";

/** @param {string} path A file of the game's, by its path in this folder. */
async function get(path) {
  const response = await fetch(new URL(path, import.meta.url));
  if (!response.ok) {
    throw new Error(`${path}: ${response.status}`);
  }
  return response;
}

/** @param {string} path */
async function bytesOf(path) {
  const response = await get(path);
  return new Uint8Array(await response.arrayBuffer());
}

async function prepare() {
  const list = await get("files.json");
  /** @type {string[]} */
  const files = await list.json();
  const weights = files.filter((path) => path.startsWith("weights/"));
  const [contents] = await Promise.all([Promise.all(weights.map(bytesOf)), load()]);
  for (const [place, path] of weights.entries()) {
    supply(path.replace(/\.bin$/, ""), contents[place]);
  }
}

const ready = prepare();

// The page hears of a reported error, but of no rejected promise.
addEventListener("message", ({ data }) => ready.then(() => work(data)).catch(reportError));
