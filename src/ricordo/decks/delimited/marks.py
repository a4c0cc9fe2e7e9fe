"""The marks that a text's lines have in common, and how much each looks like a separator."""

from collections import Counter
from collections.abc import Iterator

from ricordo.decks.delimited.scripts import EMOJI, LATIN, script_of, scripts_by_word
from ricordo.decks.delimited.separators import BRACKETS, DASHES, MOST_MARK_CHARACTERS, Cut
from ricordo.decks.unicode_classes import unicode_pattern

# How much a gap in a line looks like the place between two cards.
TAB = 1.5  # it is part of no word
TABLE = 1.0  # a comma or a semicolon with no space, as a program writes it
CLEAR = 0.97  # ` - `, `=`, `///`
WIDE = 0.95  # several spaces
SCRIPT = 0.87
PROSE = 0.85  # a mark that sentences hold too
SURE = 0.8  # the least that needs no warning
UNSURE = 0.7
WEAK = 0.6  # a mark that words hold too
FAINT = 0.3  # worth offering, if every line has it

_RUN = unicode_pattern(r"( ?)([^\p{L}\p{N}\p{M}\p{Cf}\p{White_Space}]++)(?=( ?))")
_CLOSING = ".?!)]}\"'”’»…。？！）」』】%°"
_OPENING = "([{\"'“‘„«¿¡（「『【"
_IN_WORDS = frozenset("-‐‑/_&+*@·・、.'’^×÷")
_OPERATORS = frozenset(["**", *"+*×÷·^/<>−"])
_JOINING = ",;:=|>/，；：" + DASHES
_TERM = unicode_pattern(r"[-(]*+(?:\d[\d.,]*+[\p{L}]?|[\p{L}])[)²³%]*+")
_BETWEEN_TERMS = unicode_pattern(r"[\p{White_Space}=+*×÷·^/<>−]")


def marks_in(line: str) -> Iterator[str]:
    """Each run of marks within the line, with and without the spaces round it."""
    for run in _RUN.finditer(line):
        before, marks, after = run.groups()
        if run.start() == 0 and not marks.startswith("|"):
            continue
        if marks in BRACKETS and line.endswith(BRACKETS[marks]):
            yield marks
        elif marks in ("?", ".") and after and not before:
            yield marks + after
        elif (core := trimmed(marks, tight=not after)) and script_of(core) != EMOJI:
            spaced = before * marks.startswith(core), after * marks.endswith(core)
            for each in {core, core[:2] if len(set(core)) == 1 else core}:
                yield from (each, spaced[0] + each + spaced[1])


def trimmed(marks: str, tight: bool = True) -> str:
    """Without what belongs to the cards on either side, as in `why?///(why)` and `five=-5`."""
    if not marks.strip(".…") and marks != ".":
        return marks[:MOST_MARK_CHARACTERS]
    if len(marks) > 1 and not marks.strip("?!%"):
        return marks * (len(set(marks)) == 1 and tight)
    core = marks.lstrip(_CLOSING).rstrip(_OPENING)
    if len(core) == 2 and tight and core[0] in "=:|" and core[1] in "-+#$€£@*_./\\":
        core = core[0]
    core = core.lstrip("#+*") if core[-1:] in ("=", ":", ",", ";") else core
    if core.startswith((",", ";")) or core.endswith((",", ";")):
        return core if len(set(core)) == 1 else "," if "," in core else ";"
    return (core or marks * (marks in ("%", "!") and tight))[:MOST_MARK_CHARACTERS]


def common_marks(lines: list[str], most: int) -> list[str]:
    counts = Counter(mark for line in lines for mark in sorted(set(marks_in(line))))
    return [mark for mark, count in counts.most_common(most) if count >= 0.1 * len(lines)]


def weight(cut: Cut) -> float:
    front, mark, back = (part.strip() for part in cut)
    if not back:
        return SURE * (mark in (",", ";"))  # a table with an empty column
    if not mark:
        return _of_spaces(front, cut.gap, back)
    before = (cut.front + cut.gap).removesuffix(cut.gap.lstrip())[-1:].isspace()
    after = (cut.gap + cut.back).removeprefix(cut.gap.rstrip())[:1].isspace()
    digits = front[-1].isdigit() and back[0].isdigit()
    if mark in (",", ";"):
        return PROSE if after and not before else SCRIPT if digits and mark == "," else TABLE
    if mark in BRACKETS:
        return UNSURE * (back.endswith(BRACKETS[mark]) and mark not in back)
    if mark == "://" or (mark == ":" and back.startswith("//")):
        return 0
    if mark in _OPERATORS and _is_sum(front, back):
        return 0
    if digits and mark in (*DASHES, *":：."):  # 12:30, 1914–1918, 10 - 3
        return UNSURE * after * (mark != ".")
    found = _of_mark(front, mark, back, before, after)
    if FAINT < found < SURE and mark not in back:
        scripts = script_of(front), script_of(back)
        found = SCRIPT if all(scripts) and scripts[0] != scripts[1] else found
    part_of_a_run = (not before and front[-1] in "<=-~|/:") or (not after and back[0] in ">=~|/:")
    return found * (0.85 if part_of_a_run else 1)


def _of_mark(front: str, mark: str, back: str, before: bool, after: bool) -> float:
    if not mark.strip(".…"):
        if mark == ".":
            return FAINT * (not front[-1].isdigit())
        return CLEAR if len(mark) > 3 or (before and after) else WEAK
    if len(mark) > 1:
        return TABLE + 0.05 if "," in mark or ";" in mark else CLEAR if mark != "++" else WEAK
    if mark in "，；،؛":
        return UNSURE
    if before and after:
        return {"/": PROSE, "&": FAINT, "+": WEAK, "×": WEAK}.get(mark, CLEAR)
    if mark in "=|:：＝｜→":
        return CLEAR
    if mark in DASHES and (before or after or mark not in _IN_WORDS):
        return PROSE if mark not in _IN_WORDS or after else UNSURE
    if before or after:  # C# major, pay $5
        return WEAK if mark == ">" else FAINT
    if mark in _IN_WORDS:  # T-shirt, km/h
        return WEAK if front[-2:-1].strip() and back[1:2].strip() else FAINT
    return SCRIPT


def _is_sum(front: str, back: str) -> bool:
    terms = _BETWEEN_TERMS.split(front)[-1], _BETWEEN_TERMS.split(back)[0]
    return all(map(_TERM.fullmatch, terms))


def _of_spaces(front: str, gap: str, back: str) -> float:
    if gap == "\t":
        return TAB
    if gap == " ":  # after a question, or in the column where the other lines have a wide gap
        return WEAK
    beside_a_mark = front[-1] in _JOINING or (back[0] in _JOINING and not back[1:2].isalnum())
    return FAINT if beside_a_mark else WIDE


def script_weight(cut: Cut) -> float:
    """Less where a number or an abbreviation could belong to either side."""
    front, mark, back = (part.strip() for part in cut)
    if mark:
        return SURE - 0.05
    words = back.split()
    floating = any(
        word[0].isdigit() and not script_of(word) for word in (front.split()[-1], words[0])
    )
    initials = len(words) > 1 and words[0].isupper() and words[0] not in ("I", "A")
    initials |= " " in front and front.split()[-1].isupper() and script_of(front) == LATIN
    if floating or initials or len(scripts_by_word(back)) > 1:
        return WEAK
    if EMOJI in (script_of(front), script_of(back)):
        return UNSURE
    return SCRIPT if cut.gap else UNSURE
