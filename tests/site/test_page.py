"""The built page, against the engine's own lists."""

from html.parser import HTMLParser

from game.engine.board import BOARDS
from game.engine.options import CHOICES, DEFAULTS, PLAYERS
from game.site import markup


class Controls(HTMLParser):
    """The values of each radio group, select and checkbox, and those chosen at first."""

    def __init__(self, page):
        super().__init__()
        self.values, self.chosen = {}, {}
        self.feed(page.decode())

    def handle_starttag(self, tag, attrs):
        attributes = dict(attrs)
        if tag in ("select", "input"):
            names = (attributes.get(key) for key in ("data-option", "name", "id"))
            self.name = next(filter(None, names), None)
        if attributes.get("type") == "checkbox" and self.name in CHOICES:
            self.chosen[self.name] = getattr(DEFAULTS, self.name)
            self.values[self.name] = [self.chosen[self.name], attributes["value"]]
        elif tag == "option" or attributes.get("type") == "radio":
            self.values.setdefault(self.name, []).append(attributes["value"])
            if {"checked", "selected"} & attributes.keys() or self.name not in self.chosen:
                self.chosen[self.name] = attributes["value"]


def test_the_page_offers_every_choice_and_starts_at_the_defaults(site):
    page = Controls(site["index.html"])
    for name in CHOICES.keys() - {"screen"}:  # "Board only" has a button of its own.
        assert sorted(page.values[name]) == sorted(CHOICES[name])
        assert page.chosen[name] == getattr(DEFAULTS, name)
    # In this order, which waiting.js relies on to read a link.
    assert (page.values["board"], page.values["players"]) == ([*BOARDS], [*PLAYERS])
    assert (page.chosen["board"], page.chosen["players"]) == ("easy", "1")


def test_a_message_is_found_wherever_its_mark_stands():
    source = '<p data-t id="a">A &amp; B</p><template><b data-t>C</b></template><i data-two>D</i>'
    assert markup.messages(source) == [("A & B", set()), ("C", {"template"})]


def test_only_comments_and_chosen_tags_are_rewritten():
    source = '<a href="x.png">"x.png" &lt;</a><!-- note --><!-- build:b -->'

    def rewrite(tag, attributes):
        return markup.start_tag(tag, attributes | {"href": "x.1.png"})

    assert markup.fill(source, {"b": "<br>"}, rewrite) == '<a href="x.1.png">"x.png" &lt;</a><br>'
