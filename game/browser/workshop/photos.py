"""The "Photos" form: a new deck from the player's photos, and a name for each."""

from dataclasses import replace

from pyscript import when

from game.browser import faces
from game.browser.dom import DomEvent, Element, by_id, create, set_text, take_files
from game.browser.notice import joined, notify, say
from game.browser.panels.shelf import Shelf
from game.browser.workshop import scaling
from game.cards.card import MAX_CHARACTERS, Photo
from game.cards.deck import twins
from game.cards.draft import Draft
from game.cards.refusal import Refusal
from game.engine import events
from game.engine.dealing import is_sound
from game.engine.session import Session
from game.engine.table import Table
from game.text import making, play
from game.text.catalogue import _
from game.text.refusals import refused


class PhotoForm:
    def __init__(self, session: Session, shelf: Shelf) -> None:
        self._session, self._shelf = session, shelf
        self._listed: list[bytes] = []
        self._names: dict[bytes, str] = {}  # of every photo so far, in case it is picked again
        self._picks = 0
        self._naming: Draft | None = None
        when("change", "#photos")(self._pick)
        when("input", "#photo-list")(self._rename)

    def show(self, table: Table, event: events.Event) -> None:
        """Lists the photos in play, unless they are the site's."""
        if not isinstance(event, events.Setup):
            return
        photos = table.deck.photos if self._shelf.name_of(table.deck) == "photos" else ()
        self._names |= {photo.data: photo.name for photo in photos if photo.name}
        if self._listed != (listed := [photo.data for photo in photos]):
            self._listed = listed
            by_id("photo-list").replaceChildren(*map(_list_item, photos))
        fields = by_id("photo-list").querySelectorAll("input")
        for number, (field, photo) in enumerate(zip(fields, photos, strict=True), 1):
            field.placeholder = play.photo(number)
            field.setAttribute("aria-label", _("Name of photo {number}", number=number))
            if not field.matches(":focus") or not isinstance(event, events.Configured):
                field.value = photo.name
        self._draw_count()

    def _draw_count(self) -> None:
        set_text("photo-status", making.photos_ready(len(self._listed)) if self._listed else "")

    async def _pick(self) -> None:
        if not (files := take_files(by_id("photos"))):
            return
        pick = self._picks = self._picks + 1
        say(making.photo_progress(1, len(files)))
        by_id("photo-progress").hidden = False
        notice = ""
        try:
            photos, notice = await scaling.photos_from(files, lambda t: set_text("photo-status", t))
            if pick != self._picks:  # a later pick has taken over
                return
            named = (replace(photo, name=self._names.get(photo.data, "")) for photo in photos)
            self._session.new_game(deck=twins(named))
        except Refusal as refusal:
            notice = joined(notice, refused(refusal))
        by_id("photo-progress").hidden = True
        self._draw_count()
        if notice:
            notify(notice, near=by_id("photo-actions"))

    def _rename(self, event: DomEvent) -> None:
        session, field = self._session, event.target
        # Kept between keys, so that a name's own card outlasts the name being wiped and retyped.
        if not self._naming or self._naming.deck() != session.table.deck:
            self._naming = Draft(session.table.deck)
        index = list(by_id("photo-list").children).index(field.parentElement)
        photo = session.table.deck.photos[index]
        self._names.pop(photo.data, None)
        self._naming.rename(photo, field.value)
        if is_sound(session.deal._replace(deck=(deck := self._naming.deck()))):
            session.relabel(deck)  # unless two name cards on the board now read alike


def _list_item(photo: Photo) -> Element:
    item = create("li")
    field = create("input", type="text", maxLength=MAX_CHARACTERS, dir="auto", autocomplete="off")
    item.append(faces.draw(photo), field)
    return item
