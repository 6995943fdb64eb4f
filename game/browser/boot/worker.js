// Keeps one whole release for offline play. Nearly every file has a content hash in its name, so
// a page can only ever ask for the files of its own release, and releases can share a file: a
// release's cache holds only what no earlier one does.
const BUILD = __BUILD__;

// One owner's sites share an origin, and so its caches.
const PREFIX = `memory-match ${registration.scope} `;
const CACHE = PREFIX + BUILD.release;
const PAGE = registration.scope;
const FILES = new Map(Object.entries(BUILD.files).map(([name, hash]) => [PAGE + name, hash]));
const UNHASHED = [PAGE, ...BUILD.unhashed.map((name) => PAGE + name)];

const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

async function kept(url) {
  for (const cacheName of UNHASHED.includes(url) ? [CACHE] : await ourCaches()) {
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

const download = (url, cache) => fetch(url, { integrity: FILES.get(url), cache });

/** Add whatever is lacking. The page goes last: with it, the copy is whole. */
async function fill() {
  const cache = await caches.open(CACHE);
  await Promise.all([...FILES.keys()].map(async (url) => {
    if (await kept(url)) return;
    // The HTTP cache usually has it from the visit, but may hold a bad or an old copy.
    await cache.put(url, await download(url, "force-cache").catch(() => download(url, "reload")));
  }));
  if (!(await kept(PAGE))) await cache.put(PAGE, await downloadPage());
}

/** Delete what `isNeeded` does not keep, and caches that this leaves empty. */
async function sweep(isNeeded) {
  for (const name of await ourCaches()) {
    const cache = await caches.open(name);
    const held = await cache.keys();
    const spare = held.filter(({ url }) => !isNeeded(url, name));
    await Promise.all(spare.map((request) => cache.delete(request, { ignoreVary: true })));
    if (spare.length === held.length) await caches.delete(name);
  }
}

/** The files that a page may still ask for. One that is starting or asleep does not answer. */
const ask = (page) => new Promise((resolve) => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => resolve(data);
  page.postMessage("needs?", [port2]);
  setTimeout(resolve, 1000);
});

const isPage = (address) => [PAGE, `${PAGE}index.html`].includes(address.split(/[?#]/)[0]);

async function tidy() {
  const needs = await Promise.all((await clients.matchAll()).filter(({ url }) => isPage(url)).map(ask));
  if (!needs.every(Boolean) || registration.installing || registration.waiting) return;
  const needed = new Set([...FILES.keys(), ...needs.flat()]);
  await sweep((url, cache) => (UNHASHED.includes(url) ? cache === CACHE : needed.has(url)));
}

/** The host's text for a file: empty if it is gone or moved. Throws if the host is merely down. */
async function published(name) {
  const options = { cache: "no-cache", redirect: "manual", signal: AbortSignal.timeout(10000) };
  const response = await fetch(PAGE + name, options);
  if (response.ok) return response.text();
  if (response.type === "opaqueredirect" || [404, 410].includes(response.status)) return "";
  throw new Error(`Status ${response.status}`);
}

/** Whether the site has moved, gone or been replaced. Browsers never give up a worker for that. */
async function isAbandoned() {
  const page = (await published("")) || (await published("index.html"));
  if (page.includes(BUILD.release)) return false;
  return !page.includes('name="release"') || !(await published("worker.js")).includes("memory-match");
}

let leaving = Promise.resolve(false);

async function answerPage(request) {
  if (BUILD.fresh) return fetch(request).catch(() => kept(PAGE));
  return (await kept(PAGE)) ?? fetch(request);
}

/** "Try again" asks for each file anew, in case the copy here is the damaged one. */
async function mend(url) {
  const response = await download(url, "reload");
  for (const cacheName of await ourCaches()) {
    const cache = await caches.open(cacheName);
    if (await cache.match(url, { ignoreVary: true })) return cache.put(url, response);
  }
}

async function answerFile(request, url) {
  if (request.cache === "reload" && FILES.has(url)) await mend(url).catch(() => {});
  return (await kept(url)) ?? fetch(request);
}

async function afterStart(page) {
  if (await Promise.race([leaving, false])) return sweep(() => false);
  await fill();
  await tidy();
  page.postMessage("kept");
  if (await leaving) await sweep(() => false);
}

// Taking over at once serves someone who only ever reloads one tab. Chromium can lose the first
// request if a page is fetching just then, so a second follows.
function takeOver() {
  setTimeout(() => skipWaiting(), 3000);
  return skipWaiting();
}

// A failed fill leaves the old worker and its copy in place.
addEventListener("install", (event) => event.waitUntil(fill().then(takeOver)));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => event.waitUntil(afterStart(event.source)));

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(PAGE)) return;
  if (!isPage(request.url)) return event.respondWith(answerFile(request, request.url.split(/[?#]/)[0]));
  event.respondWith(answerPage(request));
  // This visit still plays from the copy; the next one goes to the host.
  leaving = isAbandoned().then((gone) => gone && registration.unregister(), () => false);
  event.waitUntil(leaving);
});
