// A short game, a hint and a reload in Debian's Firefox and WebKit.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { test } from "node:test";

import puppeteer from "puppeteer-core";

import { onPath } from "../chromium.js";
import { KEYS, POSITION, awaitHint, boardAfter, moveLeftAndReload, publish, readBoard, readText, temporary, until } from "./player.js";

const { address } = await publish();
const MOVES = "LDRDLDRU";

/** `browser` can open an address, press a key, run a function in the page and reload. */
async function play(browser) {
  const shows = (moves) => until(() => browser.run(readBoard), boardAfter(moves));
  await browser.open(`${address}#${POSITION}`);
  await until(async () => (await browser.run(readBoard)).length > 0);
  await awaitHint(() => browser.run(readText), browser.press);
  await browser.run(() => void (location.hash = "seed=7"));
  await shows("");
  for (const letter of MOVES) await browser.press(KEYS[letter]);
  await shows(MOVES);
  await browser.reload();
  await shows(MOVES);
  await browser.run(moveLeftAndReload);
  await until(() => browser.run(() => window.isLeaving ?? false).catch(() => true), false);
  await shows(`${MOVES}L`);
}

test("Firefox", async (t) => {
  const firefox = await puppeteer.launch({ browser: "firefox", executablePath: onPath("firefox-esr"), timeout: 120_000 });
  t.after(() => firefox.close());
  const page = await firefox.newPage();
  await play({
    open: (url) => page.goto(url),
    press: (key) => page.keyboard.press(key),
    run: (look) => page.evaluate(look),
    reload: () => page.reload(),
  });
});

test("WebKit", async (t) => {
  const free = createServer().listen(0, "127.0.0.1");
  await once(free, "listening");
  const { port } = free.address();
  await once(free.close(), "close");
  // It has no headless mode. In a group of its own, it can be ended with its display.
  const env = { ...process.env, HOME: temporary(), WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], { env, detached: true, stdio: "ignore" });
  t.after(() => process.kill(-driver.pid));
  const ask = async (path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method: body ? "POST" : "GET", body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(JSON.stringify(value));
    return value;
  };
  await until(() => ask("status").then(({ ready }) => ready, () => false));
  const session = `session/${(await ask("session", { capabilities: {} })).sessionId}`;
  const signs = { ArrowLeft: "\uE012", ArrowUp: "\uE013", ArrowRight: "\uE014", ArrowDown: "\uE015" };
  const strokes = (key) => ["keyDown", "keyUp"].map((type) => ({ type, value: signs[key] ?? key }));
  await play({
    open: (url) => ask(`${session}/url`, { url }),
    press: (key) => ask(`${session}/actions`, { actions: [{ type: "key", id: "keys", actions: strokes(key) }] }),
    run: (look) => ask(`${session}/execute/sync`, { script: `return (${look})()`, args: [] }),
    reload: () => ask(`${session}/refresh`, {}),
  });
});
