// Turns a start that has failed or stalled into a message and a "Try again" button. It is part of
// the page, and in old syntax, so that it can report a loader that never came or cannot run.
var watchdog = (function () {
  var STALL_SECONDS = 15;
  var root = document.documentElement;
  var fault = "";
  root.dataset.scripts = "on"; // The page then stays blank until waiting.js has drawn it.

  function show(cause) {
    fault = cause;
    root.dataset.state = cause ? "failed" : "loading";
    [].forEach.call(document.querySelectorAll("#failure [data-fault]"), function (message) {
      message.hidden = message.dataset.fault !== cause;
    });
  }

  /** Load the page again, with the board and the players that were chosen. See waiting.js. */
  function reload(how) {
    var radios = root.hasAttribute("data-chosen") ? document.querySelectorAll("#setup :checked") : [];
    var chosen = [].map.call(radios, function (radio) { return radio.value; });
    history.replaceState(Object.assign({}, history.state, { retried: how, chosen: chosen }), "");
    location.reload();
  }

  // When the worker is stopped, for example by an update, the files that it was sending are cut off.
  // They are still in the offline copy, so the start is tried once more, with no message.
  function recovers() {
    if (fault || root.dataset.retried || (history.state || {}).retried) return false;
    try {
      if (!navigator.serviceWorker.controller) return false;
      reload("quietly");
    } catch (error) {
      return false; // There are no workers here, or the try could not be noted.
    }
    return true;
  }

  /** Show the first cause. Only a stall can end by itself, or be replaced by another cause. */
  function fail(cause, error) {
    if (root.dataset.state === "ready" || fault === "recovering") return;
    if (recovers()) return void (fault = "recovering");
    if (error) console.error(error);
    show(fault && fault !== "stall" ? fault : cause);
  }

  function fetchScripts(cache) {
    var scripts = document.querySelectorAll("script[type=module], link[rel=modulepreload]");
    return Promise.all([].map.call(scripts, function (script) {
      return fetch(script.src || script.href, { cache: cache }).then(function (response) {
        return response.text().then(function (text) {
          var isScript = response.ok && text[0] !== "<"; // A login page begins with "<".
          if (response.status === 404 || response.status === 410) return "gone";
          return isScript && !/script/.test(response.headers.get("Content-Type")) ? "type" : "";
        });
      });
    }));
  }

  /** Browsers do not say why a script failed, so look at what the host sends. */
  function blameScripts(error) {
    if (fault && fault !== "stall") return;
    fetchScripts("default").then(function (faults) {
      fail(faults.filter(Boolean)[0] || "download", error);
    }, function () { fail("download", error); });
  }

  // A reload with no network would show the browser's error page, so check first. A damaged file
  // may be in the cache, so the scripts are downloaded again here, and the rest after the reload.
  function retry() {
    if (fault === "file") return location.reload();
    var seen = new Promise(function (resolve) { setTimeout(resolve, 800); }); // A failure can be instant.
    show("trying");
    fetch(location.href, { cache: "reload" }).then(function (page) {
      if (page.status >= 500 || page.status === 404) throw new Error("down");
      return page.ok && fetchScripts("reload");
    }).then(function () {
      try { reload("anew"); } catch (error) { location.reload(); }
    }, function () {
      seen.then(function () { if (root.dataset.state !== "ready") show("offline"); });
    });
  }

  // This counts ticks and not seconds, because a slow phone that is starting Python has not stalled.
  var progress = 0;
  var idle = 0;
  var timer = setInterval(function () {
    var now = performance.getEntriesByType("resource").length;
    [].forEach.call(document.querySelectorAll("progress"), function (bar) { now += bar.value; });
    idle = now === progress ? idle + 1 : 0;
    progress = now;
    if (root.dataset.state === "ready") clearInterval(timer);
    else if (idle >= STALL_SECONDS) fail("stall");
    else if (fault === "stall") show("");
  }, 1000);

  addEventListener("click", function (event) { if (event.target.id === "retry") retry(); });
  addEventListener("online", function () { if (/download|stall|offline/.test(fault)) retry(); });

  // By now the loader has run, and sized the progress bar, unless its download failed.
  addEventListener("DOMContentLoaded", function () {
    if (fault === "recovering") return;
    if (fault) show(fault);
    else if (!document.getElementById("progress").hasAttribute("max")) blameScripts();
  });

  if (location.protocol === "file:") fault = "file";
  else if (!window.DecompressionStream) fault = "old";
  else if (typeof WebAssembly !== "object") fault = "wasm";

  return {
    fail: fail,
    blameScripts: blameScripts,
    hasGivenUp: function () { return fault !== "" && fault !== "stall"; },
  };
})();
