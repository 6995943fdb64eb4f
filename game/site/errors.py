"""A `SiteError` is a failure that the command reports in plain words, with no traceback."""


class SiteError(Exception):
    pass
