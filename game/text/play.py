"""Has the texts for a game in progress: names, card labels and announcements."""

import re

from game.cards.card import Card, Pair, Photo, Picture, Word
from game.cards.deck import Deck
from game.engine import events
from game.engine.options import Players, is_computer
from game.engine.table import Phase, Table
from game.text import picture_names
from game.text.catalogue import _, ngettext


def clock(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(int(seconds), 60))


def player(players: Players, seat: int) -> str:
    return _("Computer") if is_computer(players, seat) else _("Player {number}", number=seat + 1)


def name(card: Card, deck: Deck) -> str:
    match card:
        case Word(text):
            return text or _("sound")  # All sound-only cards have the same name.
        case Picture():
            return picture_names.name(card)
        case Photo(data, given):
            return given or photo([photo.data for photo in deck.photos].index(data) + 1)


def spoken(pair: Pair, side: int, deck: Deck, page: str) -> tuple[str, str]:
    """Return what a voice says for a card, and its language if the deck has set that.

    In a lesson in a foreign language, a picture is spoken as the word that it is paired with.
    Blanks, notes in square brackets, and cards with their own sound are not spoken.

    >>> spoken((Word("el ____ ladra [m]"), Word("dog")), 0, Deck((), "", ("es", "en")), "en")
    ('el ladra', 'es')
    """

    def is_foreign(tag: str) -> bool:
        return tag.partition("-")[0] not in ("", page.partition("-")[0])

    card, other = pair[side], pair[1 - side]
    is_counted = isinstance(card, Picture) and card.count > 1  # Its word would be the answer.
    if card.sound:
        text, tag = "", page
    elif isinstance(card, Word):
        text, tag = card.text, deck.language(pair, side)
    elif isinstance(other, Word) and is_foreign(tag := deck.language(pair, 1 - side)):
        text = "" if is_counted else other.text
    elif isinstance(card, Picture) and card == other and any(map(is_foreign, deck.languages)):
        text, tag = "", page
    else:
        text, tag = name(card, deck), page
    return " ".join(re.sub(r"[\[［][^\]］]*[\]］]|[_＿]", " ", text).split()), tag


def photo(number: int) -> str:
    return _("Photo {number}", number=number)


def label(table: Table, position: int) -> str:
    row, column = table.board.place(position)
    if not (card := table.card(position)):
        return _("face down, row {row}, column {column}", row=row, column=column)
    words = {"name": name(card, table.deck), "row": row, "column": column}
    if (owner := table.view.places[position].owner) is None:
        return _("{name}, row {row}, column {column}", **words)
    if table.players == "1":
        return _("{name}, matched, row {row}, column {column}", **words)
    who = player(table.players, owner)
    return _("{name}, matched by {player}, row {row}, column {column}", player=who, **words)


def description(table: Table, position: int) -> str:
    """Return what a screen reader adds to a card's label: its number and its side, if any."""
    said = [str(position + 1)] if table.options.numbers == "on" else []
    if table.deck.has_two_sides and position in table.sides:
        said.append(_("side {number}", number=table.sides[position] + 1))
    return ", ".join(said)


def hint(table: Table) -> str:
    """Return what the player should do, where the classic rules do not say."""
    if table.phase is Phase.LOOKING:
        return _("Look at the cards, then press Start.")
    if table.options.start == "up" and table.phase is Phase.OPEN:
        return _("Choose two cards that go together.")
    return ""


def challenge(table: Table) -> str:
    """Return a warning if this game will not count, or else a friend's score if there is one."""
    # Someone who chose to see the cards of an ordinary game does not expect it to count.
    is_for_a_score = table.to_beat or table.source.day or table.options.start == "down"
    if table.scored and table.past.first_try:
        return ngettext(
            "You have played this deal before. Only your first try counts: {count} move.",
            "You have played this deal before. Only your first try counts: {count} moves.",
            table.counted().view.moves,
        )
    if table.scored and table.past.is_known and is_for_a_score:
        return _("You have seen the cards, so your moves won't be compared.")
    if not table.to_beat:
        return ""
    return ngettext(
        "A friend found every pair in {count} move. Can you do as well?",
        "A friend found every pair in {count} moves. Can you do as well?",
        table.to_beat,
    )


def announcement(table: Table, event: events.Event) -> list[str]:
    match event:
        case events.Dealt():
            size = {"rows": table.board.rows, "columns": table.board.columns}
            new_game = _("New game: {columns} by {rows} cards.", **size)
            return [new_game, challenge(table), hint(table), _turn(table)]
        case events.Undone():
            return [_("Your game is back."), _turn(table)]
        case events.Started():
            return [_("The cards are face down."), _turn(table)]
        case events.Paused():
            return [_("Paused")]
        case events.Resumed():
            return [_("The game goes on."), _turn(table)]
        case events.TurnedBack():
            return [_("Turned back.")]
        case events.PutDown():
            return [_("No card is chosen.")]
        case events.Flip():
            return [_seen(table, event), *_outcome(table, event), _twin(table)]
        case events.Configured():
            return []


def _seen(table: Table, flip: events.Flip) -> str:
    card = table.card(flip.position)
    assert card, "a card just flipped can be seen"
    called = name(card, table.deck)
    if not is_computer(table.players, flip.seat):
        return _("{name}.", name=called)
    # The place is said too, because the focus is not on this card.
    row, column = table.board.place(flip.position)
    words = {"name": called, "row": row, "column": column}
    return _("Computer flips {name}, row {row}, column {column}.", **words)


def _outcome(table: Table, flip: events.Flip) -> list[str]:
    match flip:
        case events.Missed():
            return [hint(table) or _("No match."), _turn(table)]
        case events.Matched():
            left = table.view.pairs - table.view.found
            to_go = ngettext("{count} pair to go.", "{count} pairs to go.", left)
            return [_("Match!"), to_go if table.options.counts == "on" else "", _turn(table)]
        case events.Finished():
            return [_("Match!")]
    return []


def _twin(table: Table) -> str:
    if table.hinted is None:
        return ""
    row, column = table.board.place(table.hinted)
    return _("Try row {row}, column {column}.", row=row, column=column)


def _turn(table: Table) -> str:
    if table.players == "1" or table.phase is Phase.OVER:
        return ""
    if is_computer(table.players, table.view.turn):
        return _("Computer's turn.")
    return _("Player {number}'s turn.", number=table.view.turn + 1)
