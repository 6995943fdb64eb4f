"""Python runs this first, before Pyodide's own modules: the build puts it in the library.

Start-up makes many objects and little garbage, so collecting waits until the game is ready.
"""

import gc

gc.disable()
