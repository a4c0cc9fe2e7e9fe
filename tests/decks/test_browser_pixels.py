"""Jobs with the pocket's pictures. Pillow plays a browser that reads no EXIF and writes some."""

import asyncio
import io
import tracemalloc
from types import SimpleNamespace

import pytest
from PIL import ExifTags, Image, ImageOps

from ricordo.decks import Choices
from ricordo.decks.alike.fingerprints import originals
from ricordo.decks.bundle import Zip
from ricordo.decks.described import export_deck
from ricordo.decks.media import prepare
from ricordo.decks.picture_files import is_exported
from ricordo.decks.pillow_pixels import PillowPixels
from ricordo.decks.pixels import Raster
from ricordo.decks.reading import read_draft
from ricordo.jobs.decks import fingerprint_all
from ricordo.pocket import photos
from ricordo.pocket.photo_files import looked_at
from tests.decks.files import RED, notices, photo, refused, saved, words, zipped
from tests.decks.test_fingerprints import scene

HEIC = b"\0\0\0\x18ftypheic" + bytes(50)


def array(data):
    return SimpleNamespace(to_bytes=lambda: data)


def exif(orientation):
    tags = Image.Exif()
    tags[ExifTags.Base.Artist] = "private"
    tags[ExifTags.Base.Orientation] = orientation
    return tags


class Tools:
    def __init__(self, failure=None):
        self.failure, self.shrunk = failure, 0

    async def shrink(self, data, longest, orientation, quality):
        self.shrunk += 1
        if self.failure:
            return self.failure
        image = Image.open(io.BytesIO(data))
        image.thumbnail((longest, longest))
        kind = "PNG" if image.mode == "RGBA" else "JPEG"
        return array(saved(image, kind, exif=exif(1), icc_profile=b"private", comment="private"))

    async def onWhite(self, data):  # noqa: N802
        width, height, pixels = PillowPixels().on_white(data)
        return SimpleNamespace(width=width, height=height, data=array(pixels))

    def grey(self, data):
        return array(PillowPixels().grey(Raster(len(data) // 3, 1, data)).data)

    def resize(self, data, width, height, side, *box):
        return array(PillowPixels().resized(Raster(width, height, data), side, box).data)


def run(job, tools=None):
    return asyncio.run(photos.with_photos(job, tools or Tools()))


def prepared(content, file="photo", tools=None):
    return run(lambda: prepare("picture", content, file), tools)


def opened(content, tools=None):
    return run(lambda: read_draft(io.BytesIO(content), "a.zip", Choices()), tools)


def test_a_job_with_no_pictures_runs_once_and_its_error_is_its_own():
    runs = []
    with pytest.raises(ZeroDivisionError):
        run(lambda: runs.append(1) or 1 / 0)
    assert runs == [1]


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize("order", "<>")
def test_the_orientation_is_read_and_hidden_from_the_browser(kind, order):
    tags = exif(6)
    tags.endian = order
    found = looked_at(saved(Image.new("RGB", (30, 20)), kind, exif=tags.tobytes()))
    assert found[1:] == (30, 20, 6)
    assert ImageOps.exif_transpose(Image.open(io.BytesIO(found.data))).size == (30, 20)


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        ("JPEG", {"progressive": True}),
        ("GIF", {"comment": "a"}),
        ("WEBP", {}),
        ("WEBP", {"lossless": True}),
    ],
)
def test_the_size_is_read_from_the_head_and_no_cut_raises(kind, options):
    content = saved(Image.new("RGB", (301, 17)), kind, **options)
    assert looked_at(content)[1:] == (301, 17, 1)
    cuts = [looked_at(content[:length]) for length in range(len(content))]
    assert not any(cuts[:-1] if kind == "GIF" else cuts)  # which is whole without its last byte


@pytest.mark.parametrize(("mode", "suffix"), [("RGB", ".jpg"), ("RGBA", ".png")])
def test_what_the_browser_writes_loses_its_metadata(mode, suffix):
    name, content = prepared(saved(Image.new(mode, (1280, 20), RED), "PNG"))
    image = Image.open(io.BytesIO(content)).convert("RGB")
    assert (name.endswith(suffix), image.size) == (True, (640, 10))
    assert image.getpixel((5, 5)) == pytest.approx(RED, abs=3)
    assert b"private" not in content
    assert "icc_profile" not in image.info
    assert is_exported(content, name) == (suffix == ".jpg")


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (photo(1)[:-20], "deck_picture_unreadable"),
        (photo(1, "PNG")[:-20], "deck_picture_unreadable"),
        (photo(1, "PNG")[:50] + b"rot" + photo(1, "PNG")[53:], "deck_picture_unreadable"),
        (photo(1, "BMP"), "deck_picture_unreadable"),
        (b"GIF89a\xff\xff\xff\xff" + photo(1, "GIF")[10:], "deck_picture_too_large"),
        (HEIC + b"\0\0\0\x14ispe\0\0\0\0\0\1\0\0\0\1\0\0", "deck_picture_too_large"),
    ],
    ids=["cut JPEG", "cut PNG", "damaged PNG", "BMP", "huge GIF", "huge HEIC"],
)
def test_some_files_never_reach_the_browser(content, code):
    tools = Tools()
    assert (refused(prepared, content, tools=tools).code, tools.shrunk) == (code, 0)


