"""Writes the site's credits, with the full text of every licence that they name."""

import json
import re

from game.site import packages
from game.site.packages import ALPHABETS, CLDR, EMOJIBASE, NOTO, PYODIDE, PYSCRIPT, SPDX

# Most of these packages carry no licence file of their own, so the notices are ours.
_NOTICES = f"""\
Memory Match, copyright (c) 2026 Memory Match contributors. [MIT]
It includes the following work by others. Each licence in brackets is given in full below, where
it stands under the copyright that is named here.

PyScript {PYSCRIPT.version}, copyright the PyScript Development Team. Unmodified. [Apache-2.0]
  Source: https://github.com/pyscript/pyscript
  Its bundle holds these, copyright (c) Andrea Giammarchi:
  - polyscript [Apache-2.0]
  - coincident, html-escaper, next-resolver, reflected-ffi, weak-id, and @webreflection's fetch,
    idb-map and utils [MIT]
  - basic-devtools, codedent, plain-tag, sticky-module, to-json-callback and
    type-checked-collections [ISC]

Pyodide {PYODIDE.version}, copyright the Pyodide contributors and Mozilla. Unmodified. [MPL-2.0]
  Source, which also lists all that is built into it: https://github.com/pyodide/pyodide
  Among that:
  - Emscripten, copyright (c) the Emscripten authors; musl, copyright (c) Rich Felker and others;
    libffi, copyright (c) Anthony Green, Red Hat, Inc. and others; Expat, copyright (c) Thai Open
    Source Software Center Ltd, Clark Cooper and the Expat maintainers; HACL*, copyright (c) INRIA,
    CMU, Microsoft Corporation and the HACL* contributors [MIT]
  - zlib, copyright (c) Jean-loup Gailly and Mark Adler [Zlib]
  - bzip2, copyright (c) Julian R Seward [bzip2-1.0.6]
  - libmpdec, copyright (c) Stefan Krah [BSD-2-Clause]
  - Zstandard, copyright (c) Meta Platforms, Inc. and affiliates [BSD-3-Clause]

Python and its standard library, copyright (c) 2001 Python Software Foundation; all rights
  reserved. Under the PSF License. [Python-2.0.1]
  Changes: only the modules that the game needs are included, as bytecode.

chardet, copyright its authors, as bytecode. [0BSD]
  Source: https://github.com/chardet/chardet

QR Code generator library, copyright (c) Project Nayuki, as bytecode. [MIT]
  Source: https://www.nayuki.io/page/qr-code-generator-library

Noto Emoji, copyright Google Inc., from {NOTO}. [Apache-2.0]
  Changes: white and black discs and hearts are recoloured, and the family is made of four faces.
  Source: https://github.com/googlefonts/noto-emoji

The pictures' names and keywords are from the Unicode Common Locale Data Repository (CLDR),
  copyright (c) Unicode, Inc., by way of {CLDR}. [Unicode-3.0]
  Changes: only those of our pictures are included, and model-written words replace some names.
  The names of languages, days and months are CLDR's too, by way of Babel. So are the numbers, by
  way of unicode-rbnf, and the alphabets, from {ALPHABETS}. Some have model-written corrections.
  Source: https://cldr.unicode.org

The pictures' groups and order are Unicode's, from {EMOJIBASE},
  copyright (c) Miles Johnson. [MIT]
"""


def notices() -> bytes:
    texts = [_NOTICES]
    for name in sorted(set(re.findall(r"\[(.+?)\]", _NOTICES))):
        text = json.loads(packages.files(SPDX)[f"licenses/{name}.json"])["licenseText"]
        if not name.startswith("Python"):  # The copyright lines of the others are only examples.
            text = re.sub(r"^Copyright \([cC]\).*\n+", "", text, flags=re.M)
        texts.append(f"[{name}]\n\n{text}")
    # The byte order mark tells a browser that this is UTF-8, because hosts seldom say so.
    return f"\n{'=' * 78}\n\n".join(texts).encode("utf-8-sig")
