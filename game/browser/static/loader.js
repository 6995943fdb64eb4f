// Downloads Python and starts it beside PyScript, which pyscript.toml points at this module
// as its interpreter. Once the game runs, it asks the service worker to keep it for offline.
const BUILD = __BUILD__;

const root = document.documentElement;
const absolute = (name) => new URL(name, import.meta.url).href;
const never = new Promise(() => {});
const undo = [];

/** Written on the page, where the watchdog finds it even if it arrives later. */
function fail(fault, error, file = "") {
  console.error(error);
  if ((root.dataset.fault ?? "stall") === "stall") root.dataset.fault = fault;
  root.dataset.suspects = `${root.dataset.suspects ?? ""} ${file}`;
  root.dataset.state = "failed";
  return never;
}

/** Replace a property until Python has started. */
function standIn(owner, name, value) {
  const original = Object.getOwnPropertyDescriptor(owner, name);
  Object.defineProperty(owner, name, { value, configurable: true, writable: true });
  undo.push(() => (original ? Object.defineProperty(owner, name, original) : delete owner[name]));
}

// PyScript opens two databases that this game never uses, and does not start where that is
// refused. An empty stand-in also keeps the promise that nothing is stored.
function withoutDatabases() {
  const answer = (result) => {
    const request = { result };
    queueMicrotask(() => request.onsuccess({ target: request }));
    return request;
  };
  const store = { getAllKeys: () => answer([]) };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  standIn(window, "indexedDB", { open: () => answer(database) });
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

/** Count a response's bytes into the progress bar, and insist on all of them. */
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
  const response = await fetch(absolute(name));
  if (!response.ok) throw new Error(`${response.url}: status ${response.status}`);
  const measured = measure(response.clone(), size);
  if (name.endsWith(".wasm")) {
    const type = response.headers.get("Content-Type");
    if (type !== "application/wasm") throw new Error(`${response.url}: served as ${type}`);
    // Handed over unread, so that it compiles while it downloads.
    measured.catch((error) => fail("download", error, absolute(name)));
    return response;
  }
  await measured;
  if (name !== BUILD.library) return response;
  // Packed by the build, as hosts do not compress archives and browsers inflate faster than wasm.
  return new Response(response.body.pipeThrough(new DecompressionStream("gzip")));
}

// Pyodide and PyScript fetch their files one after another and swallow the failures. So all are
// fetched here at once, and `fetch` answers from these downloads until Python has started.
function downloadAll() {
  const downloads = new Map();
  for (const [name, size] of Object.entries(BUILD.sizes)) {
    const url = absolute(name);
    downloads.set(url, download(name, size).catch((error) => fail("download", error, url)));
  }
  document.getElementById("progress").max = Object.values(BUILD.sizes).reduce((a, b) => a + b);
  const network = fetch;
  standIn(window, "fetch", (url, options) => {
    const downloaded = options?.cache !== "reload" && downloads.get(absolute(url));
    return downloaded || network(url, options);
  });
}

const load = (name) => import(absolute(name)).catch((error) => fail("download", error));

async function startPython() {
  const modules = ["pyodide.mjs", "pyodide.asm.mjs"].map((name) => `${BUILD.pyodide}/${name}`);
  const [{ loadPyodide }] = await Promise.all(modules.map(load));
  const pyodide = await loadPyodide({
    indexURL: absolute(BUILD.pyodide),
    stdLibURL: absolute(BUILD.library),
    lockFileContents: BUILD.lock,
    stderr: console.error,
  }).catch((error) => fail("python", error));
  // PyScript writes its package's source to the working folder. With that off the path,
  // the same package is imported from the library, already compiled.
  pyodide.pyimport("sys").path.remove("");
  return pyodide;
}

async function startPyScript() {
  await load(BUILD.pyscript[0]);
  await Promise.all(BUILD.pyscript.map(load)); // PyScript would wait for ever on a lost chunk
}

async function keepOffline() {
  navigator.serviceWorker.onmessage = () => (root.dataset.offline = "ready");
  const registration = await navigator.serviceWorker.register("worker.js");
  (await navigator.serviceWorker.ready).active.postMessage("started");
  if (navigator.onLine) await registration.update();
}

// Fires whether or not the game's code raised.
addEventListener("py:done", () => {
  for (const restore of undo.splice(0)) restore();
  if (root.dataset.state !== "ready") fail("python", "The game did not start.");
  // The game plays without a worker, which plain http and blocked site data both rule out.
  else keepOffline().catch((error) => console.info(`No offline copy was updated: ${error}`));
});

let python = never;
if (typeof WebAssembly === "object" && window.DecompressionStream) {
  withoutDatabases();
  withRandomness();
  downloadAll();
  python = Promise.all([startPython(), startPyScript()]).then(([pyodide]) => pyodide);
}

export const version = BUILD.version;

export async function loadPyodide() {
  const pyodide = await python;
  // Only a stall mends itself: after any other fault the message stays.
  return (root.dataset.fault ?? "stall") === "stall" ? pyodide : never;
}
