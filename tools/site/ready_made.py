"""What a server would answer, where that is the same for everyone."""

import json
import shutil
from concurrent.futures import ProcessPoolExecutor
from hashlib import sha256
from itertools import product
from pathlib import Path

from ricordo.engine.deck_data import built_in_deck
from ricordo.jobs.printing import make_pdf
from ricordo.server.routes.files import all_pictures, page_texts
from ricordo.texts.catalogue import DEFAULT_LANGUAGE, codes_of, languages
from tools.site import KEPT, PACKAGE, ROOT, Files

_ASSETS = PACKAGE / "assets"
_PRINTABLE = ("instruments-picture", "instruments-name")
_PRINTED_FROM = ("assets", "engine", "printing", "texts")


def answers() -> Files:
    found = {f"texts-{language}": page_texts(language) for language in languages()}
    found |= {"pictures": all_pictures(), "deck": {"deck": built_in_deck().to_data()}}
    return {
        f"answers/{name}.json": json.dumps(answer, ensure_ascii=False).encode()
        for name, answer in found.items()
    }


def language_codes() -> dict[str, str]:
    """The empty code is for whoever wishes for none that we have."""
    ours = {code: language for language in languages() for code in codes_of(language)}
    return ours | {"": DEFAULT_LANGUAGE}


def sounds_and_icons() -> Files:
    patterns = ("sounds/**/*.mp3", "sounds/parts.json", "pictures/icon*")
    files = [file for pattern in patterns for file in _ASSETS.glob(pattern)]
    return {file.relative_to(_ASSETS).as_posix(): file.read_bytes() for file in files}


def pdfs() -> Files:
    sources = [file for name in _PRINTED_FROM for file in sorted((PACKAGE / name).rglob("*.*"))]
    sources += [Path(__file__), ROOT / "requirements" / "pinned.txt"]
    content = b"".join(file.read_bytes() for file in sources if file.suffix != ".pyc")
    folder = KEPT / "print" / sha256(content).hexdigest()
    if not folder.exists():
        with ProcessPoolExecutor() as pool:
            making = {
                name: pool.submit(make_pdf, game, deck, "", {}, **options)
                for name, (game, deck, options) in _orders().items()
            }
        made = {name: each.result() for name, each in making.items()}
        shutil.rmtree(folder.parent, ignore_errors=True)
        (unfinished := folder.with_name("unfinished")).mkdir(parents=True)
        for name, pdf in made.items():
            (unfinished / name).write_bytes(pdf)
        unfinished.rename(folder)
    return {f"print/{file.name}": file.read_bytes() for file in folder.iterdir()}


def _orders() -> dict[str, tuple[str, str | None, dict[str, object]]]:
    """All that the print screen offers, named as `web/src/pocket/readyMade.ts` names them."""
    kinds = [("concerto", level, None, {"level": level}) for level in built_in_deck().ensembles]
    kinds += [("concentration", "standard", None, {})]
    kinds += [("concentration", "identical", None, {"match": "identical"})]
    kinds += [("concentration", deck, deck, {}) for deck in _PRINTABLE]
    return {
        f"{game}-{cards}-{paper}-{language}.pdf": (
            (game, deck, options | {"paper": paper, "language": language})
        )
        for (game, cards, deck, options), paper, language in product(
            kinds, ("a4", "letter"), languages()
        )
    }
