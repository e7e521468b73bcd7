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

/**
 * A swipe of real touch events, a little crooked as a thumb's is.
 * @param {import("playwright-core").CDPSession} devtools
 * @param {string} letter L, U, R or D.
 */
export async function swipe(devtools, letter, from = { x: 180, y: 250 }, length = 60) {
  const [across, down] = WAYS[letter];
  const at = (/** @type {number} */ far) => [{ x: from.x + far * (across + down / 8), y: from.y + far * (down + across / 8) }];
  await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
  for (const share of [0.1, 0.5, 1]) {
    await devtools.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(length * share) });
  }
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}
