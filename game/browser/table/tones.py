"""Plays soft, short tones with WebAudio. It makes no audio context until sound is turned on."""

import asyncio
from functools import cache

from pyscript import window

from game.browser import audio
from game.browser.dom import Element
from game.engine import events
from game.engine.table import Table

# A note is its pitch in hertz, its delay in seconds, and its length in seconds.
Note = tuple[float, float, float]

FLIP: list[Note] = [(523, 0, 0.09)]
MISS: list[Note] = [(294, 0, 0.25)]
MATCH: list[Note] = [(659, 0, 0.2), (880, 0.1, 0.35)]
WIN: list[Note] = [(523, 0, 0.3), (659, 0.13, 0.3), (784, 0.26, 0.3), (1047, 0.39, 0.6)]
VOLUME = 0.12
VOICE_CHECK_SECONDS = 0.1


class Tones:
    """Plays the tone for each event. While a card is being heard, a tone waits or is skipped."""

    def __init__(self) -> None:
        self._waiting: asyncio.TimerHandle | None = None

    def play(self, table: Table, event: events.Event) -> None:
        if self._waiting and not isinstance(event, events.TurnedBack):
            self._waiting.cancel()  # The game has moved on.
        if table.options.sound == "off":
            return
        match event:
            case events.Finished():
                self._after_voice(table, MATCH if table.computer_won else WIN)
            case events.Matched():
                self._after_voice(table, MATCH)
            case events.Flip(position) if (card := table.card(position)) and card.sound:
                pass  # Its own sound takes the place of the tone.
            case events.Missed() if table.options.start != "up":
                self._after_voice(table, MISS)
            case events.Flipped() if not _has_voice(table):
                _sound(FLIP)
            case events.Configured(before) if before.sound == "off":
                _sound(FLIP)
            case events.Setup():
                asyncio.get_event_loop().call_soon(_prepare)

    def _after_voice(self, table: Table, notes: list[Note]) -> None:
        if _has_voice(table):
            loop = asyncio.get_event_loop()
            self._waiting = loop.call_later(VOICE_CHECK_SECONDS, self._after_voice, table, notes)
        else:
            _sound(notes)


def _has_voice(table: Table) -> bool:
    """Return whether a card's own sound is playing, or a card is being said."""
    speech = getattr(window, "speechSynthesis", None) if table.options.speech == "on" else None
    return audio.output().has_voice() or bool(speech and (speech.speaking or speech.pending))


@cache
def _prepare() -> None:
    """Make some tones and never play them, because the first few take a browser several frames."""
    for note in *WIN, *FLIP, *MISS:
        _tone(context := audio.output().context, note, context.currentTime)


def _sound(notes: list[Note]) -> None:
    now = (context := audio.output().running()).currentTime
    for note in notes:
        tone, (_, delay, length) = _tone(context, note, now), note
        tone.start(now + delay)
        tone.stop(now + delay + length)


def _tone(context: Element, note: Note, now: float) -> Element:
    hertz, delay, length = note
    start, tone, (fader, gain) = now + delay, context.createOscillator(), _fader(context, note)
    tone.frequency.value = hertz
    gain.cancelScheduledValues(start)
    gain.setValueAtTime(0, start)  # A sudden start or stop would click.
    gain.linearRampToValueAtTime(VOLUME, start + 0.01)
    gain.exponentialRampToValueAtTime(0.001, start + length)
    tone.connect(fader)
    return tone


def _fader(context: Element, note: Note) -> Element:
    """Return a note's fader and its gain. They are cached, which saves eight calls in a flip."""
    if note not in (nodes := audio.output().nodes):
        fader = context.createGain()
        fader.connect(context.destination)
        nodes[note] = fader, fader.gain
    return nodes[note]
