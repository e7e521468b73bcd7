// The web page's figures, in Chromium with a phone's screen and the CPU slowed four times.

import { setTimeout as sleep } from "node:timers/promises";

import { chromium } from "playwright-core";

import { CHROMIUM, PAGE, PHONE, gesture, swipe } from "./chromium.js";
import { serve } from "./serve.js";

const STARTS = 15;
const MOVES = 40;
const TWO_FRAMES = 2000 / 60;
/** How much of a slide is counted from its first frame, in milliseconds. It ends soon after. */
const SLIDE = 90;
/** The compiled module takes more bytes than this, and is waited for so many milliseconds. */
const [COMPILED, PATIENCE] = [5000, 400_000];
/** Bytes a second, and milliseconds there and back. */
const NETWORK = { offline: false, downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8, latency: 20 };

/** @typedef {{ board: number, paints: { frame: number, at: number }[], inputs: { made: number, heard: number }[], saves: number[], calls: number, memory?: WebAssembly.Memory }} Log */

/** Runs in the page before it starts, and notes when things happen. */
function watch() {
  /** @type {Log} */
  const log = { board: 0, paints: [], inputs: [], saves: [], calls: 0 };
  const [paint, frame, timer] = [CanvasRenderingContext2D.prototype.putImageData, requestAnimationFrame, setTimeout];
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
    requestAnimationFrame: (/** @type {FrameRequestCallback} */ call) => (log.calls++, frame((time) => call((current = time)))),
    setTimeout: (/** @type {() => void} */ call, /** @type {number} */ wait) => (log.calls++, timer(call, wait)),
  });
  for (const name of ["keydown", "pointerrawupdate"]) {
    addEventListener(name, (event) => log.inputs.push({ made: event.timeStamp, heard: performance.now() }), true);
  }
}

/** @param {number[]} values */
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

/** @param {import("playwright-core").BrowserContext} context */
async function visit(context, link = "#seed=7") {
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  // A new tab's process is busy starting for a moment, which is the browser's time and not the page's.
  await sleep(1000);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", NETWORK);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(watch);
  await page.goto(address + link);
  // Playwright's own script would run on the slowed thread, in the midst of the start.
  await sleep(2000);
  await page.getByRole("grid").waitFor();
  const read = () => page.evaluate(() => /** @type {{ log: Log }} */ (/** @type {unknown} */ (window)).log);
  return { page, devtools, read, board: (await read()).board };
}

/** @typedef {Awaited<ReturnType<typeof visit>>} Tab */
/** @typedef {(tab: Tab, way: number) => Promise<unknown>} Play */
/** @typedef {{ delay: number, unheard: number, rate: number }} Move */

const ARROWS = ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"];
/** @type {Record<string, Play>} */
const PLAYERS = {
  "a key": ({ page }, way) => page.keyboard.press(ARROWS[way]),
  "a swipe": ({ devtools }, way) => gesture(devtools, "LDRU"[way]),
  // DevTools stamps each of these, and then holds it back until a frame has passed.
  "a swipe sent in steps": ({ devtools }, way) => swipe(devtools, "LDRU"[way]),
  "a key while the coach thinks": ({ page }, way) => page.keyboard.press(ARROWS[way]).then(() => page.keyboard.press("h")),
};

/**
 * @param {Tab} tab
 * @param {Play} play
 * @param {number} way
 * @returns {Promise<Move[]>} None if that way is blocked.
 */
async function timeMove(tab, play, way) {
  const saved = (await tab.read()).saves.length;
  await play(tab, way);
  await sleep(400);
  const { paints, inputs, saves } = await tab.read();
  // The input that moved is the last one before the game was saved. A blocked move saves nothing.
  const moved = inputs.filter(({ heard }) => heard < saves[saved]).slice(-1);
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
  const [delays, rates] = [moves.map(({ delay }) => delay), moves.map(({ rate }) => rate)];
  const unheard = median(moves.map((move) => move.unheard));
  console.log(`${name}: ${median(delays).toFixed(0)} ms to the frame, ${unheard.toFixed(0)} of them before the page hears of it`);
  console.log(`  ${delays.filter((delay) => delay <= TWO_FRAMES).length} of ${moves.length} within two frames; the slowest ${Math.max(...delays).toFixed(0)} ms`);
  console.log(`  a slide at ${median(rates).toFixed(0)} frames a second; ${rates.filter((rate) => rate > 59).length} of ${moves.length} lost no frame`);
}

