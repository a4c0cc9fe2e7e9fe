"""How unlike any language's words a text is, which tells a wrong code page from the right one.

A word list may have one telling byte, which is `ő` on one code page and `õ` on another. That is too
little for statistics, so this asks whether some language could have the words.
"""

import re
from itertools import combinations, islice

from ricordo.decks.unicode_classes import unicode_pattern

_ALPHABETS = {
    "Norwegian and Danish": "æøåéèêóòôà",
    "Swedish and Finnish": "åäöé",
    "German": "äöüßé",
    "Dutch": "éèëïöü",
    "French": "àâæçéèêëîïôœùûüÿ",
    "Spanish": "áéíñóúüºª",
    "Portuguese": "áàâãçéêíóôõúºª",
    "Italian": "àèéìòù",
    "Icelandic": "áðéíóúýþæö",
    "Estonian": "äöõüšž",
    "Hungarian": "áéíóöőúüű",
    "Polish": "ąćęłńóśźż",
    "Czech": "áčďéěíňóřšťúůýž",
    "Slovak": "áäčďéíĺľňóôŕšťúýž",
    "Croatian and Slovene": "čćđšž",
    "Romanian": "ăâîşţ",
    "Turkish": "çğıöşüâ",
    "Lithuanian": "ąčęėįšųūž",
    "Latvian": "āčēģīķļņšūž",
    "Vietnamese": "àáâăđèéêíóôơùúư\u0300\u0301\u0303\u0309\u0323",  # as Windows spells it
}
_LANGUAGES = [frozenset(letters) for letters in _ALPHABETS.values()]
_VOWEL = "[aeiouyáéíóúýěůąęăâîôäöüāēīūėįų]"
_ODD_SPELLING = re.compile(
    "|".join(
        [
            "[ĺŕ]",  # real but rare, and they share their bytes with å and à
            "õ(?!e[sm]?$)",  # Portuguese has it in endings only
            "(?<![oq])(?<!br)(?<!fl)(?<!je)(?<![sm](?=ûr))û(?!ch)(?<!^dû)",  # French in few words
            f"(?<!{_VOWEL})(?<![śźr])[ćřżľšź](?!{_VOWEL}|[ćčtkpclňr])(?<!dź)",  # for a vowel
            f"(?<=[aoe])è|è(?={_VOWEL})|(?<=[ao])ø|ø(?=[aiuáéíý])|[aioy]æ$|æ(?=[aeu])",
            f"ñ(?!{_VOWEL})|ń(?={_VOWEL})",
            "[ìù](?=.)|ì(?<![sdlr]ì)",  # Italian has them last in a word
            "(?<=.)þ|^ð",
            "^[ğę\u0300-\u0323]|^ą(?!ž)|ľ[eií]",
            "ã(?![oe]|s?$)|ă(?=o)",
        ]
    )
)
_OTHER_SCRIPTS = unicode_pattern(
    r"[\p{Han}\p{Hiragana}\p{Katakana}ー、。「」！？（），：；・～\u3000]++|[\p{Hangul}]++"
    r"|[а-яёіїєґўђјљњћџѓќѕ]++|[ΐά-ώ]++|[א-ת][\p{Hebrew}]*+|[\p{Arabic}][\p{Arabic}\p{M}،؟]*+"
    r"|[ก-ฮเ-ไ][\p{Thai}]*+"
)
_ODD_IN_OTHER_SCRIPTS = re.compile(
    "^[\u0370-\u0e7f]$"  # a lone letter may be chance, as with "å"
    "|^[ъыь]|[аеиоуыэюя][ъыь]|ς.|σ$|[ךםןףץ][א-ת]|[כמנצ]$|ة[ء-ي]|[เ-ไ](?![ก-ฮ])|[๐-๙]"
    "|[\uff61-\uff9f\u3400-\u4dbf\uf900-\ufaff]"  # half-width kana, and the rarest characters
)
_WORD = re.compile(r"[A-Za-z\x80-\U0010ffff]++")
_PUNCTUATION = "\xa0«»„“”‘’‚–—…•·°€£§©®™±×÷µ´"
_NO_LETTER = re.compile("[\x80-\x9f\ue000-\uf8ff\ufffd]")


def oddness(text: str) -> float:
    """About 1 for each fault of spelling, and 2 for each letter that can't be right."""
    spaced = text.translate(dict.fromkeys(map(ord, _PUNCTUATION), " "))
    faults = 2.0 * len(_NO_LETTER.findall(text))
    spellings = []
    for written in _foreign_words(spaced):
        word = re.sub("^[¿¡]|(?<=[mtnd])[²³]$", "", written.replace("İ", "ı").lower())
        if not written.isupper() and any(c.isupper() for c in written[1:] if not c.isascii()):
            faults += written[0] not in "¿¡"
        if _OTHER_SCRIPTS.fullmatch(word):
            faults += len(_ODD_IN_OTHER_SCRIPTS.findall(word))
            continue
        letters = frozenset(letter for letter in word if not letter.isascii())
        faults += len(_ODD_SPELLING.findall(word))
        faults += 2 * min(len(letters - language) for language in _LANGUAGES)
        faults += len(re.findall(r"[^\x00-\x7f]{4}", word))
        spellings.append(letters)
    # A mark inside a word is a misread letter, unless it is an apostrophe or a dash.
    faults += 2 * len(set(re.findall(r"\w[«»„“”‚•·°€£§©®™±µ]\w|[€£§©®™±‚][^\W\d]", text)))
    faults += 0.5 * len(set(re.findall(r"\w[‘–—…]|[‘–—…]\w", text)))
    return faults + _beyond_two_languages(spellings) / 2


def _foreign_words(text: str) -> list[str]:
    words = (found[0] for found in _WORD.finditer(text) if not found[0].isascii())
    return list(dict.fromkeys(islice(words, 2_000)))


def _beyond_two_languages(spellings: list[frozenset[str]]) -> int:
    """How many words fit neither of the two languages that fit the most."""
    misfits = [
        {index for index, letters in enumerate(spellings) if not letters <= language}
        for language in _LANGUAGES
    ]
    return min(len(one & other) for one, other in combinations(misfits, 2))
