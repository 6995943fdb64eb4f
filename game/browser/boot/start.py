import sys

sys.path.append("/app.zip")  # put there by pyscript.toml

from game.browser.main import main

await main()  # type: ignore[top-level-await]  # noqa: F704 (PyScript allows it)
