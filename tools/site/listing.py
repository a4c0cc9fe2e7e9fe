"""Gives the page and the service worker the list of the site's files, which makes it a version."""

import json
import re
from hashlib import sha256

from tools.site import Files

# A static host sends no such header. Nothing may be fetched from, or sent to, another host.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob: data:; "
    "media-src 'self' blob:; manifest-src 'self'; worker-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'"
)


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()[:16]


def with_listing(files: Files, languages: dict[str, str]) -> Files:
    """`web/src/pocket/site.ts` reads it."""
    listed = {path: [len(files[path]), _digest(files[path])] for path in sorted(files)}
    version = _digest(json.dumps(listed).encode())
    del listed["sw.js"], listed["index.html"]
    listed[""] = [0, version]
    listing = json.dumps({"files": listed, "languages": languages}, separators=(",", ":"))
    head = (
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}" />'
        f'<script type="application/json" id="listing">{listing}</script>'
    )
    page = files["index.html"].decode()
    # The browser's own cache must not pair a new page with an old script.
    page = re.sub(r'"(\w+\.(?:js|css))"', lambda at: f'"{at[1]}?v={listed[at[1]][1]}"', page)
    page = page.replace("<title>", f"{head}<title>")
    worker = f"const LISTING = {listing};\n".encode() + files["sw.js"]
    return files | {"index.html": page.encode(), "sw.js": worker}
