// No game is lost: reloads, tabs, a killed browser, and storage that comes and goes.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { chromium } from "playwright-core";

import { CHROMIUM } from "../chromium.js";
import { PHONE, POSITION, Player, boardAfter, desktop, exchangeFiles, moveLeftAndReload, profile, publish, temporary, until } from "./player.js";
import { like } from "./words.js";

const { address } = await publish();
const seeded = async (t, options) => Player.at(await profile(t, options), `${address}#seed=7`);
const IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) AppleWebKit/605.1.15 Version/17.0 Mobile/15E148 Safari/604.1";
/** Enough moves that a game which is left counts among the past games. */
const SOME = "LDRULDRULDRULDRU";

/** Lets a test break the database as iOS does: `window.isBroken` fails every use of it. It runs in the page. */
function makeBreakable() {
  window.realOpen = IDBFactory.prototype.open;
  const { transaction } = IDBDatabase.prototype;
  const ours = new WeakSet();
  const fail = () => {
    if (window.isBroken) throw new DOMException("Connection to Indexed Database server lost.", "UnknownError");
  };
  IDBFactory.prototype.open = function (...rest) {
    fail();
    const request = window.realOpen.apply(this, rest);
    request.addEventListener("success", () => ours.add(request.result));
    return request;
  };
  IDBDatabase.prototype.transaction = function (...rest) {
    if (ours.has(this)) fail();
    return transaction.apply(this, rest);
  };
}

async function breakable(t) {
  const context = await profile(t);
  await context.addInitScript(makeBreakable);
  const player = await Player.at(context, `${address}#seed=7`);
  player.breaks = (isBroken) => player.page.evaluate((isBroken) => (window.isBroken = isBroken), isBroken);
  return player;
}

/** Leaves the game with seed 7 among the past games, and makes two moves with seed 8. */
async function playTwoGames(player) {
  await player.type(SOME);
  await player.open("seed=8");
  await player.shows(boardAfter("", 8));
  await player.type("LD");
  await player.hasStored(boardAfter("LD", 8));
}

test("a move is kept though the page is reloaded or closed before its frame", async (t) => {
  const player = await seeded(t);
  await player.swipe("LDR");
  await player.rests();
  await Promise.all([player.page.waitForEvent("load"), player.page.evaluate(moveLeftAndReload)]);
  await player.shows(boardAfter("LDRL"));
  await player.rests();
  await player.page.evaluate(() => void (window.requestAnimationFrame = () => 0));
  await player.type("U");
  await player.page.close();
  const next = await Player.at(player.page.context(), address);
  assert.deepEqual(await next.board(), boardAfter("LDRLU"));
});

test("a killed browser keeps the game", async () => {
  const folder = temporary();
  const open = () => chromium.launchPersistentContext(folder, { ...CHROMIUM, ...PHONE, serviceWorkers: "block" });
  const context = await open();
  const player = await Player.at(context, `${address}#seed=7`);
  await player.swipe("LDRD");
  await player.hasStored(boardAfter("LDRD"));
  const devtools = await context.browser().newBrowserCDPSession();
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  const ended = new Promise((done) => context.on("close", done));
  process.kill(processInfo.find(({ type }) => type === "browser").id, "SIGKILL");
  await ended;
  const again = await open();
  try {
    assert.deepEqual(await (await Player.at(again, address)).board(), boardAfter("LDRD"));
  } finally {
    await again.close();
  }
});

test("a tab keeps its own game over a reload, and a new tab takes the latest free one", async (t) => {
  const context = await profile(t);
  const first = await Player.at(context, `${address}#seed=7`);
  await first.type("LD");
  const second = await Player.at(context, `${address}#seed=8`);
  await second.type("RU");
  await first.hasStored(boardAfter("LD"));
  await first.page.close();
  await second.reload();
  assert.deepEqual(await second.board(), boardAfter("RU", 8));
  assert.doesNotMatch(await second.words(), like("SecondWindow"));
  await second.page.close();
  assert.deepEqual(await (await Player.at(context, address)).board(), boardAfter("RU", 8));
  assert.deepEqual(await (await Player.at(context, address)).board(), boardAfter("LD"));
});

test("a tab that was put to sleep has its game back, whatever another tab has tidied meanwhile", async (t) => {
  const context = await profile(t);
  const first = await Player.at(context, `${address}#seed=7`);
  const second = await Player.at(context, `${address}#seed=8`);
  await second.type(SOME);
  await second.hasStored(boardAfter(SOME, 8), "autosave-2.p2048");
  await second.page.goto(`${address}manifest.json`);
  await first.page.bringToFront();
  await first.reload();
  await first.goTo("pastGames");
  await first.open("seed=9");
  await until(async () => "autosave-2.p2048" in (await first.files()), false);
  await second.page.bringToFront();
  await second.page.goto(address);
  await second.shows(boardAfter(SOME, 8));
});

