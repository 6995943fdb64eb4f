import sys

sys.path.append("/app.zip")  # pyscript.toml puts the archive there.

from game.browser.main import main

await main()  # type: ignore[top-level-await]  # noqa: F704 (PyScript allows it)
