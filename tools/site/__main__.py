import shutil
import sys
import tempfile
from pathlib import Path

from tools import page
from tools.site import Files, ready_made
from tools.site.licences import licences
from tools.site.listing import with_listing
from tools.site.python import python_files


def _page() -> Files:
    with tempfile.TemporaryDirectory() as folder:
        page.for_site("build-pocket.mjs", folder)
        files = (file for file in Path(folder).rglob("*") if file.is_file())
        return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def main(site: Path) -> None:
    files = _page() | python_files() | {"licences.txt": licences()}
    files |= ready_made.answers() | ready_made.sounds_and_icons() | ready_made.pdfs()
    if (site / "sw.js").exists():  # an earlier build, and nobody's other folder
        shutil.rmtree(site)
    for path, content in with_listing(files, ready_made.language_codes()).items():
        (site / path).parent.mkdir(parents=True, exist_ok=True)
        (site / path).write_bytes(content)
    print(f"Written. To try it: python3 -m http.server -b 127.0.0.1 -d {site}")


if __name__ == "__main__":
    main(Path(sys.argv[1] if sys.argv[1:] else "site"))
