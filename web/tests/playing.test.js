// How the page feels: fingers, keys, a gamepad, Back, sound and the coach.

import assert from "node:assert/strict";
import { test } from "node:test";

import { swipe } from "../chromium.js";
import { DESKTOP, PHONE, Player, SETTLING, boardAfter, desktop, onDesktop, profile, publish, sleep, temporary, until } from "./player.js";
import { like, phrase } from "./words.js";

const { address } = await publish();
const seeded = async (t, options) => Player.at(await profile(t, options), `${address}#seed=7`);
const settings = async (player) => `${(await player.files())["settings.toml"]}`;

test("it opens on a 4x4 board in the browser's language, and asks only for its own files", async (t) => {
  const context = await profile(t, { ...PHONE, locale: "de-DE" });
  const asked = [];
  context.on("request", (request) => asked.push(request.url()));
  const player = await Player.at(context, address);
  await player.page.getByRole("button", { name: phrase("Menu", "de") }).waitFor();
  const cells = (await player.board()).flat();
  assert.equal(cells.length, 16);
  assert.equal(cells.filter(Boolean).length, 2);
  assert.deepEqual(asked.filter((url) => !url.startsWith(address) || /weights|ja\.txt/.test(url)), []);
  assert.deepEqual(player.errors, []);
});

test("a theme that was chosen outlasts a reload, and another setting leaves the theme as it is", async (t) => {
  const player = await seeded(t, DESKTOP);
  const ground = () => player.page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const first = await ground();
  await player.page.keyboard.press("m");
  await until(() => settings(player), /muted = true/);
  await player.reload();
  assert.equal(await ground(), first);
  await until(async () => {
    await player.page.keyboard.press("t");
    await player.rests();
    return (await ground()) !== first;
  });
  const chosen = await ground();
  await player.reload();
  assert.equal(await ground(), chosen);
});

test("in every theme a screen reader finds the score and the best", async (t) => {
  const player = await Player.at(await profile(t, DESKTOP), `${address}#seed=7`);
  await player.type("LDRU".repeat(8));
  const { score } = onDesktop("play", "--seed", "7", "--moves", "LDRU".repeat(8));
  await until(async () => {
    await player.page.keyboard.press("t");
    await player.rests();
    await player.says(new RegExp(`\\b${score}\\b[^]*\\b${score}\\b`));
    return settings(player);
  }, /theme = "classic"/);
});

test("swipes anywhere play the desktop's game, and neither scroll nor zoom", async (t) => {
  const player = await seeded(t);
  await player.swipe("LDRU");
  await player.swipe("LDR", { x: 200, y: 600 });
  await player.swipe("U", await player.middleOf("Menu"));
  await player.shows(boardAfter("LDRULDRU"));
  await player.announces(like("SpokenTile"));
  assert.deepEqual(await player.page.evaluate(() => [scrollY, visualViewport.scale, `${getSelection()}`]), [0, 1, ""]);
});

test("each finger is followed on its own, and a pinch or a cancelled drag makes no move", async (t) => {
  const player = await seeded(t);
  const finger = (id, x, y = 400) => ({ id, x, y });
  await player.touch("touchStart", finger(0, 170), finger(1, 220));
  for (const spread of [20, 40, 60]) await player.touch("touchMove", finger(0, 170 - spread), finger(1, 220 + spread));
  await player.touch("touchEnd");
  await player.touch("touchStart", finger(0, 4));
  await player.touch("touchMove", finger(0, 90));
  await player.touch("touchCancel");

  const thumb = finger(0, 300, 500);
  await player.touch("touchStart", thumb);
  await sleep(SETTLING);
  await player.touch("touchStart", thumb, finger(1, 200));
  await player.touch("touchMove", thumb, finger(1, 140));
  // The move is made before the finger lifts.
  await player.shows(boardAfter("L"));
  await player.touch("touchMove", finger(0, 300, 560), finger(1, 140));
  await player.shows(boardAfter("LD"));
});

