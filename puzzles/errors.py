"""The ways in which a request can fail. Each message is written for the user."""


class TrikuanError(Exception):
    """The base of every error that Trikuan raises on purpose."""


class InputError(TrikuanError, ValueError):
    """Input that cannot be used: malformed text, a bad option, a file that cannot be read."""

    #: A word by which a program can tell this kind of fault from others, if it needs to.
    cause: str | None = None


class IllegalMoveError(InputError):
    """A well-formed move that the rules forbid."""


class UndecidedError(TrikuanError):
    """A solver reached its limit before it had an answer."""


class StoreError(TrikuanError):
    """The database cannot be used at present."""
