"""Moves to a newer release when an address needs one, and never at the cost of a game or a deck."""

import asyncio

from pyscript import when, window

from game.browser import release
from game.browser.dom import replace_fragment, root
from game.browser.notice import notify
from game.decks.shelf import Shelf
from game.engine import events
from game.engine.table import Table
from game.text import notices


class Updates:
    _table: Table

    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._wanted: str | None = None  # This is the fragment that waits for a newer release.
        self._has_arrived = False
        when("click", "#offer-to-reload")(self._reload_when_ready)

    def look_for(self, fragment: str, if_current: str, if_offline: str) -> None:
        """Open a fragment that this release cannot, if the host has a newer one. Or say why not."""
        self._wanted, self._has_arrived = fragment, False
        self._looking = asyncio.ensure_future(self._look(fragment, if_current, if_offline))

    def show(self, table: Table, event: events.Event) -> None:
        """Stop waiting if other cards are chosen. "Play again" opens what has arrived meanwhile."""
        if isinstance(event, events.Dealt) and self._wanted:
            if table.deck != self._table.deck or table.source.day:
                self._wanted = None
            elif self._has_arrived:
                self._offer(table, is_between_games=self._table.view.over)
        self._table = table

    async def _look(self, fragment: str, if_current: str, if_offline: str) -> None:
        is_outdated = await release.is_outdated()
        has_arrived = bool(is_outdated) and await release.arrive()
        if self._wanted is not fragment:
            return
        if has_arrived:
            self._has_arrived = True
            self._offer(self._table, is_between_games=not self._table.can_undo)
        else:
            self._wanted = None
            notify(if_current if is_outdated is False else if_offline)

    def _offer(self, table: Table, is_between_games: bool) -> None:
        """Reload if nothing would be lost, and else leave that to the player."""
        has_cards = self._shelf.decks.own or root.hasAttribute("data-has-list")
        # With no offline copy to say so, a reload may not bring the new release. It is tried once.
        is_worth_trying = release.has_offline_copy() or not _was_reloaded()
        if is_between_games and not table.view.flips and not has_cards and is_worth_trying:
            self._reload()
        else:
            notify(notices.update_has_arrived(), offer="offer-to-reload")

    async def _reload_when_ready(self) -> None:
        notify(notices.updating())
        if await release.arrive():
            self._reload()
        else:
            notify(notices.update_failed(), offer="offer-to-reload")

    def _reload(self) -> None:
        if self._wanted:
            replace_fragment(self._wanted)
        window.location.reload()


def _was_reloaded() -> bool:
    return any(each.type == "reload" for each in window.performance.getEntriesByType("navigation"))
