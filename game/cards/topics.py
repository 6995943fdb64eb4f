"""Lists the topics. Links and files hold a topic's cards and not its name, so any may change.

A topic's pictures differ at a glance, and it fills a board exactly. The first three are its cover.
"""

from game.cards.card import Picture
from game.cards.deck import Deck, twins

_PICTURES = {
    "clothes": "👗 🧦 🧢 👕 👖 🧥 🧣 🧤 🩳 👟 👓 👜",
    "body": "👂 👀 👄 👃 🦶 🦵 🦷 👅 🧠 🦴 ✋ 🫁",
    "weather": "🌈 ☀️ ☂️ 🌧️ ❄️ 🌬️ 🌪️ 🌡️",
    "school": "🎒 ✏️ 📚 📏 ✂️ 📓 📎 🧮 💻 🏫 🪑 📅",
    "home": "🛋️ 🚪 🛁 🛏️ 🪟 🪑 🚽 🚿 🪞 📺 🔑 💡",
    "food": "🧀 🍕 🥗 🍞 🥚 🍔 🍟 🥪 🍝 🍚 🥐 🧈",
    "fruit": "🍐 🍒 🍍 🍌 🍎 🍇 🍉 🍋 🍓 🍑 🥝 🥥",
    "vegetables": "🥦 🥕 🍅 🌽 🥔 🧅 🥒 🍆 🫑 🥑 🫘 🌶️",
    "treats": "🍩 🍭 🧁 🍦 🍪 🍫 🍬 🍿",
    "farm": "🐖 🐄 🚜 🐑 🐐 🐎 🐓 🦆 🐇 🐕 🐈 🦃",
    "wild": "🦁 🦓 🐒 🐘 🦒 🐅 🐊 🐍 🦘 🐼 🦊 🐪",
    "sea": "🦀 🐬 🐙 🐟 🐳 🦈 🐚 🪼 🐢 🪸 ⚓ 🦐",
    "birds": "🦉 🦜 🦩 🐧 🦅 🦆 🦢 🦚",
    "bugs": "🐝 🐞 🦋 🐌 🐜 🦗 🪱 🕸️",
    "nature": "🌳 🌻 🍄 🌷 🌵 🌴 🍁 ⛰️ 🌋 🔥 🪨 🌊",
    "transport": "🚁 🚌 🚢 🚲 ✈️ 🚗 🚆 🚀 🏍️ 🚑 🚜 🛶",
    "town": "🚦 🏰 ⛲ 🏥 ⛪ 🕌 🏭 🏟️ 🏠 🎡 🏦 🚉",
    "sport": "🎾 🏀 🏓 ⚽ 🏸 🥊 🎳 ⛸️ 🎿 🛹 🏆 🏉",
    "music": "🥁 🎸 🎺 🎹 🎻 🎷 🪗 🪈 🪇 🎤 🎧 🔔",
    "toys": "🪁 🧸 🧩 🎲 🎈 🪀 🤖 🎁 🛝 🎮 🫧 🛴",
    "tools": "🪚 🔨 🪣 🪛 🪓 🪜 🧲 🔦",
    "colours": "🔴 🟡 🔵 🟢 🟠 🟣 ⚫ ⚪",
    "feelings": "😢 😀 😠 😴 😨 🤔 🥶 🥵",
}
TOPICS: dict[str, Deck] = {
    name: twins(map(Picture, row.split())) for name, row in _PICTURES.items()
}
COVER = 3
