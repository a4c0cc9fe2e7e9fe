"""Pyodide, Ricordo and its libraries, without what a browser has no use for."""

import gzip
import io
import json
import re
import subprocess
import sys
import zipfile
from importlib.metadata import distribution, version

from tools import page
from tools.site import KEPT, PACKAGE, Files
from tools.site.bytecode import compiled
from tools.site.locale_data import trimmed_babel_data

PYODIDE = page.MODULES / "pyodide"
# As they are installed here, but for their compiled parts, which all have a twin in Python.
LIBRARIES = (
    *("alembic", "mako", "markupsafe", "sqlalchemy"),
    *("annotated-doc", "anyio", "fastapi", "idna", "opentelemetry-api", "starlette"),
    *("annotated-types", "pydantic", "typing-extensions", "typing-inspection"),
    *("babel", "chardet", "fsrs", "segno", "tomli-w"),
)
_UNUSED_IN_LIBRARIES = re.compile(
    r"\.\./|.*(?<!emscripten)\.(so|pyd|pyc|pyi|pxd|typed|md|yaml)$|[^/]*\.dist-info/"
    r"|(sqlalchemy|alembic|mako)/testing/|alembic/templates/|mako/ext/"
    r"|sqlalchemy/(orm/|ext/(?!__init__|compiler)|dialects/(mssql|mysql|oracle)/)"
    r"|pydantic/(v1/|mypy)|babel/(messages/|.*\.dat$)|fastapi/\.agents/|anyio/_backends/_trio"
    r"|fsrs/optimizer"
)
_UNUSED_IN_STANDARD = re.compile(
    r"(unittest|xmlrpc|wsgiref|_pyrepl|__phello__|dbm|xml/dom)/"
    r"|(pdb|bdb|doctest|pydoc|pickletools|mailbox|imaplib|poplib|smtplib|ftplib|optparse|_pyio"
    r"|_pydatetime|plistlib|trace|modulefinder|http/server|http/cookiejar)\.py"
)
_UNUSED_IN_OURS = re.compile(
    r"(cli|hosting|printing|envs|classes|server/(static|routes/classes)|assets/fonts)/|.*__pycache__"
)
# Checking a deck needs their names. The page has the files themselves.
_KEPT_EMPTY = ("assets/pictures/", "assets/sounds/")


def python_files() -> Files:
    """Ours is packed apart, so that most updates leave the rest on the device."""
    return {
        "python/pyodide.asm.wasm": (PYODIDE / "pyodide.asm.wasm").read_bytes(),
        "python/python_stdlib.zip": _zipped(compiled(_standard_library())),
        "python/libraries.pack": _packed(compiled(_libraries())),
        "python/ricordo.pack": _packed(compiled(_ours())),
    }


def _unzipped(file: object, unused: re.Pattern[str]) -> Files:
    with zipfile.ZipFile(file) as archive:
        names = (name for name in archive.namelist() if not name.endswith("/"))
        return {name: archive.read(name) for name in names if not unused.match(name)}


def _standard_library() -> Files:
    return _unzipped(PYODIDE / "python_stdlib.zip", _UNUSED_IN_STANDARD)


def _libraries() -> Files:
    installed = {
        file.as_posix(): file.read_binary()
        for name in LIBRARIES
        for file in distribution(name).files
        if not _UNUSED_IN_LIBRARIES.match(file.as_posix())
    }
    return installed | _unzipped(_pydantic_core(), _UNUSED_IN_LIBRARIES) | trimmed_babel_data()


def _pydantic_core() -> object:
    """Its makers build it for Pyodide. This is all that `make site` downloads with pip."""
    about = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    platform, wanted = f"pyemscripten_{about['abi_version']}_wasm32", version("pydantic-core")
    pattern = f"pydantic_core-{wanted}-*-{platform}.whl"
    if not any(KEPT.glob(pattern)):
        command = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--dest", KEPT]
        command += ["--platform", platform, "--python-version", about["python"]]
        subprocess.run([*command, f"pydantic-core=={wanted}"], check=True)
    return next(KEPT.glob(pattern))


def _ours() -> Files:
    paths = {file.relative_to(PACKAGE).as_posix(): file for file in PACKAGE.rglob("*")}
    about = f"Metadata-Version: 2.1\nName: ricordo\nVersion: {version('ricordo')}\n"
    return {"ricordo.dist-info/METADATA": about.encode()} | {
        f"ricordo/{path}": b"" if path.startswith(_KEPT_EMPTY) else file.read_bytes()
        for path, file in paths.items()
        if file.is_file() and not _UNUSED_IN_OURS.match(path)
    }


def _zipped(files: Files) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for path in sorted(files):
            # With no date, so that the same files give the same bytes.
            archive.writestr(zipfile.ZipInfo(path), files[path], zipfile.ZIP_DEFLATED)
    return content.getvalue()


def _packed(files: Files) -> bytes:
    """For `unpack` in `web/src/pocket/worker/python.ts`, which copies nothing."""
    paths = sorted(files)
    sizes = json.dumps([[path, len(files[path])] for path in paths]).encode()
    content = b"".join([len(sizes).to_bytes(4), sizes, *(files[path] for path in paths)])
    return gzip.compress(content, mtime=0)
