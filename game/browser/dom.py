"""Has a few helpers for the DOM. Listeners are bound with PyScript's `when`."""

from collections.abc import Mapping
from functools import cache
from typing import Any, TypeAlias, TypeVar

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import to_js

# These are JavaScript objects. Their `null` arrives as `jsnull`, which is falsy but not None.
Element: TypeAlias = Any
DomEvent: TypeAlias = Any
T = TypeVar("T")

ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}

root: Element = document.documentElement
SITE: str = document.title  # This is the site's name, read before a deck's title is added to it.


@cache
def by_id(name: str) -> Element:
    return document.getElementById(name)


def copy_of(template: str) -> Element:
    return document.importNode(by_id(template).content.firstElementChild, True)


def create(tag: str, **properties: object) -> Element:
    element = document.createElement(tag)
    for name, value in properties.items():
        setattr(element, name, value)
    return element


def set_text(name: str, text: str) -> None:
    """Set an element's text only if it differs. Otherwise a screen reader would repeat it."""
    if (element := by_id(name)).textContent != text:
        element.textContent = text


def set_attribute(element: Element, name: str, value: object) -> None:
    if value is None:
        element.removeAttribute(name)
    else:
        element.setAttribute(name, value)


def take_files(field: Element) -> list[Element]:
    """Return a file input's files, and empty it so that the same file can be chosen again."""
    files = list(field.files)
    field.value = ""
    return files


def covering_sheet() -> Element:
    """Return the panel that covers the board, if any. Panels do that on a small screen."""
    details = document.querySelector("details[open]")
    return details if details and window.getComputedStyle(details).position == "fixed" else None


def is_board_covered() -> bool:
    return bool(document.hidden or document.querySelector("dialog[open]") or covering_sheet())


def close_panels() -> None:
    for details in document.querySelectorAll("details[open]"):
        details.open = False


def close_dialogs(but: str = "none") -> None:
    for button in reversed(list(document.querySelectorAll(f"dialog:not({but}) .close"))):
        button.click()


def bring_into_view(element: Element) -> None:
    element.scrollIntoView(to_js({"block": "nearest"}))


def fragment() -> str:
    return str(window.location.hash).removeprefix("#")


def with_fragment(fragment: str) -> str:
    page = str(window.location.href).partition("#")[0]
    return f"{page}#{fragment}" if fragment else page


def held(name: str, default: T) -> T:
    """Return a field of `history.state`, or the default if it is missing or has another type."""
    value = getattr(window.history.state, name, default)
    return value if isinstance(value, type(default)) else default


def replace_entry(fragment: str, changes: Mapping[str, object] = {}) -> bool:
    """Change the address, and these fields of `history.state`. Return False if that is refused.

    A sandboxed frame refuses it, and so does Safari after too many calls.
    """
    state = window.history.state
    if changes:
        state = window.Object.assign(window.Object.new(), state, to_js(changes))
    try:
        window.history.replaceState(state, "", with_fragment(fragment))
        # A page cannot read the `history.state` of other entries, so the count is copied to here.
        if (count := held("count", 0)) and hasattr(window, "navigation"):
            window.navigation.updateCurrentEntry(to_js({"state": count}))
    except JsException:
        return False
    return True
