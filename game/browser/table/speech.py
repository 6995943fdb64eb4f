"""Says each flipped card, or says why it cannot."""

from pyscript import when, window

from game.browser.dom import Element, bring_into_view, by_id, root, set_text
from game.browser.language import name_of
from game.browser.notice import joined, notify
from game.browser.table import voices
from game.cards.card import Card, Word
from game.engine import events
from game.engine.table import Table
from game.text import notices, play

CHECKED_PAIRS = 50  # Options looks no further into a long list for cards that cannot be spoken.


class Speech:
    def __init__(self) -> None:
        # This is left alone until speech is on, as using it loads the voices.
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
        card = table.card(position)
        assert card, "a card just flipped can be seen"
        if self._synthesis:
            self._synthesis.cancel()  # Fast flips must not queue up.
        # A voice that was missing is looked for again, as it may have arrived with no event.
        self._voices = {tag: voice for tag, voice in self._voices.items() if voice}
        if reason := self._why_silent(card, table.language(position)):
            if reason not in self._told:
                self._told.add(reason)
                notify(reason)
        elif text := play.spoken(card, table.deck):
            voice = self._voice(_language(card, table.language(position)))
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
            reasons = [self._why_silent(pair[s], deck.language(pair, s)) for pair, s in cards]
        set_text("speech-status", joined(*dict.fromkeys(reasons)))

    def _why_silent(self, card: Card, tag: str) -> str:
        """Return why a card cannot be spoken, or nothing. `tag` is the language of its side."""
        language, text = _language(card, tag), play.spoken(card, self._table.deck)
        if isinstance(card, Word) and not tag and not voices.can_be_in(language, text):
            return notices.language_not_set(name_of(language))
        return "" if self._voice(language) else notices.no_voice(name_of(language))

    def _voice(self, language: str) -> Element:
        if language not in self._voices and self._synthesis:
            self._voices[language] = voices.best(language)
        return self._voices.get(language)


def _language(card: Card, tag: str) -> str:
    """Return the language of a word's side, or the page's for a picture's or a photo's name."""
    return (tag if isinstance(card, Word) else "") or str(root.lang)