test("a finger of no size swipes and taps", async (t) => {
  const player = await seeded(t);
  await player.page.evaluate(() => {
    for (const side of ["width", "height"]) Object.defineProperty(PointerEvent.prototype, side, { value: 0 });
  });
  await player.swipe("LD");
  await player.shows(boardAfter("LD"));
  await player.tap("Undo");
  await player.shows(boardAfter("L"));
});

test("VoiceOver's tiny touch presses a move's button, and a real finger or mouse there does not", async (t) => {
  const player = await seeded(t);
  const { x, y } = await player.middleOf("MoveUp");
  await player.page.touchscreen.tap(x, y);
  await player.page.mouse.click(x, y);
  // Chromium finds a touch's target before the page hears that the mouse has gone.
  await player.page.touchscreen.tap(x, y);
  for (const name of ["MoveLeft", "MoveDown", "MoveRight", "Undo"]) {
    await player.touch("touchStart", { ...(await player.middleOf(name)), radiusX: 1 / 6, radiusY: 1 / 6 });
    await player.touch("touchEnd");
  }
  await player.announces(like("SpokenUndo"));
  assert.deepEqual(await player.board(), boardAfter("LD"));
});

test("the second tap of a double one presses nothing on the next screen", async (t) => {
  const player = await seeded(t);
  await player.tap("Menu");
  await player.reveal("NewGame");
  const { x, y } = await player.middleOf("NewGame");
  await player.page.touchscreen.tap(x, y);
  await player.reveal("PlainGame");
  const once = await player.words();
  await player.page.keyboard.press("Escape");
  await player.reveal("Resume");
  // Both come in one task, so that a slow machine can't stretch the time between them.
  await player.page.evaluate(({ x, y }) => {
    for (const type of ["pointerdown", "pointerup", "pointerdown", "pointerup"]) {
      dispatchEvent(new PointerEvent(type, { pointerType: "touch", clientX: x, clientY: y }));
    }
  }, { x, y });
  await player.reveal("PlainGame");
  assert.equal(await player.words(), once);
});

test("it fills the screen in whole pixels, clear of a notch, with large targets, however it is turned", async (t) => {
  for (const [width, height, deviceScaleFactor] of [[390, 844, 3], [360, 640, 2], [412, 915, 2.625]]) {
    const player = await seeded(t, { ...PHONE, viewport: { width, height }, deviceScaleFactor });
    for (const [viewport, left] of [[{ width, height }, 0], [{ width: height, height: width }, 48]]) {
      await player.page.setViewportSize(viewport);
      await player.devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: { left } });
      const frame = player.page.locator("#frame");
      await until(async () => {
        const box = await frame.boundingBox();
        return box.x >= left && viewport.width - left - box.width < 2 && viewport.height - box.height < 2 && box.height < viewport.height + 1;
      });
      const repeats = await frame.evaluate((canvas) => (canvas.getBoundingClientRect().width * devicePixelRatio) / canvas.width);
      assert.ok(Math.abs(repeats - Math.round(repeats)) < 0.001, `${repeats}`);
      const shortSide = (buttons) => buttons.map((button) => Math.min(button.offsetWidth, button.offsetHeight));
      const sides = await player.page.getByRole("button").evaluateAll(shortSide);
      assert.ok(sides.length >= 4 && Math.min(...sides) >= 44, `${sides}`);
    }
  }
});

test("the board is painted again after a reset of the graphics card", async (t) => {
  const player = await seeded(t);
  await player.rests();
  const isRepainted = await player.page.locator("#frame").evaluate((canvas) => {
    const before = canvas.toDataURL();
    canvas.getContext("2d").reset();
    canvas.dispatchEvent(new Event("contextrestored"));
    return canvas.toDataURL() === before;
  });
  assert.ok(isRepainted);
});

test("a list scrolls under the finger", async (t) => {
  const player = await seeded(t, { ...PHONE, viewport: { width: 360, height: 568 } });
  await player.goTo("settings");
  await player.reveal("Theme");
  const before = await player.words();
  await swipe(player.devtools, "U", { x: 150, y: 400 }, 250);
  await until(async () => (await player.words()) !== before);
});

