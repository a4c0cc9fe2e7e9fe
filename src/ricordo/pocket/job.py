"""What the worker for jobs runs."""

import pickle
import traceback
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from ricordo.engine.errors import RicordoError
from ricordo.jobs.limits import too_big
from ricordo.pocket.photos import with_photos


async def do_job(folder: str, megabytes: int, photo_tools: Any) -> bytes:
    """The folder has the pickled `call`, and each file among its arguments under its number."""
    work, args, files = pickle.loads(Path(folder, "call").read_bytes())

    def job() -> object:
        with ExitStack() as opened:
            for number in files:
                file = Path(folder, str(number))
                file.touch()  # an empty one came in no pieces
                args[number] = opened.enter_context(file.open("r+b"))
            return work(*args)

    try:
        return pickle.dumps((await with_photos(job, photo_tools), None))
    except RicordoError as refusal:
        error: Exception = refusal
    except MemoryError:
        error = too_big(megabytes)
    except Exception:  # not all of them can be pickled, and none keeps its traceback
        error = RuntimeError(f"a job failed:\n{traceback.format_exc()}")
    return pickle.dumps((None, error))
