// Small values in localStorage and sessionStorage. A browser may refuse both, or be out of room.

/** @typedef {"localStorage" | "sessionStorage"} Shelf */

/**
 * @param {Shelf} shelf
 * @param {string} name
 * @returns {unknown} `null` if there is no such note.
 */
export function readNote(shelf, name) {
  try {
    return JSON.parse(window[shelf].getItem(`pixel2048 ${name}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {Shelf} shelf
 * @param {string} name
 * @param {unknown} value `null` removes the note.
 * @returns {boolean} Whether the browser has taken it.
 */
export function writeNote(shelf, name, value) {
  try {
    if (value === null) {
      window[shelf].removeItem(`pixel2048 ${name}`);
    } else {
      window[shelf].setItem(`pixel2048 ${name}`, JSON.stringify(value));
    }
    return true;
  } catch {
    return false;
  }
}
