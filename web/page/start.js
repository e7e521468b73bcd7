// Starts the game, or says why it can't. The game itself is the Rust in src/platform/web.

import { connect, readForStart } from "./database.js";
import load, { finishStart, start } from "./game.js";

/** As many as the store has. */
const SLOTS = 32;
/** A page that was reloaded may still hold its lock for a moment. In milliseconds. */
const PATIENCE = 250;
/** The rest of the game is fetched at the first move, or this many milliseconds after the board. */
const SETTLING = 3000;

/** This script runs before the page's body is read, so that the downloads begin at once. */
const hasBody = new Promise((done) => addEventListener("DOMContentLoaded", done));

/** @param {string} [words] Without them, the page's own sentence. */
async function fail(words) {
  await hasBody;
  const notice = /** @type {HTMLElement} */ (document.getElementById("notice"));
  notice.textContent = words ?? notice.textContent;
  document.documentElement.className = "";
}

/**
 * Holds a lock for as long as the page lives.
 * @param {string} name
 * @param {LockOptions} options
 * @returns {Promise<boolean>} Whether it was free.
 */
function hold(name, options) {
  return new Promise((tell) => {
    const keep = (/** @type {Lock | null} */ lock) => {
      tell(lock !== null);
      return lock && new Promise(() => {});
    };
    // Where locks are refused, so is storage, and there is nothing to share.
    navigator.locks.request(name, options, keep).catch((error) => tell(error.name === "SecurityError"));
  });
}

/**
 * Takes the first autosave that no other tab has.
 * @returns {Promise<string | undefined>} Its lock. Without HTTPS there are none.
 */
async function takeSlot() {
  for (let slot = 1; navigator.locks && slot <= SLOTS; slot++) {
    const own = slot === 1 ? "autosave.lock" : `autosave-${slot}.lock`;
    if (await hold(own, slot === 1 ? { signal: AbortSignal.timeout(PATIENCE) } : { ifAvailable: true })) {
      return own;
    }
  }
  return undefined;
}

/**
 * The locks of the other tabs.
 * @param {string} own
 */
async function locksBeside(own) {
  const { held = [] } = await navigator.locks.query().catch(() => ({ held: [] }));
  return held.map((lock) => lock.name ?? "").filter((name) => name !== own);
}

/** Where the browser refuses its storage, the game plays on without a database. */
async function openFolder() {
  // The lock comes first, as a tab that had it may have written until then.
  const [own, database] = await Promise.all([takeSlot(), connect().catch(() => undefined)]);
  const read = database && readForStart(database).catch(() => undefined);
  const [taken, files] = await Promise.all([own ? locksBeside(own) : [], read]);
  return { taken, database: files && database, files: files ?? [] };
}

/** Fetches the rest for use offline, once that can't hold up the first move. */
function keepForOffline() {
  const register = () => void navigator.serviceWorker?.register("offline.js").catch(() => {});
  const timer = navigator.serviceWorker?.controller ? register() : setTimeout(register, SETTLING);
  const played = () => {
    clearTimeout(timer);
    register();
    navigator.storage?.persist?.().catch(() => {});
  };
  for (const name of ["keyup", "pointerup"]) {
    addEventListener(name, played, { once: true });
  }
}

async function main() {
  document.documentElement.className = "running";
  const { content } = /** @type {HTMLMetaElement} */ (document.getElementById("folder"));
  const folder = new URL(content, location.href).href;
  // Not straight from the cache: Chromium keeps the compiled code only of what was fetched.
  const module = load({ module_or_path: `${folder}game_bg.wasm` });
  const [{ taken, database, files }] = await Promise.all([openFolder(), module, hasBody]);
  await start(folder, taken, database, files);
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) {
      fail("2048 has stopped. Your game is saved: reload to go on.");
    }
  });
  // A timer that is set within a frame runs once that has gone to the screen.
  await new Promise((shown) => requestAnimationFrame(() => setTimeout(shown)));
  finishStart();
  // The browser would fetch and decode it before the board. With none at all it asks for favicon.ico.
  /** @type {HTMLLinkElement} */ (document.getElementById("icon")).href = `${folder}icon.png`;
  keepForOffline();
}

main().catch((error) => {
  fail();
  console.error(error);
});
