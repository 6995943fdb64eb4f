"""Handing out links and results, by the clipboard or the device's share sheet."""

import asyncio
from collections.abc import Callable

from pyscript import when, window
from pyscript.ffi import to_js

from game.browser.dom import by_id, set_text
from game.browser.notice import refusals_shown, report
from game.browser.panels import address
from game.browser.panels.shelf import Shelf
from game.engine import events, link
from game.engine.session import Session
from game.engine.table import Table
from game.text import notices, results
from game.text.catalogue import _


def link_to_deal(session: Session, shelf: Shelf, beat: int = 0) -> tuple[str, str]:
    """The link, and what its sender should know about it."""
    table = session.table
    fragment = link.write_link(session.deal, table.players, table.options, shelf.sets, beat)
    url = address.with_fragment(fragment)
    return url, notices.about_link(url, without_photos=shelf.name_of(table.deck) == "photos")


def bind(session: Session, shelf: Shelf) -> None:
    """Each begins within the click, not in a task: Safari allows it at no other time."""
    site = by_id("title").textContent

    @when("click", "#copy-link")
    def copy_link() -> None:
        _forget()
        with refusals_shown(near=by_id("share-actions")):
            url, remark = link_to_deal(session, shelf)
            _copy(
                url, "link-status", _("Link copied."), notices.left_behind(shelf.unplayed), remark
            )

    @when("click", "#challenge")
    def challenge() -> None:
        table = session.table
        with refusals_shown():
            url, remark = link_to_deal(session, shelf, table.view.moves if table.scored else 0)
            by_id("link").value = url
            set_text("challenge-status", remark)
            _share(url, lambda: _copy(url, "challenge-status", _("Link copied."), remark))

    @when("click", "#copy-result")
    def copy_result() -> None:
        table = session.table
        url = address.with_fragment(f"day={table.occasion.day}")
        lines = [*results.daily_lines(table, site), url]
        _copy("\n".join(lines), "challenge-status", _("Result copied."))

    def show(table: Table, event: events.Event) -> None:
        """A link on show is out of date after a new deal or option."""
        if isinstance(event, events.Setup):
            _forget()

    session.watchers.append(show)


def _forget() -> None:
    by_id("link").value = ""
    set_text("link-status", "")
    set_text("challenge-status", "")


def _share(url: str, otherwise: Callable[[], None]) -> None:
    def done(sharing: asyncio.Future[None]) -> None:
        if (error := sharing.exception()) and getattr(error, "name", "") != "AbortError":
            otherwise()

    if hasattr(window.navigator, "share"):
        asyncio.ensure_future(window.navigator.share(to_js({"url": url}))).add_done_callback(done)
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
