// IndexedDB, which holds the game's files by their names. The page begins to read it while the
// game's module is on its way. src/platform/web/storage decides what is written, and when.

/** @typedef {[name: string, bytes: Uint8Array][]} Files */
/** @typedef {[name: string, bytes: Uint8Array | null][]} Changes */

const FILES = "files";
/** All names in the folder of past games lie between these. */
const GAMES = "games/";
const AFTER_GAMES = "games0";
/** Safari may never answer a request to open the database. In milliseconds. */
const PATIENCE = 10_000;

/** @type {IDBDatabase | undefined} */
let connection;
/** Whether the latest transaction has gone in, once it has ended. */
let latestWrite = Promise.resolve(false);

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

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((done, failed) => {
    const request = indexedDB.open("pixel2048", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(FILES);
    const timer = setTimeout(() => failed(new Error("the database does not answer")), PATIENCE);
    answer(request)
      .then(done, failed)
      .finally(() => clearTimeout(timer));
  });
}

function disconnect() {
  connection?.close();
  connection = undefined;
}

/**
 * @template T
 * @param {(files: IDBObjectStore) => Promise<T>} look
 */
async function readOnce(look) {
  try {
    if (!connection) {
      const database = await open();
      // Whoever deletes the database would otherwise wait for this page to close.
      database.onversionchange = () => database.close();
      connection = database;
    }
    return await look(connection.transaction(FILES).objectStore(FILES));
  } catch (error) {
    disconnect();
    throw error;
  }
}

/**
 * Reads, and tries a new connection if the browser has closed the old one.
 * @template T
 * @param {(files: IDBObjectStore) => Promise<T>} look
 */
function read(look) {
  return connection ? readOnce(look).catch(() => readOnce(look)) : readOnce(look);
}

/**
 * @param {IDBObjectStore} files
 * @param {IDBKeyRange} [range]
 */
async function readRange(files, range) {
  const [names, contents] = await Promise.all([answer(files.getAllKeys(range)), answer(files.getAll(range))]);
  return /** @type {Files} */ (names.map((name, place) => [name, contents[place]]));
}

/** The names of the autosaves. */
export function listAutosaves() {
  return read((files) => answer(files.getAllKeys(IDBKeyRange.bound("autosave", "autosave~"))));
}

/** All but the past games, of which there may be thousands. */
export function readForStart() {
  return read(async (files) => {
    const [before, after, firstGame] = await Promise.all([
      readRange(files, IDBKeyRange.upperBound(GAMES, true)),
      readRange(files, IDBKeyRange.lowerBound(AFTER_GAMES)),
      answer(files.getKey(IDBKeyRange.bound(GAMES, AFTER_GAMES, false, true))),
    ]);
    return { files: [...before, ...after], hasPastGames: firstGame !== undefined };
  });
}

/** Every file. */
export function readAll() {
  return read((files) => readRange(files));
}

/**
 * Hands all of a transaction over at once, so that it ends even if the page does first.
 * @param {Changes} changes
 * @returns {Promise<(Uint8Array | undefined)[]>}
 */
function transact(changes) {
  return new Promise((done, failed) => {
    if (!connection) {
      throw new Error("the database is not open");
    }
    const transaction = connection.transaction(FILES, "readwrite");
    const files = transaction.objectStore(FILES);
    /** @type {IDBRequest[]} */
    const replaced = [];
    transaction.oncomplete = () => done(replaced.map((request) => request.result));
    transaction.onabort = () => failed(transaction.error);
    try {
      for (const [name, bytes] of changes) {
        replaced.push(files.get(name));
        if (bytes) {
          files.put(bytes, name);
        } else {
          files.delete(name);
        }
      }
      transaction.commit();
    } catch (error) {
      failed(error);
      // A part of the changes could overwrite a game without keeping it.
      transaction.abort();
    }
  });
}

/**
 * Makes all of the changes or none, and gives what each file held before.
 * @param {Changes} changes A file without bytes is deleted.
 */
export function write(changes) {
  const used = connection;
  const written = transact(changes);
  latestWrite = written.then(
    () => true,
    (error) => {
      if (error?.name !== "QuotaExceededError" && connection === used) {
        disconnect();
      }
      return false;
    },
  );
  return written;
}

/** Whether the database has the game as it stands. */
export function hasSaved() {
  return latestWrite;
}
