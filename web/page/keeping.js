// What keeps a game when the database can't: copies in the browser's other storage, and a request
// that the browser never clear any of it.

import { readNote, writeNote } from "./notes.js";

/** @typedef {import("./database.js").Files} Files */

/** @param {Files} files */
function toNote(files) {
  const toText = (/** @type {Uint8Array} */ bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return files.map(([name, bytes]) => [name, toText(bytes)]);
}

/**
 * @param {unknown} note
 * @returns {Files} None if the note is missing or damaged.
 */
function fromNote(note) {
  const toBytes = (/** @type {string} */ text) => Uint8Array.from(atob(text), (sign) => sign.charCodeAt(0));
  try {
    return /** @type {string[][]} */ (note).map(([name, text]) => [name, toBytes(text)]);
  } catch {
    return [];
  }
}

/**
 * Keeps files for as long as the database fails. The first is the autosave, which matters most.
 * @param {number} slot
 * @param {Files} files
 */
export function keepMeanwhile(slot, files) {
  for (const kept of [files, files.slice(0, 1)]) {
    const isKept = writeNote("localStorage", `unsaved ${slot}`, toNote(kept));
    if (isKept) {
      return;
    }
  }
}

/**
 * The files that a slot's last tab could not get into the database.
 * @param {number} slot
 */
export function keptMeanwhile(slot) {
  return fromNote(readNote("localStorage", `unsaved ${slot}`));
}

/** @param {number} slot */
export function forgetMeanwhile(slot) {
  writeNote("localStorage", `unsaved ${slot}`, null);
}

/**
 * Keeps the autosave with this tab. While a phone has put the tab to sleep, another tab may move
 * its game among the past ones.
 * @param {Files} files
 */
export function keepInTab(files) {
  const isKept = writeNote("sessionStorage", "game", toNote(files));
  if (!isKept) {
    writeNote("sessionStorage", "game", null);
  }
}

/** The autosave that this tab had when it last went out of sight. */
export function keptInTab() {
  return fromNote(readNote("sessionStorage", "game"));
}

/** Every browser on iOS clears a site that goes unvisited, unless it is on the home screen. */
function clearsUnvisitedSites() {
  // An iPad calls itself a Mac.
  const isIpad = navigator.userAgent.includes("Macintosh") && navigator.maxTouchPoints > 1;
  const isInstalled = "standalone" in navigator && navigator.standalone === true;
  return (isIpad || /iPhone|iPad/.test(navigator.userAgent)) && !isInstalled;
}

/**
 * Asks the browser never to clear the games. It asks only once, as Firefox puts that to the player.
 * @returns {boolean} Whether this was the first time, in a browser that clears them all the same.
 */
export function askToKeep() {
  if (readNote("localStorage", "asked")) {
    return false;
  }
  writeNote("localStorage", "asked", true);
  navigator.storage?.persist?.().catch(() => {});
  return clearsUnvisitedSites();
}
