"""Tells the player things, through the live region and in a notice where they are looking."""

from collections.abc import Iterator
from contextlib import contextmanager

from pyscript import document

from game.browser.dom import Element, bring_into_view, by_id, covering_sheet, set_text
from game.cards.refusal import Refusal
from game.text.refusals import refused

# These two move about the page, and may leave it with a dialog that closes.
_BOX, _BUSY = by_id("notice-box"), by_id("busy")


def say(*sentences: str) -> None:
    region, text = by_id("announcer"), joined(*sentences)
    # The same text twice may stay silent.
    region.textContent = text + "\xa0" * (region.textContent == text)


def report(status: str, *sentences: str) -> None:
    """Show something in a status line, bring that into view, and say it."""
    set_text(status, joined(*sentences))
    bring_into_view(by_id(status))
    say(*sentences)


def joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def notify(text: str, near: Element = None, offer_to_open: bool = False) -> None:
    """Show the notice, with an "Open deck" button if that is offered."""
    words, offer, _close = _BOX.children
    _place(_BOX, near)
    # The offer outlasts a wrong file, whose notice takes the same place by the board.
    offer.hidden = not offer_to_open and (offer.hidden or _BOX.parentElement.id != "messages")
    words.textContent = text
    bring_into_view(_BOX)


def dismiss() -> None:
    if not _BOX.hidden:
        words, offer, _close = _BOX.children
        _BOX.hidden = offer.hidden = True
        words.textContent = ""
        by_id("messages").prepend(_BOX)


def show_progress(text: str, fraction: float, near: Element) -> None:
    bar, words = _BUSY.children
    bar.value, words.textContent = fraction, text
    if _place(_BUSY, near):
        bring_into_view(_BUSY)
        say(text)


def hide_progress() -> None:
    _BUSY.hidden = True


@contextmanager
def refusals_shown(near: Element = None, file: str = "") -> Iterator[None]:
    """Turn a `Refusal` in the block into a notice, which names `file` if there is one."""
    try:
        yield
    except Refusal as refusal:
        notify(refused(refusal, file), near)


def _place(message: Element, near: Element) -> bool:
    """Show a message after the control that it concerns, and return whether it is new there.

    If that control is shut away or covered, the message goes on whatever is in front.
    """
    before = None if message.hidden else message.parentElement
    front = [covering_sheet(), *document.querySelectorAll("dialog[open]")][-1]
    if near and (front or document).contains(near) and not near.closest("details:not([open])"):
        near.after(message)
    else:
        home = (front.querySelector(".body, .panel") or front) if front else by_id("messages")
        home.prepend(message)
    message.hidden = False
    return bool(message.parentElement != before)
