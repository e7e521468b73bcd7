// A player in Debian's Chromium, who reads the page as a screen reader does.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";

import { CHROMIUM, PAGE, PHONE, swipe } from "../chromium.js";
import { chromium } from "playwright-core";
import { serve } from "../serve.js";

export { PAGE, PHONE, sleep };
export const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const KEYS = { L: "ArrowLeft", U: "ArrowUp", R: "ArrowRight", D: "ArrowDown" };

const endings = [];
after(async () => {
  for (const end of endings.reverse()) await end();
});

export function temporary() {
  const folder = mkdtempSync(join(tmpdir(), "pixel2048-"));
  endings.push(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Serves the page from a sub-folder, as most sites would. */
export async function publish(folder = () => PAGE, seen = undefined) {
  const site = await serve(folder, { under: "/games/2048/", seen });
  endings.push(() => site.server.close().closeAllConnections());
  return site;
}

/** What the desktop's executable prints. */
export function desktop(...words) {
  return execFileSync(process.env.PIXEL2048, words, { encoding: "utf8" });
}

export const onDesktop = (...words) => JSON.parse(desktop(...words, "--json"));

/** Waits until `look` gives `wanted`, or something that matches it. */
export async function until(look, wanted = true) {
  for (const began = Date.now(); ; await sleep(40)) {
    const seen = await look();
    if (wanted instanceof RegExp ? wanted.test(seen) : isDeepStrictEqual(seen, wanted)) return seen;
    if (Date.now() > began + 30_000) throw new Error(`wanted ${wanted}, and saw ${JSON.stringify(seen)}`);
  }
}

/** The rows of the first board. It runs in the page. */
export function readBoard() {
  const rows = document.querySelector('[role="grid"]')?.querySelectorAll('[role="row"]') ?? [];
  return [...rows].map((row) => [...row.querySelectorAll('[role="gridcell"]')].map((cell) => Number(cell.textContent)));
}

/** Leaves no time for a frame between the two. It runs in the page. */
export function moveLeftAndReload() {
  Object.assign(window, { isLeaving: true, requestAnimationFrame: () => 0 });
  dispatchEvent(new KeyboardEvent("keydown", { code: "ArrowLeft", key: "ArrowLeft" }));
  location.reload();
}

let browser;

/** A browser profile with nothing in it. */
export async function profile(test, options = PHONE) {
  if (!browser) {
    browser = await chromium.launch(CHROMIUM);
    endings.push(() => browser.close());
  }
  const context = await browser.newContext({ locale: "en-US", ...options });
  test.after(() => context.close());
  return context;
}

export class Player {
  /** Opens a tab, and waits for the board. */
  static async at(context, address) {
    const player = new Player();
    player.page = await context.newPage();
    player.errors = [];
    player.page.on("pageerror", (error) => player.errors.push(error.message));
    player.page.on("console", (line) => line.type() === "error" && player.errors.push(line.text()));
    player.devtools = await context.newCDPSession(player.page);
    await player.page.goto(address);
    await player.started();
    return player;
  }

  started = () => until(async () => (await this.board()).length > 0);
  board = () => this.page.evaluate(readBoard);
  words = () => this.page.locator("#mirror").evaluate((all) => [...all.children].map((it) => it.textContent).join("\n"));
  says = (words) => until(this.words, words);
  shows = (board) => until(this.board, board);
  button = (name) => this.page.getByRole("button", { name, exact: true }).first();

  async reload() {
    await this.page.reload();
    await this.started();
  }

  /** Waits until the picture has stood still for some frames. */
  rests = () =>
    until(() =>
      this.page.locator("#frame").evaluate(async (frame) => {
        const before = frame.toDataURL();
        for (let n = 0; n < 10; n++) await new Promise(requestAnimationFrame);
        return frame.toDataURL() === before;
      }),
    );

  /** One swipe for each letter. */
  async swipe(letters, from = undefined) {
    for (const letter of letters) await swipe(this.devtools, letter, from);
  }

  async type(letters) {
    for (const letter of letters) await this.page.keyboard.press(KEYS[letter]);
  }

  async tap(...names) {
    for (const name of names) await this.button(name).tap();
  }

  /** The bytes of a stored file, or null. */
  async stored(name) {
    const bytes = await this.page.evaluate(async (name) => {
      const answer = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
      const file = await answer((await answer(indexedDB.open("pixel2048"))).transaction("files").objectStore("files").get(name));
      return file && [...file];
    }, name);
    return bytes ? Buffer.from(bytes) : null;
  }

  /** Taps a button, and gives the path of the file that it downloads. */
  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.tap(name)]);
    const path = join(temporary(), download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }

  /** Taps a button, and picks a file. */
  async pick(name, file) {
    const [picker] = await Promise.all([this.page.waitForEvent("filechooser"), this.tap(name)]);
    await picker.setFiles(file);
  }
}