test("what one tab writes over unseen is kept", async (t) => {
  // Without HTTPS there are no locks, and a frozen tab hears no news.
  const context = await profile(t);
  await context.addInitScript(() => {
    delete Navigator.prototype.locks;
    BroadcastChannel.prototype.postMessage = () => {};
  });
  const one = await Player.at(context, `${address}#seed=7`);
  const other = await Player.at(context, `${address}#seed=8`);
  for (const [player, seed] of [[one, 7], [other, 8]]) {
    await player.page.bringToFront();
    await player.type(SOME);
    await player.hasStored(boardAfter(SOME, seed));
  }
  await until(() => other.storedSeeds(), [7, 8]);
});

test("past games are read only once they are needed", async (t) => {
  const player = await seeded(t);
  await playTwoGames(player);
  await player.page.addInitScript(() => {
    const { getAll } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.getAll = function (range) {
      window.hasReadGames ||= range?.includes("games/any") ?? true;
      return getAll.call(this, range);
    };
  });
  await player.reload();
  await player.type("R");
  await player.shows(boardAfter("LDR", 8));
  assert.equal(await player.page.evaluate(() => window.hasReadGames), false);
  await player.goTo("backup");
  assert.deepEqual(seedsIn(await player.download("WriteBackup")), [7, 8]);
});

/** The seeds of the games in a backup, as the desktop finds them. */
function seedsIn(backup) {
  const folder = temporary();
  desktop("restore", backup, "--data-dir", folder);
  const { games } = JSON.parse(desktop("records", "--data-dir", folder, "--json"));
  return games.map((game) => Number(game.seed)).sort((a, b) => a - b);
}

test("a database that is cleared gets back all that is in memory, and the page says if games are gone", async (t) => {
  const player = await seeded(t);
  const clear = async () => {
    await player.devtools.send("Storage.clearDataForOrigin", { origin: new URL(address).origin, storageTypes: "indexeddb" });
    // Chromium answers before it has cleared anything, and a move must not come first.
    // It never answers a question that comes in the midst of the clearing.
    const databases = () => Promise.race([indexedDB.databases().catch(String), new Promise((done) => setTimeout(done, 500, "no answer"))]);
    await until(() => player.page.evaluate(databases), []);
  };
  await playTwoGames(player);
  await clear();
  await player.type("R");
  await until(() => player.storedSeeds(), [7, 8]);
  await player.hasStored(boardAfter("LDR", 8));
  assert.doesNotMatch(await player.words(), like("WebGamesLost"));

  // After a reload the past game is not in memory.
  await player.reload();
  await player.hasStored(boardAfter("LDR", 8));
  await clear();
  await player.type("U");
  await player.says(like("WebGamesLost"));
  await player.hasStored(boardAfter("LDRU", 8));
});

test("a lost connection is tried again at each move, and the game outlasts a reload meanwhile", async (t) => {
  const player = await breakable(t);
  await player.type("L");
  await player.hasStored(boardAfter("L"));
  await player.breaks(true);
  await player.type("D");
  await player.page.keyboard.press("F5");
  await player.says(like("WebStorageRefused"));
  await player.type("R");
  await player.shows(boardAfter("LDR"));
  await player.breaks(false);
  await player.type("U");
  await player.hasStored(boardAfter("LDRU"));
  await player.stopsSaying(like("WebStorageRefused"));

  await player.breaks(true);
  await player.type("LD");
  await player.says(like("WebStorageRefused"));
  await player.page.close();
  const next = await Player.at(player.page.context(), address);
  assert.deepEqual(await next.board(), boardAfter("LDRULD"));
  await next.hasStored(boardAfter("LDRULD"));
  await until(() => next.page.evaluate(() => Object.keys(localStorage).some((name) => name.includes("unsaved"))), false);
});

test("a database that comes only after the start loses none of its games", async (t) => {
  const player = await breakable(t);
  await playTwoGames(player);
  await player.page.keyboard.press("m");
  await until(async () => `${(await player.files())["settings.toml"]}`, /muted = true/);
  const context = player.page.context();
  await player.page.close();
  await context.addInitScript(() => (window.isBroken = true));
  const late = await Player.at(context, `${address}#seed=9`);
  await late.type(SOME);
  await late.says(like("WebStorageRefused"));
  await late.page.evaluate(() => (window.isBroken = false));
  await late.type("LD");
  await until(() => late.storedSeeds(), [7, 8, 9]);
  assert.match(`${(await late.files())["settings.toml"]}`, /muted = true/);
});

test("where storage is refused, a quick save is not called saved, and a backup still works", async (t) => {
  const player = await breakable(t);
  await player.breaks(true);
  await player.page.evaluate(() => {
    window.said = "";
    new MutationObserver(() => (window.said += document.getElementById("live").textContent)).observe(document.getElementById("live"), { childList: true });
  });
  await player.page.keyboard.press("F5");
  await player.says(like("WebStorageRefused"));
  assert.doesNotMatch(await player.page.evaluate(() => window.said), new RegExp(`\\b${like("Saved").source}`));
  await player.type(SOME);
  await player.tap("Backup");
  assert.deepEqual(seedsIn(await player.download("WriteBackup")), [7]);
});