/**
 * Makes eight moves, and leaves once the game is kept for use offline.
 * @param {import("playwright-core").BrowserContext} context
 */
async function playFirstVisit(context) {
  downloaded = 0;
  const tab = await visit(context);
  const bytes = downloaded;
  const moves = await timeMove(tab, PLAYERS["a swipe"], 0);
  for (const letter of "DRULDRU") {
    await swipe(tab.devtools, letter);
  }
  await tab.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  await tab.page.close();
  await sleep(300);
  return { board: tab.board, bytes, moves };
}

let downloaded = 0;
const { server, address } = await serve(() => PAGE, { seen: (_, bytes) => (downloaded += bytes) });
const browser = await chromium.launch(CHROMIUM);
const [firsts, laters, sizes] = /** @type {number[][]} */ ([[], [], []]);
/** @type {Move[]} */
const firstMoves = [];
for (let start = 0; start < STARTS; start++) {
  const context = await browser.newContext({ ...PHONE, locale: "en-US" });
  const first = await playFirstVisit(context);
  firsts.push(first.board);
  sizes.push(first.bytes);
  firstMoves.push(...first.moves);
  laters.push((await visit(context, "")).board);
  await context.close();
}
console.log(`download before the first move: ${(median(sizes) / 1000).toFixed(0)} KB`);
console.log(`to the board: first visit ${median(firsts).toFixed(0)} ms, second ${median(laters).toFixed(0)} ms`);
report("a first visit's first swipe", firstMoves);

/** Visits of a regular player, for whom Chromium has kept the compiled module beside its file. */
async function timeRegularVisits() {
  const context = await browser.newContext({ ...PHONE, locale: "en-US" });
  await playFirstVisit(context);
  const page = await context.newPage();
  await page.goto(address);
  await sleep(1500);
  const stored = () => page.evaluate(async () => (await navigator.storage.estimate()).usage ?? 0);
  const [without, began] = [await stored(), Date.now()];
  while ((await stored()) < without + COMPILED && Date.now() < began + PATIENCE) {
    await sleep(2000);
  }
  const isKept = (await stored()) >= without + COMPILED;
  console.log(`the compiled module is ${isKept ? "kept" : "not kept"} after ${((Date.now() - began) / 1000).toFixed(0)} s of a second visit`);
  await page.close();
  const starts = [];
  while (isKept && starts.length < STARTS) {
    await sleep(300);
    const later = await visit(context, "");
    starts.push(later.board);
    await later.page.close();
  }
  await context.close();
  return starts;
}
console.log(`to the board from then on: ${median(await timeRegularVisits())?.toFixed(0)} ms`);

const tab = await visit(await browser.newContext({ ...PHONE, locale: "en-US" }));
const { page, devtools, read } = tab;
for (const [name, play] of Object.entries(PLAYERS)) {
  /** @type {Move[]} */
  const moves = [];
  await page.evaluate((seed) => (location.hash = `seed=${seed}`), name.length);
  await sleep(1000);
  for (let turn = 0; moves.length < MOVES; turn++) {
    moves.push(...(await timeMove(tab, play, turn % 4)));
  }
  report(name, moves);
}

await sleep(5000);
const before = (await read()).calls;
await sleep(5000);
console.log(`timers and frames in 5 idle seconds: ${(await read()).calls - before}`);

/** @param {string} script */
const moduleBytes = async (script) => (await (await import(script)).default()).memory.buffer.byteLength;
const [worker] = page.workers();
const own = await page.evaluate("log.memory.buffer.byteLength");
const coach = await worker.evaluate(moduleBytes, new URL("coach.js", worker.url()).href);
const { totalSize } = await devtools.send("Runtime.getHeapUsage");
const megabytes = [own, coach, totalSize].map((bytes) => (bytes / 1e6).toFixed(0));
console.log(`memory: the page's module ${megabytes[0]} MB, the coach's ${megabytes[1]} MB, JavaScript ${megabytes[2]} MB`);
await browser.close();
server.close();
