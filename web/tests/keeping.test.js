// Nothing is lost: reloads, tabs, a killed browser, refused storage, files, links and updates.

import assert from "node:assert/strict";
import { cpSync, readFileSync, readdirSync, renameSync, truncateSync, writeFileSync } from "node:fs";
import { test } from "node:test";

import { chromium } from "playwright-core";

import { CHROMIUM } from "../chromium.js";
import { PAGE, PHONE, Player, desktop, moveLeftAndReload, onDesktop, profile, publish, temporary, until } from "./player.js";

const { address } = await publish();
const after = (moves, seed = 7) => onDesktop("play", "--seed", `${seed}`, "--moves", moves).board;
const seeded = async (t) => Player.at(await profile(t), `${address}#seed=7`);
const pastGames = async (player) => {
  await player.tap("Menu", "Past games");
  const row = /\d:\d\d \dx\d/;
  return (await player.says(row)).split("\n").filter((line) => row.test(line)).length;
};

/** The board in a stored save, as the desktop reads it. */
async function storedBoard(player, name = "autosave.p2048") {
  const path = `${temporary()}/save`;
  writeFileSync(path, (await player.stored(name)) ?? "2 0 0/0 0 0/0 0 0");
  return onDesktop("show", path).board;
}

test("a link is taken once, and the game that was under way is kept", async (t) => {
  const player = await seeded(t);
  await player.swipe("LDRD");
  await player.reload();
  assert.deepEqual([await player.board(), player.page.url()], [after("LDRD"), address]);
  await player.page.evaluate(() => (location.hash = "seed=9&size=3x4&rule=original"));
  await player.shows(onDesktop("play", "--seed", "9", "--size", "3x4", "--rule", "original", "--moves", "").board);
  await player.swipe("LD");
  assert.equal(await pastGames(player), 2);
});

