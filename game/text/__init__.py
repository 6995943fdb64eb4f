"""Holds the messages that a player sees or hears, and their translations."""
