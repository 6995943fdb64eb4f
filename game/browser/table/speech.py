"""Says each flipped card, and only ever with a voice on the device: others send the text away."""

from pyscript import when, window

from game.browser.dom import Element, bring_into_view, by_id, root, set_text
from game.browser.language import name_of
from game.browser.notice import notify
from game.cards.card import Word
from game.engine import events
from game.engine.table import Table
from game.text import play
from game.text.catalogue import _


class Speech:
    def __init__(self) -> None:
        self._synthesis: Element = None  # not touched until asked for, as that wakes the voices
        self._voices: dict[str, Element] = {}
        self._lacking: set[str] = set()  # languages that the player has been told about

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
        language = (table.language(position) if isinstance(card, Word) else "") or root.lang
        if self._synthesis:
            self._synthesis.cancel()  # so that fast flips do not queue up
        if voice := self._voice(language):
            utterance = window.SpeechSynthesisUtterance.new(play.name(card, table.deck))
            utterance.voice, utterance.lang = voice, voice.lang.replace("_", "-")
            self._synthesis.speak(utterance)
        elif language not in self._lacking:
            self._lacking.add(language)
            notify(_no_voice(language))

    def _check_voices(self) -> None:
        """Say in Options if the cards in play cannot be spoken. Voices can arrive late."""
        self._voices = {}
        lacking: list[str] = []
        if self._table.options.speech == "on":
            if not self._synthesis and hasattr(window, "speechSynthesis"):
                self._synthesis = window.speechSynthesis
                when("voiceschanged", self._synthesis)(self._check_voices)
            languages = dict.fromkeys(tag or root.lang for tag in self._table.deck.languages)
            lacking = [language for language in languages if not self._voice(language)]
        set_text("speech-status", " ".join(map(_no_voice, lacking)))

    def _voice(self, language: str) -> Element:
        """For the region too if there is one, and else for the language."""
        if not self._voices.get(language) and self._synthesis:
            local = [voice for voice in self._synthesis.getVoices() if voice.localService]
            local.sort(key=lambda voice: _tag(voice.lang) != _tag(language))
            fitting = (voice for voice in local if _tag(voice.lang)[0] == _tag(language)[0])
            self._voices[language] = next(fitting, None)
        return self._voices.get(language)


def _tag(language: str) -> list[str]:
    return language.lower().replace("_", "-").split("-")  # Android writes en_us


def _no_voice(language: str) -> str:
    return _(
        "This device has no voice of its own for {language}, so those cards are not spoken.",
        language=name_of(language),
    )
