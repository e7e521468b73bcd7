// What comes in and goes out: links, saves, backups, pictures and the page's own downloads.

import assert from "node:assert/strict";
import { cpSync, readFileSync, readdirSync, renameSync, truncateSync, writeFileSync } from "node:fs";
import { test } from "node:test";

import { chromium } from "playwright-core";

import { CHROMIUM } from "../chromium.js";
import { DESKTOP, PAGE, PHONE, POSITION, Player, boardAfter, desktop, onDesktop, profile, publish, temporary, until } from "./player.js";
import { like, phrase } from "./words.js";

const { address } = await publish();
const seeded = async (t, options) => Player.at(await profile(t, options), `${address}#seed=7`);
const PICTURE = `${PAGE}/preview.png`;

test("a link is taken once, and the game that was under way is kept", async (t) => {
  const player = await seeded(t);
  await player.swipe("LDRD");
  await player.reload();
  assert.deepEqual(await player.board(), boardAfter("LDRD"));
  assert.equal(player.page.url(), address);
  await player.open("seed=9&size=3x4&rule=original");
  await player.shows(boardAfter("", 9, "--size", "3x4", "--rule", "original"));
  await player.swipe("LD");
  await until(() => player.storedSeeds(), [7, 9]);
});

test("a shared link opens a friend's game, ready to race", async (t) => {
  const player = await seeded(t);
  await player.page.evaluate(() => (navigator.share = async ({ text }) => (window.shared = text)));
  await player.swipe("LDRDLD");
  await player.goTo("share");
  await player.tap("CopyLink");
  const link = await until(() => player.page.evaluate(() => window.shared), /#game=/);
  const friend = await Player.at(await profile(t), link);
  await friend.tap("Race");
  await friend.swipe("LDR");
  await friend.shows(boardAfter("LDR"));
});

test("a wrong link or file is refused as text, and the game under way is untouched", async (t) => {
  const player = await seeded(t);
  await player.swipe("LD");
  const markup = encodeURIComponent("<img src=x onerror=alert(1)>");
  for (const [hash, cause] of [[`seed=${markup}`, /<img src=x/], [`game=${"A".repeat(1_100_000)}`, /1 MB/]]) {
    await player.open(hash);
    await player.says(cause);
  }
  const huge = `${temporary()}/huge.backup`;
  writeFileSync(huge, (await player.files())["autosave.p2048"]);
  truncateSync(huge, 200_000_000);
  await player.goTo("backup");
  await player.pick("RestoreBackup", huge);
  await player.says(/170 MB/);
  await player.reload();
  assert.deepEqual(await player.board(), boardAfter("LD"));
  assert.deepEqual(player.errors, []);
  await assert.rejects(player.page.addScriptTag({ content: "window.ran = true" }), /Content Security Policy/);
});

test("browser and desktop open each other's saves, by download, drop and paste", async (t) => {
  const player = await seeded(t);
  await player.page.evaluate(() => {
    const create = URL.createObjectURL;
    URL.createObjectURL = (blob) => create((window.blob = blob));
  });
  await player.swipe("LDRD");
  await player.goTo("share");
  assert.deepEqual(onDesktop("show", await player.download("WriteSave")).board, boardAfter("LDRD"));
  // Without a type, a phone would add .txt to its name.
  assert.equal(await player.page.evaluate(() => window.blob.type), "application/octet-stream");

  const save = `${temporary()}/game.p2048`;
  desktop("play", "--seed", "3", "--moves", "LDRULDRU", "--save", save);
  await player.give("drop", readFileSync(save));
  await player.shows(boardAfter("LDRULDRU", 3));
  await player.give("paste", Buffer.from("\ufeff2 0 0\r\n0 4 0\r\n0 0 8", "utf16le"));
  await player.shows([[2, 0, 0], [0, 4, 0], [0, 0, 8]]);
  await player.give("paste", "try seed 5!");
  await player.shows(boardAfter("", 5));
});

test("a browser that can't read its clipboard says so", async (t) => {
  const player = await seeded(t);
  await player.page.evaluate(() => delete Clipboard.prototype.readText);
  await player.goTo("fromPosition");
  await player.tap("Paste");
  await player.says(like("ClipboardSilent"));
  assert.deepEqual(player.errors, []);
});

test("a backup takes the games to another browser, and one from the desktop is merged in", async (t) => {
  const old = await seeded(t);
  await old.swipe("LDRD");
  await old.goTo("backup");
  const backup = await old.download("WriteBackup");
  const player = await Player.at(await profile(t), address);
  await player.goTo("backup");
  await player.pick("RestoreBackup", backup);
  await player.shows(boardAfter("LDRD"));
  await player.give("drop", readFileSync(new URL("../../tests/fixtures/v3.backup", import.meta.url)));
  await until(async () => (await player.storedSeeds()).length > 3);
  await player.reload();
  assert.deepEqual(await player.board(), boardAfter("LDRD"));
});

test("a picture is no game, and becomes the background only where one is asked for", async (t) => {
  const player = await seeded(t);
  const hasBackground = async () => Object.keys(await player.files()).some((name) => name.startsWith("pictures/"));
  await player.give("paste", readFileSync(PICTURE), "image/png");
  await player.says(like("WebPictureIsNoGame"));
  await player.reload();
  await player.goTo("backup");
  await player.pick("RestoreBackup", PICTURE);
  await player.says(like("WebPictureIsNoGame"));
  assert.equal(await hasBackground(), false);
  await player.reload();
  await player.goTo("settings");
  await player.pick("Background", PICTURE);
  await until(hasBackground);
});

test("the page goes on painting while it makes a GIF", async (t) => {
  const player = await seeded(t, DESKTOP);
  await player.type("LDRU".repeat(12));
  await player.goTo("share");
  await player.reveal("WriteGif");
  await player.page.evaluate(() => {
    let turns = 0;
    const start = () => setInterval(() => turns++);
    const create = URL.createObjectURL;
    addEventListener("pointerdown", start, { capture: true });
    URL.createObjectURL = (blob) => {
      window.turns = turns;
      return create(blob);
    };
  });
  const gif = readFileSync(await player.download("WriteGif"));
  assert.equal(gif.toString("latin1", 0, 6), "GIF89a");
  assert.ok((await player.page.evaluate(() => window.turns)) > 10);
});

test("a game is dated by the local time of its own day", async (t) => {
  const player = await Player.at(await profile(t, { ...DESKTOP, timezoneId: "Europe/Berlin" }), address);
  await player.page.clock.setFixedTime("2026-10-24T22:30:00Z");
  await player.open("seed=7");
  await player.shows(boardAfter(""));
  await player.type("LDRU".repeat(4));
  // That was half past midnight. The clocks have gone back since, so this is half past eleven.
  await player.page.clock.setFixedTime("2026-10-26T22:30:00Z");
  await player.open("seed=8");
  await player.shows(boardAfter("", 8));
  await player.type("LDRU".repeat(4));
  await player.goTo("pastGames");
  await player.says(/2026-10-26[^]*2026-10-25/);
});

test("a language that stalls or fails leaves the game in English, and comes without a reload", async (t) => {
  for (const spoil of [() => {}, (route) => route.abort()]) {
    const context = await profile(t, { ...PHONE, locale: "de-DE" });
    const held = [];
    let isSpoilt = true;
    await context.route(/de\.txt/, (route) => {
      if (!isSpoilt) return route.continue();
      held.push(route);
      return spoil(route);
    });
    const player = await Player.at(context, address);
    await player.button("Menu").waitFor();
    await until(() => held.length > 0);
    // A stalled download fails in the end.
    await held[0].abort().catch(() => {});
    await player.says(like("WebNoDownload"));
    isSpoilt = false;
    await player.page.getByRole("button", { name: phrase("Menu", "de") }).waitFor();
    await player.stopsSaying(like("WebNoDownload", "de"));
  }
});

test("no script, a failed download and a missing coach each get a sentence, and are tried again", async (t) => {
  const bare = await (await profile(t, { javaScriptEnabled: false })).newPage();
  await bare.goto(address);
  await bare.getByText("2048 has not started").waitFor();

  const context = await profile(t);
  await context.route(/game_bg/, (route) => route.abort());
  const page = await context.newPage();
  await page.goto(address);
  await page.getByText("2048 has not started").waitFor();
  await context.unrouteAll();
  await page.getByRole("grid").waitFor();
  assert.equal(await page.getByRole("alert").isVisible(), false);

  const player = await Player.at(context, `${address}#${POSITION}`);
  await context.route(/weights/, (route) => route.abort());
  await player.page.keyboard.press("h");
  await player.says(like("WebNoCoach"));
  await context.unrouteAll();
  await player.getsHint();
});

test("it can be installed, works offline though its first download broke off, and takes an update only once closed", async () => {
  // This copy lacks a file at first, as if the network had dropped.
  let folder = temporary();
  cpSync(PAGE, folder, { recursive: true, filter: (path) => !path.endsWith("ja.txt.bin") });
  const site = await publish(() => folder);
  const missed = new Promise((done) => site.server.on("request", ({ url }, response) => url.endsWith("ja.txt.bin") && response.on("finish", done)));
  // A private window can't install.
  const context = await chromium.launchPersistentContext(temporary(), { ...CHROMIUM, ...PHONE, locale: "en-US" });
  try {
    let player = await Player.at(context, `${site.address}#${POSITION}`);
    await missed;
    folder = PAGE;
    await until(() => player.page.evaluate(() => navigator.serviceWorker.controller !== null));
    assert.deepEqual((await player.devtools.send("Page.getInstallabilityErrors")).installabilityErrors, []);
    const version = () => player.page.evaluate(() => document.getElementById("folder").content.slice(0, -1));
    const old = await version();

    // The server now has nothing.
    folder = temporary();
    await player.reload();
    await player.getsHint();
    await player.page.addInitScript(() => Object.defineProperty(navigator, "languages", { value: ["ja"] }));
    await player.reload();
    await player.page.getByRole("button", { name: phrase("Menu", "ja") }).waitFor();

    cpSync(PAGE, folder, { recursive: true });
    renameSync(`${folder}/${old}`, `${folder}/newer`);
    for (const name of readdirSync(folder).filter((name) => /\.(html|js|json)$/.test(name))) {
      writeFileSync(`${folder}/${name}`, readFileSync(`${folder}/${name}`, "utf8").replaceAll(old, "newer"));
    }
    await player.reload();
    await until(() => player.page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null));
    await player.open("seed=7");
    await player.shows(boardAfter(""));
    await player.swipe("LD");
    await player.reload();
    assert.equal(await version(), old);
    await until(async () => {
      await player.page.close();
      player = await Player.at(context, site.address);
      return version();
    }, "newer");
    assert.deepEqual(await player.board(), boardAfter("LD"));
  } finally {
    await context.close();
  }
});

test("Android gets an icon that it may cut, and a chat a picture for the link", () => {
  const { icons } = JSON.parse(readFileSync(`${PAGE}/manifest.json`, "utf8"));
  const preview = readFileSync(`${PAGE}/index.html`, "utf8").match(/"og:image" content="(?:.*\/)?(.*)"/)[1];
  for (const path of [icons.find(({ purpose }) => purpose === "maskable").src, preview]) {
    const png = readFileSync(`${PAGE}/${path}`);
    // A PNG file has its width and its height at these places.
    assert.deepEqual([png.readUInt32BE(16), png.readUInt32BE(20)], [512, 512]);
  }
});
