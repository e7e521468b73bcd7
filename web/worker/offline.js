// The service worker, which keeps one whole version of the game.
//
// Each version's files have a folder of their own, so two can't be mixed. A new version waits
// until every tab of the old one is closed, so it never interrupts a game.

/** scripts/web puts the folder's name here. */
const FOLDER = "VERSION";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** Other copies of the game may share this site's caches. */
const CACHE = `${scope} ${FOLDER}`;

async function install() {
  const page = await fetch("index.html", { cache: "reload" });
  const text = await page.text();
  if (!text.includes(FOLDER)) {
    throw new Error("the server is between two versions");
  }
  const list = await fetch(`${FOLDER}/files.json`);
  /** @type {string[]} */
  const files = await list.json();
  const cache = await caches.open(CACHE);
  await cache.addAll(["manifest.json", ...files.map((path) => `${FOLDER}/${path}`)]);
  // A fresh response, as one that was redirected can't answer a navigation.
  await cache.put(scope, new Response(text, { headers: { "content-type": "text/html; charset=utf-8" } }));
}

async function activate() {
  const names = await caches.keys();
  const older = names.filter((name) => name.startsWith(`${scope} `) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
  const kept = await caches.match(address, { cacheName: CACHE, ignoreVary: true });
  return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
