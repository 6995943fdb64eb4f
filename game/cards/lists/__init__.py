"""Reads word lists as people really type and save them.

`encoding` turns a file into text. `reader` turns text into pairs in four steps: `markup` takes
away what is not list, `separators` picks one, `rows` splits by it, and `columns` picks two.
`box` holds the text while a player types it and corrects its reading.
"""
