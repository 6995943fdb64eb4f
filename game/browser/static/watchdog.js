// Turns a start that has failed or stalled into a message and a "Try again" button.
// It is apart from the loader, and in old syntax, so that it can report a loader that never ran.
(function () {
  var STALL_SECONDS = 15;
  var root = document.documentElement;
  var progress = 0;
  var idle = 0;

  function fail(fault) {
    if (root.dataset.state === "ready") return;
    if (!root.dataset.fault || root.dataset.fault === "stall") root.dataset.fault = fault;
    root.dataset.state = "failed";
  }

  function sources() {
    var scripts = document.querySelectorAll("script[type=module], link[rel=modulepreload]");
    return [].map.call(scripts, function (script) { return script.src || script.href; });
  }

  // Ticks are counted, not seconds: time that a slow phone spends starting Python is no stall.
  var timer = setInterval(function () {
    var bar = document.getElementById("progress");
    var now = (bar ? bar.value : 0) + performance.getEntriesByType("resource").length;
    idle = now === progress ? idle + 1 : 0;
    progress = now;
    if (root.dataset.state === "ready") {
      clearInterval(timer);
    } else if (idle >= STALL_SECONDS) {
      fail("stall");
    } else if (root.dataset.fault === "stall") {
      delete root.dataset.fault;
      root.dataset.state = "loading";
    }
  }, 1000);

  // By now the loader has run, and sized the progress bar, unless it never arrived whole.
  addEventListener("load", function () {
    if (!document.getElementById("progress").hasAttribute("max")) fail("download");
  });

  // A bad file may sit in the HTTP cache, where a plain reload would find it again.
  addEventListener("click", function (event) {
    if (event.target.id !== "retry") return;
    var suspects = (root.dataset.suspects || "").match(/\S+/g) || [];
    var stale = root.dataset.fault === "file" ? [] : sources().concat(suspects);
    var refreshed = stale.map(function (url) {
      return fetch(url, { cache: "reload" }).then(function (response) { return response.blob(); });
    });
    var patience = new Promise(function (resolve) { setTimeout(resolve, 3000); });
    Promise.race([Promise.allSettled(refreshed), patience]).then(function () { location.reload(); });
  });

  if (location.protocol === "file:") fail("file");
  else if (typeof WebAssembly !== "object" || !window.DecompressionStream) fail("browser");
})();
