"""Makes, keeps and prints decks. All of this package is downloaded when it is first needed."""
