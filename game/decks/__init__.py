"""Holds the decks of a visit, and the changes that a player can make to them."""
