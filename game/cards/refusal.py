"""Bad input raises a `Refusal` that names its cause. game.text.refusals puts that into words."""

from typing import Literal

Cause = Literal[
    "too-few",
    "too-alike",
    "too-many-pairs",
    "too-many-photos",
    "too-many-sounds",
    "text-too-long",
    "link-damaged",
    "link-too-long",
    "link-newer",
    "too-long-to-link",
    "list-too-big",
    "workbook-too-big",
    "workbook-swollen",
    "workbook-damaged",
    "too-many-cells",
    "too-many-sheets",
    "password",
    "spreadsheet",
    "document",
    "pdf",
    "json",
    "anki-package",
    "deck-as-list",
    "not-text",
    "no-pairs",
    "unreadable",
    "photo-unreadable",
    "photo-too-big",
    "sound-unreadable",
    "sound-too-big",
    "sound-too-long",
    "sound-silent",
    "recording-unreadable",
    "microphone-insecure",
    "microphone-missing",
    "microphone-refused",
    "microphone-busy",
    "deck-foreign",
    "deck-damaged",
    "deck-newer",
    "deck-too-big",
    "deck-lacks-photo",
    "deck-photo-too-big",
    "deck-photo-damaged",
    "deck-lacks-sound",
    "deck-sound-too-big",
    "deck-sound-unreadable",
    "deck-packing",
    "deck-encoding",
    "deck-syntax",
    "deck-nested",
    "deck-field",
    "not-loaded",
    "stalled",
    "not-on-site",
    "outdated",
]


class Refusal(Exception):
    def __init__(self, cause: Cause, **details: int | str) -> None:
        super().__init__(cause, details)
        self.cause = cause
        self.details = details
