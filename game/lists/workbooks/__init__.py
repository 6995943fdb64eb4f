"""Reads the cells of .xlsx and .ods files as a spreadsheet shows them. Begin reading at `book`.

No library does this job. openpyxl reads no .ods and shows no number format, and xlsx2csv loses
hidden columns and raised digits. Neither can pause while the page draws.
"""
