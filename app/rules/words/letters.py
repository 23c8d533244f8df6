"""Match guessed letters to the characters of a word, in any alphabet."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from string import ascii_letters, ascii_lowercase

from app.rules.core.refusal import Refusal
from app.rules.core.translation import N_
from app.rules.words.alphabets import ENGLISH, LANGUAGES, Direction, Language

BLANK = "_"

# Scripts with a sign for each word or syllable, by the first word of their characters' names.
_TOO_MANY_SIGNS = {
    "CJK": "Chinese characters",
    "HANGUL": "Korean syllable blocks",
    "ETHIOPIC": "Ethiopic syllables",
    "CANADIAN": "Canadian syllabics",
    "CHEROKEE": "Cherokee syllables",
    "YI": "Yi syllables",
    "VAI": "Vai syllables",
    "BAMUM": "Bamum syllables",
    "EGYPTIAN": "Hieroglyphs",
    "CUNEIFORM": "Cuneiform signs",
    "": "These characters",
}
# A script's everyday letters lie together in Unicode, within a run of this length.
_BLOCK_SIZE = 128
_GREEK_TONOS = "\u0301"


@dataclass(frozen=True)
class Alphabet:
    """The keys for a list, and which of them reveals each character.

    >>> spanish = Alphabet(LANGUAGES["es"])
    >>> spanish.letter_of("Ñ"), Alphabet(LANGUAGES["es"], accents=True).letter_of("Ñ")
    ('n', 'ñ')
    """

    language: Language
    accents: bool = False
    extra_keys: str = ""

    @cached_property
    def keys(self) -> str:
        """Return every letter that can be guessed, each accented one after its plain form."""
        keys = list(self.language.letters)
        for letter in reversed(self.language.accented if self.accents else ""):
            keys.insert(keys.index(self._unaccented(letter)) + 1, letter)
        return "".join(dict.fromkeys([*keys, *self.extra_keys]))

    def letter_of(self, character: str) -> str:
        """Return the key that reveals a character, or "" if it shows from the start."""
        if not is_letter(character[0]):
            return ""
        letter = unicodedata.normalize("NFC", self.to_lower(character))[0]
        if letter not in self.language.letters:
            # Ligatures and wide forms, which come from PDFs and input methods.
            letter = self.to_lower(unicodedata.normalize("NFKC", letter))[0]
        letter = self._usual_shape(letter)
        if not is_letter(letter):
            return ""
        return letter if self.accents else self._unaccented(letter)

    def parse(self, text: str) -> str:
        """Return the key that a guess stands for, or raise Refusal if it is not one letter."""
        characters = split_characters(text.strip())
        letter = self.letter_of(characters[0]) if len(characters) == 1 else ""
        if letter and letter in self.keys:
            return letter
        if self.keys == ascii_lowercase:
            raise Refusal(N_("Enter one letter from A to Z. That cost you nothing."), "letter")
        raise Refusal(N_("Enter one letter that is on the keys. That cost you nothing."), "letter")

    def to_lower(self, text: str) -> str:
        """Return text in small letters."""
        text = unicodedata.normalize("NFC", text)
        for small, capital in self.language.capitals.items():
            text = text.replace(capital, small)
        return text.lower()

    def to_upper(self, character: str) -> str:
        """Return a character as a capital, unless that would be other letters, as SS for ß."""
        upper = self.language.capitals.get(character[0], character[0].upper()) + character[1:]
        # Georgian has capitals in Unicode, but is not written in them.
        if len(upper) != len(character) or _script(character[0]) == "GEORGIAN":
            return character
        return upper if self.letter_of(upper) == self.letter_of(character) else character

    def as_shown(self, character: str) -> str:
        """Return a capital as it is printed: Greek ones have no tonos, unless accents count."""
        upper = self.to_upper(character)
        if self.accents or _script(upper[0]) != "GREEK":
            return upper
        bare = unicodedata.normalize("NFD", upper).replace(_GREEK_TONOS, "")
        return unicodedata.normalize("NFC", bare.upper())

    def _usual_shape(self, letter: str) -> str:
        variants = self.language.variants
        if letter in variants or letter in self.language.accented:
            return variants.get(letter, letter)
        base, *marks = list(unicodedata.normalize("NFD", letter))
        return unicodedata.normalize("NFC", variants.get(base, base) + "".join(marks))[0]

    def _unaccented(self, letter: str) -> str:
        """Take off the accents that do not make a letter of this alphabet: ệ is Vietnamese ê."""
        base, *marks = list(unicodedata.normalize("NFD", letter))
        partly = [unicodedata.normalize("NFC", base + mark) for mark in marks]
        forms = [letter, *partly, self.language.variants.get(base, base)]
        own = (form for form in forms if len(form) == 1 and form in self.language.letters)
        return next(own, base if base in ascii_letters else letter)


class AsciiAlphabet(Alphabet):
    """A to Z alone, for a puzzle with no language. Other letters, such as ß, show at the start."""

    def letter_of(self, character: str) -> str:
        """Return the letter from a to z that is under a character's accents, or ""."""
        return base_letter(character)

    def parse(self, text: str) -> str:
        """Return a guess in lower case, or raise Refusal if it is not a letter from a to z."""
        return super().parse(text if text.strip().isascii() else "")


