// Opening and reading IndexedDB, which the page begins while the game's module is on its way.
// src/platform/web/storage.rs writes to it.

/** @typedef {[name: string, bytes: Uint8Array][]} Files */

const FILES = "files";
/** All names in the folder of past games lie between these. */
const [GAMES, AFTER_GAMES] = ["games/", "games0"];

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answer(request) {
  return new Promise((done, failed) => {
    request.onsuccess = () => done(request.result);
    request.onerror = () => failed(request.error);
  });
}

export async function connect() {
  const request = indexedDB.open("pixel2048", 1);
  request.onupgradeneeded = () => request.result.createObjectStore(FILES);
  return answer(request);
}

/**
 * @param {IDBDatabase} database
 * @param {IDBKeyRange[]} ranges
 * @returns {Promise<Files>}
 */
async function read(database, ranges) {
  const files = database.transaction(FILES).objectStore(FILES);
  const readRange = async (/** @type {IDBKeyRange} */ range) => {
    const [names, contents] = await Promise.all([answer(files.getAllKeys(range)), answer(files.getAll(range))]);
    return /** @type {Files} */ (names.map((name, place) => [name, contents[place]]));
  };
  return (await Promise.all(ranges.map(readRange))).flat();
}

/**
 * All but the past games, of which there may be thousands.
 * @param {IDBDatabase} database
 */
export function readForStart(database) {
  return read(database, [IDBKeyRange.upperBound(GAMES, true), IDBKeyRange.lowerBound(AFTER_GAMES)]);
}

/** On a connection of its own, as a phone's browser may have closed the first. */
export async function readPastGames() {
  const database = await connect();
  return read(database, [IDBKeyRange.bound(GAMES, AFTER_GAMES, false, true)]).finally(() => database.close());
}
