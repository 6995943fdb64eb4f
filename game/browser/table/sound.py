"""Plays soft, short tones with WebAudio. It makes no audio context until sound is turned on."""

from pyscript import window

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


class Sound:
    def __init__(self) -> None:
        self._context: Element = None

    def play(self, table: Table, event: events.Event) -> None:
        if table.options.sound == "off":
            return
        match event:
            case events.Finished():
                self._sound(MATCH if table.computer_won else WIN)
            case events.Matched():
                self._sound(MATCH)
            case events.Missed() if table.options.start != "up":
                self._sound(MISS)
            case events.Flipped():
                self._sound(FLIP)
            case events.Configured(before) if before.sound == "off":
                self._sound(FLIP)

    def _sound(self, notes: list[Note]) -> None:
        # The first sound follows a press, which is when browsers let a context start.
        context = self._context = self._context or window.AudioContext.new()
        if context.state != "running":
            context.resume()
        now = context.currentTime
        for hertz, delay, length in notes:
            start, tone, fader = now + delay, context.createOscillator(), context.createGain()
            tone.frequency.value = hertz
            gain = fader.gain
            gain.setValueAtTime(0, start)  # A sudden start or stop would click.
            gain.linearRampToValueAtTime(VOLUME, start + 0.01)
            gain.exponentialRampToValueAtTime(0.001, start + length)
            tone.connect(fader).connect(context.destination)
            tone.start(start)
            tone.stop(start + length)
