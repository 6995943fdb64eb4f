"""Reads .xlsx and .ods files as their writer sees them. Begin at `book`."""
