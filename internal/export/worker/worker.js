// Keeps every file of a site, so that it works offline after one visit. site.go puts SITE in front of this.
/* global SITE */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** One host may have several sites, which share its caches. */
const prefix = `hangman ${scope} `;
const cacheName = prefix + SITE.version;

async function keepAll() {
  const cache = await caches.open(cacheName);
  await Promise.all(SITE.files.map(async (file) => {
    const reply = await fetch(file, { cache: "reload" });
    if (!reply.ok) throw new Error(`${file}: ${reply.status}`);
    // A copy, since a browser will not open a page from a reply that was redirected.
    const headers = { "Content-Type": reply.headers.get("Content-Type") ?? "" };
    await cache.put(file, new Response(await reply.blob(), { headers }));
  }));
  await worker.skipWaiting();
}

async function dropEarlier() {
  const earlier = (await caches.keys()).filter((other) => other.startsWith(prefix) && other !== cacheName);
  await Promise.all(earlier.map((other) => caches.delete(other)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.split(/[?#]/)[0];
  const cache = await caches.open(cacheName);
  return (await cache.match(address === scope ? "index.html" : address)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepAll()));
worker.addEventListener("activate", (event) => event.waitUntil(dropEarlier()));
worker.addEventListener("fetch", (event) => event.request.method === "GET" && event.respondWith(answer(event.request)));
