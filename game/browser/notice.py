"""Shows messages in a notice where the player is looking, and says them in the live region."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from pyscript import document, when

from game.browser.dom import Element, bring_into_view, by_id, covering_sheet
from game.cards.refusal import Refusal
from game.decks.ticket import CLOSED
from game.text.refusals import refused

# These two are moved into whichever dialog is open, so they are not always in the page.
_BOX, _BUSY = by_id("notice-box"), by_id("busy")
ticket = CLOSED  # This is open while the notice shows its present text.
_losses: Callable[[], str] = str  # This says what a reload would lose.


def bind(losses: Callable[[], str]) -> None:
    global _losses
    _losses = losses
    when("click", "#dismiss")(dismiss)


def say(*sentences: str, region: Element = None) -> None:
    region, text = region or by_id("announcer"), joined(*sentences)
    # A screen reader may not read the same text twice, so a repeat gets a space at its end.
    region.textContent = text + "\xa0" * (region.textContent == text)


def report(status: Element, *sentences: str) -> None:
    """Show a text in a status line, scroll to it, and tell a screen reader."""
    status.textContent = joined(*sentences)
    bring_into_view(status)
    say(*sentences, region=_region_for(status))


def joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def notify(text: str, offer: str = "") -> None:
    """Show the notice, with the button whose id is `offer`, if any. An empty text does nothing."""
    global ticket
    words, to_open, to_reload, to_retry, _close = _BOX.children
    text = joined(text, _losses()) if offer == to_reload.id else text
    if text and (_place(_BOX) or words.textContent != text):
        # "Open deck" stays after a wrong file, so that the player can choose another.
        to_open.hidden = to_open.hidden and offer != to_open.id
        to_reload.hidden, to_retry.hidden = offer != to_reload.id, offer != to_retry.id
        ticket = ticket if words.textContent == text else ticket.replaced()
        words.textContent = text
        bring_into_view(_BOX)


def focus_if_lost(offer: str) -> None:
    """Give the focus back to a button in the notice, which lost it when the notice closed."""
    if document.activeElement == document.body:
        _BOX.querySelector(f"#{offer}").focus()


def dismiss() -> None:
    ticket.close()
    if not _BOX.hidden:
        words, to_open, *_ = _BOX.children
        _BOX.hidden = to_open.hidden = True
        words.textContent = ""
        by_id("messages").prepend(_BOX)


def show_progress(text: str, fraction: float) -> None:
    bar, words = _BUSY.children
    bar.value, words.textContent = fraction, text
    if _place(_BUSY):
        bring_into_view(_BUSY)
        say(text, region=_region_for(_BUSY))


def hide_progress() -> None:
    _BUSY.hidden = True


def show_refusal(refusal: Refusal, file: str = "") -> None:
    needs_update = refusal.cause in ("outdated", "deck-newer")
    notify(refused(refusal, file), "offer-to-reload" if needs_update else "")


@contextmanager
def refusals_shown(file: str = "") -> Iterator[None]:
    """Turn a `Refusal` in the block into a notice, which names `file` if there is one."""
    try:
        yield
    except Refusal as refusal:
        show_refusal(refusal, file)


def _place(message: Element) -> bool:
    """Show a message in the front dialog or panel, and return whether it was not there before."""
    front = [by_id("messages"), covering_sheet(), *document.querySelectorAll("dialog[open]")]
    home = [*filter(None, front)][-1]
    home = home.querySelector(".notices, .panel") or home
    if is_new := message.hidden or message.parentElement != home:
        home.prepend(message)
        message.hidden = False
    return bool(is_new)


def _region_for(element: Element) -> Element:
    """Return the live region of an element's dialog. The page's own is silent behind a dialog."""
    return (dialog := element.closest("dialog")) and dialog.querySelector("[aria-live]")
