// Downloads, and when to try a failed one again.

/** A download that takes this long has stalled. Each further try gets this much more. In milliseconds. */
const PATIENCE = 20_000;
/** The pause after the first failure. It doubles with each further one, up to the longest. */
const FIRST_PAUSE = 1000;
const LONGEST_PAUSE = 60_000;

/**
 * One of the game's own files.
 * @param {string} address
 * @param {number} failures How many tries have failed so far.
 */
export async function download(address, failures) {
  const response = await fetch(address, { signal: AbortSignal.timeout(PATIENCE * (failures + 1)) });
  // Some servers answer with their front page where a file is missing.
  if (!response.ok || response.headers.get("content-type")?.includes("html")) {
    throw new Error(`${address} is missing`);
  }
  return new Uint8Array(await response.arrayBuffer());
}

/**
 * Waits out the pause after a failure, or until the network is back.
 * @param {number} failures How many tries have failed so far.
 * @returns {Promise<void>}
 */
export function nextTry(failures) {
  return new Promise((done) => {
    const timer = setTimeout(end, Math.min(FIRST_PAUSE * 2 ** (failures - 1), LONGEST_PAUSE));
    addEventListener("online", end);
    function end() {
      clearTimeout(timer);
      removeEventListener("online", end);
      done();
    }
  });
}
