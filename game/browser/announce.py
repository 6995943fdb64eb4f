"""Telling the player things: by ear through the live region, and by eye through the notice."""

from pyscript.ffi import to_js

from game.browser import faces
from game.browser.dom import Element, by_id, create
from game.engine.session import Table
from game.text import play


def announce_change(old: Table, new: Table) -> None:
    """Call it once the page is drawn, as the ending is read from there."""
    if old.number != new.number:
        say(*play.dealt(new))
    elif old.view.flips != new.view.flips:
        by_computer = new.players == "computer" and old.view.turn == 1
        ending = [by_id("result").textContent, by_id("review").textContent] if new.view.over else []
        say(*play.flipped(new, faces.name_of, by_computer), *ending)
    elif old.view.mismatch and not new.view.mismatch:
        # Added, not put in its place: a slow voice may not have reached the miss yet.
        by_id("announcer").append(create("p", textContent=" " + play.turned_back()))


def say(*sentences: str) -> None:
    region, text = by_id("announcer"), " ".join(filter(None, sentences))
    if region.textContent == text:
        text += "\xa0"  # the same text twice may stay silent
    region.replaceChildren(create("p", textContent=text))


def notify(text: str, near: Element | None = None) -> None:
    """Show the notice after the control that it concerns, or else at the top of the page."""
    box = by_id("notice-box")
    if near:
        near.after(box)
    else:
        by_id("stage").before(box)
    box.hidden = False
    by_id("notice").textContent = text
    box.scrollIntoView(to_js({"block": "nearest"}))


def dismiss() -> None:
    by_id("notice-box").hidden = True
    by_id("notice").textContent = ""