test("the seed takes the phone's keyboard, refuses a full stop without jamming, and starts on its Enter", async (t) => {
  const player = await seeded(t);
  await player.goTo("seed");
  await player.reveal("Seed");
  const seed = player.page.getByRole("textbox");
  await seed.tap();
  await until(() => seed.evaluate((field) => document.activeElement === field && field.inputMode), "numeric");
  for (const sign of "12.") await player.page.keyboard.insertText(sign);
  await player.says(like("SeedOnlyDigits"));
  for (const sign of "34") await player.page.keyboard.insertText(sign);
  assert.equal(await seed.inputValue(), "12.34");
  await seed.fill("1234");
  await until(async () => like("SeedOnlyDigits").test(await player.words()), false);
  // Android's keyboard gives no code.
  await player.devtools.send("Input.dispatchKeyEvent", { type: "keyDown", key: "Enter", code: "" });
  await player.shows(boardAfter("", 1234));
});

test("Back closes a screen at a time, answers a question with No, and only then leaves", async (t) => {
  const player = await seeded(t);
  const back = () => player.page.evaluate(() => history.back());
  await player.swipe("LDRU");
  await player.goTo("settings");
  await player.reveal("Theme");
  await back();
  await player.reveal("Resume");
  await back();
  await player.reveal("Undo");
  await player.page.keyboard.press("n");
  await player.says(like("AskNew"));
  await back();
  await player.stopsSaying(like("AskNew"));
  assert.deepEqual(await player.board(), boardAfter("LDRU"));
  await player.page.goBack();
  assert.equal(player.page.url(), "about:blank");
});

test("the desktop's keys work, F5 saves on any screen, and the browser keeps its own", async (t) => {
  const player = await seeded(t, DESKTOP);
  await player.page.evaluate(() => addEventListener("keydown", (event) => (window.wasTaken = event.defaultPrevented)));
  const isTaken = async (key) => {
    await player.page.keyboard.press(key);
    return player.page.evaluate(() => window.wasTaken);
  };
  await player.type("LD");
  await player.tap("Menu");
  await player.reveal("Resume");
  assert.equal(await isTaken("F5"), true);
  await player.hasStored(boardAfter("LD"), "quick.p2048");
  for (const key of ["Escape", "d", "w"]) assert.equal(await isTaken(key), true, key);
  await player.shows(boardAfter("LDRU"));
  assert.equal(await isTaken("F9"), true);
  await player.shows(boardAfter("LD"));
  for (const key of ["Control+r", "Control+w", "Control+l", "Alt+ArrowUp", "F12"]) assert.equal(await isTaken(key), false, key);
  await player.page.keyboard.press("Control+z");
  await player.shows(boardAfter("L"));
});

test("a mouse presses a button once, and Tab and Enter work the mirror's buttons", async (t) => {
  const player = await seeded(t, DESKTOP);
  await player.type("LDR");
  await player.tap("Undo");
  await player.announces(like("SpokenUndo"));
  assert.deepEqual(await player.board(), boardAfter("LD"));
  await until(async () => {
    await player.page.keyboard.press("Tab");
    return player.page.evaluate(() => document.activeElement.textContent);
  }, phrase("Undo"));
  await player.page.keyboard.press("Enter");
  await player.shows(boardAfter("L"));
  // The button keeps the focus.
  await player.page.keyboard.press("Enter");
  await player.shows(boardAfter(""));
});

test("a gamepad plays and opens the menu", async (t) => {
  const player = await seeded(t, DESKTOP);
  const hold = (button, axes = [0, 0]) =>
    player.page.evaluate(async ({ button, axes }) => {
      for (const pad of [{ axes, button }, { axes: [0, 0] }]) {
        const buttons = Array.from({ length: 16 }, (_, number) => ({ pressed: number === pad.button }));
        navigator.getGamepads = () => [null, { axes: pad.axes, buttons }];
        dispatchEvent(new Event("gamepadconnected"));
        await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
      }
    }, { button, axes });
  const BUTTON = { a: 0, start: 9, left: 14 };
  await player.rests();
  await hold(BUTTON.left);
  await hold(undefined, [0.4, 0.9]);
  await player.shows(boardAfter("LD"));
  await hold(BUTTON.start);
  await player.reveal("Resume");
  await hold(BUTTON.a);
  await player.reveal("Undo");
});

