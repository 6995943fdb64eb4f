"""Makes an icon on the home screen open the address from which it was added.

A manifest with no `start_url` does that, and Safari reads only the page's first manifest. But
Chromium does not offer to install such a manifest, so it gets another that names the address.
"""

import json
from zlib import crc32

from pyscript import config, document, window

from game.browser.dom import with_fragment

_LINK = document.querySelector("link[rel=manifest]")
_FOLDER: str = _LINK.href.rpartition("/")[0] + "/"
_IS_CHROMIUM = "Chrome/" in window.navigator.userAgent


def follow(fragment: str) -> None:
    if _IS_CHROMIUM:
        address = _manifest_for(fragment) if fragment else f"{_FOLDER}manifest.webmanifest"
        if address != _LINK.href:
            _LINK.href = address


def _manifest_for(fragment: str) -> str:
    """Return a manifest as a data URL. All the URLs inside it have to be absolute."""
    manifest = config["manifest"]
    own = {
        # With the same id, the browser would rewrite an icon that is there already.
        "id": f"{_FOLDER}?{crc32(fragment.encode())}",
        "start_url": with_fragment(fragment),
        "scope": _FOLDER,
        "icons": [icon | {"src": _FOLDER + icon["src"]} for icon in manifest["icons"]],
    }
    return f"data:application/manifest+json,{window.encodeURIComponent(json.dumps(manifest | own))}"
