"""Turns what a person types into a move. What it can't place goes on to the engine to refuse."""

import re
import unicodedata

from ricordo.cli.terminal.wording import Wording
from ricordo.engine.verbs import ACTION_VERBS
from ricordo.engine.views import ConcertoView, View

HELP = "help"
END = "end"

_WORDS = {HELP: ("?", "help"), END: ("end", "quit", "exit", "q"), "skip": ("skip",)}
_VERBS = "|".join(["flip", "unmark", *ACTION_VERBS.values()])
_ON_A_CELL = re.compile(rf"(?:({_VERBS}) |(-) ?)?([a-z]) ?([0-9]+)")


def understand(line: str, view: View, wording: Wording) -> str:
    """A move, HELP, END, or nothing for an empty line."""
    typed = _plain(line)
    for word, spellings in _WORDS.items():
        if typed in spellings or typed == _plain(wording.texts(f"terminal.word.{word}")):
            return word
    if view.phase == "look" and not typed:
        return "ready"
    if view.phase in ACTION_VERBS and typed == "0":
        return "skip"
    if isinstance(view, ConcertoView) and view.phase == "keep":
        wanted = typed.removeprefix("keep ")
        for number, name in enumerate(view.offer, 1):
            if wanted in (str(number), _plain(name), _plain(wording.ensemble(view.ensemble(name)))):
                return f"keep {name}"
        if typed and not _ON_A_CELL.fullmatch(typed):
            return f"keep {wanted}"
    if found := _ON_A_CELL.fullmatch(typed):
        verb, minus, row, column = found.groups()
        verb = verb or ("unmark" if minus else view.cell_verb)
        return f"{verb} {row.upper()}{column}"
    return typed


def _plain(text: str) -> str:
    """Without case, spare spaces, full-width letters or a file's byte order mark."""
    return " ".join(unicodedata.normalize("NFKC", text).lstrip("\ufeff").casefold().split())
