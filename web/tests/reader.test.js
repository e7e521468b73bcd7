// A screen reader plays and works the screens, through Chromium's real accessibility interface.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { CHROMIUM } from "../chromium.js";
import { SETTLING, boardAfter, onDesktop, publish, sleep, temporary, until } from "./player.js";
import { ANY_WAY, WAY_TO, like, phrase } from "./words.js";

const { address } = await publish();
const MOVES = { L: "MoveLeft", D: "MoveDown", R: "MoveRight", U: "MoveUp" };
/** With these, Chromium tells the page of a touch screen or of a mouse. */
const TOUCH = "--blink-settings=primaryPointerType=2,availablePointerTypes=2";
const MOUSE = "--blink-settings=primaryPointerType=4,availablePointerTypes=4";

class Reader {
  /** Starts a display, a bus and a browser of its own, and waits for the board. */
  static async at(t, hash, pointer) {
    const home = temporary();
    const flags = ["--no-sandbox", "--no-first-run", "--force-renderer-accessibility", "--lang=en-US", "--window-size=500,420", "--password-store=basic"];
    const browser = [CHROMIUM.executablePath, ...CHROMIUM.args, ...flags, pointer, `--user-data-dir=${home}`, `--app=${address}#${hash}`];
    const script = fileURLToPath(new URL("screen_reader.py", import.meta.url));
    const options = { env: { ...process.env, HOME: home, XDG_RUNTIME_DIR: home }, stdio: ["pipe", "pipe", "ignore"] };
    const reader = new Reader();
    reader.process = spawn("xvfb-run", ["-a", "dbus-run-session", "/usr/bin/python3", script, ...browser], options);
    reader.answers = createInterface(reader.process.stdout)[Symbol.asyncIterator]();
    const ended = once(reader.process, "exit");
    t.after(() => {
      reader.process.stdin.end();
      return ended;
    });
    await until(async () => (await reader.look()).cells.join(), /\d/);
    return reader;
  }

  async look(pressed = "") {
    this.process.stdin.write(`${pressed}\n`);
    for (;;) {
      const { value, done } = await this.answers.next();
      if (done) throw new Error("the screen reader has ended");
      // The bus's own services print here too.
      if (value.startsWith("{")) return JSON.parse(value);
    }
  }

  shows = (board) => until(async () => (await this.look()).cells.map(Number), board.flat());

  /** Presses a button, and waits until something like `words` has been announced since. */
  async press(name, words = /./) {
    let heard;
    await until(async () => {
      const { pressed, announced, buttons } = await this.look(name);
      heard = announced.length;
      return pressed || `no ${name} among ${buttons}`;
    });
    return until(async () => (await this.look()).announced.slice(heard).join(" "), words);
  }

  /** Presses a button that opens or closes a screen. */
  async go(name) {
    await sleep(SETTLING);
    await this.press(name);
  }
}

test("it plays a whole game, and hears moves, blocked moves, undo and a hint", async (t) => {
  const reader = await Reader.at(t, "seed=7&size=2x4", TOUCH);
  const after = (moves) => boardAfter(moves, 7, "--size", "2x4");
  await reader.go(phrase("Hint"));
  await sleep(SETTLING);
  await reader.press(phrase("ShowHint"), ANY_WAY);
  await reader.press(phrase("MoveLeft"), like("SpokenTile"));
  await reader.press(phrase("Undo"), like("SpokenUndo"));
  await reader.shows(after(""));

  let moves = "";
  let blocked = 0;
  let heard = "";
  while (!like("GameOver").test(heard)) {
    const letter = "LDRU"[moves.length % 4];
    const isBlocked = `${after(moves + letter)}` === `${after(moves)}`;
    heard = await reader.press(phrase(MOVES[letter]), like(isBlocked ? "SpokenBlocked" : "SpokenTile"));
    moves += letter;
    blocked += Number(isBlocked);
  }
  const { board, score } = onDesktop("play", "--seed", "7", "--size", "2x4", "--moves", moves);
  assert.ok(blocked > 0);
  await reader.shows(board);
  await until(async () => (await reader.look()).lines.join("\n"), new RegExp(`\\b${score}\\b`));
});

for (const [name, pointer] of [["a touch screen", TOUCH], ["a mouse", MOUSE]]) {
  test(`with ${name}, it opens and closes each screen of the menu, and reaches rows that are out of view`, async (t) => {
    const reader = await Reader.at(t, "seed=7", pointer);
    const up = phrase("MoveUp");
    const down = phrase("MoveDown");
    const back = phrase("Back");
    await reader.press(phrase("MoveLeft"), like("SpokenTile"));
    await reader.go(phrase("Menu"));

    /** Every button of a screen, as it is met while scrolling down. */
    async function* buttons() {
      const met = new Set([up, down, back]);
      for (let isScrolled = false; ; ) {
        const here = (await reader.look()).buttons;
        const next = here.find((button) => !met.has(button));
        if (next) {
          met.add(next);
          isScrolled = false;
          yield next;
        } else if (here.includes(down) && !isScrolled) {
          await reader.look(down);
          await sleep(2 * SETTLING);
          isScrolled = true;
        } else {
          return;
        }
      }
    }

    const opened = [];
    for await (const row of buttons()) {
      if (row.startsWith(phrase("Resume"))) continue;
      await reader.go(row);
      await reader.go(back);
      opened.push(row);
    }
    assert.ok(opened.length >= 6 && opened.some((row) => row.startsWith(phrase("Help"))), `${opened}`);

    await reader.go(back);
    for (const step of WAY_TO.settings) {
      for await (const button of buttons()) {
        if (!button.startsWith(phrase(step))) continue;
        await reader.go(button);
        break;
      }
    }
    const inView = (await reader.look()).buttons;
    const all = [];
    for await (const button of buttons()) all.push(button);
    assert.ok(all.some((button) => !inView.includes(button)), `${all}`);
  });
}
