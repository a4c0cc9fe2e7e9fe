"""The refusals that several parts of a table give."""

from ricordo.refusals import ConflictError, NotAllowedError, NotFoundError

# What reading a table raises when it has been deleted, or needs a newer Ricordo.
GONE = (NotFoundError, ConflictError)


def no_table() -> NotFoundError:
    return NotFoundError("no_table", "there is no table with this id")


def no_seat() -> NotAllowedError:
    return NotAllowedError("no_seat", "this needs a token that holds a seat at this table")


def not_host() -> NotAllowedError:
    return NotAllowedError("not_host", "only the host may do this")


def at_class_table() -> NotAllowedError:
    return NotAllowedError("class_table", "this can't be done at a class's table")


def unknown_code() -> NotFoundError:
    return NotFoundError("unknown_code", "this code is wrong, used or too old")


def not_playing(status: str) -> ConflictError:
    if status == "waiting":
        return ConflictError("still_waiting", "play starts when every seat is filled")
    return ConflictError("game_over", "the game is over")
