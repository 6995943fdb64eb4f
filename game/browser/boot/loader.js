// Downloads Python and starts it while PyScript starts. pyscript.toml names this module
// as the interpreter. Once the game runs, this asks the service worker to cache it for offline play.
const BUILD = __BUILD__;

const root = document.documentElement;
const absolute = (name) => new URL(name, import.meta.url).href;
const never = new Promise(() => {});
const network = fetch;
const undo = [];

function fail(fault, error) {
  watchdog.fail(fault, error);
  return never;
}

/** Replace a property until Python has started, or until the function that is returned is called. */
function standIn(owner, name, value) {
  const original = Object.getOwnPropertyDescriptor(owner, name);
  Object.defineProperty(owner, name, { value, configurable: true, writable: true });
  undo.push(() => (original ? Object.defineProperty(owner, name, original) : delete owner[name]));
  return undo.at(-1);
}

// PyScript opens two databases that this game never uses, and does not start where that is
// refused. It gets an empty fake, so a player who keeps no deck has no database at all.
function withoutDatabases() {
  const answer = (result) => {
    const request = { result };
    queueMicrotask(() => request.onsuccess({ target: request }));
    return request;
  };
  const store = { getAllKeys: () => answer([]) };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  // The game itself may need the real one as it starts, for a kept deck.
  addEventListener("py:ready", standIn(window, "indexedDB", { open: () => answer(database) }));
}

// Pyodide does not start without this, and Python's SystemRandom draws from it.
function withRandomness() {
  if (!window.crypto) Object.defineProperty(window, "crypto", { value: {} });
  if (crypto.getRandomValues) return;
  const fill = (array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    bytes.forEach((_, i) => (bytes[i] = Math.random() * 256));
    return array;
  };
  Object.defineProperty(crypto, "getRandomValues", { value: fill });
}

/** Add a response's bytes to the progress bar, and fail if any are missing. */
async function measure(response, size) {
  const reader = response.body.getReader();
  let received = 0;
  for (let chunk; !(chunk = await reader.read()).done; ) {
    received += chunk.value.length;
    document.getElementById("progress").value += chunk.value.length;
  }
  if (received !== size) throw new Error(`${response.url}: ${received} bytes, not ${size}`);
}

async function download(name, size) {
  const response = await fetch(absolute(name), { cache: root.dataset.retried === "anew" ? "reload" : "default" });
  if ([404, 410].includes(response.status)) return fail("gone", `${response.url} is not there.`);
  if (!response.ok) throw new Error(`${response.url}: status ${response.status}`);
  measure(response.clone(), size).catch((error) => fail("download", error));
  if (name === BUILD.wasm) {
    // The response is returned unread, so that it compiles while it downloads.
    const headers = { "Content-Type": "application/wasm" };
    const labelled = response.headers.get("Content-Type") === headers["Content-Type"];
    return labelled ? response : new Response(response.body, { headers });
  }
  // The build compresses archives, because hosts do not. Their checksum finds any damage.
  const forPython = BUILD.later.includes(name) && response.clone(); // Python inflates these itself.
  const inflated = response.body.pipeThrough(new DecompressionStream("deflate"));
  const whole = new Response(await new Response(inflated).arrayBuffer());
  return forPython || whole;
}

// Pyodide and PyScript fetch their files one after another, and hide any failure. So all are
// fetched here at once, and `fetch` answers from these downloads until Python has started.
function downloadAll() {
  const downloads = new Map();
  const { deck, choosing, own } = root.dataset; // See waiting.js.
  const sizes = { ...BUILD.sizes, ...BUILD.decks[deck], ...((deck || choosing || own) && BUILD.workshop) };
  for (const [name, size] of Object.entries(sizes)) {
    downloads.set(absolute(name), download(name, size).catch((error) => fail("download", error)));
  }
  document.getElementById("progress").max = Object.values(sizes).reduce((a, b) => a + b);
  standIn(window, "fetch", (url, options) => downloads.get(absolute(url)) ?? network(url, options));
}

/** A damaged wasm file can cause any error, so check the file first. */
async function blameRuntime(error) {
  const options = { integrity: BUILD.wasmIntegrity, cache: "force-cache" };
  const whole = await network(absolute(BUILD.wasm), options).then(() => true, () => false);
  if (!whole) return fail("download", error);
  if (error instanceof RangeError || /out of memory/i.test(error)) return fail("memory", error);
  return fail(error instanceof WebAssembly.CompileError ? "old" : "python", error);
}

// Pyodide only logs a failure here, and would wait for ever.
function watchInstantiation() {
  const instantiate = WebAssembly.instantiateStreaming;
  standIn(WebAssembly, "instantiateStreaming", (...parts) => instantiate(...parts).catch(blameRuntime));
}

