"""Writes the site's credits, with the full text of every licence that they name."""

import json
import re
from pathlib import Path

from game.site import packages


def notices() -> bytes:
    # Most of the packages have no licence file of their own, so licences.txt has our notices.
    credits = Path(__file__).with_suffix(".txt").read_text("utf-8").format_map(vars(packages))
    texts = [credits]
    for name in sorted(set(re.findall(r"\[(.+?)\]", credits))):
        text = json.loads(packages.files(packages.SPDX)[f"licenses/{name}.json"])["licenseText"]
        if not name.startswith("Python"):  # The copyright lines of the others are only examples.
            text = re.sub(r"^Copyright \([cC]\).*\n+", "", text, flags=re.M)
        texts.append(f"[{name}]\n\n{text}")
    # The byte order mark tells a browser that this is UTF-8, because hosts seldom say so.
    return f"\n{'=' * 78}\n\n".join(texts).encode("utf-8-sig")
