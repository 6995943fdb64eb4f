"""Asks the host whether the site has been updated, and waits for the offline copy to follow."""

from pyodide.ffi import JsException
from pyscript import document, fetch, window

from game.browser.dom import Element


async def is_outdated() -> bool | None:
    """Return whether the host has another release than this page, or None if it does not answer.

    The worker's script names the release, and is the one file that is never in the offline copy.
    """
    try:
        response = await fetch("worker.js", cache="no-cache")
        script = await response.text() if response.ok else ""
    except JsException:
        return None
    ours = document.querySelector("meta[name=release]").content
    return ours not in script if "memory-match" in script else None


def has_offline_copy() -> bool:
    workers = getattr(window.navigator, "serviceWorker", None)  # Plain http has none.
    return bool(workers and workers.controller)


async def arrive() -> bool:
    """Wait until a reload would give the host's release. Return False if the update breaks off."""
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
