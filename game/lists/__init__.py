"""Reads word lists as people really type and save them.

`files` turns a file into text, by way of `encoding` or `workbooks`. `reader` turns text into pairs:
`markup` and `numbering` take away what is not list, `guessing` picks a separator, `rows` or
`blocks` splits by it, `headers` knows a row that names the columns, and `columns` picks two.
`listing` holds the text while a player types it and corrects its reading.
"""
