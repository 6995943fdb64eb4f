"""Shows the link to the deal as a QR code, large enough for a class to scan."""

from pyscript import when
from qrcodegen import QrCode

from game.browser.dom import by_id
from game.browser.notice import joined, refusals_shown
from game.browser.panels.share import box_reminder, link_to
from game.browser.workshop.dialogs import Dialog
from game.cards.refusal import Refusal
from game.decks.shelf import Shelf
from game.engine.session import Session

# So many characters make a code of 117 squares, each about 4 pixels wide on a small projector.
MAX_LENGTH = 1273
QUIET = 4  # The standard asks for a margin of so many squares.


def bind(session: Session, shelf: Shelf) -> None:
    dialog = Dialog("qr-dialog")

    @when("click", "#show-qr")
    def show() -> None:
        with refusals_shown(near=by_id("share-actions")):
            url, remark = link_to(shelf.ready_deck(), session, shelf)
            if len(url) > MAX_LENGTH:
                raise Refusal("too-long-to-scan")
            code = QrCode.encode_text(url, QrCode.Ecc.LOW)
            span, side = range(code.get_size()), code.get_size() + 2 * QUIET
            dark = "".join(f"M{x},{y}h1v1h-1z" for y in span for x in span if code.get_module(x, y))
            dialog.find("#qr").setAttribute("viewBox", f"{-QUIET} {-QUIET} {side} {side}")
            dialog.find("path").setAttribute("d", dark)
            dialog.find(".status").textContent = joined(box_reminder(), remark)
            dialog.open()
