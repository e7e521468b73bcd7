// The web page's figures, in Chromium with a phone's screen and the CPU slowed four times.

import { setTimeout as sleep } from "node:timers/promises";

import { PAGE, gesture, swipe } from "./chromium.js";
import { serve } from "./serve.js";
import { chromium, findWorker, openTab, press, run, slow } from "./tab.js";

/** How many visits are timed. `node web/bench.js 5` makes do with five. */
const STARTS = Number(process.argv[2] ?? 15);
const MOVES = 40;
const TWO_FRAMES = 2000 / 60;
/** How much of a slide is counted from its first frame, in milliseconds. It ends soon after. */
const SLIDE = 90;

/** @typedef {{ board: number, paints: { frame: number, at: number }[], inputs: { made: number, heard: number }[], saves: number[], calls: number, memory?: WebAssembly.Memory }} Log */

/** Runs in the page before it starts, and notes when things happen. */
function watch() {
  /** @type {Log} */
  const log = { board: 0, paints: [], inputs: [], saves: [], calls: 0 };
  const paint = CanvasRenderingContext2D.prototype.putImageData;
  const askForFrame = requestAnimationFrame;
  const setTimer = setTimeout;
  const { commit } = IDBTransaction.prototype;
  IDBTransaction.prototype.commit = function () {
    log.saves.push(performance.now());
    commit.call(this);
  };
  /** The time that the browser gave the frame under way. */
  let current = 0;
  Object.assign(CanvasRenderingContext2D.prototype, {
    putImageData(/** @type {unknown[]} */ ...all) {
      Reflect.apply(paint, this, all);
      // A frame that comes in several parts counts once, at its last.
      if (log.paints.at(-1)?.frame === current) {
        log.paints.pop();
      }
      log.paints.push({ frame: current, at: performance.now() });
    },
  });
  // The canvas is all that the page paints, and this is when it reached the screen.
  new PerformanceObserver((entries) => {
    log.board ||= entries.getEntriesByName("first-contentful-paint")[0]?.startTime;
  }).observe({ type: "paint" });
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...all) => {
    const made = await instantiate(...all);
    log.memory = /** @type {WebAssembly.Memory} */ (made.instance.exports.memory);
    return made;
  };
  Object.assign(window, {
    log,
    requestAnimationFrame(/** @type {FrameRequestCallback} */ call) {
      log.calls++;
      return askForFrame((time) => {
        current = time;
        call(time);
      });
    },
    setTimeout(/** @type {() => void} */ call, /** @type {number} */ wait) {
      log.calls++;
      return setTimer(call, wait);
    },
  });
  for (const name of ["keydown", "pointerrawupdate"]) {
    addEventListener(name, (event) => log.inputs.push({ made: event.timeStamp, heard: performance.now() }), true);
  }
}

/** Runs in the page. It gives what has been noted since the last time. */
function takeLog() {
  const { log } = /** @type {{ log: Log }} */ (/** @type {unknown} */ (window));
  const { board, calls, memory, paints, inputs, saves } = log;
  return { board, calls, bytes: memory?.buffer.byteLength ?? NaN, paints: paints.splice(0), inputs: inputs.splice(0), saves: saves.splice(0) };
}

/** @param {number[]} values */
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

/** @param {string} url */
async function visit(url) {
  const { devtools, close } = await openTab();
  // A new tab's process is busy starting for a moment, which is the browser's time and not the page's.
  await sleep(1000);
  await slow(devtools);
  await devtools.send("Page.enable");
  await devtools.send("Page.addScriptToEvaluateOnNewDocument", { source: `(${watch})()` });
  await devtools.send("Page.navigate", { url });
  // Asking sooner would run on the slowed thread, in the midst of the start.
  await sleep(2500);
  if (await run(devtools, () => document.querySelector('[role="grid"]') === null)) {
    throw new Error("the page has shown no board");
  }
  return { devtools, close, board: (await run(devtools, takeLog)).board };
}

/** @typedef {import("./chromium.js").DevTools} DevTools */
/** @typedef {(devtools: DevTools, way: number) => Promise<unknown>} Play */
/** @typedef {{ delay: number, unheard: number, rate: number }} Move */

const ARROWS = ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"];
/** @type {Record<string, Play>} */
const PLAYERS = {
  "a key": (devtools, way) => press(devtools, ARROWS[way]),
  "a swipe": (devtools, way) => gesture(devtools, "LDRU"[way]),
  "a key while the coach thinks": async (devtools, way) => {
    // Enter says yes to the question that comes before a game's first hint.
    for (const code of [ARROWS[way], "KeyH", "Enter"]) {
      await press(devtools, code);
    }
  },
};

