"""Spares the start some work. The build puts this where Python runs it first, before Pyodide."""

import gc
import sys

# Imported on the way by asyncio, traceback or PyScript, and not used unless something goes wrong.
PUT_OFF = ("_colorize", "hashlib", "html", "locale", "signal")


def put_off(name: str) -> None:
    """Load a module when it is first used. importlib's LazyLoader would load it on `import`."""
    stand_in = type(sys)(name)

    def load(attribute: str) -> object:
        if sys.modules.get(name) is stand_in:
            del sys.modules[name]
        return getattr(__import__(name), attribute)

    vars(stand_in).update(__getattr__=load, __file__=None)  # `inspect` asks every module's file
    sys.modules[name] = stand_in


gc.disable()  # until the game is ready: starting makes many objects and little garbage
for name in PUT_OFF:
    put_off(name)
