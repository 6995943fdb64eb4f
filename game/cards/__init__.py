"""What is on the cards, and the ways in which people write decks down. Pure Python."""