/**
 * @param {DevTools} devtools
 * @param {Play} play
 * @param {number} way
 * @returns {Promise<Move[]>} None if that way is blocked.
 */
async function timeMove(devtools, play, way) {
  await run(devtools, takeLog);
  await play(devtools, way);
  await sleep(400);
  const { paints, inputs, saves } = await run(devtools, takeLog);
  // The input that moved is the last one before the game was saved. A blocked move saves nothing.
  const moved = inputs.filter(({ heard }) => heard < saves[0]).slice(-1);
  return moved.map(({ made, heard }) => {
    const changed = paints.filter(({ at }) => at > heard);
    const slide = changed.filter(({ frame }) => frame < changed[0].frame + SLIDE);
    const rate = (1000 * (slide.length - 1)) / (slide[slide.length - 1].frame - slide[0].frame || 1);
    return { delay: changed[0].at - made, unheard: heard - made, rate };
  });
}

/**
 * @param {string} name
 * @param {Move[]} moves
 */
function report(name, moves) {
  const delays = moves.map(({ delay }) => delay);
  const rates = moves.map(({ rate }) => rate);
  const unheard = median(moves.map((move) => move.unheard));
  console.log(`${name}: ${median(delays).toFixed(0)} ms to the frame, ${unheard.toFixed(0)} of them before the page hears of it`);
  console.log(`  ${delays.filter((delay) => delay <= TWO_FRAMES).length} of ${moves.length} within two frames; the slowest ${Math.max(...delays).toFixed(0)} ms`);
  console.log(`  a slide at ${median(rates).toFixed(0)} frames a second; ${rates.filter((rate) => rate > 59).length} of ${moves.length} lost no frame`);
}

let downloaded = 0;

/** Each port is a site of its own, of which the profile has nothing yet. */
async function newSite() {
  const site = await serve(() => PAGE, {
    seen(_, bytes) {
      downloaded += bytes;
    },
  });
  return site.address;
}

/**
 * Makes eight moves, and leaves once the game is kept for use offline.
 * @param {string} address
 */
async function playFirstVisit(address) {
  downloaded = 0;
  const { devtools, close, board } = await visit(`${address}#seed=7`);
  const bytes = downloaded;
  const moves = await timeMove(devtools, PLAYERS["a swipe"], 0);
  for (const letter of "DRULDRU") {
    await swipe(devtools, letter);
  }
  await run(devtools, () => navigator.serviceWorker.ready.then(() => {}));
  await close();
  return { board, bytes, moves };
}

/** @param {string} address */
async function timeVisit(address) {
  const { board, close } = await visit(address);
  await close();
  return board;
}

/** @param {number[]} times */
const spread = (times) => `${median(times).toFixed(0)} ms, from ${Math.min(...times).toFixed(0)} to ${Math.max(...times).toFixed(0)}`;

async function timeFirstVisits() {
  const firsts = [];
  const seconds = [];
  while (firsts.length < STARTS) {
    const address = await newSite();
    firsts.push(await playFirstVisit(address));
    seconds.push(await timeVisit(address));
  }
  console.log(`download before the first move: ${(median(firsts.map(({ bytes }) => bytes)) / 1000).toFixed(0)} KB`);
  console.log(`to the board, a first visit: ${spread(firsts.map(({ board }) => board))}`);
  console.log(`a second visit: ${spread(seconds)}`);
  report("a first visit's first swipe", firsts.flatMap(({ moves }) => moves));
}

await timeFirstVisits();

const { devtools } = await visit(`${await newSite()}#seed=7`);
for (const [name, play] of Object.entries(PLAYERS)) {
  /** @type {Move[]} */
  const moves = [];
  await run(devtools, (link) => (location.hash = link), `seed=${name.length}`);
  await sleep(1000);
  for (let turn = 0; moves.length < MOVES; turn++) {
    moves.push(...(await timeMove(devtools, play, turn % 4)));
  }
  report(name, moves);
}

await sleep(5000);
const before = await run(devtools, takeLog);
await sleep(5000);
console.log(`timers and frames in 5 idle seconds: ${(await run(devtools, takeLog)).calls - before.calls}`);

/** @param {string} script */
async function moduleBytes(script) {
  const { default: load } = await import(script);
  const { memory } = await load();
  return memory.buffer.byteLength;
}

const worker = await findWorker();
const coach = await run(worker.devtools, moduleBytes, new URL("coach.js", worker.url).href);
const { totalSize } = await devtools.send("Runtime.getHeapUsage");
const megabytes = [before.bytes, coach, totalSize].map((bytes) => (bytes / 1e6).toFixed(0));
console.log(`memory: the page's module ${megabytes[0]} MB, the coach's ${megabytes[1]} MB, JavaScript ${megabytes[2]} MB`);
await chromium.close();
// The sites are still served.
process.exit();