test("where storage is full, the game plays on and says so until there is room", async (t) => {
  const context = await profile(t);
  const { origin } = new URL(address);
  const devtools = await context.newCDPSession(await context.newPage());
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  const player = await Player.at(context, `${address}#seed=7`);
  await player.swipe("LD");
  await player.says(like("WebStorageFull"));
  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await player.swipe("R");
  await player.stopsSaying(like("WebStorageFull"));
  await player.hasStored(boardAfter("LDR"));
});

test("during a large restore, the game under way is written first", async (t) => {
  const folder = temporary();
  const backup = `${temporary()}/all.backup`;
  for (let seed = 100; seed < 400; seed++) desktop("play", "--seed", `${seed}`, "--moves", SOME, "--save", `${folder}/kept-${seed}.p2048`);
  desktop("backup", backup, "--data-dir", folder);

  const player = await seeded(t);
  await player.type("LD");
  // The page moves as soon as the first restored game goes out, and notes what is written in which order.
  await player.page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.names = [];
    IDBObjectStore.prototype.put = function (bytes, name) {
      if (name.startsWith("games/") && window.names.length === 0) {
        window.names.push(name);
        queueMicrotask(() => dispatchEvent(new KeyboardEvent("keydown", { code: "ArrowRight" })));
      } else if (window.names.length > 0) {
        window.names.push(name);
      }
      return put.call(this, bytes, name);
    };
  });
  await player.give("drop", readFileSync(backup));
  await until(async () => (await player.storedSeeds()).length, 301);
  await player.hasStored(boardAfter("LDR"));
  const place = await player.page.evaluate(() => window.names.indexOf("autosave.p2048"));
  assert.ok(place > 0 && place < 110, `the move waited for ${place} files`);
});

test("a crash says why, and calls the game saved only if it is", async (t) => {
  for (const isBroken of [false, true]) {
    const player = await breakable(t);
    await player.breaks(isBroken);
    await player.open(POSITION);
    await player.says(/4096/);
    // The page panics at bytes that no worker of its own would send.
    await player.page.evaluate(() => {
      Worker.prototype.postMessage = function () {
        setTimeout(() => this.dispatchEvent(new MessageEvent("message", { data: new Uint8Array([255]) })));
      };
    });
    const notice = player.page.getByRole("alert");
    await player.page.keyboard.press("h");
    await notice.waitFor();
    const words = await notice.textContent();
    assert.match(words, /has stopped.*both sides are one build/s);
    assert.equal(words.includes("is saved"), !isBroken);
    assert.match(player.errors.join(), /both sides are one build/);
  }
});

test("lasting storage is asked for once, after a finished game, and iOS is told how to keep the games", async (t) => {
  for (const userAgent of [IPHONE, undefined]) {
    const context = await profile(t, { ...PHONE, userAgent });
    let requests = 0;
    await context.exposeFunction("persist", () => requests++);
    await context.addInitScript(() => (navigator.storage.persist = window.persist));
    const player = await Player.at(context, address);
    for (const seed of [7, 8]) {
      await player.open(`seed=${seed}&size=2x4`);
      await player.shows(boardAfter("", seed, "--size", "2x4"));
      await player.type("LD");
      assert.equal(requests, seed - 7);
      await player.page.evaluate(() => {
        for (let move = 0; move < 120; move++) {
          const code = ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"][move % 4];
          for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { code }));
        }
      });
      // Each screen over the game has an entry in the history.
      await until(() => player.page.evaluate(() => history.state > 0));
      await player.rests();
      assert.equal(like("WebKeepGames").test(await player.words()), userAgent === IPHONE && seed === 7);
      assert.equal(requests, 1);
      await player.reload();
    }
  }
});

test("a profile of the release with format 3 opens whole, with its links", async (t) => {
  const old = JSON.parse(readFileSync(new URL("fixtures/profile-v3.json", import.meta.url), "utf8"));
  const context = await profile(t);
  const blank = await context.newPage();
  await blank.goto(`${address}manifest.json`);
  await blank.evaluate(exchangeFiles, old.files);
  const player = await Player.at(context, address);
  assert.deepEqual(await player.board(), old.board);
  await player.page.keyboard.press("F9");
  await player.shows(old.quickSave);
  await player.goTo("backup");
  assert.deepEqual(seedsIn(await player.download("WriteBackup")), old.seeds);
  const files = await player.files();
  for (const name of Object.keys(old.files).filter((name) => /^(settings|stars|pictures)/.test(name))) {
    assert.equal(files[name].toString("base64"), old.files[name], name);
  }
  for (const [hash, board] of Object.entries(old.links)) {
    await player.open(hash);
    await player.shows(board);
  }
  assert.deepEqual(player.errors, []);
});