const load = (name) => import(absolute(name)).catch((error) => {
  watchdog.blameScripts(error);
  return never;
});

async function startPython() {
  const [{ loadPyodide }, emscripten] = await Promise.all(BUILD.pyodide.map(load));
  const pyodide = await loadPyodide({
    createPyodideModule: emscripten.default, // Otherwise it asks for a .mjs, which some hosts mislabel.
    indexURL: new URL(".", absolute(BUILD.wasm)).href,
    stdLibURL: absolute(BUILD.library),
    lockFileContents: BUILD.lock,
    stderr: console.error,
  }).catch(blameRuntime);
  performance.mark("pyodide"); // The benchmark compares the rest of the start with this.
  // PyScript would write its package's source to the working folder, and then import it.
  // The library has the same package, already compiled.
  const run = pyodide.runPythonAsync;
  standIn(pyodide, "runPythonAsync", (code, options) =>
    run(code.includes("import pyscript as _pyscript") ? "import pyscript" : code, options));
  pyodide.pyimport("sys").path.remove("");
  return pyodide;
}

async function startPyScript() {
  await load(BUILD.pyscript[0]);
  await Promise.all(BUILD.pyscript.map(load)); // PyScript would wait for ever if one of these failed.
}

// Chromium caches compiled code with the copy of the wasm that it was loaded from. Loading the
// offline copy now costs little, and the next visit then does not have to compile it.
const keepCompiled = () => WebAssembly.compileStreaming(fetch(absolute(BUILD.wasm))).catch(() => {});

const hasInstalled = (worker) => new Promise((resolve) => {
  worker.addEventListener("statechange", () => resolve(worker.state !== "redundant"));
});

/** Download the offline copy and any update, and try again if that is interrupted. */
async function keepOffline() {
  const workers = navigator.serviceWorker;
  // A site in a subfolder of another is at first served by that site's worker.
  const isOurs = (worker) => worker?.scriptURL === absolute("worker.js");
  const isControlled = () => isOurs(workers.controller);
  const report = (worker) => isOurs(worker) && worker.postMessage("started");
  const returning = isControlled();
  let [pause, timer, hasBrokenOff] = [4000];

  async function look() {
    try {
      // Registering again would bring back a worker that has just unregistered itself.
      const registration = await (isControlled() ? workers.getRegistration() : workers.register("worker.js"));
      if (!root.dataset.offline) report(registration?.active ?? workers.controller);
      if (!registration) return;
      if (registration.active && navigator.onLine) await registration.update();
      hasBrokenOff = registration.installing && !(await hasInstalled(registration.installing));
    } catch (error) {
      console.info(`No offline copy was updated: ${error}`);
      if (error.name !== "TypeError") return; // Only a TypeError comes from the network or the host.
    }
    clearTimeout(timer); // The network may return with no event, so keep trying, with longer pauses.
    if (hasBrokenOff || !root.dataset.offline) timer = setTimeout(look, (pause *= 1.3));
  }

  workers.onmessage = ({ data, ports }) => {
    if (data === "needs?") return ports[0].postMessage(BUILD.later.map(absolute));
    if (!returning && !root.dataset.offline) keepCompiled();
    if (!hasBrokenOff) clearTimeout(timer);
    root.dataset.offline = "ready";
    const decks = BUILD.later.filter((name) => name.startsWith("decks/"));
    // After a hard reload, the page is newer than the offline copy.
    if (!isControlled() || `${data.decks ?? decks}` === `${decks}`) return;
    const isReplaced = (name) => !data.decks.some((file) => file in BUILD.decks[name]);
    // panels/updates.py listens for this.
    dispatchEvent(new CustomEvent("new-decks", { detail: Object.keys(BUILD.decks).filter(isReplaced) }));
  };
  workers.oncontrollerchange = () => report(workers.controller);
  addEventListener("online", look);
  document.addEventListener("visibilitychange", () => document.hidden || look());
  await look();
}

// This event comes even if the game's code has raised an error.
addEventListener("py:done", () => {
  for (const restore of undo.splice(0)) restore();
  if (root.dataset.state !== "ready") fail("python", "The game did not start.");
  // The game also plays without a worker. There is none on plain http, or if site data is blocked.
  else keepOffline().catch((error) => console.info(`No offline copy can be kept: ${error}`));
});

let python = never;
if (!watchdog.hasGivenUp()) {
  withoutDatabases();
  withRandomness();
  watchInstantiation();
  downloadAll();
  python = Promise.all([startPython(), startPyScript()]).then(([pyodide]) => pyodide);
}

export const version = BUILD.version;

export async function loadPyodide() {
  const pyodide = await python;
  return watchdog.hasGivenUp() ? never : pyodide;
}
