"""The shelf owns the player's cards. Every change goes through `Shelf._commit`.

The session owns the game, which keeps the cards that it was dealt. Whatever is dealt, saved,
printed or linked to next comes from here.
"""

from collections.abc import Callable
from dataclasses import replace

from game.cards.card import BLANK
from game.cards.deck import Deck
from game.decks.collection import Collection, Entry, Ticket
from game.decks.draft import Draft, draft_of
from game.engine import events, remembered
from game.engine.board import TINY
from game.engine.dealing import Deal, fitting_board
from game.engine.session import Session
from game.engine.table import SHUFFLED, Table


class Shelf:
    """Holds a `Collection`, and tells its watchers of each change to that or to the deal."""

    def __init__(self, session: Session) -> None:
        self.decks = Collection()
        self.watchers: list[Callable[[], None]] = []
        self._session = session

    @property
    def current(self) -> Deck:
        return self.decks.deck(self.decks.current)

    @property
    def draft(self) -> Draft:
        return self.decks.draft(self.decks.current)

    @property
    def next_deck(self) -> Deck:
        """Return the deck for Restart: the current one, or the board's if that is too small."""
        is_too_small = self.current.capacity < TINY.pairs
        return self.decks.deck(self._session.deal.deck.key) if is_too_small else self.current

    def follow(self, table: Table, event: events.Event) -> None:
        """Make the deck that is dealt, or that Undo brings back, the current one."""
        decks = self.decks
        if isinstance(event, events.Dealt | events.Undone):
            # Restart, or another board, is not a choice of other cards than those on their way.
            is_choice = isinstance(event, events.Undone) or table.source != SHUFFLED
            decks = decks._replace(
                current=table.deck.key, pending=None if is_choice else decks.pending
            )
        if isinstance(event, events.Setup):
            self._commit(decks)

    # Adding and choosing

    def add(self, deck: Deck, filed: bool = False, linked: bool = False) -> Deck:
        """Take in a deck, unless it is here already, and return it with its key."""
        if (key := self.decks.key_of(deck)) and key in self.decks.sets:
            return self.decks.sets[key]
        entry = self.decks.own[key] if key else self.decks.new_entry(draft_of(deck))
        self._keep(entry, deck, filed, linked, deck.play or entry.play)
        return self.decks.deck(entry.key)

    def add_set(self, deck: Deck) -> None:
        """Take in one of the site's decks, which has just been downloaded."""
        self._commit(self.decks._replace(sets={**self.decks.sets, deck.key: deck}))

    def choose(self, key: str, as_remembered: bool = True) -> None:
        """Deal a deck. One that is too small is refused, but becomes current, to be added to."""
        self._commit(self.decks._replace(current=key, pending=None))
        play = self.current.play if as_remembered else {}
        options = remembered.options(play, self._session.options)
        self._session.new_game(remembered.board(play), deck=self.current, options=options)

    def request(self) -> Ticket:
        """Note that cards are on their way. Any later choice makes the ticket stale."""
        self._commit(self.decks._replace(pending=(ticket := Ticket())))
        return ticket

    def hand_in(self, ticket: Ticket | None) -> bool:
        """Stop waiting for a ticket's cards, and return whether they were still wanted."""
        if is_wanted := ticket is not None and ticket is self.decks.pending:
            self._commit(self.decks._replace(pending=None))
        return is_wanted

    def deliver(self, ticket: Ticket, key: str, as_remembered: bool = True) -> bool:
        """Deal a deck that has come. If its ticket is stale, return False and change nothing."""
        if is_wanted := self.hand_in(ticket):
            self.choose(key, as_remembered)
        return is_wanted

    # Editing

    def start_editing(self, blank: bool = False) -> None:
        """Stop waiting for other cards, as they would take the place of those being edited."""
        self.hand_in(self.decks.pending)
        if blank:
            self._begin(Draft(((BLANK, BLANK),)))

    def stop_editing(self) -> None:
        """Deal the edited cards, unless a game has begun. A deck that is still blank gives way."""
        deck, table = self.current, self._session.table
        if not deck.pairs and deck.key not in [each.key for each in self.decks.listed()]:
            self._commit(self.decks._replace(current=table.deck.key))
        elif deck != table.deck and deck.capacity >= TINY.pairs and not table.view.flips:
            self._session.new_game(deck=deck)

    def editable(self) -> str:
        """Return the key of the current deck, after making a copy current if it is a set."""
        if self.decks.current in self.decks.sets:
            self._begin(self.draft)
        return self.decks.current

    def edit(self, draft: Draft, step: object = None, key: str = "") -> None:
        """Store a new draft of the deck with that key, or else of the current deck."""
        if draft != self.decks.draft(key or self.decks.current):
            key = key or self.editable()
            self._commit(self.decks.with_entry(self.decks.own[key].edited(draft, step)))

    def step_through(self, move: Callable[[Entry], Entry]) -> None:
        """Undo or redo an edit, with `Entry.undone` or `Entry.redone`."""
        if entry := self.decks.own.get(self.decks.current):
            self._commit(self.decks.with_entry(move(entry)))

    # Keeping

    def deal_of(self, deck: Deck) -> Deal:
        """Return the deal on the board if it is of this deck, or else one with no cards laid."""
        deal = self._session.deal
        return deal if deal.deck == deck else Deal(fitting_board(deal.board, deck), deck, (), ())

    def mark_kept(self, deck: Deck, filed: bool = False, linked: bool = False) -> None:
        """Note that a deck is in a file or a link, with the way in which it is being played."""
        if entry := self.decks.own.get(deck.key):
            play = remembered.write(self._session.table.board, self._session.options)
            self._keep(entry, deck, filed, linked, play if filed or entry.play else {})

    def is_saved(self) -> bool:
        """Return whether the current deck is kept, and is played as its file remembers."""
        deck, table = self.current, self._session.table
        is_changed = deck == table.deck and not remembered.agrees(deck.play, table)
        return deck.key in self.decks.sets or not (is_changed or deck in self.decks.unsaved())

    def _keep(
        self, entry: Entry, deck: Deck, filed: bool, linked: bool, play: remembered.Play
    ) -> None:
        files, links = entry.filed + (deck,) * filed, entry.linked + (deck,) * linked
        self._commit(self.decks.with_entry(replace(entry, filed=files, linked=links, play=play)))

    def _begin(self, draft: Draft) -> None:
        entry = self.decks.new_entry(draft)
        self._commit(self.decks.with_entry(entry)._replace(current=entry.key))

    def _commit(self, decks: Collection) -> None:
        self.decks = decks
        for watcher in self.watchers:
            watcher()
