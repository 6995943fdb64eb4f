"""The game itself: pure Python, with no browser, clock or global randomness."""
