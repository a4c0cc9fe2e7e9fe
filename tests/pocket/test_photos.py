"""The browser's own decoders in place of Pillow, and their photos on a server and back."""

import io

import pytest
from PIL import ExifTags, Image
from playwright.sync_api import expect

from tests.backup.browsers import backup_of, fill, send, state_of
from tests.browser.reviewing import downloaded, visit
from tests.browser.test_backup import restore
from tests.browser.test_decks import button, choose, open_decks
from tests.client import ok
from tests.decks.files import BLUE, RED, photo, saved, zipped
from tests.decks.test_fingerprints import scene
from tests.decks.test_pictures import near
from tests.pocket.asking import client_of
from tests.server.test_decks import upload

# By EXIF's orientation, how the picture lies in the file.
LYING = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_90,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_270,
}


def taken(kind, orientation, size=(600, 800)) -> bytes:
    """As from a phone. Upright, it is red in the top left corner only."""
    upright = Image.new("RGB", size, BLUE)
    upright.paste(RED, (0, 0, size[0] // 2, size[1] // 2))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSAreaInformation] = b"private"
    return saved(upright.transpose(LYING[orientation]), kind, exif=exif.tobytes())


def test_photos_come_out_upright_small_and_without_metadata(page):
    pocket = client_of(page)
    photos = {"large": taken("JPEG", 6, (3000, 4000)), "PNG": taken("PNG", 8)}
    photos |= {"WebP": taken("WEBP", 6)} | {turn: taken("JPEG", turn) for turn in LYING}
    for which, content in photos.items():
        kept = pocket.get(f"/api/page/media/{ok(upload(pocket, content))['name']}").content
        image = Image.open(io.BytesIO(kept))
        reds = [near(image.getpixel((x, y)), RED) for y in (9, 630) for x in (9, 470)]
        assert (image.size, reds) == ((480, 640), [True, False, False, False]), which
        assert b"private" not in kept, which


def test_what_the_browser_cannot_decode_is_named_and_the_rest_is_kept(page):
    pytest.importorskip("pillow_heif").register_heif_opener()
    open_decks(page, "photos")
    album = zipped({"a.png": photo(1, "PNG"), "b.webp": photo(2, "WEBP"), "cut.jpg": photo(3)[:-9]})
    choose(page, button(page, "Add photos"), phone_heic=photo(4, "HEIF"), album_zip=album)
    expect(page.locator(".decks-photos li")).to_have_count(2)
    expect(page.get_by_text("phone.heic is a HEIC photo")).to_be_visible()
    expect(page.get_by_text("cut.jpg can’t be read")).to_be_visible()


def test_a_smaller_copy_of_a_photo_is_warned_of(page):
    open_decks(page, "photos")
    photos = {"lake_jpg": scene(1), "hill_jpg": scene(2), "copy_jpg": scene(1).reduce(2)}
    choose(page, button(page, "Add photos"), **{name: saved(it) for name, it in photos.items()})
    warning = page.locator(".notice", has_text="look the same")
    expect(warning).to_contain_text("lake")
    expect(warning).to_contain_text("copy")
    expect(warning).not_to_contain_text("hill")


def test_a_backup_goes_to_a_server_and_back_to_an_empty_pocket(page, open_page, live_server):
    pocket = client_of(page)
    fill(pocket)
    visit(page, "/progress")
    server = live_server.client()
    backup = downloaded(page, "Save a backup")
    assert ok(send(server, backup)) == {"players": 2, "games": 4, "decks": 2, "answers": 10}

    empty = open_page()
    visit(empty, "/progress")
    restore(empty, backup_of(server))
    expect(
        empty.get_by_text("Restored: 2 players, 4 games, 2 decks, and 10 answers.")
    ).to_be_visible()
    restore(empty, backup)
    expect(empty.get_by_text("The backup had nothing to add.")).to_be_visible()
    assert state_of(client_of(empty)) == state_of(server) == state_of(pocket)
