"""A table as one player knew it, for the page to draw and to ask a move on."""

from dataclasses import dataclass

from ricordo.engine.grid import Cell
from ricordo.engine.views import ConcentrationView, ConcertoTable, ConcertoView, View


@dataclass(frozen=True)
class Sketch:
    view: ConcertoTable | ConcentrationView
    offer: tuple[str, ...]
    known: dict[Cell, str]  # the face-down cards that the player has in mind
    moves: list[str]  # those that they may make


def sketch_of(view: View, known: dict[Cell, str], moves: list[str]) -> Sketch:
    moves = [move for move in moves if not move.startswith("unmark")]
    if isinstance(view, ConcertoView):
        return Sketch(ConcertoTable(**view.to_dict()), view.offer, known, moves)
    return Sketch(view, (), known, moves)


def face_down(view: View) -> dict[Cell, None]:
    gone = {*view.up, *(view.empty if isinstance(view, ConcentrationView) else ())}
    return dict.fromkeys(cell for cell in view.grid.cells if cell not in gone)
