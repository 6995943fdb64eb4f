"""Names each picture, by its emoji."""

from game.cards.card import Picture
from game.cards.sets import emoji_of
from game.text.catalogue import N_, _

# These are the built-in sets. The other pictures have Unicode's names.
NAMES = {
    "🍎": N_("apple"),
    "🍌": N_("banana"),
    "🍇": N_("grapes"),
    "🍓": N_("strawberry"),
    "🍉": N_("watermelon"),
    "🍋": N_("lemon"),
    "⭐": N_("star"),
    "🌙": N_("moon"),
    "☀": N_("sun"),
    "🐟": N_("fish"),
    "🐱": N_("cat"),
    "🔑": N_("key"),
    "🍒": N_("cherries"),
    "🍍": N_("pineapple"),
    "🌽": N_("corn"),
    "🥕": N_("carrot"),
    "🥦": N_("broccoli"),
    "🍄": N_("mushroom"),
    "🐶": N_("dog"),
    "🐘": N_("elephant"),
    "🦒": N_("giraffe"),
    "🐧": N_("penguin"),
    "🦉": N_("owl"),
    "🐢": N_("turtle"),
    "🐸": N_("frog"),
    "🐙": N_("octopus"),
    "🦋": N_("butterfly"),
    "🐌": N_("snail"),
    "🦀": N_("crab"),
    "🐳": N_("whale"),
    "🐇": N_("rabbit"),
    "🐎": N_("horse"),
    "🐍": N_("snake"),
    "🐞": N_("ladybird"),
    "🦩": N_("flamingo"),
    "🦔": N_("hedgehog"),
    "🚗": N_("car"),
    "🚲": N_("bicycle"),
    "✈": N_("plane"),
    "🚀": N_("rocket"),
    "⛵": N_("boat"),
    "☂": N_("umbrella"),
    "🎈": N_("balloon"),
    "🎁": N_("present"),
    "🎸": N_("guitar"),
    "🥁": N_("drum"),
    "⚽": N_("ball"),
    "✂": N_("scissors"),
    "⏰": N_("clock"),
    "💡": N_("light bulb"),
    "🏠": N_("house"),
    "👑": N_("crown"),
    "👓": N_("glasses"),
    "👕": N_("T-shirt"),
}
_others: dict[str, str] = {}


def use(others: dict[str, str]) -> None:
    """Take up the names of the other pictures, in the language of the catalogue in use."""
    _others.update(others)


def name(picture: Picture) -> str:
    """Return a picture's name, once for each time that it is shown, so that it can be counted."""
    emoji = emoji_of(picture)
    # A screen reader has its own name for an emoji that has none here.
    one = _(NAMES[emoji]) if emoji in NAMES else _others.get(emoji, picture.emoji)
    return " ".join([one] * picture.count)
