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


def notify(text: str, near: Element = None, offer: str = "") -> None:
    """Show the notice, with the button whose id is `offer`, if any."""
    words, to_open, to_reload, _close = _BOX.children
    _place(_BOX, near)
    # The offer to open a deck outlasts a wrong file, whose notice takes its place by the board.
    outlasts = not to_open.hidden and _BOX.parentElement.id == "messages"
    to_open.hidden, to_reload.hidden = not (offer == to_open.id or outlasts), offer != to_reload.id
    words.textContent = text
    bring_into_view(_BOX)


def dismiss() -> None:
    if not _BOX.hidden:
        words, to_open, *_ = _BOX.children
        _BOX.hidden = to_open.hidden = True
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
        notify(
            refused(refusal, file), near, "offer-to-reload" if refusal.cause == "outdated" else ""
        )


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
