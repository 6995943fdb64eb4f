"""Telling the player things: by ear through the live region, and by eye through the notice."""

from collections.abc import Iterator
from contextlib import contextmanager

from pyscript import document
from pyscript.ffi import to_js

from game.browser.dom import Element, by_id, set_text
from game.cards.refusal import Refusal
from game.text.refusals import refused

_BOX = by_id("notice-box")


def say(*sentences: str) -> None:
    region, text = by_id("announcer"), joined(*sentences)
    region.textContent = text + "\xa0" * (region.textContent == text)  # or it may stay silent


def report(status: str, *sentences: str) -> None:
    """Show something in a status line, and say it."""
    set_text(status, joined(*sentences))
    say(*sentences)


def joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def notify(text: str, near: Element | None = None) -> None:
    """Show the notice after the control that it concerns or, if that is shut away, by the board."""
    if near and near.isConnected and not near.closest("details:not([open])"):
        near.after(_BOX)
    else:
        (document.querySelector("dialog[open] .body") or by_id("messages")).prepend(_BOX)
    _BOX.hidden = False
    _BOX.firstElementChild.textContent = text
    _BOX.scrollIntoView(to_js({"block": "nearest"}))


def dismiss() -> None:
    if not _BOX.hidden:
        _BOX.hidden = True
        _BOX.firstElementChild.textContent = ""
        by_id("messages").prepend(_BOX)


@contextmanager
def refusals_shown(near: Element | None = None, file: str = "") -> Iterator[None]:
    """Turn a `Refusal` in the block into a notice, which names `file` if there is one."""
    try:
        yield
    except Refusal as refusal:
        notify(refused(refusal, file), near)
