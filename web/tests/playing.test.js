// How the page feels: touch, keys, a gamepad, Back, a screen reader and the coach.

import assert from "node:assert/strict";
import { test } from "node:test";

import { swipe } from "../chromium.js";
import { DESKTOP, PHONE, Player, desktop, onDesktop, profile, publish, sleep, temporary, until } from "./player.js";

const { address } = await publish();
const after = (moves, ...more) => onDesktop("play", "--seed", "7", "--moves", moves, ...more).board;
const seeded = async (t, options) => Player.at(await profile(t, options), `${address}#seed=7`);

test("it opens on a 4x4 board in the pixel theme and the browser's language, and asks only for its own files", async (t) => {
  const context = await profile(t, { ...PHONE, locale: "de-DE" });
  const asked = [];
  context.on("request", (request) => asked.push(request.url()));
  const player = await Player.at(context, address);
  assert.match(await player.words(), /Wische irgendwo/);
  assert.equal((await player.board()).flat().filter(Boolean).length, 2);
  assert.equal(await player.page.locator('[role="gridcell"]').count(), 16);
  assert.equal(await player.page.evaluate(() => getComputedStyle(document.body).backgroundColor), "rgb(27, 26, 46)");
  assert.deepEqual([asked.filter((url) => !url.startsWith(address) || /weights|ja\.txt/.test(url)), player.errors], [[], []]);
});

test("a theme that was chosen outlasts a reload, and another setting leaves the theme as it is", async (t) => {
  const player = await seeded(t, DESKTOP);
  const ground = () => player.page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const pixel = await ground();
  await player.page.keyboard.press("m");
  await until(async () => `${await player.stored("settings.toml")}`, /muted = true/);
  await player.reload();
  assert.equal(await ground(), pixel);
  await player.page.keyboard.press("t");
  await until(async () => (await ground()) !== pixel);
  const chosen = await ground();
  await player.reload();
  assert.equal(await ground(), chosen);
});

test("swipes anywhere play the desktop's game, and neither scroll nor zoom", async (t) => {
  const player = await seeded(t);
  await player.swipe("LDRU");
  await player.swipe("LDR", { x: 200, y: 600 });
  const menu = await player.button("Menu").boundingBox();
  await player.swipe("U", { x: menu.x + 20, y: menu.y + 20 });
  await player.shows(after("LDRULDRU"));
  assert.match(await player.page.locator("#live").textContent(), /^Up\..* New [24] in row \d, column \d\.$/);

  const touch = (type, ...touchPoints) => player.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x: 200, y: 300, id: 0 });
  await touch("touchStart", { x: 200, y: 300, id: 0 }, { x: 220, y: 400, id: 1 });
  await touch("touchMove", { x: 200, y: 300, id: 0 }, { x: 220, y: 600, id: 1 });
  await touch("touchMove", { x: 140, y: 300, id: 0 }, { x: 220, y: 700, id: 1 });
  // The move is made before the finger lifts.
  await player.shows(after("LDRULDRUL"));
  await touch("touchEnd");
  assert.deepEqual(await player.page.evaluate(() => [scrollY, visualViewport.scale, `${getSelection()}`]), [0, 1, ""]);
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
      const factor = await frame.evaluate((it) => (it.getBoundingClientRect().width * devicePixelRatio) / it.width);
      assert.ok(Math.abs(factor - Math.round(factor)) < 0.001, `${factor}`);
      const sides = await player.page.getByRole("button").evaluateAll((all) => all.map((it) => Math.min(it.offsetWidth, it.offsetHeight)));
      assert.ok(sides.length >= 4 && Math.min(...sides) >= 44, `${sides}`);
    }
  }
});

test("a list scrolls under the finger, the seed takes the phone's keyboard, and Back closes a screen at a time", async (t) => {
  const player = await seeded(t, { ...PHONE, viewport: { width: 360, height: 640 } });
  await player.tap("Menu");
  await player.says(/Resume/);
  assert.doesNotMatch(await player.words(), /Backup|Quit|Esc|Enter/);
  await swipe(player.devtools, "U", { x: 150, y: 560 }, 250);
  await player.says(/Backup/);
  await swipe(player.devtools, "D", { x: 150, y: 260 }, 300);
  // A tap would only stop its glide.
  await player.rests();
  await player.tap("New game");
  const seed = player.page.getByRole("textbox", { name: "Seed" });
  await seed.tap();
  await until(() => seed.evaluate((it) => document.activeElement === it && it.inputMode), "numeric");
  await player.page.keyboard.insertText("42");
  await player.tap("Start");
  await player.shows(onDesktop("play", "--seed", "42", "--moves", "").board);

  await player.tap("Menu", "Records");
  await player.says(/Unaided/);
  for (const words of [/Resume/, /Undo/]) {
    await player.page.evaluate(() => history.back());
    await player.says(words);
  }
  await player.page.goBack();
  assert.equal(player.page.url(), "about:blank");
});

