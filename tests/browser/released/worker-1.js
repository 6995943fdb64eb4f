// Keeps one whole release for offline play. Every file but the page has a content hash in its
// name, so a page can only ever ask for the files of its own release.
const BUILD = __BUILD__;

// One owner's sites share an origin, and so its caches.
const PREFIX = `memory-match ${registration.scope} `;
const CACHE = PREFIX + BUILD.release;
const PAGE = registration.scope;
const FILES = new Map(Object.entries(BUILD.files).map(([name, hash]) => [PAGE + name, hash]));

const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

async function findInAnyRelease(url) {
  for (const cacheName of await ourCaches()) {
    const response = await caches.match(url, { cacheName, ignoreVary: true });
    if (response) return response;
  }
}

async function downloadPage() {
  const response = await fetch(`${PAGE}index.html`, { cache: "no-cache" });
  // Checked by its stamp and not by a hash, as some hosts add to HTML.
  const html = await response.text();
  if (!html.includes(BUILD.release) || !html.includes("</html>")) throw new Error("Another release");
  return new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

async function downloadFile(url) {
  const integrity = FILES.get(url);
  // The HTTP cache usually has it from the visit, but may hold a bad or an old copy.
  const attempt = (cache) => fetch(url, { integrity, cache });
  return attempt("force-cache").catch(() => attempt("reload"));
}

/** Add whatever this release's cache lacks. The page goes last: with it, the copy is whole. */
async function fill() {
  const cache = await caches.open(CACHE);
  const held = new Set((await cache.keys()).map((request) => request.url));
  await Promise.all([...FILES.keys()].filter((url) => !held.has(url)).map(async (url) => {
    const unchanged = !BUILD.unhashed.includes(url.slice(PAGE.length)) && (await findInAnyRelease(url));
    await cache.put(url, unchanged || (await downloadFile(url)));
  }));
  if (!held.has(PAGE)) await cache.put(PAGE, await downloadPage());
}

/** A page needs no file once it has started, so if it is the only one, older releases can go. */
async function tidy() {
  const pages = (await clients.matchAll()).filter((page) => page.url.startsWith(PAGE));
  const names = await ourCaches();
  const updating = registration.installing || registration.waiting;
  if (pages.length > 1 || updating) return;
  await Promise.all(names.filter((name) => name !== CACHE).map((name) => caches.delete(name)));
}

async function answerPage(request) {
  const kept = () => caches.match(PAGE, { cacheName: CACHE });
  if (BUILD.fresh) return fetch(request).catch(kept);
  return (await kept()) ?? fetch(request);
}

async function answerFile(request, url) {
  const kept = await caches.match(url, { cacheName: CACHE, ignoreVary: true });
  return kept ?? (await findInAnyRelease(url)) ?? fetch(request);
}

// Taking over at once serves someone who only ever reloads one tab. A failed fill leaves the
// old worker and its copy in place.
addEventListener("install", (event) => event.waitUntil(fill().then(() => skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("message", (event) => {
  event.waitUntil(fill().then(tidy).then(() => event.source.postMessage("kept")));
});

addEventListener("fetch", (event) => {
  const { request } = event;
  const url = request.url.split(/[?#]/)[0];
  if (request.method !== "GET" || !url.startsWith(PAGE)) return;
  const isPage = url === PAGE || url === `${PAGE}index.html`;
  event.respondWith(isPage ? answerPage(request) : answerFile(request, url));
});
