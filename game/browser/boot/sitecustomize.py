"""The first Python to run: the build puts it where it is found even before Pyodide's own."""

import gc

gc.disable()  # until the game is ready: starting makes many objects and little garbage
