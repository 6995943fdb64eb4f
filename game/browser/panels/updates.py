"""Reloads for a newer release that has other decks, but never if that loses a game or a deck."""

import asyncio

from pyscript import document, when, window

from game.browser import release
from game.browser.dom import DomEvent, by_id, is_board_covered
from game.browser.notice import notify
from game.browser.panels.tab import Tab
from game.browser.waiting import offer_again, on_stall
from game.decks import visit
from game.decks.shelf import Shelf
from game.decks.ticket import CLOSED
from game.engine import events
from game.engine.table import SHUFFLED, Table
from game.text import notices

# A reload would close or reset these. It reopens the chooser, but scrolled to the top.
# `:fullscreen` is inside `:is()`, so that it is not an error on an iPhone that does not know it.
_OPEN = "[open]:not(#chooser), [data-busy], [data-muted], :is(:fullscreen)"
_IN_CHOOSER = "#chooser :is(.body, #make) :is(:focus, [aria-expanded=true])"


class Updates:
    _table: Table

    def __init__(self, shelf: Shelf, tab: Tab) -> None:
        self._shelf, self._tab = shelf, tab
        self._wanted: str | None = None  # This is the fragment that waits for a newer release.
        self._ticket = CLOSED  # This is open while the game asks the host for that release.
        self._has_arrived = False  # That release has been downloaded.
        self._has_new_decks = False  # The offline copy has other decks than this page.
        self._corrected: list[str] = []  # the names of the decks that the update has changed
        self._has_set_a_menu = False  # A reload would lose what the player has set in a dialog.
        self._is_declined = self._is_reloading = False
        when("click", "#offer-to-reload")(self._update)
        when("click", "#dismiss")(self._decline)
        when("change", document, capture=True)(self._note_change)
        when("new-decks", window)(self._take_in)  # The loader sends this.
        when("dialog-closed", window)(self._remind)
        when("toggle", "details")(self._remind)

    def look_for(self, fragment: str, if_current: str = "", if_offline: str = "") -> None:
        """Open a fragment in a newer release, if the host has one. If not, show the reason."""

        def failed() -> None:
            if if_offline and ticket.is_open:
                offer_again(if_offline, lambda: self.look_for(fragment, if_current, if_offline))

        async def look() -> None:
            is_outdated = await release.is_outdated()
            with on_stall(failed):  # The wait goes on, because the update may only be slow.
                has_arrived = bool(is_outdated) and await release.arrive()
            if not has_arrived and is_outdated is not False:
                failed()
            elif ticket.close():
                self._found(has_arrived, if_current)

        self._wanted, self._has_arrived = fragment, False
        ticket = self._ticket = self._ticket.replaced()
        self._looking = asyncio.ensure_future(look())

    def follow_choice(self, name: str) -> None:
        """Reload if the deck that was just chosen has been corrected, unless work would be lost."""
        is_fresh = self._table.deck.key == name and not self._table.view.flips
        if name in self._corrected and is_fresh and not visit.loses_work(self._shelf.decks):
            self._reload()

    def show(self, table: Table, event: events.Event) -> None:
        """Stop waiting if other cards are chosen. After a finished game, reload for an update."""
        if isinstance(event, events.Dealt) and (self._wanted or self._has_new_decks):
            last, self._is_declined = self._table, False
            if table.deck != last.deck or table.source.day:
                self._wanted = None
                self._ticket.close()
            was_played_out = last.view.over and last.source == SHUFFLED
            # The chooser is still open at this moment, so look a little later.
            asyncio.get_event_loop().call_soon(self._offer, was_played_out)
        elif isinstance(event, events.Setup):
            self._remind()
        self._table = table

    @property
    def _news(self) -> str:
        """Return a sentence about what a reload would bring. It is empty if nothing is new."""
        if self._wanted and (self._has_arrived or self._has_new_decks):
            return notices.update_has_arrived()
        return notices.decks_have_changed() if self._has_new_decks else ""

    def _take_in(self, event: DomEvent) -> None:
        self._has_new_decks, self._corrected = True, list(event.detail)
        self._offer()

    def _note_change(self, event: DomEvent) -> None:
        self._has_set_a_menu |= bool(event.target.matches("dialog :is(select, [type=checkbox])"))

    def _found(self, has_arrived: bool, if_current: str) -> None:
        if has_arrived:
            self._has_arrived = True
            self._offer()
        else:
            self._wanted = None
            notify(if_current)

    def _offer(self, was_played_out: bool = False) -> None:
        """Reload if nothing would be lost, and else leave that to the player."""
        if self._is_reloading or not self._news:
            return
        table = self._table
        is_in_a_list = table.met and table.deck.key not in self._corrected
        is_between_games = (was_played_out or not table.can_undo) and not is_in_a_list
        # Without an offline copy, a reload may bring the same release again, so try it only once.
        is_worth_trying = release.has_offline_copy() or not _was_reloaded()
        answer = visit.on_update(table, self._shelf.decks, is_between_games, self._is_busy())
        if is_worth_trying and answer == "reload":
            self._reload()
        else:
            notify(self._news, offer="offer-to-reload")

    def _is_busy(self) -> bool:
        gallery = document.querySelector("#chooser .body")
        is_browsing = gallery and (gallery.scrollTop or document.querySelector(_IN_CHOOSER))
        # Someone who has asked for a deck is no longer choosing one.
        is_choosing = not self._wanted and (is_browsing or self._has_set_a_menu)
        return bool(is_choosing or document.querySelector(_OPEN))

    def _remind(self) -> None:
        """Show the offer again, after a dialog or a change of option has cleared the notice."""
        has_room = not (self._is_declined or by_id("notice").textContent)
        if self._news and has_room and not is_board_covered():
            notify(self._news, offer="offer-to-reload")

    def _decline(self) -> None:
        self._is_declined = not by_id("offer-to-reload").hidden

    def _reload(self) -> None:
        self._is_reloading = True
        self._tab.reload(self._wanted)

    def _update(self) -> None:
        self._updating = asyncio.ensure_future(self._reload_when_ready())

    async def _reload_when_ready(self) -> None:
        def failed() -> None:
            offer_again(notices.update_failed(), self._update)

        notify(notices.updating())
        # An update that has arrived is already cached, so it works without a network.
        with on_stall(failed):
            is_ready = self._has_new_decks or self._has_arrived or await release.arrive()
        if is_ready:
            self._reload()
        else:
            failed()


def _was_reloaded() -> bool:
    return any(each.type == "reload" for each in window.performance.getEntriesByType("navigation"))
