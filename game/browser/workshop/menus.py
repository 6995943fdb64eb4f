"""Fills a select with languages."""

from collections.abc import Iterable, Mapping

from pyscript import window

from game.browser import language
from game.browser.dom import Element
from game.cards.grammar import without_accents


def fill(
    select: Element,
    tags: Iterable[str],
    chosen: str,
    empty: str = "",
    named_as: Mapping[str, str] = {},
) -> None:
    """List languages by their names in the page's language. `empty` is the text for no choice."""
    named = [(language.name_of(named_as.get(tag, tag)), tag) for tag in {*tags} if tag]
    named.sort(key=lambda each: without_accents(each[0]).lower())
    options = [(empty, ""), *named] if empty else named
    select.replaceChildren(*(window.Option.new(text, tag) for text, tag in options))
    select.value = chosen
