// Keeps one whole release for offline play. Nearly every file has a content hash in its name, so
// a page asks only for the files of its own release. Releases can share a file, so each release's
// cache holds only the files that no earlier cache has.
const BUILD = __BUILD__;

// One owner's sites share an origin, and so its caches.
const PREFIX = `memory-match ${registration.scope} `;
const CACHE = PREFIX + BUILD.release;
const PAGE = registration.scope;
const FILES = new Map(Object.entries(BUILD.files).map(([name, hash]) => [PAGE + name, hash]));
const MISSING = `${PAGE}missing-since`; // This holds the time at which an outage was first seen.
const LONGEST_OUTAGE_MS = 2 * 24 * 60 * 60 * 1000;
const UNHASHED = [PAGE, MISSING, ...BUILD.unhashed.map((name) => PAGE + name)];
const DECKS = Object.keys(BUILD.files).filter((name) => name.startsWith("decks/"));

const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

async function kept(url) {
  for (const cacheName of UNHASHED.includes(url) ? [CACHE] : await ourCaches()) {
    const response = await caches.match(url, { cacheName, ignoreVary: true });
    if (response) return response;
  }
}

async function downloadPage() {
  const response = await fetch(`${PAGE}index.html`, { cache: "no-cache" });
  // The page is checked by its release and not by a hash, because some hosts add to HTML.
  const html = await response.text();
  if (!html.includes(BUILD.release) || !html.includes("</html>")) throw new Error("Another release");
  return new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

// A file that a player is waiting for goes first.
const download = (url, cache) => fetch(url, { integrity: FILES.get(url), cache, priority: "low" });

/** Cache the missing files. The page comes last, so a cached page means a complete copy. */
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

/** Ask a page which files it may still need. A page that is starting or asleep does not answer. */
const ask = (page) => new Promise((resolve) => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => resolve(data);
  page.postMessage("needs?", [port2]);
  setTimeout(resolve, 1000);
});

const isPage = (address) => [PAGE, `${PAGE}index.html`].includes(address.split(/[?#]/)[0]);

const pages = async () => (await clients.matchAll({ includeUncontrolled: true })).filter(({ url }) => isPage(url));

async function tidy() {
  const needs = await Promise.all((await pages()).map(ask));
  if (!needs.every(Boolean) || registration.installing || registration.waiting) return;
  const needed = new Set([...FILES.keys(), ...needs.flat()]);
  await sweep((url, cache) => (UNHASHED.includes(url) ? cache === CACHE : needed.has(url)));
}

const MOVED = "moved";
const isOurs = (page) => page.includes('name="release"');

/** Return a file's text from the host, or "" if it is missing. Throw if the host is down. */
async function published(name, redirect = "manual") {
  const options = { cache: "no-cache", mode: "same-origin", redirect, signal: AbortSignal.timeout(10000) };
  const response = await fetch(PAGE + name, options);
  if (response.ok) return response.text();
  if (response.status === 404) return "";
  if (response.status === 410) return MOVED;
  if (response.type !== "opaqueredirect") throw new Error(`Status ${response.status}`);
  // A redirect to another origin is not followed. One on this origin may lead to "Back soon".
  const target = await published(name, "follow").catch((error) => error instanceof TypeError && MOVED);
  return target === MOVED || (target && isOurs(target)) ? MOVED : "";
}

/** Return "here", "moved" or "missing". "missing" means that the host shows nothing, or another page. */
async function whereabouts() {
  const folder = await published("");
  const page = isOurs(folder) ? folder : await published("index.html");
  if (page.includes(BUILD.release)) return "here";
  if (!isOurs(page)) return folder === MOVED && page === MOVED ? MOVED : "missing";
  return (await published("worker.js")).includes("memory-match") ? "here" : "missing";
}

/** Unregister if the site is no longer there. A browser never does that by itself. */
async function leaveIfGone(missingSince, isOverdue) {
  const [where, cache] = [await whereabouts(), await caches.open(CACHE)];
  if (where === MOVED || (where === "missing" && isOverdue)) return registration.unregister();
  if (where === "here") await cache.delete(MISSING);
  else if (!missingSince) await cache.put(MISSING, new Response(Date.now()));
  return false;
}

let leaving = Promise.resolve(false);

async function answerPage(request) {
  if (BUILD.fresh) return fetch(request).catch(() => kept(PAGE));
  return (await kept(PAGE)) ?? fetch(request);
}

/** Answer from the cache, and check the host in the background. After a long outage, check it first. */
async function answerVisit(event) {
  const missingSince = Number((await (await kept(MISSING))?.text()) ?? 0);
  const isOverdue = missingSince > 0 && Date.now() - missingSince >= LONGEST_OUTAGE_MS;
  event.waitUntil((leaving = leaveIfGone(missingSince, isOverdue).catch(() => false)));
  if (isOverdue && (await leaving)) await sweep(() => false);
  return answerPage(event.request);
}

/** "Try again" downloads each file again, in case the cached one is damaged. */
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

let filling;

async function afterStart(page) {
  if (await Promise.race([leaving, false])) return sweep(() => false);
  await (filling ??= fill().finally(() => (filling = null)));
  await tidy();
  page.postMessage(BUILD.fresh ? {} : { decks: DECKS }); // A reload would give these decks.
  if (await leaving) await sweep(() => false);
}

// Without taking over, a player who only reloads one tab would never get the update. But it stops the
// old worker, and cuts off any file that a starting page is reading. So pages get a few seconds first.
async function takeOver() {
  for (let tries = 0; tries < 4; tries++) {
    const inSight = (await pages()).filter((page) => page.visibilityState === "visible");
    if ((await Promise.all(inSight.map(ask))).every(Boolean)) break;
  }
  skipWaiting();
}

async function install() {
  await fill(); // If this fails, the old worker and its copy stay.
  if (!registration.active) return;
  await takeOver();
  // Chromium can lose the request if a page is fetching just then.
  setTimeout(() => registration.waiting && takeOver(), 3000);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => event.waitUntil(afterStart(event.source)));

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(PAGE)) return;
  if (!isPage(request.url)) event.respondWith(answerFile(request, request.url.split(/[?#]/)[0]));
  else event.respondWith(request.mode === "navigate" ? answerVisit(event) : answerPage(request));
});
