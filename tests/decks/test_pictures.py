import io

import pytest
from PIL import ExifTags, Image, ImageCms, PngImagePlugin

from ricordo.decks import Choices, pillow_pixels, read_deck
from ricordo.decks.pictures import prepare_picture
from tests.decks.files import BLUE, RED, notices, photo, read, refused, saved, words, zipped


def prepared(content: bytes) -> Image.Image:
    return Image.open(io.BytesIO(prepare_picture(content, "photo")[1]))


def near(pixel, colour) -> bool:
    return all(abs(one - other) < 25 for one, other in zip(pixel, colour, strict=False))


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "HEIF"])
@pytest.mark.parametrize(("orientation", "lying"), [(6, 90), (8, -90), (3, 180), (1, 0)])
def test_a_photo_comes_out_upright_small_and_without_metadata(kind, orientation, lying):
    if kind == "HEIF":
        pytest.importorskip("pillow_heif").register_heif_opener()
    upright = Image.new("RGB", (360, 720), BLUE)
    upright.paste(RED, (0, 0, 360, 360))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    exif[ExifTags.Base.Artist] = "private"
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSAreaInformation] = b"private"
    taken = saved(upright.rotate(lying, expand=True), kind, exif=exif.tobytes(), comment="private")
    assert b"private" in taken

    _, content = prepare_picture(taken, "photo")
    result = Image.open(io.BytesIO(content))
    assert result.size == (320, 640)
    assert near(result.getpixel((160, 50)), RED)
    assert near(result.getpixel((160, 590)), BLUE)
    assert b"private" not in content
    assert not result.getexif()


def test_a_huge_picture_is_turned_upright_too():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    assert prepared(saved(Image.new("L", (6400, 100)), "PNG", exif=exif)).size == (10, 640)


def test_see_through_parts_stay_and_a_png_s_texts_go():
    texts = PngImagePlugin.PngInfo()
    texts.add_text("Author", "private")
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    drawing = Image.new("RGBA", (20, 20), (*RED, 0))
    result = prepared(saved(drawing, "PNG", pnginfo=texts, icc_profile=profile))
    assert (result.format, result.info, result.getpixel((5, 5))[3]) == ("PNG", {}, 0)


@pytest.mark.parametrize(
    ("image", "kind", "colour"),
    [
        (Image.new("I;16", (9, 9), 32896), "PNG", (128, 128, 128)),
        (Image.new("CMYK", (9, 9), (0, 255, 255, 0)), "JPEG", (255, 0, 0)),
        (Image.new("RGB", (9, 9), RED).quantize(), "GIF", RED),
        (Image.new("LA", (9, 9), (90, 255)), "PNG", (90, 90, 90)),
        (Image.new("1", (9, 9), 1), "PNG", (255, 255, 255)),
    ],
)
def test_unusual_colour_modes_keep_their_colours(image, kind, colour):
    assert near(prepared(saved(image, kind)).getpixel((4, 4)), colour)


def test_heic_without_its_extra_says_what_to_install(monkeypatch):
    monkeypatch.setattr(pillow_pixels, "_can_read_heic", lambda: False)
    error = refused(prepare_picture, b"\0\0\0\x18ftypheic" + bytes(50), "IMG_1.HEIC")
    assert "IMG_1.HEIC" in str(error)
    assert "ricordo[heic]" in str(error)


ALBUM = {
    "trip/10_old_town.JPG": photo(1),
    "trip/2 bjørn.png": photo(2, "PNG"),
    "trip/more/cat.webp": photo(3, "WEBP"),
    "trip/.DS_Store": b"x",
    "__MACOSX/trip/._cat.webp": b"x",
}


def test_a_folder_and_its_zip_give_the_same_deck_of_like_pairs(tmp_path):
    for name, content in ALBUM.items():
        (tmp_path / "album" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "album" / name).write_bytes(content)
    found = read_deck(tmp_path / "album")
    assert found == read(tmp_path, zipped(ALBUM), "album.zip")
    pairs = list(found.deck.pairs.values())
    assert [front.label for front, _ in pairs] == ["2 bjørn", "10 old town", "cat"]
    assert all(front == back and front.picture in found.media for front, back in pairs)
    assert found.notices == []
    captioned = read_deck(tmp_path / "album", Choices(captions=True))
    assert [back for _, back in words(captioned)] == ["2 bjørn", "10 old town", "cat"]


def test_a_list_of_captions_pairs_pictures_with_words(tmp_path):
    captions = "File;Caption\ncat.webp;Pus\n2 bjørn;Bamse\n".encode("cp1252")
    found = read(tmp_path, zipped(ALBUM | {"trip/captions.csv": captions}), "album.zip")
    assert [back for _, back in words(found)] == ["Bamse", "", "Pus"]


def test_one_unreadable_photo_does_not_lose_the_rest(tmp_path):
    others = {"cut.jpg": photo(4)[:300], "twin.jpg": photo(1), "a.svg": "<svg onload='x()'/>"}
    found = read(tmp_path, zipped(ALBUM | others), "album.zip")
    assert len(found.deck.pairs) == 3
    assert notices(found) == ["deck_picture_unreadable", "same_picture", "other_files"]
    assert [notice.details["file"] for notice in found.notices] == ["cut.jpg", "twin.jpg", "a.svg"]


def test_a_captioned_file_s_name_may_look_like_a_numbered_line(tmp_path):
    names = ["1. day.jpg", "2. day.jpg", "3. day.jpg"]
    captions = "".join(f"{name},place {n}\n" for n, name in enumerate(names))
    content = zipped({"captions.csv": captions} | {name: photo(n) for n, name in enumerate(names)})
    backs = [back.text for _, back in read(tmp_path, content, "a.zip").deck.pairs.values()]
    assert backs == ["place 0", "place 1", "place 2"]
