"""Render the pictures side by side, to judge them at the size a player sees.

Needs `rsvg-convert` (Debian: librsvg2-bin).
"""

import argparse
import io
import math
import shutil
import subprocess
from pathlib import Path

from PIL import Image, ImageColor, ImageDraw

PICTURES = Path(__file__).resolve().parents[1] / "src" / "ricordo" / "assets" / "pictures"
CREAM = "#fff8e7"
TABLE = "#24493c"
MARGIN = 6
CAPTION_WIDTH = 84
CAPTION_HEIGHT = 16


def render(picture: Path, width: int, background: str) -> Image.Image:
    command = [
        "rsvg-convert",
        "--width",
        str(width),
        "--background-color",
        background,
        str(picture),
    ]
    return Image.open(io.BytesIO(subprocess.run(command, capture_output=True, check=True).stdout))


def contact_sheet(pictures: list[Path], width: int, columns: int, background: str) -> Image.Image:
    images = [render(picture, width, background) for picture in pictures]
    cell_width = max(width, CAPTION_WIDTH) + 2 * MARGIN
    cell_height = max(image.height for image in images) + 2 * MARGIN + CAPTION_HEIGHT
    rows = math.ceil(len(images) / columns)
    sheet = Image.new("RGB", (columns * cell_width, rows * cell_height), TABLE)
    pen = ImageDraw.Draw(sheet)
    for place, (picture, image) in enumerate(zip(pictures, images, strict=True)):
        row, column = divmod(place, columns)
        left, top = column * cell_width + MARGIN, row * cell_height + MARGIN
        sheet.paste(image, (left, top))
        pen.text((left, top + image.height + 2), picture.stem, fill=CREAM)
    return sheet


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path, help="the PNG file to write")
    parser.add_argument("names", nargs="*", default=["*"], help="such as violin or 'joker-*'")
    parser.add_argument("--width", type=int, default=60, help="of each picture, in pixels")
    parser.add_argument("--columns", type=int, default=13)
    parser.add_argument("--background", default=CREAM, help="a CSS colour; a card's by default")
    options = parser.parse_intermixed_args()
    if options.width < 1 or options.columns < 1:
        parser.error("--width and --columns must be at least 1")
    try:
        ImageColor.getrgb(options.background)
    except ValueError:
        parser.error(f"{options.background!r} is not a colour")
    if not shutil.which("rsvg-convert"):
        parser.error("rsvg-convert is not installed (Debian: librsvg2-bin)")
    pictures: list[Path] = []
    for name in options.names:
        matches = sorted(PICTURES.glob(f"{name}.svg"))
        if not matches:
            parser.error(f"no picture matches {name!r}")
        pictures += matches
    contact_sheet(pictures, options.width, options.columns, options.background).save(options.output)


if __name__ == "__main__":
    main()
