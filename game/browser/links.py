"""Opening the address, keeping it current, and handing out links to the deal."""

from pyscript import window

from game.browser import language, settings
from game.browser.announce import dismiss, notify, say
from game.browser.dom import Element, by_id, listen
from game.engine.board import BOARDS
from game.engine.decks import SETS, Deal
from game.engine.link import Address, read_address, write_bookmark, write_link
from game.engine.options import DEFAULTS
from game.engine.refusal import Refusal
from game.engine.session import Session
from game.text import notices


class Links:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._linked: Deal | None = None  # the deal that came from the address
        self._opening = False
        listen(window, "hashchange", lambda _: self.open())
        listen(by_id("copy-link"), "click", lambda _: self._offer(by_id("link-status")))
        listen(by_id("challenge"), "click", lambda _: self._offer(by_id("challenge-status")))

    def open(self, first: bool = False) -> None:
        """Follow the address. It is left as it is, so a newer release can still open it."""
        self._opening = True
        try:
            address = read_address(settings.fragment(), language.directions())
        except Refusal as refusal:
            if first:
                self._follow(Address(DEFAULTS, []), first)
            notify(notices.refused(refusal))
        else:
            self._follow(address, first)
            if address.unknown:
                notify(notices.unknown_options(address.unknown))
        finally:
            self._opening = False

    def redraw(self) -> None:
        """After a new deal or option, the address follows and any link on show is out of date."""
        session = self._session
        if not self._opening:
            linked = session.deal is self._linked
            settings.keep_in_address(self._link() if linked else write_bookmark(session.options))
        by_id("link").value = ""
        by_id("link-status").textContent = by_id("challenge-status").textContent = ""
        dismiss()

    def _follow(self, address: Address, first: bool) -> None:
        self._linked = address.deal
        if address.deal and address.players:
            self._session.play(address.deal, address.players, address.options)
        elif first:  # the radios may have been chosen while Python loaded
            board, players = BOARDS[settings.chosen("board")], settings.chosen("players")
            self._session.new_game(board, players, SETS[address.options.pictures], address.options)
        else:
            dismiss()
            self._session.configure(address.options)

    def _link(self) -> str:
        return write_link(self._session.deal, self._session.players, self._session.options)

    def _offer(self, status: Element) -> None:
        by_id("link").value = link = settings.address(self._link())
        if clipboard := getattr(window.navigator, "clipboard", None):  # absent on plain http
            # Begun within the click, not in a task: Safari allows it at no other time.
            writing = clipboard.writeText(link)
            writing.add_done_callback(lambda _: self._report(status, not writing.exception()))
        else:
            self._report(status, copied=False)

    def _report(self, status: Element, copied: bool) -> None:
        if not copied:
            status = by_id("link-status")
            by_id("options").open = True
            by_id("link").focus()
            by_id("link").select()
        status.textContent = notices.link_offered(copied, self._session.deal.deck.name == "photos")
        say(status.textContent)
