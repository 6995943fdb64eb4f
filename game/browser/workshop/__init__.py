"""Making, keeping and printing decks. All of it is downloaded when first needed."""
