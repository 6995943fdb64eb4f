"""Plays each flipped card's own sound. It is imported when a deck with sounds is first dealt."""

from pyscript import document, when, window

from game.browser import audio, playback
from game.browser.dom import DomEvent, by_id, root
from game.browser.table.controls import PRESS_KEYS
from game.browser.table.grid import Grid
from game.engine import events
from game.engine.session import Session
from game.engine.table import Table


class Recordings:
    def __init__(self, session: Session, grid: Grid) -> None:
        self._session, self._grid, self._is_muted = session, grid, False
        # These come before the listeners that flip a card.
        when("click", grid.element, capture=True)(self._pressed)
        when("keydown", grid.element, capture=True)(self._pressed)
        when("click", "#mute")(self._toggle_mute)

    def play(self, table: Table, event: events.Event) -> None:
        if table.deck.sounds:
            audio.output().running()  # Audio can start only in a press. The computer never presses.
        match event:
            case events.Flip(position) | events.PutDown(position):
                if sound := self._sound_at(position):
                    self._session.hold_computer(playback.play(sound))
                elif table.options.speech == "on":
                    self._stop()
            case events.Dealt() | events.Undone() | events.Paused():
                self._stop()
                if not root.toggleAttribute("data-sounds", bool(table.deck.sounds)):
                    playback.set_purpose("auto")  # The tones obey an iPhone's mute switch.

    def _sound_at(self, position: int) -> bytes:
        """Return a card's sound, unless it is muted.

        While a dialog is open, it might be recorded.
        """
        card = self._session.table.card(position)
        is_heard = card and not self._is_muted and not document.querySelector("dialog[open]")
        return card.sound if card and is_heard else b""

    def _pressed(self, event: DomEvent) -> None:
        """Play a face-up card's sound again, if the press asks for that or cannot be a move."""
        if event.type == "keydown" and (event.key not in PRESS_KEYS or event.repeat):
            return
        position = self._grid.position(event.target)
        if position is None or not (card := self._session.table.card(position)) or not card.sound:
            return
        if event.shiftKey or event.target.matches(".hear") or not self._session.can_press(position):
            event.preventDefault()
            event.stopPropagation()
            if sound := self._sound_at(position):
                if self._session.options.speech == "on" and hasattr(window, "speechSynthesis"):
                    window.speechSynthesis.cancel()
                self._session.hold_computer(playback.play(sound))

    def _toggle_mute(self) -> None:
        self._is_muted = root.toggleAttribute("data-muted")
        by_id("mute").setAttribute("aria-pressed", str(self._is_muted).lower())
        self._stop()

    def _stop(self) -> None:
        playback.stop()
        self._session.hold_computer(0)
