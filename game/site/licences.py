"""The third-party notices that the built site carries."""

import sys
import sysconfig
from pathlib import Path

from game.site import packages
from game.site.packages import NOTO, PYODIDE, PYSCRIPT

# The npm packages of Pyodide and Noto carry no licence file, so these notices are ours.
_NOTICES = f"""\
Memory Match includes the following work by others.

PyScript {PYSCRIPT.version}, copyright the PyScript Development Team. Unmodified.
  Apache License 2.0, given below. Source: https://github.com/pyscript/pyscript
  Its bundle holds polyscript and other modules by Andrea Giammarchi, under the Apache 2.0,
  MIT and ISC licences: https://github.com/pyscript/polyscript

Pyodide {PYODIDE.version}, copyright the Pyodide contributors and Mozilla. Unmodified.
  Mozilla Public License 2.0 (MPL-2.0): https://www.mozilla.org/MPL/2.0/
  Its source, and the notices of Emscripten and the libraries built into it, are at
  https://github.com/pyodide/pyodide

Python and its standard library, copyright (c) 2001 Python Software Foundation; all rights
  reserved. PSF License 2: https://docs.python.org/3/license.html
  Changes: only the modules that the game needs are included, as bytecode.

Noto Emoji, copyright Google Inc., from {NOTO}. The drawings are unmodified.
  Apache License 2.0, given below. Source: https://github.com/googlefonts/noto-emoji
"""


def notices() -> bytes:
    texts = [_NOTICES, packages.files(PYSCRIPT)["LICENSE"].decode()]
    folders = sysconfig.get_path("stdlib"), sys.base_prefix  # on Unix; on Windows
    python = [path for folder in folders if (path := Path(folder, "LICENSE.txt")).exists()]
    texts += [path.read_text("utf-8") for path in python[:1]]
    return f"\n{'=' * 78}\n\n".join(texts).encode()
