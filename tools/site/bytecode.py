"""Compiles Python beforehand. In a browser that would take many seconds at every start."""

import json
import tempfile
from hashlib import sha256
from pathlib import Path

from tools import page
from tools.site import KEPT, Files

_COMPILER = "compile-python.mjs"
_WITHOUT_DOCSTRINGS = 2
# Ours keep their assertions, and Pyodide reads its own docstrings.
_LEFT_WHOLE = ("ricordo/", "pyodide/", "_pyodide/")
# Alembic lists the migrations, and anyio reads its own source to learn what it can import later.
_LEFT_AS_SOURCE = ("ricordo/store/migrations/", "anyio/__init__.py", "anyio/abc/__init__.py")


def compiled(files: Files) -> Files:
    """With a `.pyc` in place of each `.py`."""
    folder = KEPT / "bytecode"
    folder.mkdir(parents=True, exist_ok=True)
    pinned = json.loads((page.WEB / "package.json").read_bytes())["devDependencies"]["pyodide"]
    recipe = sha256(Path(__file__).read_bytes() + (page.WEB / _COMPILER).read_bytes()).hexdigest()
    digests = {
        path: sha256(f"{pinned} {recipe} {path} ".encode() + content).hexdigest()
        for path, content in files.items()
        if path.endswith(".py") and not path.startswith(_LEFT_AS_SOURCE)
    }
    if new := {path: each for path, each in digests.items() if not (folder / each).exists()}:
        with tempfile.TemporaryDirectory(dir=KEPT) as temporary:
            orders = {}
            for path, digest in new.items():
                Path(temporary, f"{digest}.py").write_bytes(files[path])
                orders[digest] = path, 0 if path.startswith(_LEFT_WHOLE) else _WITHOUT_DOCSTRINGS
            Path(temporary, "orders.json").write_text(json.dumps(orders))
            page.for_site(_COMPILER, temporary)
            for digest in orders:
                Path(temporary, f"{digest}.pyc").replace(folder / digest)
    others = {path: content for path, content in files.items() if path not in digests}
    return others | {f"{path}c": (folder / each).read_bytes() for path, each in digests.items()}
