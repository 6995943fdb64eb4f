"""Draws the "Pictures" list, which holds the site's decks and then every deck of this visit."""

from pyscript import when, window

from game.browser import language
from game.browser.dom import DomEvent, by_id, create
from game.browser.notice import notify
from game.browser.panels.site_decks import SiteDecks
from game.cards.refusal import Refusal
from game.decks.shelf import Shelf
from game.text import notices


def bind(shelf: Shelf, site_decks: SiteDecks) -> None:
    def deal(key: str) -> None:
        try:
            shelf.choose(key, shelf.decks.deck(key).play)
        except Refusal as refusal:
            notify(notices.cannot_deal(refusal), near=by_id("sets"))

    @when("change", "#pictures")
    @when("click", "#sets [value]")
    def choose(event: DomEvent) -> None:
        key = event.currentTarget.value
        site_decks.fetch(key, then=lambda: deal(key))

    when("pageshow", window)(lambda: show(shelf))  # Back may restore an old choice.


def title(shelf: Shelf, key: str) -> str:
    """Return what any deck is called in the list."""
    return _titles(shelf).get(key) or str(by_id("pictures").querySelector(f"[value='{key}']").text)


def _titles(shelf: Shelf) -> dict[str, str]:
    """Return what each of the player's decks is called in the list, by its key."""
    taken = [
        option.textContent for option in by_id("pictures").querySelectorAll("option:not(.own)")
    ]
    return notices.titles(shelf.decks.listed(), taken, language.name_of)


def show(shelf: Shelf) -> None:
    select, decks = by_id("pictures"), shelf.decks
    wanted = _titles(shelf) if decks.own else {}
    drawn = select.querySelectorAll(".own")
    if wanted != {option.value: option.textContent for option in drawn}:
        for option in drawn:
            option.remove()
        for key, text in wanted.items():
            select.append(create("option", className="own", value=key, textContent=text))
    select.value = chosen = decks.awaited if isinstance(decks.awaited, str) else decks.current
    for button in by_id("sets").querySelectorAll("[value]"):
        button.setAttribute("aria-pressed", str(button.value == chosen).lower())
