"""Says why something was refused, and what to do about it."""

from game.cards.refusal import Cause, Refusal
from game.text.catalogue import N_, _, ngettext

_CAUSES: dict[Cause, str] = {
    "too-many-pairs": N_("There are too many pairs. The limit is {limit:,}."),
    "too-many-photos": N_("That is too many photos. The limit is {limit}."),
    "too-many-sounds": N_("That is too many sounds. The limit is {limit}."),
    "text-too-long": N_("In deck.json, {field} is too long. The limit is {limit} characters."),
    "link-damaged": N_("This link is cut short or damaged. Ask for it to be sent again."),
    "link-too-long": N_("This link is too long for this game. Ask for it to be sent again."),
    "link-newer": N_(
        "This link needs a newer version of the game. Go online, wait a moment and reload."
    ),
    "too-long-to-link": N_(
        "These cards are too long for a link. Use “Save deck” and send the file instead."
    ),
    "list-too-big": N_("The word list is larger than 1 MB, which is the limit."),
    "workbook-too-big": N_(
        "This workbook is larger than {limit} MB, which is the limit. Copy and paste the cells "
        "with the pairs instead."
    ),
    "workbook-swollen": N_(
        "Unpacked, this is larger than {limit} MB, which is the limit. Copy and paste the cells "
        "with the pairs instead."
    ),
    "too-many-cells": N_(
        "There are too many cells. The limit for a workbook is about {limit:,}. Copy and paste the "
        "cells with the pairs instead."
    ),
    "too-many-sheets": N_("There are too many sheets. The limit is {limit}."),
    "password": N_("This file has a password. Save it without one, or copy and paste its cells."),
    "workbook-damaged": N_(
        "This workbook is cut short or damaged. Save it again, or copy and paste its cells."
    ),
    "spreadsheet": N_(
        "The game cannot read this kind of spreadsheet. Save it as .xlsx or CSV with no "
        "password, or copy and paste its cells."
    ),
    "document": N_(
        "This is a document, such as a Word file. Open it, copy its list or table, and paste "
        "that here."
    ),
    "pdf": N_("This is a PDF. Open it, select and copy its list, and paste that here."),
    "json": N_(
        "This is JSON, which is written for programs. Export the list as CSV or plain text instead."
    ),
    "anki-package": N_(
        "This is an Anki package. In Anki, export the deck as “Notes in Plain Text”, and choose "
        "that file."
    ),
    "deck-as-list": N_("This is a deck file. Choose it under “From a deck file”."),
    "not-text": N_("This file is not plain text. Paste the pairs, or save them as CSV."),
    "no-pairs": N_("There are no pairs in this file."),
    "unreadable": N_("This file could not be read."),
    "photo-unreadable": N_(
        "This browser could not read {names}. Save photos as JPEG or PNG, and add those."
    ),
    "photo-too-big": N_(
        "Too large, and left out: {names}. The limit for a photo is {limit} MB and {pixels} "
        "megapixels."
    ),
    "sound-unreadable": N_(
        "This is not a sound that this browser can read. Choose an MP3 or WAV file."
    ),
    "sound-too-big": N_(
        "This file is too large. A sound is at most ten seconds, and its file at most {limit} MB."
    ),
    "sound-silent": N_("Nothing could be heard, so the card stays as it was."),
    "sound-too-long": N_(
        "An M4A sound may be at most {limit} minutes long. Cut it shorter, or save it as an MP3."
    ),
    "recording-unreadable": N_(
        "The recording could not be read, so the card stays as it was. Record again, or choose a "
        "sound file."
    ),
    "microphone-insecure": N_(
        "Recording needs a page whose address begins with https. You can still choose a sound file."
    ),
    "microphone-missing": N_(
        "This browser has no microphone that it can record with. You can still choose a sound file."
    ),
    "microphone-refused": N_(
        "The microphone is not allowed. Allow it in your browser's settings for this site, or "
        "choose a sound file."
    ),
    "microphone-busy": N_(
        "The microphone did not start. Close any other app that is using it, or choose a sound "
        "file."
    ),
    "deck-foreign": N_(
        "This is not a deck file. Choose a file that was made with “Save deck”. A list or a "
        "spreadsheet goes under “From a word list”."
    ),
    "deck-damaged": N_("This deck file is cut short or damaged. Ask for it to be sent again."),
    "deck-newer": N_(
        "This deck needs a newer version of the game. Go online, wait a moment and reload."
    ),
    "deck-too-big": N_("This deck is too large. The limit is {limit} MB, unpacked."),
    "deck-lacks-photo": N_("The photo {name} is missing from this deck file."),
    "deck-photo-too-big": N_("The photo {name} is too large. The limit for a photo is {limit} MB."),
    "deck-photo-damaged": N_("The photo {name} is damaged, so this deck cannot be opened."),
    "deck-lacks-sound": N_("The sound {name} is missing from this deck file."),
    "deck-sound-too-big": N_("The sound {name} is too large. The limit for a sound is {limit} MB."),
    "deck-sound-unreadable": N_(
        "A sound in pair {number} is silent, or is not one that this browser can read."
    ),
    "deck-packing": N_(
        "This zip has a password, or is packed in an unusual way. Zip it again, with no password."
    ),
    "deck-encoding": N_("The letters in deck.json cannot be read. Save it as UTF-8."),
    "deck-syntax": N_(
        "deck.json has a mistake at line {line}, column {column}. Check the commas, brackets "
        "and quotation marks there."
    ),
    "deck-nested": N_("deck.json has too many brackets nested inside one another."),
    "deck-field": N_("In deck.json, {field} is missing or wrong. It should look like {example}."),
    "not-loaded": N_("This part of the game did not arrive. Check your connection and try again."),
    "stalled": N_("The download has stopped. Check your connection."),
    "not-on-site": N_(
        "This part of the game did not arrive, as it is missing from the site. Try again, or "
        "tell whoever runs it."
    ),
    "outdated": N_(
        "The site has been updated since this page was opened. Reload to use this part."
    ),
}


def refused(refusal: Refusal, file: str = "") -> str:
    """Return the reason for a refusal, with the name of the file that it concerns, if any."""
    reason = _why(refusal)
    return _("“{file}”: {reason}", file=short(file), reason=reason) if file else reason


def short(text: str) -> str:
    return text if len(text) <= 40 else text[:39] + "…"


def _why(refusal: Refusal) -> str:
    details = dict(refusal.details)
    if details.get("pair"):
        details["field"] = _("“{field}” (pair {pair})", **details)
    elif "field" in details:
        details["field"] = _("“{file}”", file=details["field"])
    if refusal.cause not in ("too-few", "too-alike"):
        return _(_CAUSES[refusal.cause], **details)
    missing = ngettext(
        "A game needs at least three pairs, so {count} more is needed.",
        "A game needs at least three pairs, so {count} more are needed.",
        int(refusal.details["count"]),
    )
    if refusal.cause == "too-alike":
        return missing + " " + _("Two pairs that share a card can't be on the board together.")
    return missing
