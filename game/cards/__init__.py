"""Describes cards and decks, and reads the ways in which people write them down."""
