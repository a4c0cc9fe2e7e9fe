"""Every refusal leaves the server as `{"code", "message", "details"}`."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from fastapi import FastAPI, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection

from ricordo.engine.errors import RicordoError
from ricordo.server.shapes.answers import Error
from ricordo.store.database import UnavailableError

_RETRY_SOON = {"Retry-After": "1"}
_BY_STATUS = {
    404: ("not_found", "there is nothing at this address"),
    405: ("wrong_method", "this address does not take that method"),
}


class Refusal(RicordoError):  # noqa: N818
    def __init__(self, status: int, code: str, message: str, **details: str | int) -> None:
        super().__init__(code, message, **details)
        self.status = status

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.status, self.code, str(self)), self.__dict__


class TooLargeError(HTTPException):
    """An HTTPException, because FastAPI lets no other kind out while it reads a body."""

    def __init__(self, most: int) -> None:
        super().__init__(413)
        message = f"the request is larger than {most} bytes"
        self.refusal = Refusal(413, "request_too_large", message, most=most)


def no_table() -> Refusal:
    return Refusal(404, "no_table", "there is no table with this id")


def no_seat() -> Refusal:
    return Refusal(403, "no_seat", "this needs a token that holds a seat at this table")


def bad_request(problems: Sequence[Mapping[str, Any]]) -> Refusal:
    """Pydantic's first complaint, without the input itself, which may hold a token."""
    problem = problems[0]
    field = ".".join(str(part) for part in problem["loc"] if part != "body") or "body"
    if problem["type"] == "json_invalid":
        return _bad_json(problem["ctx"]["error"])
    if field == "body":
        return _bad_json("send an object, with Content-Type: application/json")
    return Refusal(422, "bad_request", f"{field}: {problem['msg']}", field=field)


def _bad_json(problem: object) -> Refusal:
    return Refusal(422, "bad_json", f"the body is not valid JSON: {problem}")


def as_data(error: RicordoError) -> dict[str, Any]:
    return {"code": error.code, "message": str(error), "details": error.details}


def error_response(error: Exception) -> Response:
    refusal = _as_refusal(error)
    headers = getattr(error, "headers", None) or {}
    return Response(
        json.dumps(as_data(refusal)),  # escapes whatever half a character the request held
        refusal.status,
        _RETRY_SOON if refusal.status in (429, 503) else headers,
        "application/json",
    )


def _as_refusal(error: Exception) -> Refusal:
    match error:
        case Refusal():
            return error
        case RicordoError():
            status = 503 if isinstance(error, UnavailableError) else 422
            refusal = Refusal(status, error.code, str(error))
            refusal.details = error.details
            return refusal
        case RequestValidationError():
            return bad_request(error.errors())
        case TooLargeError():
            return error.refusal
        case HTTPException(status_code=400):
            return _bad_json("it can't be read")
        case HTTPException(status_code=status):
            return Refusal(status, *_BY_STATUS.get(status, ("refused", error.detail)))
    return Refusal(500, "server_error", "something went wrong in the server; its log says more")


def answer_errors(app: FastAPI) -> None:
    async def answer(connection: HTTPConnection, error: Exception) -> Response:
        return error_response(error)

    for kind in (RicordoError, RequestValidationError, HTTPException, Exception):
        app.add_exception_handler(kind, answer)


def refusals(*statuses: int) -> dict[int | str, dict[str, Any]]:
    """For a route's `responses`: the statuses that it refuses with."""
    return {status: {"model": Error} for status in statuses}
