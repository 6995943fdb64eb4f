"""Choosing the language, and putting the page's own text into it."""

from functools import cache

from pyscript import document, window

from game.browser import assets
from game.browser.dom import by_id, root, set_text
from game.text import catalogue


@cache
def directions() -> dict[str, str]:
    """Each language that the build found a catalogue for, and the way it is written."""
    return {option.value: option.dataset.dir for option in by_id("language").options}


def of_browser() -> str:
    return catalogue.preferred(window.navigator.languages, directions())


def speak(choice: str) -> None:
    """Switch to the chosen language, or with no choice to the browser's."""
    language = choice or of_browser()
    english = language == catalogue.ENGLISH
    catalogue.use(None if english else assets.read(f"locales/{language}.mo"))
    if english and root.lang == language:
        return  # the page is written in English
    root.lang, root.dir = language, directions()[language]
    for element in document.querySelectorAll("[data-t]"):
        source = element.getAttribute("data-english") or element.textContent
        element.dataset.english = source
        set_text(element, catalogue._(source))
