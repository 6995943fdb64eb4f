# PyScript and Pyodide publish no usable types for this Python; these are the names the game uses.
from collections.abc import Callable
from typing import Any, TypeVar

_Handler = TypeVar("_Handler", bound=Callable[..., object])

config: dict[str, Any]
document: Any
web: Any
window: Any

def when(event: str, selector: object, **options: object) -> Callable[[_Handler], _Handler]: ...
