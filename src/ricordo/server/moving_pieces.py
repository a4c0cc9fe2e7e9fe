"""Takes the bows and mallets out of the instruments' drawings, so that the stage can move them."""

from xml.etree import ElementTree

# For each drawing: the way down to a group, and which of that group's elements move.
_PIECES = {
    "violin": ((0,), slice(-1, None)),
    "viola": ((0,), slice(-1, None)),
    "cello": ((0,), slice(-1, None)),
    "timpani": ((0,), slice(-6, None)),
    "cimbalom": ((0,), slice(-2, None)),
    "drum-kit": ((0,), slice(3, 5)),
    "trombone": ((0, 0), slice(4, 7)),
}


def moving_pieces(drawings: dict[str, str]) -> dict[str, str]:
    """`<name>-piece` is what moves and `<name>-body` the rest. Together they are the whole."""
    ElementTree.register_namespace("", "http://www.w3.org/2000/svg")
    layers = {}
    for name, (way, moving) in _PIECES.items():
        body, piece = (ElementTree.fromstring(drawings[name]) for _ in range(2))
        in_body, in_piece = body, piece
        for step in way:
            in_piece[:] = [in_piece[step]]
            in_body, in_piece = in_body[step], in_piece[0]
        del in_body[moving]
        in_piece[:] = in_piece[moving]
        layers[f"{name}-body"] = ElementTree.tostring(body, encoding="unicode")
        layers[f"{name}-piece"] = ElementTree.tostring(piece, encoding="unicode")
    return layers
