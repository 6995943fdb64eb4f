"""Remembers what the player has seen since the page was loaded. None of it is ever stored."""

from game.cards.deck import Deck
from game.engine.dealing import Deal, Met
from game.engine.round import Round
from game.engine.table import Past


class Seen:
    def __init__(self) -> None:
        self._pasts: dict[int, Past] = {}  # by each deal's layout
        self._met: dict[str, Met] = {}  # by each deck's key

    def note(self, leaving: Round) -> None:
        """Take in what a round has shown. Call this before another round takes its place."""
        if (past := leaving.as_past()).is_known:
            self._pasts[leaving.deal.layout()] = past
        self._met[leaving.deal.deck.key] = leaving.met()

    def past(self, deal: Deal) -> Past:
        return self._pasts.get(deal.layout(), Past())

    def met(self, deck: Deck) -> Met:
        """Return the pairs that the player has met. After the last one, the list begins again."""
        met = self._met.get(deck.key)
        return met if met and not met.issuperset(deck.pair_keys) else frozenset()