/** Counts the calls of some of the browser's functions. It runs in the page. */
function countCalls() {
  window.calls = {};
  const counted = [[window, "requestAnimationFrame"], [window, "setTimeout"], [window, "setInterval"], [navigator, "vibrate"], [CanvasRenderingContext2D.prototype, "putImageData"], [AudioBufferSourceNode.prototype, "start"]];
  for (const [owner, name] of counted) {
    const real = owner[name];
    window.calls[name] = 0;
    owner[name] = function (...rest) {
      window.calls[name]++;
      return real.apply(this, rest);
    };
  }
}

/** The calls that it takes to make a move that merges, and the same counts a second later. */
async function callsOfMerge(player) {
  await player.open("board=1100000000000000");
  await player.shows([[2, 2, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]]);
  // The first press lets the sound start.
  await player.swipe("U");
  await player.rests();
  await player.page.evaluate(countCalls);
  await player.swipe("L");
  await player.announces(like("SpokenMerge"));
  await sleep(1500);
  const settled = await player.page.evaluate(() => window.calls);
  await sleep(1000);
  return { settled, later: await player.page.evaluate(() => window.calls) };
}

test("a merge slides, sounds and vibrates, and then the page has no timer and no frame", async (t) => {
  const usual = await callsOfMerge(await seeded(t));
  assert.deepEqual(usual.later, usual.settled);
  assert.deepEqual([usual.settled.start, usual.settled.vibrate], [1, 1]);

  const still = await callsOfMerge(await seeded(t, { ...PHONE, reducedMotion: "reduce" }));
  assert.deepEqual([still.settled.start, still.settled.vibrate], [1, 0]);
  assert.ok(still.settled.putImageData < usual.settled.putImageData);

  const player = await seeded(t);
  await player.page.keyboard.press("m");
  const muted = await callsOfMerge(player);
  assert.deepEqual([muted.settled.start, muted.settled.vibrate], [0, 0]);
});

test("no sound piles up while the browser holds it back, and none is opened for a player who has it off", async (t) => {
  const player = await seeded(t, DESKTOP);
  await player.page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.isOpen = true;
      }
      get state() {
        return "suspended";
      }
    };
  });
  await player.reload();
  await until(() => player.page.evaluate(() => window.isOpen));
  await player.page.evaluate(countCalls);
  await player.type("L");
  await player.shows(boardAfter("L"));
  assert.equal(await player.page.evaluate(() => window.calls.start), 0);
  await player.page.keyboard.press("m");
  await until(() => settings(player), /muted = true/);
  await player.reload();
  await player.type("D");
  await player.shows(boardAfter("LD"));
  assert.equal(await player.page.evaluate(() => window.isOpen), undefined);
});

test("the coach runs in a worker, and gives the desktop's hints and review", async (t) => {
  const context = await profile(t, DESKTOP);
  for (const [size, code] of [["4x4", "0011234187659cba"], ["3x4", "120034007650"], ["2x4", "12003400"]]) {
    const player = await Player.at(context, `${address}#board=${code}&size=${size}`);
    const board = (await player.board()).map((row) => row.join(" ")).join("/");
    const { why } = onDesktop("hint", "--size", size, "--board", board);
    await player.page.keyboard.press("h");
    await until(async () => {
      const words = await player.words();
      return words.replaceAll("\n", " ").includes(why) || `${why} is not in ${words}`;
    });
    assert.equal(player.page.workers().length, 1);
    await player.page.close();
  }
  const save = `${temporary()}/game.p2048`;
  desktop("play", "--seed", "7", "--moves", "LDRU".repeat(200), "--save", save);
  const { accuracy } = onDesktop("review", save);
  const player = await Player.at(context, `${address}#game=${onDesktop("share", save).code}`);
  await player.tap("Review");
  await player.says(new RegExp(`\\b${Math.round(accuracy * 100)}%`));
  assert.deepEqual(player.errors, []);
});
