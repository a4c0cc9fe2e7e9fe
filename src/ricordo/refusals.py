"""The kinds of no that a request can get, besides a plain `RicordoError` for one that is wrong.

What a kind means in HTTP is for `server.errors` to say.
"""

from ricordo.engine.errors import RicordoError


class RefusedError(RicordoError):
    """The request makes sense, but can't be granted."""


class NotFoundError(RefusedError):
    """There is no such thing, or none that the asker may know of."""


class NotAllowedError(RefusedError):
    """Somebody else might do this, but not the asker."""


class ConflictError(RefusedError):
    """It doesn't fit how things stand."""


class TooMuchError(RefusedError):
    """The asker is past a limit, for now."""


class UnavailableError(RefusedError):
    """The database or the workers can't take it just now. Asking again may work."""
