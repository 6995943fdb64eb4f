"""Stores the player's decks in the tab and on the device. It is loaded with the workshop."""