test("a shared link opens a friend's game, ready to race", async (t) => {
  const player = await seeded(t);
  await player.page.evaluate(() => (navigator.share = async ({ text }) => (window.shared = text)));
  await player.swipe("LDRDLD");
  await player.tap("Menu", "This game", "Share", "Copy a link");
  const friend = await Player.at(await profile(t), await until(() => player.page.evaluate(() => window.shared), /#game=/));
  await friend.tap("Race");
  await friend.swipe("LDR");
  await friend.shows(after("LDR"));
  await friend.says(/level/);
});

test("a wrong link or file is refused as text, and the game under way is untouched", async (t) => {
  const player = await seeded(t);
  await player.swipe("LD");
  const markup = encodeURIComponent("<img src=x onerror=alert(1)>");
  for (const [hash, cause] of [[`seed=${markup}`, /<img src=x/], ["game=AQQAAAcA", /cut short/], [`game=${"A".repeat(1_100_000)}`, /1 MB/]]) {
    await player.page.evaluate((hash) => (location.hash = hash), hash);
    await player.says(cause);
  }
  const huge = `${temporary()}/huge.backup`;
  writeFileSync(huge, Buffer.concat([await player.stored("autosave.p2048"), Buffer.alloc(99_999)]));
  truncateSync(huge, 200_000_000);
  await player.tap("Menu", "New game");
  await player.pick("Open a file", huge);
  await player.says(/170 MB/);
  assert.deepEqual([await player.board(), await player.page.locator("img").count(), player.errors], [after("LD"), 0, []]);
  await assert.rejects(player.page.addScriptTag({ content: "window.ran = true" }), /Content Security Policy/);
});

test("browser and desktop open each other's saves, by picker, drop and paste", async (t) => {
  const [player, save] = [await seeded(t), `${temporary()}/game.p2048`];
  await player.swipe("LDRD");
  await until(() => storedBoard(player), after("LDRD"));
  await player.tap("Menu", "This game", "Share");
  assert.deepEqual(onDesktop("show", await player.download("Write a save")).board, after("LDRD"));

  const give = (kind, bytes) =>
    player.page.evaluate(([kind, bytes]) => {
      const data = new DataTransfer();
      if (typeof bytes === "string") data.setData("text/plain", bytes);
      else data.items.add(new File([new Uint8Array(bytes)], "file"));
      document.dispatchEvent(kind === "drop" ? new DragEvent(kind, { dataTransfer: data, bubbles: true }) : new ClipboardEvent(kind, { clipboardData: data }));
    }, [kind, bytes]);
  desktop("play", "--seed", "3", "--moves", "LDRULDRU", "--save", save);
  await give("drop", [...readFileSync(save)]);
  await player.shows(after("LDRULDRU", 3));
  await give("paste", [...Buffer.from("\ufeff2 0 0\r\n0 4 0\r\n0 0 8", "utf16le")]);
  await player.shows([[2, 0, 0], [0, 4, 0], [0, 0, 8]]);
  await give("paste", "try seed 5!");
  await player.shows(after("", 5));
});

test("a backup takes the games to another browser, and one from the desktop is merged in", async (t) => {
  const old = await seeded(t);
  await old.swipe("LDRD");
  await old.tap("Menu", "Backup");
  const [backup, player] = [await old.download("Write a backup"), await Player.at(await profile(t), address)];
  await player.tap("Menu", "Backup");
  await player.pick("Restore a backup", backup);
  await player.shows(after("LDRD"));
  await player.tap("Menu", "Backup");
  await player.pick("Restore a backup", new URL("../../tests/fixtures/v3.backup", import.meta.url).pathname);
  await player.says(/Restored: \d games/);
  await player.reload();
  assert.deepEqual([await player.board(), (await pastGames(player)) > 3], [after("LDRD"), true]);
});

test("two tabs keep a game each, and what one overwrites unseen is kept", async (t) => {
  const context = await profile(t);
  const first = await Player.at(context, `${address}#seed=7`);
  await first.swipe("LD");
  const second = await Player.at(context, `${address}#seed=8`);
  await second.swipe("RU");
  await first.page.bringToFront();
  await first.swipe("R");
  await until(() => storedBoard(first), after("LDR"));
  await until(() => storedBoard(first, "autosave-2.p2048"), after("RU", 8));
  assert.equal(await pastGames(first), 2);

  // Without HTTPS there are no locks, and a frozen tab hears no news.
  const bare = await profile(t);
  await bare.addInitScript(() => {
    delete Navigator.prototype.locks;
    BroadcastChannel.prototype.postMessage = () => {};
  });
  const [one, other] = [await Player.at(bare, `${address}#seed=7`), await Player.at(bare, `${address}#seed=8`)];
  for (const [player, seed] of [[one, 7], [other, 8]]) {
    await player.page.bringToFront();
    await player.swipe("LDR");
    await until(() => storedBoard(player), after("LDR", seed));
  }
  await other.swipe("U");
  await other.reload();
  assert.equal(await pastGames(other), 2);
});

test("past games are not read until they are needed, and one that is kept meanwhile joins them", async (t) => {
  const context = await profile(t);
  await context.addInitScript(() => {
    const getAll = IDBObjectStore.prototype.getAll;
    IDBObjectStore.prototype.getAll = function (range) {
      window.hasReadGames ||= range.includes("games/any");
      return getAll.call(this, range);
    };
  });
  const first = await Player.at(context, `${address}#seed=7`);
  await first.swipe("LDR");
  await until(() => storedBoard(first), after("LDR"));
  await first.page.close();
  const second = await Player.at(context, address);
  await second.tap("New", "Yes");
  await second.swipe("LDRU");
  await second.says(/moves\n[1-4]/);
  assert.equal(await second.page.evaluate(() => window.hasReadGames), false);
  assert.doesNotMatch(await second.words(), /IndexedDB/);
  await second.page.close();
  const player = await Player.at(context, address);
  assert.equal(await pastGames(player), 2);
  await player.page.getByRole("button", { name: /\d:\d\d 4x4/ }).last().tap();
  await player.shows(after("LDR"));
});

test("past games that can't be read are told of, and read at the next try", async (t) => {
  const player = await seeded(t);
  await player.swipe("LDR");
  await until(() => storedBoard(player), after("LDR"));
  await player.reload();
  await player.page.evaluate(() => (indexedDB.open = () => (delete indexedDB.open, JSON.parse(""))));
  await player.tap("Menu");
  await player.says(/check IndexedDB/);
  await player.tap("Resume");
  assert.equal(await pastGames(player), 1);
});

test("a move is kept though the page is reloaded or closed before its frame", async (t) => {
  const player = await seeded(t);
  await player.swipe("LDR");
  await player.rests();
  await Promise.all([player.page.waitForEvent("load"), player.page.evaluate(moveLeftAndReload)]);
  await player.shows(after("LDRL"));
  await player.rests();
  await player.page.evaluate(() => void (window.requestAnimationFrame = () => 0));
  await player.type("U");
  await player.page.close();
  const next = await Player.at(player.page.context(), address);
  assert.deepEqual(await next.board(), after("LDRLU"));
});

test("a killed browser keeps the game", async () => {
  const folder = temporary();
  const open = () => chromium.launchPersistentContext(folder, { ...CHROMIUM, ...PHONE });
  const context = await open();
  const player = await Player.at(context, `${address}#seed=7`);
  await player.swipe("LDRD");
  await until(() => storedBoard(player), after("LDRD"));
  const { processInfo } = await (await context.browser().newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const ended = new Promise((done) => context.on("close", done));
  process.kill(processInfo.find(({ type }) => type === "browser").id, "SIGKILL");
  await ended;
  const again = await open();
  const board = await (await Player.at(again, address)).board();
  await again.close();
  assert.deepEqual(board, after("LDRD"));
});

test("where storage is refused or full, the game plays on, says so and offers a download", async (t) => {
  const refusing = await profile(t);
  await refusing.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("", "SecurityError");
    };
  });
  const player = await Player.at(refusing, `${address}#seed=7`);
  await player.swipe("LDR");
  await player.says(/refuses to store/);
  await player.tap("Backup");
  const [backup, other] = [await player.download("Write a backup"), await Player.at(await profile(t), address)];
  await other.tap("Menu", "Backup");
  await other.pick("Restore a backup", backup);
  await other.shows(after("LDR"));

  const full = await profile(t);
  const { origin } = new URL(address);
  const devtools = await full.newCDPSession(await full.newPage());
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  const cramped = await Player.at(full, `${address}#seed=7`);
  await cramped.swipe("LD");
  await cramped.says(/storage is full/);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await cramped.swipe("R");
  await cramped.says(/works again/);
  await until(() => storedBoard(cramped), after("LDR"));
});

