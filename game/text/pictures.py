"""Names each picture, by its emoji."""

from gettext import NullTranslations

from game.cards.card import Card, Picture
from game.cards.sets import emoji_of
from game.text.catalogue import N_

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


def is_named(card: Card) -> bool:
    return isinstance(card, Picture) and emoji_of(card) in NAMES


def translated(catalogue: NullTranslations) -> dict[str, str]:
    return {emoji: catalogue.gettext(name) for emoji, name in NAMES.items()}
