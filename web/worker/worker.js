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

async function prepare() {
  /** @type {string[]} */
  const files = await (await get("files.json")).json();
  const module = load();
  const weights = files.filter((path) => path.startsWith("weights/"));
  const take = async (/** @type {string} */ path) => {
    const bytes = new Uint8Array(await (await get(path)).arrayBuffer());
    await module;
    supply(path.replace(/\.bin$/, ""), bytes);
  };
  await Promise.all(weights.map(take));
}

const ready = prepare();

// The page hears of a reported error, but of no rejected promise.
addEventListener("message", ({ data }) => ready.then(() => work(data)).catch(reportError));
