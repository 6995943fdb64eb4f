"""Turns a recording, or any file that the browser can decode, into a sound for a card."""

from array import array

from pyodide.ffi import JsException
from pyscript import window

from game.browser.dom import Element
from game.cards import soundfile
from game.cards.deck import Deck
from game.cards.refusal import Refusal
from game.cards.soundfile import MAX_MEGABYTES, RATE

SEARCHED = 60 * RATE  # The sound is looked for in a file's first minute.
RUMBLE = 60  # Below so many hertz there is no voice, only wind and handling.


async def prepared(file: Element, is_recorded: bool = False) -> tuple[bytes, bool]:
    """Return a file's sound as a deck holds it, and whether it was too long."""
    if file.size > MAX_MEGABYTES * 1_048_576:
        raise Refusal("sound-too-big", limit=MAX_MEGABYTES)
    try:
        decoder = window.OfflineAudioContext.new(1, 1, RATE)
        decoded = await decoder.decodeAudioData(await file.arrayBuffer())
        mixer = window.OfflineAudioContext.new(1, min(decoded.length, SEARCHED), RATE)
        source, cleaner = mixer.createBufferSource(), mixer.createBiquadFilter()
        source.buffer, cleaner.type, cleaner.frequency.value = decoded, "highpass", RUMBLE
        source.connect(cleaner).connect(mixer.destination)
        source.start()
        mono = (await mixer.startRendering()).getChannelData(0)
    except JsException:  # A recording that was stopped at once may be an empty file.
        raise Refusal("sound-silent" if is_recorded else "sound-unreadable") from None
    sound, was_too_long = soundfile.prepare(array("f", mono.to_bytes()), has_clicks=is_recorded)
    return sound, was_too_long or decoded.length > SEARCHED


def unprepared(deck: Deck) -> list[bytes]:
    """Return the sounds that a deck made by hand has in other formats."""
    return [sound for sound in deck.sounds if not soundfile.is_prepared(sound)]
