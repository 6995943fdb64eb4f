"""Puts the page's own text into the chosen language."""

from functools import cache

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import to_js

from game.browser import assets
from game.browser.dom import Element, by_id, root
from game.engine import events
from game.engine.table import Table
from game.text import catalogue, picture_names

OF_BROWSER: str = root.dataset.browserLanguage  # waiting.js needs this first, and so sets it.


@cache
def directions() -> dict[str, str]:
    return {option.value: option.dataset.dir for option in by_id("language").options}


@cache
def compiled(language: str) -> bytes | None:
    return None if language == catalogue.ENGLISH else assets.read(f"locales/{language}.mo")


def name_of(language: str) -> str:
    """Return the name of any language, in the page's language."""
    return _name_in(root.lang, language)


@cache
def _name_in(page: str, language: str) -> str:
    try:
        return str(_language_names(page).of(language))
    except JsException:  # The tag is not that of any known language.
        return language


@cache
def _language_names(page: str) -> Element:
    # "Portuguese (Brazil)" is listed under P, where "Brazilian Portuguese" would not be.
    wanted = {"type": "language", "languageDisplay": "standard"}
    return window.Intl.DisplayNames.new(page, to_js(wanted))


def show(table: Table, event: events.Event) -> None:
    if isinstance(event, events.Setup):
        _switch(table.options.lang or OF_BROWSER)


def translate(part: Element) -> None:
    for element in part.querySelectorAll("[data-t]"):
        english = element.getAttribute("data-t") or element.textContent
        element.setAttribute("data-t", english)
        element.textContent = catalogue._(english)


def name_other_pictures() -> None:
    """Give names to the pictures that are not in the built-in sets, if the workshop has loaded."""
    if assets.has("workshop"):
        picture_names.use(_picture_names(root.lang))


@cache
def _picture_names(language: str) -> dict[str, str]:
    from game.cards import naming  # This comes with the workshop.

    names = naming.read(assets.read(f"names/{language}.txt", "workshop"))
    return {emoji: each.name for emoji, each in names.items()}


def _switch(language: str) -> None:
    catalogue.use(compiled(language))
    if root.lang != language:
        root.lang, root.dir = language, directions()[language]
        translate(document)
    name_other_pictures()
