"""Guesses the encoding of a file, with chardet. The player may overrule the guess."""

import chardet

from game.cards.refusal import Refusal


def guess(data: bytes, likely: set[str]) -> str:
    found = chardet.detect(data, include_encodings=likely, compat_names=False)["encoding"]
    if found is None:
        raise Refusal("not-text")
    return found
