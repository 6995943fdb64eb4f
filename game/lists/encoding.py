"""Guesses the encoding of a file, with chardet. The player may overrule the guess."""

import chardet

from game.cards.refusal import Refusal
from game.lists.codepages import GUESSED


def guess(data: bytes) -> str:
    """Return one of `GUESSED`, or refuse a file that is not plain text."""
    found = chardet.detect(data, include_encodings=GUESSED, compat_names=False)["encoding"]
    if found is None:
        raise Refusal("not-text")
    return found
