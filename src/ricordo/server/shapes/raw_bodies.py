"""For the `openapi_extra` of a route that reads its body itself."""

from typing import Any


def _body(media_type: str, schema: dict[str, Any]) -> dict[str, Any]:
    return {"requestBody": {"required": True, "content": {media_type: {"schema": schema}}}}


def json_body(schema: dict[str, Any]) -> dict[str, Any]:
    return _body("application/json", schema)


FILE = _body("application/octet-stream", {"type": "string", "format": "binary"})
