// Keeps every file of a site, so that it works offline after one visit. site.go puts SITE in front of this.
/* global SITE */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** One host may have several sites, which share its caches. */
const prefix = `hangman ${scope} `;
const cacheName = prefix + SITE.version;

/** A browser will not open a page from a reply that was redirected. @param {Response} reply */
async function copyOf(reply) {
  return new Response(await reply.blob(), { headers: { "Content-Type": reply.headers.get("Content-Type") ?? "" } });
}

async function keepAll() {
  const cache = await caches.open(cacheName);
  await Promise.all(SITE.files.map(async (file) => {
    const reply = await fetch(file, { cache: "reload" });
    if (!reply.ok) throw new Error(`${file}: ${reply.status}`);
    await cache.put(file, await copyOf(reply));
  }));
  await worker.skipWaiting();
}

async function dropEarlier() {
  const earlier = (await caches.keys()).filter((other) => other.startsWith(prefix) && other !== cacheName);
  await Promise.all(earlier.map((other) => caches.delete(other)));
  await worker.clients.claim();
}

/** Milliseconds that a newer page is waited for. */
const PATIENCE = 3000;

/** The page is asked for first, so that next week's homework shows at once. A list's name changes with the list. */
function newestPage() {
  const fresh = fetch("index.html", { cache: "no-cache" }).then((reply) => (reply.ok ? copyOf(reply) : undefined));
  return Promise.race([fresh.catch(() => undefined), new Promise((giveUp) => setTimeout(giveUp, PATIENCE))]);
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.split(/[?#]/)[0];
  const cache = await caches.open(cacheName);
  const isPage = address === scope || address === `${scope}index.html`;
  const newest = isPage ? await newestPage() : undefined;
  return newest ?? (await cache.match(isPage ? "index.html" : address)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepAll()));
worker.addEventListener("activate", (event) => event.waitUntil(dropEarlier()));
worker.addEventListener("fetch", (event) => event.request.method === "GET" && event.respondWith(answer(event.request)));
