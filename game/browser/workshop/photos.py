"""Makes cards of the photos that the player picks, for a new deck or the one in the maker."""

from collections.abc import Callable

from game.browser.dom import Element
from game.browser.notice import joined, notify
from game.browser.panels import sheet
from game.browser.workshop import ready_made, scaling
from game.browser.workshop.dialogs import Question
from game.browser.workshop.preparation import preparing, with_progress
from game.cards.card import Photo
from game.cards.deck import MAX_PHOTOS, photos_in
from game.cards.refusal import Cause, Refusal
from game.decks import editing
from game.decks.draft import Draft
from game.decks.shelf import Shelf
from game.decks.ticket import Ticket
from game.text import making, notices
from game.text.catalogue import _
from game.text.refusals import refused


class Photos:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._question = Question("photos-dialog")

    async def add(self, files: list[Element], place: editing.Place | None) -> None:
        """Add photos to the current deck. The first may be meant for one card's `place`."""
        shelf, key = self._shelf, self._shelf.decks.current
        async with preparing:
            draft, remark = await _with_photos(files, lambda: shelf.latest(key), place)
            old, new = ({p.data for p in photos_in(d.pairs)} for d in (shelf.latest(key), draft))
            shelf.edit(draft, key=key)
        notify(joined(remark, making.replaced() if old - new else ""))

    async def deal(self, files: list[Element]) -> None:
        """Deal photos as a new deck, or with those of an earlier one if the player says so."""

        def latest() -> Draft:
            return shelf.decks.draft(key) if key else Draft()

        shelf, ticket = self._shelf, self._shelf.request()
        async with preparing:
            if (key := await self._destination()) is None:
                ticket.close()
                return
            draft, remark = await _with_photos(files, latest)
        if draft != latest():  # Otherwise none could be read, and the game goes on.
            if key:
                shelf.edit(draft, key=key)
            remark = joined(remark, deliver(shelf, ticket, key or shelf.add(draft.deck()).key))
        ticket.close()
        notify(remark)

    async def _destination(self) -> str | None:
        """Return the key of the deck to add to, "" for a new deck, or None to do nothing."""
        decks = self._shelf.decks
        earlier = sorted(decks.listed(), key=lambda deck: deck.key == decks.current)
        if not (deck := next((each for each in reversed(earlier) if each.photos), None)):
            return ""
        title = ready_made.title(self._shelf, deck)
        question = _("Add these photos to “{title}”, or start a new deck?", title=title)
        return {"add": deck.key, "new": ""}.get(await self._question.ask(question))


async def _with_photos(
    files: list[Element], latest: Callable[[], Draft], place: editing.Place | None = None
) -> tuple[Draft, str]:
    """Return a draft with the photos added, and what to tell the player about them.

    `latest` is called once the photos are ready, because the player may edit the draft meanwhile.
    """
    if len(files) > MAX_PHOTOS:
        return latest(), refused(scaling.fault("too-many-photos", []))
    scaled: list[tuple[str, bytes]] = []
    failed: dict[Cause, list[str]] = {}
    for file in with_progress(files, making.photo_progress):
        try:
            scaled.append((file.name, await scaling.scaled(file)))
        except Refusal as refusal:
            failed.setdefault(refusal.cause, []).append(file.name)
    draft, repeated = latest(), []
    for name, data in scaled:
        try:
            is_repeat = any(photo.data == data for photo in photos_in(draft.pairs))
            draft = editing.add_photo(draft, Photo(data), place)
            repeated += [name] if is_repeat and not place else []
            place = None
        except Refusal as refusal:
            failed.setdefault(refusal.cause, []).append(name)
    faults = (refused(scaling.fault(cause, names)) for cause, names in failed.items())
    return draft, joined(*faults, making.photos_repeated(repeated))


def deliver(shelf: Shelf, ticket: Ticket, key: str, file: str = "") -> str:
    """Deal a deck that is ready, or return why it cannot. A `file` also sets the options."""
    try:
        if not shelf.deliver(ticket, key, as_remembered=bool(file)):
            return making.waiting_under_cards(ready_made.title(shelf, shelf.decks.deck(key)))
    except Refusal as refusal:
        return notices.cannot_deal(refusal, file)
    sheet.reveal_board(focus=True)
    return ""
