"""Plays the page as a person does: by its names, and by looking at the cards."""

import re
from mimetypes import guess_type
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect

from game.site.files import write_files

_FACE_DOWN = re.compile("^face down")
_GO = """hash => location.hash === hash || new Promise(resolve => {
    addEventListener("hashchange", resolve, { once: true });
    location.hash = hash;
})"""
_GIVE = """(target, [kind, files, text]) => {
    const data = new DataTransfer();
    for (const { name, mimeType: type, buffer } of files)
        data.items.add(new File([Uint8Array.from(buffer, c => c.charCodeAt())], name, { type }));
    if (text) data.setData("text/plain", text);
    const how = { dataTransfer: data, clipboardData: data, bubbles: true, cancelable: true };
    return !target.dispatchEvent(new (kind === "drop" ? DragEvent : ClipboardEvent)(kind, how));
}"""


def as_files(files):
    """{name: bytes} as Playwright wants it."""
    return [
        {"name": name, "mimeType": guess_type(name)[0] or "", "buffer": data}
        for name, data in files.items()
    ]


class Player:
    def __init__(self, page, url):
        self.page, self.url = page, url
        self.cards = page.locator("[role=grid] > [role=row] > [role=gridcell]")
        # Forced, which saves waiting two frames each time to see that a card is standing still.
        self.press = lambda position: self.cards.nth(position).click(force=True)
        self.time_stopped = False
        self._folders = []  # The files in these must last while the page may read them.

    def __getitem__(self, name):
        return self.page.locator(f"#{name}")

    def begin(self, suffix=""):
        """Go to the page, without waiting for Python."""
        self.page.goto(self.url + suffix, wait_until="domcontentloaded")
        return self

    def open(self, suffix=""):
        return self.begin(suffix).ready()

    def ready(self):
        self.await_state("ready")
        return self

    def await_state(self, state):
        self.await_match(f"html[data-state={state}]")

    def await_match(self, selector):
        """Playwright's own waits look only twice a second, once the first moments have passed."""
        self.page.wait_for_function("it => document.querySelector(it)", arg=selector, polling=30)

    def reload(self):
        self.page.reload()
        return self.ready()

    def start(self, suffix=""):
        """Open the game and stop its time: from here on, timers advance only in `wait`."""
        self.page.clock.install()
        return self.open(suffix).stop_time()

    def go(self, fragment):
        """Open a bookmark or a link in this tab."""
        self.page.evaluate(_GO, fragment)
        return self

    def stop_time(self):
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 60)
        self.time_stopped = True
        return self

    def wait(self, seconds):
        if self.time_stopped:
            self.page.clock.run_for(round(seconds * 1000))
        else:
            self.page.wait_for_timeout(seconds * 1000)

    def choose(self, *names):
        for name in names:
            self.page.get_by_role("radio", name=name, exact=True).click()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def dialog(self, name):
        return self.page.get_by_role("dialog", name=name, exact=True)

    def field(self, label):
        return self.page.get_by_label(label, exact=True)

    def to_board(self):
        """Close whatever is open."""
        for _ in range(self.page.locator("dialog[open]").count()):
            self.page.locator("dialog[open] .close").last.click(force=True)
        if self.page.locator("details[open]").count():
            self.page.locator("details[open] summary").press("Escape")

    def option(self, label):
        if self["options"].get_attribute("open") is None:
            self.to_board()
            self.page.locator("#options summary").click()
        return self["options"].get_by_label(label, exact=True)

    def _open(self, name, press):
        if not (dialog := self.dialog(name)).count():
            self.to_board()
            press()
            expect(dialog).to_be_visible()
        return dialog

    def open_chooser(self):
        return self._open("Choose cards", self.button("Cards").click)

    def share(self):
        return self._open("Share", self.button("Share").click)

    def edit(self):
        def press():
            if not self.button("Edit cards").count():
                self.open_chooser()
            self.button("Edit cards").click()

        return self._open("Card maker", press)

    def word_list(self):
        """Return the field of the dialog "Word list"."""
        self._open("Word list", lambda: self.open_chooser().get_by_text("From a word list").click())
        return self.field("Word pairs")

    def pick(self, title, words_in=None):
        """Play a deck from the chooser."""
        chooser = self.open_chooser()
        if words_in is not None:
            chooser.get_by_label("Pair each picture with").select_option(words_in)
        chooser.get_by_role("button", name=title, exact=True).click()
        expect(chooser).to_be_hidden()

    def use_words(self, text):
        self.word_list().fill(text)
        self.button("Use these pairs").click()
        # It closes, or says why not.
        expect(self.page.locator("#word-list:not(:has(#notice-box))")).to_have_count(0)

    def upload(self, label, files):
        if label.startswith("From "):
            self.open_chooser()
        # Playwright passes a path at once, but takes a second for each 4 MB of bytes.
        self._folders.append(folder := TemporaryDirectory())
        write_files(Path(folder.name), files)
        self.field(label).set_input_files([Path(folder.name, name) for name in files])

    def use_photos(self, files, answer=None):
        """Play photos, and wait until they are dealt. A second lot needs an answer."""
        self.upload("From photos", files)
        if answer:
            self.button(answer).click()
        expect(self["board"].locator(":focus")).to_have_count(1)

    def give(self, kind, files=None, text="", on=None):
        """Drop or paste files or text, and return whether the page took them."""
        files = [it | {"buffer": it["buffer"].decode("latin-1")} for it in as_files(files or {})]
        return (on or self.cards.first).evaluate(_GIVE, [kind, files, text])

    def save(self):
        """Return the name and the contents of the file that "Save deck" gives."""
        self.share()
        with self.page.expect_download() as download:
            self.button("Save deck").click()
        self.to_board()
        return download.value.suggested_filename, download.value.path().read_bytes()

    def decks(self):
        """Return the titles of the site's decks and of this visit's."""
        titles = self.open_chooser().locator("#own-decks .tile > bdi").all_text_contents()
        self.to_board()
        return titles

    def link(self):
        """Return the link that "Share" shows, past the site's address."""
        link = self.share().locator("#link").input_value()
        self.to_board()
        return link.removeprefix(self.url)

    def copy_link(self):
        self.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        self.share().get_by_role("button", name="Copy link").click()
        expect(self["link-status"]).to_contain_text("Link copied.")
        self.to_board()
        return self.page.evaluate("navigator.clipboard.readText()").removeprefix(self.url)

    def labels(self):
        return self.page.evaluate(
            "() => [...document.querySelectorAll('[role=gridcell]')].map(c => c.ariaLabel)"
        )

    def names(self):
        return [label.split(", ")[0] for label in self.labels()]

    def focused(self):
        return self.page.evaluate(
            "() => document.activeElement.ariaLabel ?? document.activeElement.textContent"
        )

    def heard(self):
        return self["announcer"].text_content().strip()

    def sounds(self):
        """The length of each sound since the last call. The page needs the script HEARING."""
        return self.page.evaluate("() => sounds.splice(0)")

    def face_up(self):
        return [position for position, name in enumerate(self.names()) if name != "face down"]

    def flip(self, position):
        self.press(position)
        return self.names()[position]

    def move(self, first, second):
        """Flip two cards, let a mismatch turn back, and tell what they were."""
        names = self.flip(first), self.flip(second)
        if ", matched" not in self.labels()[first]:
            self.wait(0.95)
            expect(self.cards.nth(first)).to_have_attribute("aria-label", _FACE_DOWN)
        return names

    def look(self):
        """Every card's name, by turning them two at a time."""
        return [name for p in range(0, self.cards.count(), 2) for name in self.move(p, p + 1)]

    def a_miss(self, names):
        """Two face-down cards that differ."""
        (first, _), (second, _), *_ = self.pairs_left(names)
        return first, second

    def pairs_left(self, names):
        up = self.face_up()
        pairs = [(names.index(name), p) for p, name in enumerate(names) if p not in up]
        return [(first, second) for first, second in pairs if first != second]

    def learn_deal(self, pairs=2):
        """Look at the cards, dealing again until luck has left at least so many pairs."""
        while len(self.pairs_left(names := self.look())) < pairs:
            self["restart"].click()
        return names

    def finish(self, twin=lambda name: name):
        """Clear the board. `twin` gives the two cards of a word pair the same name."""
        names = self.look()
        for pair in self.pairs_left([twin(name) for name in names]):
            self.move(*pair)
        expect(self["result"]).to_be_visible()
        return names

    def finish_face_up(self, twin=lambda name: name):
        names = [twin(name) for name in self.names()]
        for position in sorted(range(len(names)), key=names.__getitem__):
            self.press(position)
        expect(self["result"]).to_be_visible()
