// A player in Debian's Chromium, who reads the page through its mirror and touches it for real.

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";

import { chromium } from "playwright-core";

import { CHROMIUM, PAGE, PHONE, swipe } from "../chromium.js";
import { serve } from "../serve.js";
import { ANY_WAY, WAY_TO, literally, phrase } from "./words.js";

export { PAGE, PHONE, sleep };
export const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const KEYS = { L: "ArrowLeft", U: "ArrowUp", R: "ArrowRight", D: "ArrowDown" };
/** A screen ignores taps for 300 ms after it appears. */
export const SETTLING = 330;
/** The link of a position, in which the coach helps without asking first. */
export const POSITION = "board=0011234187659cba";
const PATIENCE = Number(process.env.PATIENCE ?? 30_000);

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
export async function publish(folder = () => PAGE) {
  const site = await serve(folder, { under: "/games/2048/" });
  endings.push(() => site.server.close().closeAllConnections());
  return site;
}

/** What the desktop's executable prints. */
export function desktop(...words) {
  return execFileSync(process.env.PIXEL2048, words, { encoding: "utf8", maxBuffer: Infinity });
}

export const onDesktop = (...words) => JSON.parse(desktop(...words, "--json"));

/** The desktop's board after these moves. */
export const boardAfter = (moves, seed = 7, ...more) => onDesktop("play", "--seed", `${seed}`, "--moves", moves, ...more).board;

/** Waits until `look` gives `wanted`, or something that matches it. */
export async function until(look, wanted = true) {
  const deadline = Date.now() + PATIENCE;
  for (;;) {
    const seen = await look();
    if (wanted instanceof RegExp ? wanted.test(seen) : isDeepStrictEqual(seen, wanted)) return seen;
    if (Date.now() > deadline) throw new Error(`wanted ${wanted}, and saw ${JSON.stringify(seen)}`);
    await sleep(40);
  }
}

/** The rows of the first board. It runs in the page. */
export function readBoard() {
  const rows = document.querySelector('[role="grid"]')?.querySelectorAll('[role="row"]') ?? [];
  return [...rows].map((row) => [...row.querySelectorAll('[role="gridcell"]')].map((cell) => Number(cell.textContent)));
}

/** The mirror's lines of text, without its buttons. It runs in the page. */
export function readText() {
  return [...document.querySelectorAll("#mirror > p")].map((line) => line.textContent);
}

/** Asks for a hint in a game with no standing to lose, and waits for a new line that names a direction. */
export async function awaitHint(readLines, press) {
  const before = await readLines();
  await press("h");
  await until(async () => (await readLines()).filter((line) => !before.includes(line)).join("\n"), ANY_WAY);
}

/** Leaves no time for a frame between the two. It runs in the page. */
export function moveLeftAndReload() {
  window.isLeaving = true;
  window.requestAnimationFrame = () => 0;
  dispatchEvent(new KeyboardEvent("keydown", { code: "ArrowLeft", key: "ArrowLeft" }));
  location.reload();
}

