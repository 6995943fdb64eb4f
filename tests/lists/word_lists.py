WORDS = [
    ("T-shirt", "camiseta"),
    ("at 9:00", "a las 9:00"),
    ("ice cream", "helado"),
    ("owl", "búho"),
]


def lines(pattern, pairs=WORDS):
    rows = enumerate(pairs, 1)
    return "\n".join(pattern.format(a=a, b=b, n=n, letter=chr(96 + n)) for n, (a, b) in rows)


def noted(reading, note):
    return [row.start for row in reading.notes.get(note, ())]