@lru_cache(maxsize=256)
def alphabet_of(language: str, *, accents: bool = False, extra_keys: str = "") -> Alphabet:
    """Return the alphabet for a language's key, or for "" that of the built-in words."""
    if not language:
        return AsciiAlphabet(ENGLISH)
    return Alphabet(LANGUAGES[language], accents, extra_keys)


def extra_keys_for(words: Iterable[str], language: str, *, accents: bool = False) -> str:
    """Return the keys that a whole list needs beyond its language's own.

    >>> extra_keys_for(["otter", "smørrebrød", "café"], "en")
    'ø'
    """
    alphabet = alphabet_of(language, accents=accents)
    characters = {character for word in words for character in split_characters(word)}
    if not alphabet.keys:
        firsts = {character[0] for character in characters}
        characters |= {other for first in filter(is_letter, firsts) for other in _neighbours(first)}
    return "".join(sorted(set(map(alphabet.letter_of, characters)) - set(alphabet.keys)))


def why_unplayable(word: str) -> str:
    """Return why a word cannot be played, or "" if it can."""
    if any(map(Alphabet(ENGLISH).letter_of, word)):
        return ""
    for script in map(_script, filter(str.isalpha, word)):
        if signs := _TOO_MANY_SIGNS.get(script):
            return f"{signs} cannot be guessed letter by letter. Spell the word in an alphabet."
    return "It has no letter to guess."


def is_letter(code_point: str) -> bool:
    """Return whether this is a letter of an alphabet. Modifiers, such as ʼ and º, are not."""
    return (
        unicodedata.category(code_point) in {"Ll", "Lu", "Lt", "Lo"}
        and code_point not in "ªº"
        and _script(code_point) not in _TOO_MANY_SIGNS
    )


def direction_of(word: str) -> Direction:
    """Return the direction in which a word is read, which its first letter decides."""
    first = next(filter(str.isalpha, word), "a")
    return "rtl" if unicodedata.bidirectional(first) in {"R", "AL"} else "ltr"


def is_joined_up(word: str) -> bool:
    """Return whether a word may look different from its letters set apart, as Arabic does."""
    return any(unicodedata.category(code_point) == "Lo" for code_point in word)


@lru_cache(maxsize=512)
def base_letter(character: str) -> str:
    """Return the letter from a to z that is under a character's accents, or "".

    >>> [base_letter(character) for character in "Éß-3"]
    ['e', '', '', '']
    """
    bare = unicodedata.normalize("NFD", character)[0]
    return bare.lower() if bare in ascii_letters else ""


def split_characters(word: str) -> list[str]:
    """Split a word into characters, keeping each with its combining accents."""
    if word.isascii():
        return list(word)
    characters: list[str] = []
    for code_point in word:
        if characters and unicodedata.category(code_point).startswith("M"):
            characters[-1] += code_point
        else:
            characters.append(code_point)
    return characters


def _script(code_point: str) -> str:
    return unicodedata.name(code_point, "").partition(" ")[0]


def _neighbours(letter: str) -> list[str]:
    """Return the letters of a letter's script that lie near it in Unicode."""
    start = ord(letter) - ord(letter) % _BLOCK_SIZE
    block = map(chr, range(start, start + _BLOCK_SIZE))
    return [other for other in block if _script(other) == _script(letter)]
