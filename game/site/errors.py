"""A failure that the command line reports in plain words, with no traceback."""


class SiteError(Exception):
    pass
