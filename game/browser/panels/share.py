"""Handing out links and results, by the clipboard or the device's share sheet."""

import asyncio
from collections.abc import Callable, Mapping

from pyscript import when, window
from pyscript.ffi import to_js

from game.browser.dom import SITE, by_id, set_text
from game.browser.notice import refusals_shown, report
from game.browser.panels import address
from game.cards.deck import Deck
from game.engine import events, link
from game.engine.session import Session
from game.engine.shelf import Shelf
from game.engine.table import Table
from game.text import notices, results
from game.text.catalogue import _


def link_to(deck: Deck, session: Session, shelf: Shelf, beat: int = 0) -> tuple[str, str]:
    """Return the link to a deck, and what its sender should know about it."""
    table, sets = session.table, shelf.decks.sets
    fragment = link.write_link(shelf.deal_of(deck), table.players, table.options, sets, beat)
    url = address.with_fragment(fragment)
    without_photos = bool(deck.photos) and not link.name_of(deck, sets)
    return url, notices.about_link(url, without_photos)


def box_reminder() -> str:
    """Return a reminder if the last cards that the player typed are not in use."""
    return notices.box_not_in_use() if by_id("words").hasAttribute("data-unused") else ""


def bind(session: Session, shelf: Shelf) -> None:
    """Each begins within the click, not in a task: Safari allows it at no other time."""

    @when("click", "#copy-link")
    def copy_link() -> None:
        _forget()
        with refusals_shown(near=by_id("share-actions")):
            url, remark = link_to(shelf.ready_deck(), session, shelf)
            _copy(url, "link-status", _("Link copied."), box_reminder(), remark)

    @when("click", "#challenge")
    def challenge() -> None:
        table = session.table
        with refusals_shown():
            beat = table.view.moves if table.scored else 0
            url, remark = link_to(table.deck, session, shelf, beat)
            by_id("link").value = url
            report("challenge-status", remark)
            share(
                {"url": url},
                otherwise=lambda: _copy(url, "challenge-status", _("Link copied."), remark),
            )

    @when("click", "#copy-result")
    def copy_result() -> None:
        table = session.table
        url = address.with_fragment(f"day={table.source.day}")
        lines = [*results.daily_lines(table, SITE), url]
        _copy("\n".join(lines), "challenge-status", _("Result copied."))


def forget_old_link(table: Table, event: events.Event) -> None:
    """Take away the link on show, which a new deal or option makes out of date."""
    if isinstance(event, events.Setup):
        _forget()


def _forget() -> None:
    by_id("link").value = ""
    set_text("link-status", "")
    set_text("challenge-status", "")


def share(
    content: Mapping[str, object],
    otherwise: Callable[[], None],
    then: Callable[[], None] | None = None,
) -> None:
    """Open the device's share sheet. If the player closes it again, neither function is called."""

    def done(sharing: asyncio.Future[None]) -> None:
        if (error := sharing.exception()) and getattr(error, "name", "") != "AbortError":
            otherwise()
        elif then and not error:
            then()

    if hasattr(window.navigator, "share"):
        asyncio.ensure_future(window.navigator.share(to_js(content))).add_done_callback(done)
    else:
        otherwise()


def _copy(text: str, status: str, copied: str, *remarks: str) -> None:
    def done(succeeded: bool) -> None:
        if succeeded:
            report(status, copied, *remarks)
        else:
            by_id("options").open = True
            by_id("link").focus()
            by_id("link").select()
            report("link-status", _("The link is selected, ready to copy."), *remarks)

    by_id("link").value = text.replace("\n", " ")
    if clipboard := getattr(window.navigator, "clipboard", None):  # absent on plain http
        clipboard.writeText(text).add_done_callback(lambda writing: done(not writing.exception()))
    else:
        done(succeeded=False)