test("it can be installed, works offline with the coach and another language, and takes an update only once closed", async () => {
  let folder = PAGE;
  const site = await publish(() => folder);
  // A private window can't install.
  const context = await chromium.launchPersistentContext(temporary(), { ...CHROMIUM, ...PHONE, locale: "en-US" });
  try {
    let player = await Player.at(context, `${site.address}#seed=7`);
    await until(() => player.page.evaluate(() => navigator.serviceWorker.controller !== null));
    assert.deepEqual((await player.devtools.send("Page.getInstallabilityErrors")).installabilityErrors, []);
    const version = () => player.page.evaluate(() => document.getElementById("folder").content.slice(0, -1));
    const old = await version();

    folder = temporary();
    await player.reload();
    await player.tap("Hint");
    await player.says(/odds of 2048/);
    await player.tap("Menu", "Settings", "Language: Next", "Language: Next");
    await player.says(/语言/);

    cpSync(PAGE, folder, { recursive: true });
    renameSync(`${folder}/${old}`, `${folder}/newer`);
    for (const name of readdirSync(folder).filter((name) => name.includes("."))) {
      writeFileSync(`${folder}/${name}`, readFileSync(`${folder}/${name}`, "utf8").replaceAll(old, "newer"));
    }
    await player.reload();
    await until(() => player.page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null));
    await player.swipe("LD");
    await player.reload();
    assert.equal(await version(), old);
    await until(async () => {
      await player.page.close();
      player = await Player.at(context, site.address);
      return version();
    }, "newer");
    assert.deepEqual(await player.board(), after("LD"));
  } finally {
    await context.close();
  }
});

test("no script, a failed download and a missing coach each get a sentence", async (t) => {
  for (const [options, lost] of [[{ javaScriptEnabled: false }, /nothing/], [{}, /game_bg/]]) {
    const page = await (await profile(t, options)).newPage();
    await page.route(lost, (route) => route.abort());
    await page.goto(address);
    await page.getByText("2048 has not started").waitFor();
  }
  const context = await profile(t, { ...PHONE, serviceWorkers: "block" });
  const player = await Player.at(context, address);
  await context.route(/4x4/, (route) => route.abort());
  await player.tap("Hint");
  await player.says(/coach could not be loaded/);
  await context.unrouteAll();
  await player.tap("Hint");
  await player.says(/odds of 2048/);
});
