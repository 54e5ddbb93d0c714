"""The exceptions and the warning that tersa raises."""


class Error(Exception):
    """The base of tersa's exceptions."""

    __module__ = "tersa"


class SettingError(Error, ValueError):
    """An option has a value that it cannot take, whatever the input."""

    __module__ = "tersa"


class InputError(Error, ValueError):
    """The documents, a task or a text cannot be used."""

    __module__ = "tersa"


class BudgetError(InputError):
    """No sentence fits in the budget. `needed` is the smallest budget that would do."""

    __module__ = "tersa"

    def __init__(self, message: str, needed: int = 0) -> None:
        super().__init__(message)
        self.needed = needed


class ReadError(Error, OSError):
    """A file, a folder or a URL cannot be read."""

    __module__ = "tersa"


class ModelError(Error):
    """The parser or a cross-encoder cannot be had, or is not for the text's language."""

    __module__ = "tersa"


class InputWarning(UserWarning):
    """A part of the input was left out, and the rest was used."""

    __module__ = "tersa"
