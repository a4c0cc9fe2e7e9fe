"""Prints what Pillow makes of some small pictures."""

import json
import random

from ricordo.decks.pillow_pixels import PillowPixels
from ricordo.decks.pixels import Raster

chance, cases = random.Random(1), []
for width, height, side in (64, 64, 20), (12, 12, 6), (1, 1, 4), (90, 2, 12), (7, 50, 64):
    colours = Raster(width, height, chance.randbytes(3 * width * height))
    grey = PillowPixels().grey(colours)
    for box in (0, 0, width, height), (0.03 * width, 0.1 * height, 0.9 * width, height):
        resized = [list(PillowPixels().resized(each, side, box).data) for each in (colours, grey)]
        cases.append([width, height, side, box, list(colours.data), list(grey.data), resized])
print(json.dumps(cases))
