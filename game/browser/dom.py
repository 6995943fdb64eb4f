"""The few ways in which the game touches the page."""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeAlias

from pyscript import document
from pyscript.ffi import create_proxy

# JavaScript objects. Their `null` arrives as `jsnull`, which is falsy but not None.
Element: TypeAlias = Any
Event: TypeAlias = Any

root: Element = document.documentElement


@cache
def by_id(name: str) -> Element:
    return document.getElementById(name)


def renew(name: str) -> Element:
    """Put a copy in an element's place. Its listeners must be on an ancestor."""
    by_id(name).replaceWith(by_id(name).cloneNode(True))
    by_id.cache_clear()
    return by_id(name)


def listen(target: Element, kind: str, handler: Callable[[Event], object]) -> None:
    """Each call holds a proxy for good, so listen once, at start, and delegate."""
    target.addEventListener(kind, create_proxy(handler))


def create(tag: str, **properties: object) -> Element:
    element = document.createElement(tag)
    for name, value in properties.items():
        setattr(element, name, value)
    return element


def set_text(element: Element, text: str) -> None:
    """Text only, never markup. Rewriting the same text would make screen readers repeat it."""
    if element.textContent != text:
        element.textContent = text
