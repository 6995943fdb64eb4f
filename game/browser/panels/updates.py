"""Moves to a newer release that has other cards, and never at the cost of a game or a deck."""

import asyncio

from pyscript import document, when, window

from game.browser import release
from game.browser.notice import notify, offer_again
from game.browser.panels.tab import Tab
from game.decks import visit
from game.decks.shelf import Shelf
from game.engine import events
from game.engine.table import SHUFFLED, Table
from game.text import notices


class Updates:
    _table: Table

    def __init__(self, shelf: Shelf, tab: Tab) -> None:
        self._shelf, self._tab = shelf, tab
        self._wanted: str | None = None  # This is the fragment that waits for a newer release.
        self._has_arrived = False  # That release has come.
        self._has_new_decks = False  # The offline copy has other decks than this page.
        when("click", "#offer-to-reload")(self._update)
        when("new-decks", window)(self._offer_new_decks)  # The loader sends this.

    def look_for(self, fragment: str, if_current: str, if_offline: str) -> None:
        """Open a fragment that this release cannot, if the host has a newer one. Or say why not."""
        self._wanted, self._has_arrived = fragment, False
        self._looking = asyncio.ensure_future(self._look(fragment, if_current, if_offline))

    def show(self, table: Table, event: events.Event) -> None:
        """Stop waiting if other cards are chosen. "Play again" opens what has arrived meanwhile."""
        if isinstance(event, events.Dealt) and (self._wanted or self._has_new_decks):
            last = self._table
            if table.deck != last.deck or table.source.day:
                self._wanted = None
            if self._has_new_decks or (self._wanted and self._has_arrived):
                was_played_out = last.view.over and last.source == SHUFFLED
                self._offer(table, is_between_games=was_played_out or not table.can_undo)
        self._table = table

    def _offer_new_decks(self) -> None:
        self._has_new_decks = True
        self._offer(self._table, is_between_games=not self._table.can_undo)

    async def _look(self, fragment: str, if_current: str, if_offline: str) -> None:
        is_outdated = await release.is_outdated()
        has_arrived = bool(is_outdated) and await release.arrive()
        if self._wanted is not fragment:
            return
        if has_arrived:
            self._has_arrived = True
            self._offer(self._table, is_between_games=not self._table.can_undo)
        elif is_outdated is False:
            self._wanted = None
            notify(if_current)
        else:
            offer_again(if_offline, lambda: self.look_for(fragment, if_current, if_offline))

    def _offer(self, table: Table, is_between_games: bool) -> None:
        """Reload if nothing would be lost, and else leave that to the player."""
        is_busy = bool(document.querySelector("dialog[open]:not(#chooser)"))
        # With no offline copy to say so, a reload may not bring the new release. It is tried once.
        is_worth_trying = release.has_offline_copy() or not _was_reloaded()
        answer = visit.on_update(table, self._shelf.decks, is_between_games, is_busy)
        if is_worth_trying and answer == "reload":
            self._tab.reload(self._wanted)
        else:
            news = notices.update_has_arrived() if self._wanted else notices.decks_have_changed()
            notify(news, offer="offer-to-reload")

    def _update(self) -> None:
        self._updating = asyncio.ensure_future(self._reload_when_ready())

    async def _reload_when_ready(self) -> None:
        notify(notices.updating())
        # What has arrived is in the offline copy, and needs no line.
        if self._has_new_decks or self._has_arrived or await release.arrive():
            self._tab.reload(self._wanted)
        else:
            offer_again(notices.update_failed(), self._update)


def _was_reloaded() -> bool:
    return any(each.type == "reload" for each in window.performance.getEntriesByType("navigation"))
