"""Holds every sentence that a player sees or hears, and its translations."""
