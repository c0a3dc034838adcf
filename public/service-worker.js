// Keeps one whole build and serves only that, so that page, worker and starter always match.
// A newer build is fetched beside it, and waits until no tab uses this one.

// scripts/version-assets fills these in.
const BUILD = "build-id";
const FILES = ["file-list"];

// Other sites of this origin have caches too.
const PREFIX = `fieldtag ${self.registration.scope} `;
const CACHE = PREFIX + BUILD;

async function install() {
  // The other files are named by their contents, but a host may still be serving an older or newer page.
  const page = await fetch("./", { cache: "reload" });
  const html = await page.text();
  if (!page.ok || !html.includes(BUILD)) throw new Error("The page is not of this build.");
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES);
  await cache.put("./", new Response(html, { headers: { "content-type": "text/html; charset=utf-8" } }));
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function respond(request) {
  const { origin, pathname } = new URL(request.url);
  const address = (origin + pathname).replace(/\/index\.html$/, "/");
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

async function takeOverIfAlone() {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter((tab) => tab.url.startsWith(self.registration.scope)).length <= 1) await self.skipWaiting();
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone()));
self.addEventListener("fetch", (event) => {
  if (event.request.url.startsWith(self.registration.scope)) event.respondWith(respond(event.request));
});
