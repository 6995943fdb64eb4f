"""The shelf owns the player's cards. Every change goes through `Shelf._commit`.

The session owns the game, whose cards may be an older version of a deck. Whatever is dealt,
saved, printed or linked to next comes from here.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from game.cards.card import likeness
from game.cards.deck import Deck
from game.cards.refusal import Refusal
from game.decks.collection import Collection, OwnDeck
from game.decks.draft import BLANK, Draft
from game.engine import events, remembered
from game.engine.board import TINY
from game.engine.dealing import Deal, fitting_board, is_valid
from game.engine.session import Session
from game.engine.table import SHUFFLED, Table


class Shelf:
    """Holds a `Collection`, and tells its watchers of each change to that or to the deal."""

    def __init__(self, session: Session) -> None:
        self.decks = Collection()
        self.watchers: list[Callable[[], None]] = []
        self._session = session
        session.next_deck = self.next_deck

    @property
    def current(self) -> Deck:
        return self.decks.deck(self.decks.current)

    @property
    def draft(self) -> Draft:
        return self.decks.draft(self.decks.current)

    def own_list(self) -> Deck | None:
        """Return the current deck if it is the player's own and has no photos."""
        deck = self.current
        return deck if deck.key in self.decks.own and not deck.photos else None

    def follow(self, table: Table, event: events.Event) -> None:
        """Make the deck that is dealt, or that Undo brings back, the current one."""
        decks = self.decks
        if isinstance(event, events.Dealt | events.Undone):
            # Restart, or another board, is not a choice of other cards than those awaited.
            if isinstance(event, events.Undone) or table.source != SHUFFLED:
                decks = decks._replace(awaited=None)
            if decks.awaited != decks.current:
                decks = decks._replace(current=table.deck.key)
        if isinstance(event, events.Setup):
            self._commit(decks)

    # Adding and choosing

    def add(self, deck: Deck, kept: bool = False) -> Deck:
        """Take in a deck, unless it is here already, and return it with its key."""
        decks, key = self.decks, self.decks.key_of(deck)
        if key is None:
            decks, key = decks.with_new(deck)
        if kept and (own := decks.own.get(key)):  # The latest file says how it is played.
            origin = replace(own.origin, play=deck.play or own.origin.play)
            decks = decks.with_own(replace(own, origin=origin, kept=(*own.kept, deck)))
        self._commit(decks)
        return decks.deck(key)

    def add_set(self, deck: Deck) -> None:
        """Take in one of the site's decks, which has just been downloaded."""
        self._commit(self.decks._replace(sets={**self.decks.sets, deck.key: deck}))

    def begin(self, photos: int, step: object) -> str:
        """Return the key of a deck for so many photos, and wait for them. They are added as `step`.

        Photos that come one or two at a time, as from a camera, gather in the same deck.
        """
        decks, key = self.decks, self.decks.current
        if not self.current.photos or max(photos, len(self.current.pairs)) >= TINY.pairs:
            decks, key = decks.with_new(Deck(()), step)
        self._commit(decks._replace(current=key, awaited=key))
        return key

    def begin_blank(self) -> None:
        """Make a new deck current, with one blank pair to type in."""
        decks, key = self.decks.with_new(Deck(()))
        blank = replace(decks.own[key], draft=Draft(((BLANK, BLANK),)))
        self._commit(decks.with_own(blank)._replace(current=key, awaited=None))

    def expect(self, awaited: object) -> None:
        """Note what is to be dealt once it is ready. Any later choice takes its place."""
        self._commit(self.decks._replace(awaited=awaited))

    def reserve(self, deal: Callable[[], None]) -> Callable[[], None]:
        """Await cards that have no key yet. Return a function that deals them if still awaited."""

        def arrive() -> None:
            if self.decks.awaited is deal:
                self.expect(None)
                deal()

        self.expect(deal)
        return arrive

    def choose(self, key: str, play: remembered.Play | None = None) -> None:
        """Deal a deck, in the way given. One that is too small is refused, but becomes current."""
        self._commit(self.decks._replace(current=key, awaited=None))
        options = remembered.options(play or {}, self._session.options)
        self._session.new_game(remembered.board(play or {}), deck=self.current, options=options)

    def arrive(self, key: str, play: remembered.Play | None = None, ticket: object = None) -> bool:
        """Deal a deck that has become ready, if it is still awaited by its key or its ticket.

        Return False if it must wait in the list, as other cards have been chosen since.
        """
        decks, is_awaited = self.decks, self.decks.awaited == (ticket or key)
        if key in decks.own and not decks.used(key):  # None of its photos could be read.
            current = self._session.deal.deck.key if decks.current == key else decks.current
            awaited = None if is_awaited else decks.awaited
            self._commit(decks._replace(current=current, awaited=awaited))
        elif is_awaited:
            self.choose(key, play)
        elif decks.current == key:
            self.update_board()
        else:
            return False
        return True

    # Editing

    def start_editing(self) -> None:
        """Stop awaiting any other deck, as it would take the place of the one being edited."""
        if self.decks.awaited != self.decks.current:
            self.expect(None)

    def stop_editing(self) -> None:
        """Bring the edits to the board. A new deck that is still blank gives way to the board's."""
        decks, key = self.decks, self.decks.current
        if decks.awaited != key and not (self.current.pairs or decks.used(key)):
            self._commit(decks._replace(current=self._session.deal.deck.key))
        self.update_board()

    def editable(self) -> str:
        """Return the key of the current deck, after making a copy current if it is a set."""
        if self.decks.current in self.decks.sets:
            decks, key = self.decks.with_new(replace(self.current, play={}))
            self._commit(decks._replace(current=key))
        return self.decks.current

    def edit(self, draft: Draft, step: object = None, key: str = "") -> None:
        """Store a new draft of the deck with that key, or else of the current deck."""
        if draft != self.decks.draft(key or self.decks.current):
            key = key or self.editable()
            self._store(self.decks.own[key].edited(draft, step))

    def undo_edit(self) -> None:
        if own := self.decks.own.get(self.decks.current):
            self._store(own.undone())

    def redo_edit(self) -> None:
        if own := self.decks.own.get(self.decks.current):
            self._store(own.redone())

    def update_board(self, still_typing: bool = False) -> None:
        """Bring the current deck's edits to the board, without dropping a game that can go on.

        The game goes on with the new cards if its pairs are still in their places. If not, it is
        dealt again unless it has begun. So is a game in which two pairs now share a card.
        """
        session, deck = self._session, self.current
        if self.decks.awaited == deck.key:
            return
        fits = _has_the_pairs_of(deck, session.deal)
        session.relabel(deck if fits else session.deal.deck)
        is_due = not is_valid(session.deal) or not (fits or session.table.view.flips)
        if is_due and not still_typing:
            with suppress(Refusal):  # The page says why the deck cannot be dealt.
                session.new_game(deck=deck)

    # Dealing and keeping

    def next_deck(self) -> Deck:
        """Return the deck for Restart: the current one if it is ready, or else the board's."""
        deck = self.current
        if self.decks.awaited == deck.key or deck.capacity < TINY.pairs:
            return self.decks.deck(self._session.deal.deck.key)
        return deck

    def ready_deck(self) -> Deck:
        """Return the current deck, or refuse while the cards that were chosen are on their way."""
        if self.decks.awaited is not None:
            raise Refusal("not-ready")
        return self.current

    def deal_of(self, deck: Deck) -> Deal:
        """Return the deal on the board if it is of this deck, or else one with no cards laid."""
        deal = self._session.deal
        if deal.deck == deck and (self._session.table.source.linked or is_valid(deal)):
            return deal
        return Deal(fitting_board(deal.board, deck), deck, (), ())

    def note_address(self, deck: Deck | None) -> None:
        """Note which of the player's decks a reload would now bring back."""
        if deck != self.decks.in_address:
            self._commit(self.decks._replace(in_address=deck))

    def mark_kept(self, deck: Deck) -> None:
        if own := self.decks.own.get(deck.key):
            self._store(replace(own, kept=(*own.kept, deck)))

    def _store(self, own: OwnDeck) -> None:
        self._commit(self.decks.with_own(own))

    def _commit(self, decks: Collection) -> None:
        self.decks = decks
        for watcher in self.watchers:
            watcher()


def _has_the_pairs_of(deck: Deck, deal: Deal) -> bool:
    """Return whether each pair on the board is at its old index in the deck, with a card kept."""
    return all(
        face < len(deck.pairs)
        and {*map(likeness, deck.pairs[face])} & {*map(likeness, deal.deck.pairs[face])}
        for face in deal.faces
    )
