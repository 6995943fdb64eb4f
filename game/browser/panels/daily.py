"""Deals today's game, and follows the date in a page that has been left open."""

from pyscript import document, when, window

from game.browser.dom import by_id
from game.browser.panels import sheet
from game.engine import events
from game.engine.dealing import daily
from game.engine.session import Session
from game.engine.table import DealSource, Table


def today() -> str:
    """Return the date on the device's own calendar, such as "2026-12-25"."""
    now = window.Date.new()
    return f"{now.getFullYear()}-{now.getMonth() + 1:02}-{now.getDate():02}"


def deal(session: Session) -> None:
    day = today()
    session.play(daily(day), "1", session.options, DealSource(day=day, always_today=True))


def bind(session: Session) -> None:
    @when("click", "#offer-today")
    def deal_and_show() -> None:
        deal(session)
        sheet.reveal_board()

    @when("visibilitychange", document)
    def catch_up() -> None:
        """In a tab that was left open, deal the new day's game, unless a game has begun."""
        table = session.table
        if table.source.always_today and _is_of_another_day(table) and not table.view.flips:
            deal(session)
        else:
            _offer(table)


def offer_today(table: Table, event: events.Event) -> None:
    if isinstance(event, events.Setup | events.Finished):
        _offer(table)


def _offer(table: Table) -> None:
    by_id("offer-today").hidden = not _is_of_another_day(table)


def _is_of_another_day(table: Table) -> bool:
    return bool(table.source.day) and table.source.day != today()
