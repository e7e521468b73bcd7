// The one sentence that the page shows by itself, when the game is not running.

import { hasSaved } from "./database.js";

/** The script runs before the page's body is read, so that the downloads begin at once. */
export const hasBody = new Promise((done) => addEventListener("DOMContentLoaded", done));

let hasCrashed = false;

export function hideNotice() {
  document.documentElement.className = "running";
}

/** Shows the page's own sentence, which says that the game has not started. */
export function showNotice() {
  document.documentElement.className = "";
}

/**
 * Says that the game has stopped, and whether it is saved.
 * @param {string} cause
 */
export async function showCrash(cause) {
  if (hasCrashed) {
    return;
  }
  hasCrashed = true;
  const [isSaved] = await Promise.all([hasSaved(), hasBody]);
  const advice = isSaved ? "Your game is saved: reload to go on." : "Your latest moves may be lost. Reload to go on.";
  const detail = document.createElement("small");
  detail.textContent = cause;
  document.getElementById("notice")?.replaceChildren(`2048 has stopped. ${advice}`, detail);
  showNotice();
}
