// Driving Chromium, for the tests and the benchmark.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

/** What scripts/web has built. */
export const PAGE = fileURLToPath(new URL("../dist/web", import.meta.url));

/** @param {string} program */
export const onPath = (program) => execFileSync("which", [program], { encoding: "utf8" }).trim();

export const CHROMIUM = { executablePath: onPath("chromium"), args: ["--disable-gpu", "--disable-quic"] };
export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true };

/** @type {Record<string, [number, number]>} */
const WAYS = { L: [-1, 0], U: [0, -1], R: [1, 0], D: [0, 1] };

/** Where a swipe begins, and how far it goes. */
const FROM = { x: 180, y: 250 };
const LENGTH = 60;

/**
 * How far across and down a swipe goes. It is a little crooked, as a thumb's is.
 * @param {string} letter L, U, R or D.
 * @param {number} length
 */
function reach(letter, length) {
  const [across, down] = WAYS[letter];
  return [length * (across + down / 8), length * (down + across / 8)];
}

/** @typedef {Pick<import("playwright-core").CDPSession, "send">} DevTools */

/**
 * A swipe of real touch events, in three steps.
 * @param {DevTools} devtools
 * @param {string} letter
 */
export async function swipe(devtools, letter, from = FROM, length = LENGTH) {
  const [across, down] = reach(letter, length);
  const at = (/** @type {number} */ share) => [{ x: from.x + share * across, y: from.y + share * down }];
  await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
  for (const share of [0.1, 0.5, 1]) {
    await devtools.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(share) });
  }
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/**
 * The same as Chromium's own gesture, whose events come as a screen's would.
 * @param {DevTools} devtools
 * @param {string} letter
 */
export async function gesture(devtools, letter) {
  const [xDistance, yDistance] = reach(letter, LENGTH);
  await devtools.send("Input.synthesizeScrollGesture", { ...FROM, xDistance, yDistance, gestureSourceType: "touch" });
}
