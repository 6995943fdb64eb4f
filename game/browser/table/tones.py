"""Plays soft, short tones with WebAudio. It makes no audio context until sound is turned on."""

import asyncio
from functools import cache

from game.browser.dom import Element, audio_context, make_audio_context
from game.engine import events
from game.engine.table import Table

# A note is its pitch in hertz, its delay in seconds, and its length in seconds.
Note = tuple[float, float, float]

FLIP: list[Note] = [(523, 0, 0.09)]
MISS: list[Note] = [(294, 0, 0.25)]
MATCH: list[Note] = [(659, 0, 0.2), (880, 0.1, 0.35)]
WIN: list[Note] = [(523, 0, 0.3), (659, 0.13, 0.3), (784, 0.26, 0.3), (1047, 0.39, 0.6)]
VOLUME = 0.12


def play(table: Table, event: events.Event) -> None:
    if table.options.sound == "off":
        return
    match event:
        case events.Finished():
            _sound(MATCH if table.computer_won else WIN)
        case events.Matched():
            _sound(MATCH)
        case events.Flip(position) if (card := table.card(position)) and card.sound:
            pass  # A tone would cover the start of its own sound.
        case events.Missed() if table.options.start != "up":
            _sound(MISS)
        case events.Flipped():
            _sound(FLIP)
        case events.Configured(before) if before.sound == "off":
            _sound(FLIP)
        case events.Setup():
            asyncio.get_event_loop().call_soon(_prepare)


@cache
def _prepare() -> None:
    """Make some tones that are never played, as the first few take a browser several frames."""
    for note in *WIN, *FLIP, *MISS:
        _tone(context := make_audio_context(), note, context.currentTime)


def _sound(notes: list[Note]) -> None:
    now = (context := audio_context()).currentTime
    for note in notes:
        tone, (_, delay, length) = _tone(context, note, now), note
        tone.start(now + delay)
        tone.stop(now + delay + length)


def _tone(context: Element, note: Note, now: float) -> Element:
    hertz, delay, length = note
    start, tone, (fader, gain) = now + delay, context.createOscillator(), _fader(note)
    tone.frequency.value = hertz
    gain.cancelScheduledValues(start)
    gain.setValueAtTime(0, start)  # A sudden start or stop would click.
    gain.linearRampToValueAtTime(VOLUME, start + 0.01)
    gain.exponentialRampToValueAtTime(0.001, start + length)
    tone.connect(fader)
    return tone


@cache
def _fader(note: Note) -> tuple[Element, Element]:
    """Return a note's own fader and its gain. They are kept, which saves a flip eight calls."""
    fader = (context := make_audio_context()).createGain()
    fader.connect(context.destination)
    return fader, fader.gain
