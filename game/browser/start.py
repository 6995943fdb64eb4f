"""The script that the page runs. It is compiled on every visit, so it stays this small."""

import sys

sys.path.append("/app.zip")  # put there by pyscript.toml

from game.browser.main import main

main()
