"""The words that people put at the top of a word list's columns."""

import re
from functools import cache

from babel import Locale

FRONT, BACK, ASIDE = "front", "back", "aside"

# Each line is one meaning, so that `word,ord` is known for a translation and no header.
_MEANINGS = {
    FRONT: [
        "front, front side, forside, framside, foran, előlap, eleje, elöl, vorderseite, recto",
        "word, words, term, terms, phrase, expression, vocabulary, vocab, ord, glose, gloser,"
        " begrep, uttrykk, szó, szavak, kifejezés, fogalom, wort, begriff, mot, palabra",
        "question, prompt, spørsmål, kérdés, frage, pregunta",
        "source, original, foreign, kilde, forrás, idegen szó",
    ],
    BACK: [
        "back, back side, bakside, bak, hátlap, hátulja, hátul, rückseite, verso",
        "translation, translations, oversettelse, omsetjing, fordítás, übersetzung, traduction,"
        " traducción, target",
        "definition, definitions, meaning, explanation, definisjon, betydning, forklaring,"
        " jelentés, jelentése, meghatározás, definíció, bedeutung, définition, definición",
        "answer, response, svar, válasz, antwort, réponse, respuesta",
        "caption, bildetekst, felirat, képaláírás",
    ],
    ASIDE: [
        "#, id, nr, no, number, index, nummer, sorszám, szám, ssz",
        "note, notes, comment, comments, remark, remarks, hint, extra, notat, notater, merknad,"
        " kommentar, megjegyzés, jegyzet",
        "example, examples, sentence, eksempel, setning, példa, példamondat",
        "tag, tags, category, topic, group, type, kategori, tema, emne, címke, kategória, téma",
        "lesson, chapter, unit, week, page, level, kapittel, leksjon, uke, nivå, lecke, szint",
        "part of speech, pos, word class, gender, ordklasse, szófaj",
        "pronunciation, ipa, uttale, kiejtés",
        "date, dato, dátum",
    ],
    "topic": [
        "country, land, ország",
        "capital, hovedstad, főváros",
        "name, navn, név",
        "text, tekst, szöveg",
        "card, cards, kort, kártya",
        "picture, image, photo, file, filename, file name, bilde, fil, filnavn, kép, fájl",
        "symbol, szimbólum, vegyjel",
        "element, grunnstoff, elem",
        "singular, entall, egyes szám",
        "plural, flertall, többes szám",
        "synonym, szinonima",
        "opposite, antonym, motsatt, ellentét",
        "infinitive, infinitiv, főnévi igenév",
        "past tense, preteritum, múlt idő",
    ],
}
LANGUAGES = (
    "en nb nn no hu de fr es it pt sv da fi is nl pl cs sk sl hr sr ro bg ru uk el tr ar he fa hi"
    " ur zh ja ko vi th la se et lv lt so ti"
)
SPEAKERS = "en nb hu de fr es sv"  # a language's name is known in these, and in itself
_NUMBERED = re.compile(
    r"(?:side|column|col|field|card|word|language|lang|kolonne|kort|ord|språk|oszlop|oldal|szó)"
    r" ?([1-9ab])"
)


def heading(cell: str) -> tuple[str, str] | None:
    """The part that a column with this heading plays, and what the heading means."""
    text = re.sub(r"\([^()]*\)|[:.*]", "", cell[:60].casefold()).replace("_", " ").strip()
    known = _headings()
    if text in known:
        return known[text]
    if numbered := _NUMBERED.fullmatch(text):
        return "topic", numbered[1]
    words = [known.get(word) for word in re.split("[ /-]+", re.sub("^(in|på) ", "", text))]
    if all(words):  # "English word", "norsk bokmål"
        return next((word for word in words if word and word[0] == "language"), words[0])
    return None


def is_language_code(cell: str) -> bool:
    return cell.lower().partition("-")[0] in [*LANGUAGES.split(), "eng", "nor", "hun"]


@cache
def _headings() -> dict[str, tuple[str, str]]:
    known = {"bokmål": ("language", "no"), "nynorsk": ("language", "nn")}
    speakers = [Locale(code) for code in SPEAKERS.split()]
    for code in LANGUAGES.split():
        meaning = ("language", "no" if code == "nb" else code)
        for speaker in (*speakers, Locale(code)):
            if name := speaker.languages.get(code):
                known[name.casefold()] = meaning
    for in_hungarian in ("angolul", "magyarul", "németül", "norvégul", "franciául"):
        known[in_hungarian] = known.get(in_hungarian[:-2], ("language", "fr"))
    for part, meanings in _MEANINGS.items():
        for words in meanings:
            known |= dict.fromkeys(words.split(", "), (part, words.partition(",")[0]))
    return known
