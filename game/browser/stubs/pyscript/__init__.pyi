# PyScript and Pyodide publish no usable types for this Python; these are the names the game uses.
from typing import Any

document: Any
window: Any