/** Writes `given` into the database, and gives all of its files. Both are in base64. It runs in the page. */
export async function exchangeFiles(given = {}) {
  const answer = (request) =>
    new Promise((done, failed) => {
      request.onsuccess = () => done(request.result);
      request.onerror = () => failed(new Error(`the database fails: ${request.error}`));
      setTimeout(() => failed(new Error("the database does not answer")), 10_000);
    });
  const opening = (window.realOpen ?? indexedDB.open).call(indexedDB, "pixel2048", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("files");
  const database = await answer(opening);
  const files = database.transaction("files", "readwrite").objectStore("files");
  for (const [name, text] of Object.entries(given)) {
    files.put(Uint8Array.from(atob(text), (sign) => sign.charCodeAt(0)), name);
  }
  const [names, contents] = await Promise.all([answer(files.getAllKeys()), answer(files.getAll())]);
  database.close();
  return Object.fromEntries(names.map((name, place) => [name, btoa(Array.from(contents[place], (byte) => String.fromCharCode(byte)).join(""))]));
}

let browser;

/** A browser profile with nothing in it. Unless it is asked to, it fetches nothing for use offline. */
export async function profile(test, options = PHONE) {
  if (!browser) {
    browser = await chromium.launch(CHROMIUM);
    endings.push(() => browser.close());
  }
  const context = await browser.newContext({ locale: "en-US", serviceWorkers: "block", ...options });
  context.setDefaultTimeout(PATIENCE);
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
    player.page.on("console", (line) => {
      if (line.type() === "error") player.errors.push(line.text());
    });
    player.devtools = await context.newCDPSession(player.page);
    await player.page.goto(address);
    await player.started();
    return player;
  }

  started = () => until(async () => (await this.board()).length > 0);
  board = () => this.page.evaluate(readBoard);
  shows = (board) => until(this.board, board);
  words = () => this.page.evaluate(() => [...document.querySelectorAll("#mirror > *")].map((element) => element.textContent).join("\n"));
  says = (words) => until(this.words, words);
  stopsSaying = (words) => until(async () => !words.test(await this.words()));
  announces = (words) => until(() => this.page.locator("#live").textContent(), words);
  getsHint = () => awaitHint(() => this.page.evaluate(readText), (key) => this.page.keyboard.press(key));

  /** The button whose name is this phrase, with or without a value or a second line after it. */
  button(name) {
    const pattern = name instanceof RegExp ? name : new RegExp(`^${literally(phrase(name))}($|\\W)`);
    return this.page.getByRole("button", { name: pattern }).first();
  }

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

  /** One arrow key for each letter. */
  async type(letters) {
    for (const letter of letters) await this.page.keyboard.press(KEYS[letter]);
  }

  /** The fingers that are down from now on. */
  touch = (type, ...touchPoints) => this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });

  async middleOf(name) {
    const { x, y, width, height } = await this.button(name).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** Scrolls down, as a screen reader would, until a button is in view. */
  async reveal(name) {
    const unseen = this.page.locator("#mirror > .unseen");
    await until(async () => {
      await sleep(SETTLING);
      const kind = await this.button(name).evaluateAll((found) => found[0]?.className);
      // A scroll bar has two buttons that are not drawn, and a board has four.
      if (kind !== "" && (await unseen.count()) === 2) await unseen.first().press("Enter");
      return kind === "" || `no button ${name} among ${await this.words()}`;
    });
  }

  /** Presses buttons one after the other: with a finger, or with the mouse where there is none. */
  async tap(...names) {
    const hasTouch = await this.page.evaluate(() => navigator.maxTouchPoints > 0);
    for (const name of names) {
      await this.reveal(name);
      const { x, y } = await this.middleOf(name);
      await (hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    }
  }

  goTo = (screen) => this.tap(...WAY_TO[screen]);

  /** Opens a link in this tab. */
  open = (hash) => this.page.evaluate((hash) => (location.hash = hash), hash);

  /** The files in the database, by name. */
  async files() {
    const files = Object.entries(await this.page.evaluate(exchangeFiles));
    return Object.fromEntries(files.map(([name, text]) => [name, Buffer.from(text, "base64")]));
  }

  /** Waits until the database has this board in an autosave, as the desktop reads it. */
  hasStored(board, name = "autosave.p2048") {
    const path = join(temporary(), "save");
    return until(async () => {
      const bytes = (await this.files())[name];
      if (!bytes) return "no file";
      writeFileSync(path, bytes);
      return onDesktop("show", path).board;
    }, board);
  }

  /** The seeds of all the games in the database, as the desktop finds them, in ascending order. */
  async storedSeeds() {
    const folder = temporary();
    for (const [name, bytes] of Object.entries(await this.files())) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), bytes);
    }
    const { games } = onDesktop("records", "--data-dir", folder);
    return games.map((game) => Number(game.seed)).sort((a, b) => a - b);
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

  /** Drops or pastes a text, or a file of these bytes. */
  give(how, content, type = "") {
    const giving = ({ how, content, type }) => {
      const data = new DataTransfer();
      if (typeof content === "string") data.setData("text/plain", content);
      else data.items.add(new File([new Uint8Array(content)], "file", { type }));
      document.dispatchEvent(how === "drop" ? new DragEvent(how, { dataTransfer: data, bubbles: true }) : new ClipboardEvent(how, { clipboardData: data }));
    };
    return this.page.evaluate(giving, { how, content: typeof content === "string" ? content : [...content], type });
  }
}
