"""The licences of all that the site hands out."""

import json
import re
from importlib.metadata import distribution

from tools.site import ROOT
from tools.site.python import LIBRARIES, PYODIDE

_PYODIDE = """\
Pyodide {version} is in worker.js and python/. It is under the Mozilla Public License 2.0:
https://mozilla.org/MPL/2.0/. Its source is at https://github.com/pyodide/pyodide, tag {version}.
We have compiled its Python files and left some out. It holds CPython (Python Software Foundation
License 2.0, https://docs.python.org/3/license.html), Emscripten's runtime (MIT) and SQLite (public
domain)."""
_IS_LICENCE = re.compile(r"\.dist-info/(licenses/|LICEN[CS]E)")


def licences() -> bytes:
    parts = {
        "Ricordo": (ROOT / "LICENSE").read_text("utf-8"),
        "Pyodide": _PYODIDE.format(**json.loads((PYODIDE / "package.json").read_bytes())),
        "Ricordo's language model": (
            ROOT / "src/ricordo/assets/language_model/NOTICE.txt"
        ).read_text("utf-8"),
        "Ricordo's sounds": (ROOT / "src/ricordo/assets/sounds/NOTICE.txt").read_text("utf-8"),
        "The PDFs' font": (ROOT / "src/ricordo/assets/fonts/OFL.txt").read_text("utf-8"),
    }
    for library in map(distribution, (*LIBRARIES, "pydantic-core")):
        texts = [file.read_text() for file in library.files if _IS_LICENCE.search(file.as_posix())]
        if not texts:
            raise SystemExit(f"{library.name} has no licence file to hand out")
        parts[f"{library.name} {library.version}"] = "\n".join(texts)
    return "\n\n".join(
        f"{name}\n{'=' * len(name)}\n\n{text}" for name, text in parts.items()
    ).encode()
