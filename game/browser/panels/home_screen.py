"""Has an icon on the home screen open the address from which it was added.

A manifest with no `start_url` would do that too, but Chromium does not offer to install one.
"""

import json
from zlib import crc32

from pyscript import config, document, window

from game.browser.dom import with_fragment

_LINK = document.querySelector("link[rel=manifest]")
_PLAIN: str = _LINK.href


def follow(fragment: str) -> None:
    if (address := _manifest_for(fragment) if fragment else _PLAIN) != _LINK.href:
        _LINK.href = address


def _manifest_for(fragment: str) -> str:
    """Return a manifest as a data address, in which every other address has to be absolute."""
    manifest, folder = config["manifest"], _PLAIN.rpartition("/")[0] + "/"
    own = {
        # With the same id, the browser would rewrite an icon that is there already.
        "id": f"{folder}?{crc32(fragment.encode())}",
        "start_url": with_fragment(fragment),
        "scope": folder,
        "icons": [icon | {"src": folder + icon["src"]} for icon in manifest["icons"]],
    }
    return f"data:application/manifest+json,{window.encodeURIComponent(json.dumps(manifest | own))}"
