"""Reads word lists as people type and save them. `files` gives text, and `reader` its pairs."""
