"""The word-pairs form."""

import asyncio

from pyodide.ffi import JsException

from game.browser.announce import dismiss, notify, say
from game.browser.dom import Event, by_id, listen, set_text
from game.engine.refusal import Refusal
from game.engine.session import Session
from game.engine.wordlist import check_size, decode, read_words, write_words
from game.text import notices

MENDABLE = 100_000  # characters; a text area takes seconds to lay out many more


class WordForm:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._area = by_id("words")
        self._count_due = False
        listen(self._area, "input", self._typed)
        listen(by_id("words-file"), "change", self._read_file)
        listen(by_id("drop-first"), "click", self._drop_first)
        listen(by_id("use-words"), "click", self._use)

    def redraw(self) -> None:
        """A list that came in a link can be read and changed, unless that would replace another."""
        deck = self._session.deal.deck
        if deck.name == "words" and not self._area.value:
            self._area.value = write_words(deck.pairs)
        self._count()

    def _typed(self, _: Event) -> None:
        """Counts once for a burst: text inserted by a phone's keyboard fires an event a line."""
        if not self._count_due:
            self._count_due = True
            asyncio.get_event_loop().call_soon(self._count)

    def _count(self) -> None:
        self._count_due = False
        try:
            pairs = read_words(self._area.value).pairs
        except Refusal:
            pairs = ()  # half-typed lines are common; "Use these pairs" names the fault
        set_text(by_id("words-status"), notices.pairs_read(pairs) if pairs else "")
        by_id("drop-first").hidden = not pairs

    async def _read_file(self, event: Event) -> None:
        files = list(event.target.files)
        event.target.value = ""  # so that the same file, once mended, can be chosen again
        if not files:
            return
        text = ""
        try:
            check_size(files[0].size)
            text = decode((await files[0].arrayBuffer()).to_bytes())
            pairs = read_words(text).pairs
            if not pairs:
                raise Refusal("no-pairs")
        except JsException:
            _refuse(Refusal("unreadable", name=files[0].name))
        except Refusal as refusal:
            if "line" in refusal.details and not self._area.value and len(text) < MENDABLE:
                self._area.value = text  # to be mended here
            _refuse(refusal)
        else:
            self._show(write_words(pairs))

    def _drop_first(self, _: Event) -> None:
        self._show(write_words(read_words(self._area.value).pairs[1:]))
        if by_id("drop-first").hidden:
            self._area.focus()

    def _show(self, text: str) -> None:
        self._area.value = text
        self._area.scrollTop = 0
        dismiss()
        self._count()
        say(by_id("words-status").textContent)

    def _use(self, _: Event) -> None:
        try:
            self._session.new_game(deck=read_words(self._area.value))
        except Refusal as refusal:
            _refuse(refusal)
        else:
            by_id("stage").scrollIntoView()


def _refuse(refusal: Refusal) -> None:
    notify(notices.refused(refusal), near=by_id("words-actions"))
