"""Reads .xlsx and .ods files as their writer sees them. Begin at `book`.

No library serves here. openpyxl reads no .ods and shows no number format, and xlsx2csv loses
hidden columns and raised digits. Neither can pause while the page draws.
"""
