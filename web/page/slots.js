// Which autosave is this tab's. Each has a number, its slot, and a lock that one tab holds.
//
// A tab keeps its slot over a reload. A new tab takes the free slot that was played last.

import { readNote, writeNote } from "./notes.js";

/** As many as the store has. */
const SLOTS = Array.from({ length: 32 }, (_, place) => place + 1);
/**
 * A page that was reloaded or closed may still hold its lock for a moment. A tab waits so many
 * milliseconds for its own slot, and a new tab for the latest.
 */
const PATIENCE = { own: 2000, latest: 500 };

let own = 1;

/**
 * @param {number} slot
 * @param {"p2048" | "lock"} ending
 */
export function nameIn(slot, ending) {
  return slot === 1 ? `autosave.${ending}` : `autosave-${slot}.${ending}`;
}

/**
 * Holds a lock for as long as the page lives.
 * @param {string} name
 * @param {LockOptions} options
 * @returns {Promise<boolean>} Whether it was free.
 */
function hold(name, options) {
  // Without HTTPS there are no locks.
  if (!navigator.locks) {
    return Promise.resolve(true);
  }
  return new Promise((tell) => {
    const keep = (/** @type {Lock | null} */ lock) => {
      tell(lock !== null);
      return lock && new Promise(() => {});
    };
    // Where locks are refused, so is storage, and there is nothing to share.
    navigator.locks.request(name, options, keep).catch((error) => tell(error.name === "SecurityError"));
  });
}

/** @param {unknown} note */
function slotsIn(note) {
  return Array.isArray(note) ? note.filter((slot) => SLOTS.includes(slot)) : [];
}

/**
 * The slots in which a move was made, the latest first.
 * @returns {number[]}
 */
function played() {
  return slotsIn(readNote("localStorage", "played"));
}

/** Notes that a move was made in this tab. */
export function notePlayed() {
  const before = played();
  if (before[0] !== own) {
    writeNote("localStorage", "played", [own, ...before.filter((slot) => slot !== own)]);
  }
}

/** The locks that other tabs hold. */
async function locksOfOthers() {
  const state = await navigator.locks?.query().catch(() => undefined);
  const names = (state?.held ?? []).map((lock) => lock.name ?? "");
  return names.filter((name) => name !== nameIn(own, "lock"));
}

/**
 * Takes a slot for as long as the page lives.
 * @param {IDBValidKey[] | undefined} autosaves The names of those that exist, if they are known.
 */
export async function takeSlot(autosaves) {
  const remembered = slotsIn([readNote("sessionStorage", "slot")]);
  const withGames = played().filter((slot) => autosaves?.includes(nameIn(slot, "p2048")) ?? true);
  const wishes = [...new Set([...remembered, ...withGames, ...SLOTS])];
  for (own of wishes) {
    // The first request has no time limit, as a busy browser may be slow to grant even a free lock.
    let isFree = await hold(nameIn(own, "lock"), { ifAvailable: true });
    if (!isFree && own === wishes[0]) {
      const patience = own === remembered[0] ? PATIENCE.own : PATIENCE.latest;
      isFree = await hold(nameIn(own, "lock"), { signal: AbortSignal.timeout(patience) });
    }
    if (isFree) {
      break;
    }
  }
  writeNote("sessionStorage", "slot", own);
  return {
    slot: own,
    isReturning: own === remembered[0],
    isBesideAnother: own !== wishes[0],
    taken: await locksOfOthers(),
  };
}
