// A phone's tab for the benchmark, in a profile on disk as a player's is.
//
// It speaks bare DevTools. A driver's own scripts and its copy of each response would be timed too.

import { setTimeout as sleep } from "node:timers/promises";

import puppeteer from "puppeteer-core";

import { CHROMIUM, PHONE } from "./chromium.js";

/** Bytes a second, and milliseconds there and back. */
const NETWORK = { offline: false, downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8, latency: 20 };

/** @typedef {import("./chromium.js").DevTools} DevTools */

export const chromium = await puppeteer.launch({ ...CHROMIUM, args: [...CHROMIUM.args, "--no-sandbox", "--accept-lang=en-US"] });
const browser = await chromium.target().createCDPSession();

/**
 * @param {string} targetId
 * @returns {Promise<DevTools>}
 */
async function attach(targetId) {
  const { sessionId } = await browser.send("Target.attachToTarget", { targetId, flatten: true });
  return /** @type {DevTools} */ (/** @type {unknown} */ (browser.connection()?.session(sessionId)));
}

/**
 * Calls a function in a page or a worker.
 * @template T
 * @param {DevTools} devtools
 * @param {(...words: string[]) => T} call
 * @param {string[]} words
 * @returns {Promise<Awaited<T>>}
 */
export async function run(devtools, call, ...words) {
  const expression = `(${call})(...${JSON.stringify(words)})`;
  const { result, exceptionDetails } = await devtools.send("Runtime.evaluate", { expression, awaitPromise: true, returnByValue: true });
  if (exceptionDetails) {
    throw new Error(result.description);
  }
  return result.value;
}

/** A blank tab. No service worker is running, as none is when a player comes back. */
export async function openTab() {
  const { targetId } = await browser.send("Target.createTarget", { url: "about:blank" });
  const devtools = await attach(targetId);
  const { viewport, deviceScaleFactor, isMobile, hasTouch } = PHONE;
  await devtools.send("Emulation.setDeviceMetricsOverride", { ...viewport, deviceScaleFactor, mobile: isMobile });
  await devtools.send("Emulation.setTouchEmulationEnabled", { enabled: hasTouch });
  await devtools.send("ServiceWorker.enable");
  await devtools.send("ServiceWorker.stopAllWorkers");
  await devtools.send("ServiceWorker.disable");
  // Its process takes a moment to end, which the next tab shouldn't meet.
  return { devtools, close: () => browser.send("Target.closeTarget", { targetId }).then(() => sleep(300)) };
}

/**
 * Slows the CPU four times, and the network to 10 Mbit/s.
 * @param {DevTools} devtools
 */
export async function slow(devtools) {
  await devtools.send("Network.enable", { maxTotalBufferSize: 0, maxResourceBufferSize: 0 });
  await devtools.send("Network.emulateNetworkConditions", NETWORK);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
}

/**
 * @param {DevTools} devtools
 * @param {string} code As `KeyboardEvent` names the key's place.
 */
export async function press(devtools, code) {
  await devtools.send("Input.dispatchKeyEvent", { type: "keyDown", code });
  await devtools.send("Input.dispatchKeyEvent", { type: "keyUp", code });
}

/** The coach's worker, and its address. */
export async function findWorker() {
  const { targetInfos } = await browser.send("Target.getTargets");
  const [{ targetId, url }] = targetInfos.filter(({ type }) => type === "worker");
  return { devtools: await attach(targetId), url };
}
