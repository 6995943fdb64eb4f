"""Asks the host whether the site has been updated, and waits for the update to be cached."""

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import to_js

from game.browser.dom import Element
from game.browser.waiting import on_stall


async def is_outdated() -> bool | None:
    """Return whether the host has another release, or None if the host does not answer.

    worker.js names its release, and it is the only file that is never in the offline copy.
    """
    stop = window.AbortController.new()
    try:
        with on_stall(stop.abort):
            response = await window.fetch(
                "worker.js", to_js({"cache": "no-cache", "signal": stop.signal})
            )
            script = await response.text() if response.ok else ""
    except JsException:
        return None
    ours = document.querySelector("meta[name=release]").content
    return ours not in script if "memory-match" in script else None


def has_offline_copy() -> bool:
    workers = getattr(window.navigator, "serviceWorker", None)  # This needs https.
    ours = window.URL.new("worker.js", document.baseURI).href
    # A site in a subfolder of another is at first served by that site's worker.
    return bool(workers and workers.controller and workers.controller.scriptURL == ours)


async def arrive() -> bool:
    """Wait until a reload would give the host's release. Return False if the download fails."""
    if not has_offline_copy():
        return True
    try:
        registration = await window.navigator.serviceWorker.ready
        await registration.update()
    except JsException:
        return False
    worker = registration.installing or registration.waiting or registration.active

    def listen(settle: Element, reject: Element) -> None:
        worker.onstatechange = settle

    while worker.state not in ("activated", "redundant"):
        await window.Promise.new(listen)
    return bool(worker.state == "activated")
