"""A panel's marks, read from what leaves Python: the SVG's paths or a picture's pixels."""

import io
import re
from xml.etree import ElementTree

import numpy as np
from PIL import Image, ImageColor
from scipy import ndimage

BLUE, PINK, ORANGE, GREY, INK = "#1580c8", "#dd3c82", "#d97400", "#8c8c8c", "currentColor"
# A mark's shape is its path's commands; a line has none but L.
DISC, CROSS, TRIANGLE, SQUARE, DIAMOND = "h", "mlml", "mlhz", "mhvhz", "mlllz"
KINDS = [(DISC, BLUE), (CROSS, PINK), (TRIANGLE, ORANGE), (DISC, GREY), (SQUARE, INK)]
LEGEND = 310  # the dots end above this


def paths(panel, part):
    """(shape, colour, points) for each path that paints something in one of the three parts."""
    svg = ElementTree.fromstring(panel._resim.value).findall(".//svg")[part]
    for path in svg.iter("path"):
        data = path.get("d")
        points = [(float(x), float(y)) for x, y in re.findall(r"[ML]([\d.-]+) ([\d.-]+)", data)]
        shape = "".join(re.findall("[a-z]", data.split("M")[1]))
        if path.get("fill") != "none":
            yield shape, path.get("fill"), points
        elif float(path.get("stroke-width")) and (
            not shape or path.get("stroke-linecap") == "round"
        ):
            yield shape, path.get("stroke"), points


def marks(panel, part, shape, colour):
    return [p for s, c, points in paths(panel, part) if (s, c) == (shape, colour) for p in points]


def lines(panel, part, colour):
    return [points for s, c, points in paths(panel, part) if (s, c) == ("", colour)]


def dots(panel):
    """Places of the caught, missed, falsely flagged, left alone and changed; not the legend's."""
    found = {kind: set() for kind in KINDS}
    for shape, colour, points in paths(panel, 0):
        if shape:
            found[shape, colour].update(point for point in points if point[1] < LEGEND)
    return list(found.values())


def blobs(png, box=(0, 0, 1, 1)):
    """How many blue, pink and orange patches lie in a box given as shares of the picture."""
    image = Image.open(io.BytesIO(png)).convert("RGB")
    pixels = np.array(image.crop(np.multiply(box, image.size * 2).round().tolist()), dtype=int)
    near = (np.abs(pixels - ImageColor.getrgb(c)).sum(axis=2) < 90 for c in (BLUE, PINK, ORANGE))
    return [ndimage.label(mask, np.ones((3, 3)))[1] for mask in near]
