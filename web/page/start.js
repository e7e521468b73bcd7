// Starts the game, or says why it can't. The game itself is the Rust in src/platform/web.

import { listAutosaves, readForStart } from "./database.js";
import load, { finishStart, start } from "./game.js";
import { keptInTab, keptMeanwhile } from "./keeping.js";
import { nextTry } from "./network.js";
import { hasBody, hideNotice, showCrash, showNotice } from "./notice.js";
import { nameIn, takeSlot } from "./slots.js";

/** The rest of the game is fetched at the first move, or this many milliseconds after the board. */
const SETTLING = 3000;

/**
 * @typedef {object} Opened What the page has found in the browser's storage.
 * @property {number} slot The number of this tab's autosave.
 * @property {boolean} isBesideAnother Whether another tab has the game that this one would have taken.
 * @property {string[]} taken The locks that other tabs hold.
 * @property {import("./database.js").Files} [files] All but the past games. Missing if the database fails.
 * @property {boolean} hasPastGames Whether the database holds any.
 * @property {import("./database.js").Files} unsaved Files that are newer than the database's.
 */

/** @returns {Promise<Opened>} */
async function openStorage() {
  const autosaves = await listAutosaves().catch(() => undefined);
  // The lock comes before the files, as a tab that had it may have written until then.
  const { slot, isReturning, isBesideAnother, taken } = await takeSlot(autosaves);
  const stored = autosaves && (await readForStart().catch(() => undefined));
  let unsaved = keptMeanwhile(slot);
  const hasAutosave = stored?.files.some(([name]) => name === nameIn(slot, "p2048"));
  if (isReturning && !hasAutosave && unsaved.length === 0) {
    unsaved = keptInTab();
  }
  return { slot, isBesideAnother, taken, files: stored?.files, hasPastGames: stored?.hasPastGames ?? false, unsaved };
}

/**
 * Tries until the game's module is here, and shows the notice meanwhile.
 * @param {string} address
 */
async function loadModule(address) {
  for (let failures = 1; ; failures++) {
    try {
      // Chromium keeps the compiled code only of what was fetched, so this doesn't ask the cache.
      await load({ module_or_path: address });
      return hideNotice();
    } catch (error) {
      console.error(error);
      showNotice();
      await nextTry(failures);
    }
  }
}

/**
 * Whether a service worker gets all of the game into its cache.
 * @param {ServiceWorker | null} worker `null` if none is installing.
 * @returns {Promise<boolean>}
 */
function installs(worker) {
  return new Promise((tell) => {
    if (worker) {
      worker.onstatechange = () => tell(worker.state !== "redundant");
    } else {
      tell(true);
    }
  });
}

/** Waits for the player's first move, but not for long. */
function firstMove() {
  return new Promise((done) => {
    setTimeout(done, SETTLING);
    addEventListener("keyup", done, { once: true });
    addEventListener("pointerup", done, { once: true });
  });
}

/** Fetches the rest of the game for use offline, and tries until it has all of it. */
async function keepForOffline() {
  // Without HTTPS there is no service worker.
  if (!navigator.serviceWorker) {
    return;
  }
  if (!navigator.serviceWorker.controller) {
    await firstMove();
  }
  for (let failures = 1; ; failures++) {
    const isSettled = await navigator.serviceWorker.register("offline.js").then(
      (registration) => installs(registration?.installing),
      // A failed download is a TypeError. Any other error is a refusal, which would only be repeated.
      (error) => !(error instanceof TypeError) || navigator.serviceWorker.controller !== null,
    );
    if (isSettled) {
      return;
    }
    await nextTry(failures);
  }
}

async function main() {
  hideNotice();
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) {
      showCrash(error.message);
    }
  });
  const { content } = /** @type {HTMLMetaElement} */ (document.getElementById("folder"));
  const folder = new URL(content, location.href).href;
  const [opened] = await Promise.all([openStorage(), loadModule(`${folder}game_bg.wasm`), hasBody]);
  await start(folder, opened);
  // A timer that is set within a frame runs once that has gone to the screen.
  await new Promise((shown) => requestAnimationFrame(() => setTimeout(shown)));
  finishStart();
  // The browser would fetch and decode the icon before the board. With none at all it asks for favicon.ico.
  /** @type {HTMLLinkElement} */ (document.getElementById("icon")).href = `${folder}icon.png`;
  keepForOffline();
}

main().catch((error) => {
  console.error(error);
  showNotice();
});