@pytest.mark.parametrize(
    ("content", "failure", "code"),
    [
        (photo(1), "unreadable", "deck_picture_unreadable"),
        (HEIC, "unreadable", "deck_browser_no_heic"),
        (photo(1), "unable", "deck_browser_no_pictures"),
    ],
    ids=["damaged", "HEIC", "no canvas"],
)
def test_the_browser_s_failure_names_the_file(content, failure, code):
    error = refused(prepared, content, "IMG_1", Tools(failure))
    assert (error.code, error.details) == (code, {"file": "IMG_1"})


def test_a_zip_gives_what_it_gives_on_a_server_and_its_export_comes_back_the_same():
    files = {"a.jpg": photo(1), "b.png": photo(2, "PNG"), "c.jpg": photo(1), "d.jpg": b"no"}
    content = zipped(files | {"captions.csv": "a.jpg,Ant\nb.png,Bee\n"})
    found, on_a_server = opened(content), read_draft(io.BytesIO(content), "a.zip", Choices())
    assert words(found) == words(on_a_server) == [("", "Ant"), ("", "Bee")]
    assert notices(found) == notices(on_a_server) == ["deck_picture_unreadable", "same_picture"]
    for each in found, on_a_server:
        _, exported = export_deck(each.deck, "a", each.media)
        assert opened(exported).media == each.media
        assert read_draft(io.BytesIO(exported), "a.zip", Choices()).media == each.media


def test_a_large_zip_is_held_in_parts_and_no_photo_is_read_more_than_twice(monkeypatch):
    size, reads, read = 200_000, [], Zip._read
    content = zipped({f"{n}.jpg": photo(n) + bytes(size) for n in range(60)})
    monkeypatch.setattr(photos, "MOST_WAITING", 4 * size)
    monkeypatch.setattr(Zip, "_read", lambda *given: reads.append(given[1]) or read(*given))
    tools = Tools()
    tracemalloc.start()
    found = opened(content, tools)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (len(found.media), tools.shrunk, len(reads)) == (60, 60, 120)
    assert peak < 15 * size


def test_copies_are_found_by_the_same_rules():
    pictures = {"a": saved(scene(1)), "b": saved(scene(2)), "c": saved(scene(1).reduce(2))}
    pictures["cut"] = pictures["a"][:900]
    prints = run(lambda: fingerprint_all(pictures))
    assert prints == fingerprint_all(pictures)
    assert run(lambda: originals(prints)) == {"c": "a"}
