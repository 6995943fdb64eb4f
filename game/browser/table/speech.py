"""Speaks each flipped card, or explains why it cannot."""

from pyscript import when, window

from game.browser.dom import Element, bring_into_view, by_id, root, set_text
from game.browser.language import name_of
from game.browser.notice import joined, notify
from game.browser.table import voices
from game.engine import events
from game.engine.table import Table
from game.text import notices, play

CHECKED_PAIRS = 50  # Options checks only this many pairs for cards that cannot be spoken.


class Speech:
    def __init__(self) -> None:
        # This stays None until speech is turned on, because using it loads the voices.
        self._synthesis: Element = None
        self._voices: dict[str, Element] = {}
        self._told: set[str] = set()  # Each reason for silence gets one notice.

    def speak(self, table: Table, event: events.Event) -> None:
        self._table = table
        match event:
            case events.TurnedBack():
                pass
            case events.Flip(position):
                if table.options.speech == "on":
                    self._say(table, position)
            case _:
                if self._synthesis:
                    self._synthesis.cancel()
                self._check_voices()
                if (
                    isinstance(event, events.Configured)
                    and event.before.speech != table.options.speech
                ):
                    bring_into_view(by_id("speech-status"))

    def _say(self, table: Table, position: int) -> None:
        text, tag = play.spoken(table.pair(position), table.sides[position], table.deck, root.lang)
        if self._synthesis:
            self._synthesis.cancel()  # Fast flips must not queue up.
        # A voice that was missing is looked for again, because it may have arrived with no event.
        self._voices = {tag: voice for tag, voice in self._voices.items() if voice}
        if reason := self._why_silent(text, tag):
            if reason not in self._told:
                self._told.add(reason)
                notify(reason)
        elif text:
            voice = self._voice(tag or root.lang)
            utterance = window.SpeechSynthesisUtterance.new(text)
            utterance.voice, utterance.lang = voice, voices.tag_of(voice)
            self._synthesis.speak(utterance)

    def _check_voices(self) -> None:
        """Say in Options if the cards in play cannot be spoken. Voices can arrive late."""
        self._voices, deck = {}, self._table.deck
        reasons = []
        if self._table.options.speech == "on":
            if not self._synthesis and hasattr(window, "speechSynthesis"):
                self._synthesis = window.speechSynthesis
                when("voiceschanged", self._synthesis)(self._check_voices)
            cards = ((pair, side) for pair in deck.pairs[:CHECKED_PAIRS] for side in (0, 1))
            reasons = [self._why_silent(*play.spoken(*card, deck, root.lang)) for card in cards]
        set_text("speech-status", joined(*dict.fromkeys(reasons)))

    def _why_silent(self, text: str, tag: str) -> str:
        """Return why a text cannot be spoken, if it cannot. No `tag` means the page's language."""
        language = tag or root.lang
        if not tag and not voices.can_be_in(language, text):
            return notices.language_not_set(name_of(language))
        return "" if not text or self._voice(language) else notices.no_voice(name_of(language))

    def _voice(self, language: str) -> Element:
        if language not in self._voices and self._synthesis:
            self._voices[language] = voices.best(language)
        return self._voices.get(language)
