"""Lists the built-in picture sets. Links hold indexes into them, so never reorder or resize one."""

from game.cards.card import Picture
from game.cards.deck import Deck, twins

_PICTURES = {
    "classic": "🍎 🍌 🍇 🍓 🍉 🍋 ⭐ 🌙 ☀️ 🐟 🐱 🔑 🍒 🍍 🌽 🥕 🥦 🍄",
    "animals": "🐶 🐘 🦒 🐧 🦉 🐢 🐸 🐙 🦋 🐌 🦀 🐳 🐇 🐎 🐍 🐞 🦩 🦔",
    "things": "🚗 🚲 ✈️ 🚀 ⛵ ☂️ 🎈 🎁 🎸 🥁 ⚽ ✂️ ⏰ 💡 🏠 👑 👓 👕",
}
SETS: dict[str, Deck] = {
    name: Deck(twins(map(Picture, row.split())).pairs, key=name) for name, row in _PICTURES.items()
}
CLASSIC = SETS["classic"]
CLASSIC_CORE = 12  # The last six pictures appear only on a board that needs them.


def emoji_of(picture: Picture) -> str:
    """Return a picture's emoji without the selectors that some keyboards add to it."""
    return picture.emoji.replace("\ufe0f", "")
