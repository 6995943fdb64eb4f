"""This package is the game itself. It has no browser, clock or global randomness."""
