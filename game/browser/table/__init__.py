"""Holds what a player watches and presses: the board, the scores, the ending and the sound."""
