import shutil
import tempfile
from pathlib import Path

from tools import page
from tools.site import ROOT, Files, ready_made
from tools.site.licences import licences
from tools.site.listing import with_listing
from tools.site.python import python_files

SITE = ROOT / "site"


def _page() -> Files:
    with tempfile.TemporaryDirectory() as folder:
        page.for_site("build-pocket.mjs", folder)
        files = (file for file in Path(folder).rglob("*") if file.is_file())
        return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def main() -> None:
    files = _page() | python_files() | {"licences.txt": licences()}
    files |= ready_made.answers() | ready_made.sounds_and_icons() | ready_made.pdfs()
    shutil.rmtree(SITE, ignore_errors=True)
    for path, content in with_listing(files, ready_made.language_codes()).items():
        (SITE / path).parent.mkdir(parents=True, exist_ok=True)
        (SITE / path).write_bytes(content)
    print("The pocket edition is in site/. To try it: python3 -m http.server -b 127.0.0.1 -d site")


if __name__ == "__main__":
    main()
