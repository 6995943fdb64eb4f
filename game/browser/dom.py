"""The few helpers for touching the page. Listeners are bound with PyScript's `when`."""

from functools import cache
from typing import Any, TypeAlias

from pyscript import document

# JavaScript objects. Their `null` arrives as `jsnull`, which is falsy but not None.
Element: TypeAlias = Any
DomEvent: TypeAlias = Any

root: Element = document.documentElement


@cache
def by_id(name: str) -> Element:
    return document.getElementById(name)


def renew(name: str) -> Element:
    """Put a copy in an element's place. Its listeners must be on an ancestor."""
    by_id(name).replaceWith(by_id(name).cloneNode(True))
    by_id.cache_clear()
    return by_id(name)


def copy_of(template: str) -> Element:
    return document.importNode(by_id(template).content.firstElementChild, True)


def create(tag: str, **properties: object) -> Element:
    element = document.createElement(tag)
    for name, value in properties.items():
        setattr(element, name, value)
    return element


def set_text(name: str, text: str) -> None:
    """Text only, never markup. Rewriting the same text would make screen readers repeat it."""
    if (element := by_id(name)).textContent != text:
        element.textContent = text


def set_attribute(element: Element, name: str, value: object) -> None:
    """None removes it."""
    if value is None:
        element.removeAttribute(name)
    else:
        element.setAttribute(name, value)


def take_files(field: Element) -> list[Element]:
    """A file input's files. It is emptied, so that the same file can be chosen again."""
    files = list(field.files)
    field.value = ""
    return files
