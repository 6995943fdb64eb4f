"""Remembers what the player has seen since the page was loaded. None of it is ever stored."""

from game.cards.deck import Deck
from game.engine.dealing import Deal, PlayedPairs
from game.engine.round import Round
from game.engine.table import EarlierTries


class Seen:
    def __init__(self) -> None:
        self._pasts: dict[int, EarlierTries] = {}  # by each deal's layout
        self._met: dict[str, PlayedPairs] = {}  # by each deck's key

    def note(self, leaving: Round) -> None:
        """Remember what a round has shown. Call this before another round replaces it."""
        if (past := leaving.as_past()).is_known:
            self._pasts[leaving.deal.layout()] = past
        self._met[leaving.deal.deck.key] = leaving.met()

    def past(self, deal: Deal) -> EarlierTries:
        return self._pasts.get(deal.layout(), EarlierTries())

    def met(self, deck: Deck) -> PlayedPairs:
        """Return the pairs that were in finished games, or none once all of them have been."""
        met = self._met.get(deck.key)
        return met if met and not met.issuperset(deck.pair_keys) else frozenset()
