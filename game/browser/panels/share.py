"""Hands out links and results, by the clipboard or the device's share sheet."""

import asyncio
from collections.abc import Callable, Mapping

from pyscript import when, window
from pyscript.ffi import to_js

from game.browser.dom import SITE, by_id, set_text, with_fragment
from game.browser.notice import refusals_shown, report
from game.cards.deck import Deck
from game.decks.shelf import Shelf
from game.engine import bookmark, events, link
from game.engine.options import Options
from game.engine.session import Session
from game.engine.table import DealSource, Table
from game.text import notices, results
from game.text.catalogue import _


def link_to(deck: Deck, session: Session, shelf: Shelf, beat: int = 0) -> tuple[str, str]:
    """Return the link to a deck, and what its sender should know about it."""
    table, sets = session.table, shelf.decks.sets
    if table.source.day and deck == table.deck:
        return _daily_link(table, table.options), ""
    fragment = link.write_link(shelf.deal_of(deck), table.players, table.options, sets, beat)
    url = with_fragment(fragment)
    without_photos = bool(deck.photos) and not bookmark.name_of(deck, sets)
    return url, notices.about_link(url, without_photos)


def box_reminder() -> str:
    """Return a reminder if the last cards that the player typed are not in use."""
    return notices.box_not_in_use() if by_id("words").hasAttribute("data-unused") else ""


def bind(session: Session, shelf: Shelf) -> None:
    """Bind the buttons. Each shares or copies within the click, as Safari allows nothing else."""

    @when("click", "#copy-link")
    def copy_link() -> None:
        _forget()
        with refusals_shown(near=by_id("share-actions")):
            url, remark = link_to(shelf.ready_deck(), session, shelf)
            _copy(url, "link-status", _("Link copied."), box_reminder(), remark)

    @when("click", "#challenge")
    def challenge() -> None:
        table = session.table
        if table.source.day:
            text, url = _daily_result(table)
            by_id("link").value = url
            share({"text": text, "url": url}, otherwise=copy_result)
            return
        with refusals_shown():
            url, remark = link_to(table.deck, session, shelf, table.score)
            by_id("link").value = url
            report("challenge-status", remark)
            share(
                {"url": url},
                otherwise=lambda: _copy(url, "challenge-status", _("Link copied."), remark),
            )

    @when("click", "#copy-result")
    def copy_result() -> None:
        _copy("\n".join(_daily_result(session.table)), "challenge-status", _("Result copied."))


def _daily_result(table: Table) -> tuple[str, str]:
    """Return the text and the link of a daily result, which is often sent to a whole group.

    The link has only the one option that changes the score, as the others are the sender's own.
    """
    text = "\n".join(results.daily_lines(table, SITE))
    return text, _daily_link(table, Options(start=table.options.start))


def _daily_link(table: Table, options: Options) -> str:
    """Return a link that names the date, as "today" would be another deal tomorrow."""
    source = DealSource(day=table.source.day, to_beat=table.score)
    return with_fragment(bookmark.write_daily(options, source))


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
    if clipboard := getattr(window.navigator, "clipboard", None):  # Plain http has none.
        clipboard.writeText(text).add_done_callback(lambda writing: done(not writing.exception()))
    else:
        done(succeeded=False)
