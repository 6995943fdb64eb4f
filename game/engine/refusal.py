"""Bad input. The engine names the cause, and game.text.notices puts it into words."""


class Refusal(Exception):
    def __init__(self, cause: str, **details: int | str) -> None:
        super().__init__(cause, details)
        self.cause = cause
        self.details = details
