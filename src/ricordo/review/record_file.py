"""Opens a record from a file that somebody saved, and may have edited."""

import json
from typing import Any

from ricordo.engine.errors import RicordoError

# The other JSON file that people keep, and so the one that they open here by mistake.
PROGRESS_KIND = "ricordo-progress"


def read_json(content: bytes) -> Any:
    """JSON in any of its encodings, with or without a byte order mark."""
    try:
        data = json.loads(content)
        json.dumps(data, ensure_ascii=False).encode()  # half a surrogate pair is no text
    except json.JSONDecodeError as error:
        message = f"the file is not JSON: {error.msg} at line {error.lineno}"
        raise RicordoError("file_not_json", message, line=error.lineno) from error
    except (ValueError, RecursionError) as error:
        message = "the file is not JSON text in UTF-8 or UTF-16"
        raise RicordoError("file_unreadable", message) from error
    return data


def read_record(content: bytes) -> Any:
    record = read_json(content)
    if isinstance(record, dict) and record.get("kind") == PROGRESS_KIND:
        message = "this file holds a player's progress, not a game: import it as progress"
        raise RicordoError("record_is_progress", message)
    return record
