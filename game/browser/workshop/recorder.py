"""Runs the dialog that gives a card a sound, from the microphone or from a file."""

import asyncio
from collections.abc import Awaitable, Callable

from pyscript import when, window
from pyscript.ffi import to_js

from game.browser import audio, faces, playback
from game.browser.dom import DomEvent, Element, by_id, root, take_files
from game.browser.notice import dismiss, joined, notify, refusals_shown
from game.browser.waiting import wait_for
from game.browser.workshop import sounds
from game.browser.workshop.dialogs import Dialog
from game.browser.workshop.microphone import Microphone, Take
from game.browser.workshop.preparation import all_prepared, preparing, with_progress
from game.cards import soundfile
from game.cards.card import BLANK, Card, Photo, is_sound_only
from game.cards.refusal import Refusal
from game.decks import editing
from game.decks.collection import Step
from game.decks.editing import Place
from game.decks.shelf import Shelf
from game.text import making
from game.text.catalogue import _
from game.text.refusals import refused


class Recorder:
    def __init__(self, shelf: Shelf, on_close: Callable[[Place], None]) -> None:
        """Make the dialog, which will call `on_close` with the card that it was last open for."""

        def closed() -> None:
            self._hush()
            on_close(self._place)

        self._shelf, self._microphone = shelf, Microphone(on_change=self.show)
        self.dialog = Dialog("sound-dialog", on_close=closed)
        find = self._find = self.dialog.find
        when("click", find("#record"))(self._record_or_stop)
        when("keydown", self.dialog.element)(_ignore_held_key)
        when("click", find("#listen"))(self._listen)
        when("click", find("#sound-file"))(lambda: self._hush())
        when("change", find("#sound-file"))(lambda event: self.take(take_files(event.target)))
        when("click", find("#remove-sound"))(self._remove)
        when("click", find("#next-sound"))(lambda: self._after_keeping(self._next))
        when("click", find("#sound-done"))(lambda: self._after_keeping(self.dialog.close))

    def ask(self, row: int, side: int, alone: bool = False) -> None:
        self._row, self._side, self._alone = row, side, alone
        self._hush()
        if not self.dialog.is_open:
            self.dialog.open()
        self.show()
        self._find("#record").focus()

    def take(self, files: list[Element]) -> None:
        """Put the first of some files on this card. Any others become new pairs."""
        if files:
            self._hush()
            dismiss()
            keeping = self._keep_files(files, self._place, self._shelf.decks.current)
            self._keeping = asyncio.ensure_future(keeping)

    def show(self) -> None:
        if not self.dialog.is_open:
            return
        find, card, is_on = self._find, self._card, self._microphone.is_on
        count = len(self._shelf.draft.rows)
        self.dialog.element.toggleAttribute("data-recording", is_on)
        find(".front").replaceChildren(*([] if card == BLANK else [faces.draw(card)]))
        find("#sound-card bdi").textContent = card.name if isinstance(card, Photo) else ""
        find("#sound-card span").textContent = making.which_card(self._row + 1, count, self._side)
        find("#record").textContent = _("Stop") if is_on else _("Record")
        find("#listen").hidden = find("#remove-sound").hidden = is_on or not card.sound
        find("#next-sound").hidden = self._row + 1 == count and not is_sound_only(card)
        if (status := self._status()) != find("#sound-status").textContent:
            find("#sound-status").textContent = status

    @property
    def _place(self) -> Place:
        return Place(self._row, self._side, self._shelf.draft.rows[self._row].cards, self._alone)

    @property
    def _card(self) -> Card:
        return self._place.pair[self._side]

    def _status(self) -> str:
        if self._microphone.is_on:
            # Keep this short, because a screen reader's voice is recorded too.
            return _("Recording…")
        if self._microphone.request.is_open:
            return _("Waiting for the microphone…")
        if not (sound := self._card.sound):
            return _("No sound yet.")
        unit = {"style": "unit", "unit": "second", "unitDisplay": "long"}
        seconds = window.Intl.NumberFormat.new(root.lang, to_js(unit))
        return _("Length: {time}", time=seconds.format(round(soundfile.seconds(sound), 1)))

    def _hush(self, is_finished: bool = False) -> None:
        self._microphone.stop(is_finished)
        playback.stop()

    def _record_or_stop(self) -> None:
        was_on = self._microphone.is_on
        self._hush(is_finished=True)
        if not was_on:
            dismiss()
            self._keeping = asyncio.ensure_future(self._keep_take(self._microphone.start()))

    async def _keep_take(self, answer: Awaitable[Awaitable[Take] | None]) -> None:
        """Put a recording on this card, even if the player has left the card when it ends."""
        with refusals_shown():
            if not (recording := await answer):
                return
            shelf, place, key = self._shelf, self._place, self._shelf.decks.current
            async with preparing:
                take = await recording
                if take.is_finished or editing.has_room_for_sound(place):
                    sound, _was_cut = await sounds.prepared(take.file, is_recorded=True)
                    shelf.edit(editing.set_sound(shelf.latest(key), place, sound), key=key)
                else:
                    notify(_("The recording was not finished, so the card stays as it was."))

    async def _keep_files(self, files: list[Element], place: Place, key: str) -> None:
        shelf, step, said, cut, added = self._shelf, Step(), [], [], []
        failed: dict[str, list[str]] = {}  # the names of files, by the reason
        async with preparing:
            for file in with_progress(files, making.sound_progress):
                at = place if file is files[0] else None
                try:
                    sound, was_cut = await sounds.prepared(file)
                    shelf.edit(editing.set_sound(shelf.latest(key), at, sound), step, key)
                except Refusal as refusal:
                    failed.setdefault(refused(refusal), []).append(file.name)
                    continue
                if was_cut:
                    cut.append(file.name)
                if not at:
                    added.append(file.name)
                elif place.pair[place.side].sound:
                    said.append(making.replaced())
            said += [making.files_refused(names, reason) for reason, names in failed.items()]
            notify(joined(*said, making.sounds_cut(cut), making.sounds_added(added)))

    def _listen(self) -> None:
        def play() -> None:
            if self._card.sound:
                playback.play(self._card.sound)

        # Start the audio now, because the click may end before the sound is ready.
        audio.output().running()
        wait_for(all_prepared(), play, self.dialog.request())

    def _remove(self) -> None:
        self._hush()
        dismiss()
        self._find("#record").focus()
        self._shelf.edit(editing.set_sound(self._shelf.draft, self._place, b""))

    def _after_keeping(self, leave: Callable[[], None]) -> None:
        """Leave this card once its sound is stored, and keep any notice about that sound."""

        def go() -> None:
            remark = by_id("notice").textContent
            leave()
            notify(remark)

        self._hush(is_finished=True)
        dismiss()
        wait_for(all_prepared(), go, self.dialog.request())

    def _next(self) -> None:
        """Go to the same side of the next pair. After a last sound-only card, add a pair."""
        with refusals_shown():
            if self._row + 1 == len(self._shelf.draft.rows) and is_sound_only(self._card):
                self._shelf.edit(editing.add_pair(self._shelf.draft))
            self.ask(min(self._row + 1, len(self._shelf.draft.rows) - 1), self._side)


def _ignore_held_key(event: DomEvent) -> None:
    """Ignore a held Enter. It would start and stop recording, and so replace a good sound."""
    if event.key == "Enter" and event.repeat:
        event.preventDefault()
