"""`python -m ricordo.server.openapi` prints the whole OpenAPI document, for the page's types."""

import json
from typing import Any

from fastapi.encoders import jsonable_encoder
from pydantic.json_schema import models_json_schema

from ricordo.server.app import make_api
from ricordo.server.shapes.messages import MESSAGES


def page_document() -> dict[str, Any]:
    """With the socket's messages, for which OpenAPI has no place but among the models."""
    document = make_api().openapi()
    _, messages = models_json_schema(
        [(message, "validation") for message in MESSAGES],
        ref_template="#/components/schemas/{model}",
    )
    models = document["components"]["schemas"]
    for name, model in jsonable_encoder(messages["$defs"], exclude_none=True).items():
        models.setdefault(name, model)
    # A review is made below the server, where a deck is plain data.
    models["Review"]["properties"]["deck"] = models["TableDeck"]["properties"]["deck"]
    return document


if __name__ == "__main__":
    print(json.dumps(page_document(), indent=1))