test("the desktop's keys work, and the browser keeps its own", async (t) => {
  const player = await seeded(t, DESKTOP);
  await player.page.evaluate(() => addEventListener("keydown", (event) => (window.wasTaken = event.defaultPrevented)));
  const isTaken = (key) => player.page.keyboard.press(key).then(() => player.page.evaluate(() => window.wasTaken));
  await player.type("LD");
  assert.deepEqual([await isTaken("F5"), await isTaken("d"), await isTaken("w")], [true, true, true]);
  await player.shows(after("LDRU"));
  assert.equal(await isTaken("F9"), true);
  await player.shows(after("LD"));
  for (const key of ["Control+r", "Control+w", "Control+l", "Alt+ArrowUp", "F12"]) assert.equal(await isTaken(key), false, key);
  await player.page.keyboard.press("Control+z");
  await player.shows(after("L"));
  await player.button("Redo").click();
  await player.shows(after("LD"));
});

test("a screen reader's clicks and Tab work the real buttons", async (t) => {
  const player = await seeded(t);
  await player.button("Left").evaluate((it) => it.click());
  await player.shows(after("L"));
  await player.page.keyboard.press("Tab");
  assert.equal(await player.page.evaluate(() => document.activeElement.textContent), "Undo");
  await player.page.keyboard.press("Enter");
  await player.shows(after(""));
  for (const name of ["Menu", "Settings", "Volume: Next"]) await player.button(name).evaluate((it) => it.click());
  await player.says(/^Volume: 4$/m);
});

test("a gamepad plays and works the menus", async (t) => {
  const player = await seeded(t, DESKTOP);
  await player.page.evaluate(() => {
    window.pad = { axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => [null, window.pad];
    dispatchEvent(new Event("gamepadconnected"));
  });
  const hold = (button, axes = [0, 0]) =>
    player.page.evaluate(async ([button, axes]) => {
      for (const pad of [{ axes, down: button }, { axes: [0, 0] }]) {
        window.pad = { axes: pad.axes, buttons: window.pad.buttons.map((_, n) => ({ pressed: n === pad.down })) };
        await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
      }
    }, [button, axes]);
  await hold(14);
  await hold(-1, [0.4, 0.9]);
  await player.shows(after("LD"));
  for (const button of [9, 13, 0]) await hold(button);
  await player.says(/Race the coach/);
});

test("an idle page has no timer and no frame, and reduced motion has no slide", async (t) => {
  const frames = {};
  for (const reducedMotion of ["no-preference", "reduce"]) {
    const player = await seeded(t, { ...PHONE, reducedMotion });
    await player.page.evaluate(() => {
      window.calls = { requestAnimationFrame: 0, setTimeout: 0, setInterval: 0, putImageData: 0, start: 0 };
      const count = (owner, name, real = owner[name]) =>
        (owner[name] = function (...rest) {
          window.calls[name]++;
          return real.apply(this, rest);
        });
      ["requestAnimationFrame", "setTimeout", "setInterval"].forEach((name) => count(window, name));
      count(CanvasRenderingContext2D.prototype, "putImageData");
      count(AudioBufferSourceNode.prototype, "start");
    });
    const calls = () => player.page.evaluate(() => window.calls);
    await player.swipe("LD");
    await player.shows(after("LD"));
    await sleep(1000);
    const settled = await calls();
    await sleep(1000);
    assert.deepEqual(await calls(), settled);
    assert.ok(settled.start > 0, "a sound was played");
    frames[reducedMotion] = settled.putImageData;
  }
  assert.ok(frames.reduce < frames["no-preference"], JSON.stringify(frames));
});

test("the sound is opened before the first move, but not for a player who has turned it off", async (t) => {
  const player = await seeded(t, DESKTOP);
  await player.page.addInitScript(() => {
    window.AudioContext = new Proxy(AudioContext, { construct: (Made) => (window.sound = new Made()) });
  });
  const sound = () => player.page.evaluate(() => window.sound?.state ?? "none");
  await player.reload();
  await until(sound, /suspended|running/);
  await player.type("L");
  await until(sound, "running");
  await player.page.keyboard.press("m");
  await until(async () => `${await player.stored("settings.toml")}`, /muted = true/);
  await player.reload();
  await player.type("D");
  await player.shows(after("LD"));
  assert.equal(await sound(), "none");
});

test("the coach runs in a worker, and gives the desktop's hints and review", async (t) => {
  const context = await profile(t, DESKTOP);
  for (const code of ["0011234187659cba", "120034007650", "12003400"]) {
    const size = { 16: "4x4", 12: "3x4", 8: "2x4" }[code.length];
    const player = await Player.at(context, `${address}#board=${code}&size=${size}`);
    const board = (await player.board()).map((row) => row.join(" ")).join("/");
    const { why } = onDesktop("hint", "--odds", "--size", size, "--board", board);
    await player.page.keyboard.press("h");
    await until(async () => (await player.words()).includes(why));
    assert.equal(player.page.workers().length, 1);
    await player.page.close();
  }
  const save = `${temporary()}/game.p2048`;
  desktop("play", "--seed", "7", "--moves", "LDRU".repeat(200), "--save", save);
  const { accuracy, turning_points } = onDesktop("review", save);
  const player = await Player.at(context, `${address}#game=${onDesktop("share", save).code}`);
  await player.button("Review").click();
  await player.says(new RegExp(`accuracy\\n${Math.round(accuracy * 100)}%[^]*move ${turning_points.at(-1).move} `));
  assert.deepEqual(player.errors, []);
});
