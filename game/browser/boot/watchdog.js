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

  /** The first cause stands. Only a stall can mend itself, or turn out to be something else. */
  function fail(cause) {
    if (root.dataset.state !== "ready") show(fault && fault !== "stall" ? fault : cause);
  }

  function fetchScripts(cache) {
    var scripts = document.querySelectorAll("script[type=module], link[rel=modulepreload]");
    return Promise.all([].map.call(scripts, function (script) {
      return fetch(script.src || script.href, { cache: cache }).then(function (response) {
        return response.text().then(function (text) {
          var isScript = response.ok && text[0] !== "<"; // and not a login page
          if (response.status === 404 || response.status === 410) return "gone";
          return isScript && !/script/.test(response.headers.get("Content-Type")) ? "type" : "";
        });
      });
    }));
  }

  /** Browsers do not say why a script failed, so look at what the host sends. */
  function blameScripts() {
    if (fault && fault !== "stall") return;
    fetchScripts("default").then(function (faults) {
      fail(faults.filter(Boolean)[0] || "download");
    }, function () { fail("download"); });
  }

  // A reload with the line down would land on the browser's error page, so look first. A bad file
  // may sit in a cache: the scripts are fetched anew here, and the rest by the next loader.
  function retry() {
    if (fault === "file") return location.reload();
    fetch(location.href, { cache: "reload" }).then(function (page) {
      if (page.status >= 500) throw new Error("down");
      return page.ok && fetchScripts("reload");
    }).then(function () {
      var radios = root.hasAttribute("data-chosen") ? document.querySelectorAll("#setup :checked") : [];
      var chosen = [].map.call(radios, function (radio) { return radio.value; });
      var state = Object.assign({}, history.state, { retried: chosen });
      try { history.replaceState(state, ""); } finally { location.reload(); }
    }, function () { show("offline"); });
  }

  // Ticks are counted, not seconds: time that a slow phone spends starting Python is no stall.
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

  // By now the loader has run, and sized the progress bar, unless it never arrived whole.
  addEventListener("DOMContentLoaded", function () {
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
