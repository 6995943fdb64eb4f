"""The shelf owns the player's cards. Every change goes through `Shelf._commit`.

The session owns the game, which keeps the cards that it was dealt. Whatever is dealt, saved,
printed or linked to next comes from here.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace
from random import Random

from game.cards.deck import Deck
from game.decks.collection import Collection, Entry, Label, Step
from game.decks.draft import Draft, Row, draft_of
from game.decks.ticket import Ticket
from game.decks.visit import Opening
from game.engine import events, remembered
from game.engine.board import TINY
from game.engine.dealing import Deal, fitting_board
from game.engine.session import Session
from game.engine.table import SHUFFLED, Table


class Shelf:
    """Holds a `Collection`, and tells its watchers of each change to that or to the deal."""

    def __init__(self, session: Session, rng: Random) -> None:
        self.decks = Collection()
        self.watchers: list[Callable[[], None]] = []
        self._session, self._rng = session, rng
        # Editing a set makes a copy. This maps the set's key to the copy's key.
        self._copies: dict[str, str] = {}

    @property
    def current(self) -> Deck:
        return self.decks.deck(self.decks.current)

    @property
    def draft(self) -> Draft:
        return self.decks.draft(self.decks.current)

    @property
    def next_deck(self) -> Deck:
        return self.decks.next_deck(self._session.deal.deck)

    @property
    def entry(self) -> Entry | None:
        """Return the current deck's entry, if it is one of the player's own."""
        return self.decks.own.get(self.decks.current)

    def follow(self, table: Table, event: events.Event) -> None:
        """Make the deck that is dealt, or that Undo brings back, the current one."""
        decks = self.decks
        if isinstance(event, events.Dealt | events.Undone):
            # After Restart or a change of board, the player still wants the pending cards.
            is_choice = isinstance(event, events.Undone) or table.source != SHUFFLED
            decks = decks._replace(
                current=table.deck.key, pending=None if is_choice else decks.pending
            )
        if isinstance(event, events.Setup):
            self._commit(decks)

    # Adding and choosing

    def add(self, deck: Deck, filed: bool = False, linked: bool = False) -> Deck:
        """Add a deck, unless it is here already, and return it with its key."""
        if (key := self.decks.key_of(deck)) and key in self.decks.sets:
            return self.decks.sets[key]
        entry = self.decks.own[key] if key else self.new_entry(draft_of(deck), deck.id)
        entry = replace(entry, id=deck.id or entry.id)
        self._mark(entry, deck, filed, linked, deck.play or entry.play)
        return self.decks.deck(entry.key)

    def new_entry(self, draft: Draft, its_id: str = "") -> Entry:
        """Return an entry that is not on the shelf yet. Its key begins with "#", unlike a set's."""
        its_id = its_id or self.new_id()
        is_taken = f"#{its_id}" in self.decks.own
        return Entry(f"#{self.new_id() if is_taken else its_id}", its_id, draft)

    def new_id(self) -> str:
        return f"{self._rng.getrandbits(64):016x}"

    def add_set(self, deck: Deck) -> None:
        """Add one of the site's decks, which has just been downloaded."""
        self._commit(self.decks._replace(sets={**self.decks.sets, deck.key: deck}))

    def choose(self, key: str, as_remembered: bool = True) -> None:
        """Deal a deck. One that is too small is refused, but becomes current for editing."""
        self._commit(self.decks._replace(current=key, pending=None))
        play = self.current.play if as_remembered else {}
        options = remembered.options(play, self._session.options)
        self._session.new_game(remembered.board(play), deck=self.current, options=options)

    def open(self, opening: Opening) -> None:
        """Do what an address asks for."""
        address, session = opening.address, self._session
        deck = address.deck if address.deck.key else self.add(address.deck, linked=True)
        if opening.goes_on:
            session.configure(address.options)
        elif address.deal:
            deal = address.deal._replace(deck=deck)
            session.play(deal, address.players or "1", address.options, address.source)
        else:
            session.new_game(address.board, address.players, deck, address.options)
        if opening.current:
            self._commit(self.decks._replace(current=opening.current))

    def request(self) -> Ticket:
        """Return a ticket for cards that take time to arrive. Any later choice closes it."""

        def stop_waiting() -> None:
            if self.decks.pending is ticket:
                self._commit(self.decks._replace(pending=None))

        self._commit(self.decks._replace(pending=(ticket := Ticket())))
        ticket.on_close(stop_waiting)
        return ticket

    def deliver(self, ticket: Ticket, key: str, as_remembered: bool = True) -> bool:
        """Deal a deck that has arrived. If its ticket is closed, return False and do nothing."""
        if is_wanted := ticket.close():
            self.choose(key, as_remembered)
        return is_wanted

    # Editing

    def start_editing(self, blank: bool = False) -> None:
        """Stop waiting for other cards, which would replace those that are being edited."""
        if self.decks.pending:
            self.decks.pending.close()
        self._copies.clear()
        if blank:
            entry = self.new_entry(Draft((Row(),)))
            self._commit(self.decks.with_entry(entry)._replace(current=entry.key))

    def stop_editing(self) -> None:
        """Deal the edited cards, unless a game has begun. A deck that is still blank is dropped."""
        deck, table = self.current, self._session.table
        is_blank = not deck.pairs and deck.key not in [each.key for each in self.decks.listed()]
        self._commit(self.decks._replace(current=(table.deck if is_blank else deck).key))
        if deck != table.deck and deck.capacity >= TINY.pairs and not table.view.flips:
            self._session.new_game(deck=deck)

    def latest(self, key: str) -> Draft:
        """Return a deck's latest draft. If it is a set that was edited, return that of its copy."""
        return self.decks.draft(self._copies.get(key, key))

    def edit(self, draft: Draft, step: Step | None = None, key: str = "") -> None:
        """Store a new draft of the deck with that key, or else of the current deck.

        A set never changes, so its first edit makes a copy.
        """
        decks, key = self.decks, self._copies.get(key, key) or self.decks.current
        if draft != decks.draft(key):
            entry = decks.own.get(key) or self.new_entry(decks.draft(key))
            self._copies[key] = entry.key
            current = entry.key if decks.current == key else decks.current
            self._commit(decks.with_entry(entry.edited(draft, step))._replace(current=current))

    def step_through(self, move: Callable[[Entry], Entry]) -> None:
        """Undo or redo an edit. `move` is `Entry.undone` or `Entry.redone`."""
        if self.entry:
            self.put(move(self.entry))

    def set_words(self, words: str) -> None:
        if (words := words if words.strip() else "") != self.decks.words:
            self._commit(self.decks._replace(words=words))

    # Saving and keeping

    def put(self, entry: Entry) -> None:
        if entry != self.decks.own.get(entry.key):
            self._commit(self.decks.with_entry(entry))

    def set_kept(self, labels: Iterable[Label]) -> None:
        kept = {label.id: label for label in sorted(labels, key=lambda label: label.number)}
        if kept != self.decks.kept:
            self._commit(self.decks._replace(kept=kept))

    def keep(self, is_wanted: bool) -> None:
        """Keep the current deck on the device, with its board and options, or stop keeping it."""
        if entry := self.entry:
            play = self._play() if is_wanted else entry.play
            self.put(replace(entry, is_kept=is_wanted, refused="", play=play))

    def deal_of(self, deck: Deck) -> Deal:
        """Return the deal on the board if it is from this deck, or else a deal with no cards."""
        deal = self._session.deal
        return deal if deal.deck == deck else Deal(fitting_board(deal.board, deck), deck, (), ())

    def mark_saved(self, deck: Deck, filed: bool = False, linked: bool = False) -> None:
        """Record that a deck is in a file or a link, with its present board and options."""
        if entry := self.decks.own.get(deck.key):
            self._mark(entry, deck, filed, linked, self._play() if filed or entry.play else {})

    def is_saved(self) -> bool:
        """Return whether the current deck is on the device, or saved with its present options."""
        deck, table = self.current, self._session.table
        if not self.entry or self.entry.is_on_device:
            return True
        is_changed = deck == table.deck and not remembered.agrees(deck.play, table)
        return not (is_changed or deck in self.decks.unsaved())

    def _play(self) -> remembered.Play:
        return remembered.write(self._session.table.board, self._session.options)

    def _mark(
        self, entry: Entry, deck: Deck, filed: bool, linked: bool, play: remembered.Play
    ) -> None:
        files, links = entry.filed + (deck,) * filed, entry.linked + (deck,) * linked
        self.put(replace(entry, filed=files, linked=links, play=play))

    def _commit(self, decks: Collection) -> None:
        old, self.decks = self.decks.pending, decks
        if old and old is not decks.pending:
            old.close()
        for watcher in self.watchers:
            watcher()
