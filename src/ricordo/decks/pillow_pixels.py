"""Pictures by Pillow."""

import io
import warnings
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import cache

from PIL import Image, ImageCms, ImageOps

from ricordo.decks.limits import refusal
from ricordo.decks.picture_files import (
    JPEG_QUALITY,
    LONGEST_SIDE,
    check_pixels,
    is_exported,
    is_heic,
    too_large,
)
from ricordo.decks.pixels import Box, Prepared, Raster
from ricordo.engine.errors import DeckError


class PillowPixels:
    def prepared(self, data: bytes, file: str) -> Prepared:
        formats = ["JPEG", "PNG", "WEBP", "GIF"]
        if is_heic(data):
            if not _can_read_heic():
                raise refusal("deck_needs_heic", file=file)
            formats = ["HEIF"]
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")  # about broken EXIF, and size, which is checked
                with Image.open(io.BytesIO(data), formats=formats) as image:
                    check_pixels(file, *image.size)
                    if is_exported(data, file):
                        image.load()
                        return "jpg", data
                    return _encoded(_bare(image))
        except DeckError:
            raise
        except Image.DecompressionBombError:
            raise too_large(file) from None
        except Exception:  # each decoder has its own errors
            raise refusal("deck_picture_unreadable", file=file) from None

    def once(self, key: Hashable, prepare: Callable[[], Prepared]) -> Prepared:
        return prepare()

    def on_white(self, content: bytes) -> Raster | None:
        try:
            with Image.open(io.BytesIO(content), formats=["JPEG", "PNG"]) as opened:
                see_through = opened.convert("RGBA")
        except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
            return None
        image = Image.new("RGB", see_through.size, "white")
        image.paste(see_through, mask=see_through)
        return _raster(image)

    def grey(self, colours: Raster) -> Raster:
        return _raster(_image(colours).convert("L"))

    def resized(self, raster: Raster, side: int, box: Box) -> Raster:
        return _raster(_image(raster).resize((side, side), Image.Resampling.BILINEAR, box))


def _raster(image: Image.Image) -> Raster:
    return Raster(*image.size, image.tobytes())


def _image(raster: Raster) -> Image.Image:
    width, height, data = raster
    return Image.frombytes("L" if len(data) == width * height else "RGB", (width, height), data)


@cache
def _can_read_heic() -> bool:
    try:
        import pillow_heif
    except ImportError:
        return False
    # It turns the picture as it decodes, and resets the EXIF tag so that it is not turned twice.
    pillow_heif.register_heif_opener()
    return True


def _bare(image: Image.Image) -> Image.Image:
    profile = image.info.get("icc_profile")
    image.draft(None, (2 * LONGEST_SIDE, 2 * LONGEST_SIDE))  # a JPEG then decodes at that size
    if (excess := max(image.size) / (5 * LONGEST_SIDE)) > 1:
        # The steps below each make a copy, so a huge picture is first thinned out cheaply.
        width, height = (max(1, round(side / excess)) for side in image.size)
        image = image.resize((width, height), Image.Resampling.NEAREST)
    if image.mode.startswith("I"):  # 16 bits of grey, which `convert` would clip to white
        image = image.point(lambda grey: grey / 257).convert("L")
    if image.mode in ("1", "P", "PA") or "transparency" in image.info:
        image = image.convert("RGBA")
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.LANCZOS)
    with suppress(Exception):  # a photo with broken EXIF is still a photo
        image = ImageOps.exif_transpose(image)
    if profile and image.mode in ("RGB", "RGBA", "CMYK"):
        image = _in_standard_colours(image, profile)
    image = image.convert("RGBA")
    if image.getchannel("A").getextrema() == (255, 255):
        image = image.convert("RGB")
    return Image.frombytes(image.mode, image.size, image.tobytes())


def _in_standard_colours(image: Image.Image, profile: bytes) -> Image.Image:
    """Phones use a wider gamut, which would look dull once its profile is gone."""
    mode = "RGBA" if image.mode == "RGBA" else "RGB"
    try:
        standard = ImageCms.createProfile("sRGB")
        changed = ImageCms.profileToProfile(image, io.BytesIO(profile), standard, outputMode=mode)
    except (ImageCms.PyCMSError, OSError):
        return image
    return changed or image


def _encoded(image: Image.Image) -> tuple[str, bytes]:
    content = io.BytesIO()
    if image.mode == "RGBA":
        image.save(content, "PNG")
        return "png", content.getvalue()
    image.save(content, "JPEG", quality=JPEG_QUALITY, optimize=True)
    return "jpg", content.getvalue()
