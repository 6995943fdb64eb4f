"""Holds what a player sets and shares: options, the address and challenges."""
