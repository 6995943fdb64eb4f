"""Sends a finished game to a friend, as a link with a score to beat."""

from pyscript import when

from game.browser.dom import SITE, by_id, root, set_text
from game.browser.notice import refusals_shown, report
from game.browser.panels import handing
from game.browser.panels.workshop_loader import WorkshopLoader
from game.browser.waiting import Callback
from game.decks.shelf import Shelf
from game.engine import events
from game.engine.options import Options, for_a_friend
from game.engine.session import Session
from game.engine.table import Table
from game.text import notices, results
from game.text.catalogue import _


def bind(session: Session, shelf: Shelf, workshop: WorkshopLoader) -> None:
    def copy(text: str, then: Callback) -> None:
        handing.copy(text, then, otherwise=lambda: workshop.send(root, "not-copied", text))

    @when("click", "#challenge")
    def challenge() -> None:
        table, deck = session.table.counted(), session.table.deck
        if table.source.day:
            text, url = _daily_result(table)
            handing.share({"text": text, "url": url}, lambda: None, otherwise=copy_result)
            return

        def sent(news: str = "") -> None:
            if handing.needs_file(deck, shelf):
                report(by_id("challenge-status"), news, notices.file_instead(deck))
            else:
                report(by_id("challenge-status"), news, notices.about_link(url))
                shelf.mark_saved(deck, linked=True)

        with refusals_shown():
            theirs = table._replace(options=for_a_friend(table.options))
            url = handing.link_to(deck, theirs, shelf, table.score)
            handing.share({"url": url}, sent, lambda: copy(url, lambda: sent(_("Link copied."))))

    @when("click", "#copy-result")
    def copy_result() -> None:
        text = "\n".join(_daily_result(session.table.counted()))
        copy(text, then=lambda: report(by_id("challenge-status"), _("Result copied.")))


def forget_status(table: Table, event: events.Event) -> None:
    if isinstance(event, events.Setup):
        set_text("challenge-status", "")


def _daily_result(table: Table) -> tuple[str, str]:
    """Return the text and the link of a daily result, which is often sent to a whole group.

    The link has only the option `start`, because the others are the sender's personal choices.
    """
    text = "\n".join(results.daily_lines(table, SITE))
    return text, handing.daily_link(table, Options(start=table.options.start))
