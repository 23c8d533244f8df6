"""The languages that a list can be in, and a guess at which one it is."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from string import ascii_lowercase as a_to_z
from types import MappingProxyType
from typing import Literal, NamedTuple

Direction = Literal["ltr", "rtl"]


class Language(NamedTuple):
    """A language, by its BCP 47 key. Each of its ``letters`` always has a key of its own.

    Its ``accented`` letters have keys only where accents count, and its ``variants`` never: they
    are other shapes of a letter. ``capitals`` has those that differ from Unicode's default.
    """

    key: str
    name: str
    own_name: str
    letters: str
    accented: str = ""
    variants: Mapping[str, str] = MappingProxyType({})
    capitals: Mapping[str, str] = MappingProxyType({})
    direction: Direction = "ltr"


def _pairs(firsts: Iterable[str], seconds: Iterable[str]) -> dict[str, str]:
    return dict(zip(firsts, seconds, strict=True))


_DOTTED_I = {"i": "İ", "ı": "I"}
_HIRAGANA = (
    "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわをん"
)
_KATAKANA = (
    "アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワヲン"
)
_SMALL_KANA = _pairs("ぁぃぅぇぉっゃゅょァィゥェォッャュョ", "あいうえおつやゆよ" * 2)

ENGLISH = Language("en", "English", "English", a_to_z)
# It has no letters of its own, so its keys are the whole of the script that the list is in.
OTHER = Language("und", "Another language", "Another language", "")

# Where the words fit two languages equally, the earlier is guessed.
_ROWS = (
    ENGLISH,
    # Spanish counts ñ as a letter, but its learners expect N to find it.
    Language("es", "Spanish", "Español", a_to_z, "áéíñóúü"),
    Language("fr", "French", "Français", a_to_z + "œ", "àâçéèêëîïôùûüÿ"),
    Language("de", "German", "Deutsch", a_to_z + "ß", "äöü"),
    Language("it", "Italian", "Italiano", a_to_z, "àèéìòù"),
    Language("pt", "Portuguese", "Português", a_to_z, "áàâãçéêíóôõú"),
    Language("nl", "Dutch", "Nederlands", a_to_z, "éèëïöü"),
    Language("ca", "Catalan", "Català", a_to_z, "àçéèíïóòúü"),
    Language("la", "Latin", "Latina", a_to_z, "āēīōūȳ"),
    Language("ga", "Irish", "Gaeilge", a_to_z, "áéíóú"),
    Language("cy", "Welsh", "Cymraeg", a_to_z, "âêîïôûŵŷ"),
    Language("id", "Indonesian", "Bahasa Indonesia", a_to_z),
    Language("sw", "Swahili", "Kiswahili", a_to_z),
    Language("sv", "Swedish", "Svenska", a_to_z + "åäö", "é"),
    Language("da", "Danish", "Dansk", a_to_z + "æøå", "é"),
    Language("nb", "Norwegian", "Norsk", a_to_z + "æøå", "é"),
    Language("fi", "Finnish", "Suomi", a_to_z + "åäö"),
    Language("is", "Icelandic", "Íslenska", "aábdðeéfghiíjklmnoóprstuúvxyýþæö"),
    Language("tr", "Turkish", "Türkçe", "abcçdefgğhıijklmnoöprsştuüvyz", "âîû", capitals=_DOTTED_I),
    Language(
        "az", "Azerbaijani", "Azərbaycanca", "abcçdeəfgğhxıijkqlmnoöprsştuüvyz", capitals=_DOTTED_I
    ),
    Language("pl", "Polish", "Polski", "aąbcćdeęfghijklłmnńoóprsśtuwyzźż"),
    Language("cs", "Czech", "Čeština", "abcčdefghijklmnopqrřsštuvwxyzž", "áďéěíňóťúůý"),
    Language("sk", "Slovak", "Slovenčina", "aäbcčdefghijklmnoôpqrsštuvwxyzž", "áďéíĺľňóŕťúý"),
    Language("hr", "Croatian", "Hrvatski", "abcčćdđefghijklmnoprsštuvzž"),
    Language("sl", "Slovene", "Slovenščina", "abcčdefghijklmnoprsštuvzž"),
    Language("hu", "Hungarian", "Magyar", "aábcdeéfghiíjklmnoóöőpqrstuúüűvwxyz"),
    Language(
        "ro", "Romanian", "Română", "aăâbcdefghiîjklmnopqrsștțuvwxyz", variants=_pairs("şţ", "șț")
    ),
    Language("et", "Estonian", "Eesti", "abdefghijklmnoprsšzžtuvõäöü"),
    Language("lv", "Latvian", "Latviešu", "aābcčdeēfgģhiījkķlļmnņoprsštuūvzž"),
    Language("lt", "Lithuanian", "Lietuvių", "aąbcčdeęėfghiįyjklmnoprsštuųūvzž"),
    Language(
        "vi",
        "Vietnamese",
        "Tiếng Việt",
        "aăâbcdđeêghiklmnoôơpqrstuưvxy",
        "àảãáạằẳẵắặầẩẫấậèẻẽéẹềểễếệìỉĩíịòỏõóọồổỗốộờởỡớợùủũúụừửữứựỳỷỹýỵ",
    ),
    Language("ru", "Russian", "Русский", "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"),
    Language("uk", "Ukrainian", "Українська", "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя"),
    Language("bg", "Bulgarian", "Български", "абвгдежзийклмнопрстуфхцчшщъьюя"),
    Language("sr", "Serbian", "Српски", "абвгдђежзијклљмнњопрстћуфхцчџш"),
    Language("el", "Greek", "Ελληνικά", "αβγδεζηθικλμνξοπρστυφχψω", "άέήίϊΐόύϋΰώ", {"ς": "σ"}),
    Language("hy", "Armenian", "Հայերեն", "աբգդեզէըթժիլխծկհձղճմյնշոչպջռսվտրցւփքևօֆ"),
    Language("ka", "Georgian", "ქართული", "აბგდევზთიკლმნოპჟრსტუფქღყშჩცძწჭხჯჰ"),
    Language(
        "he",
        "Hebrew",
        "עברית",
        "אבגדהוזחטיכלמנסעפצקרשת",
        variants=_pairs("ךםןףץ", "כמנפצ"),
        direction="rtl",
    ),
    Language(
        "ar",
        "Arabic",
        "العربية",
        "ابتثجحخدذرزسشصضطظعغفقكلمنهويءةى",
        "آأإؤئ",
        variants=_pairs("ٱ", "ا"),
        direction="rtl",
    ),
    Language(
        "fa",
        "Persian",
        "فارسی",
        "ابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهیء",
        "آأؤئ",
        variants=_pairs("كيىةە", "کییهه"),
        direction="rtl",
    ),
    Language(
        "ur",
        "Urdu",
        "اردو",
        "ابپتٹثجچحخدڈذرڑزژسشصضطظعغفقکگلمنںوہھءیے",
        "آؤئ",
        variants=_pairs("كيه", "کیہ"),
        direction="rtl",
    ),
    Language("hi", "Hindi", "हिन्दी", "अआइईउऊऋएऐओऔकखगघङचछजझञटठडढणतथदधनपफबभमयरलवशषसह"),
    Language(
        "ja",
        "Japanese (kana)",
        "日本語",
        _HIRAGANA,
        "がぎぐげござじずぜぞだぢづでどばぱびぴぶぷべぺぼぽ",
        _pairs(_KATAKANA, _HIRAGANA) | _SMALL_KANA,
    ),
    OTHER,
)
LANGUAGES = {language.key: language for language in _ROWS}

# These are taught most, and share accents with languages that count them as letters: schön and
# café in one list are not Hungarian.
_MOST_TAUGHT = tuple(LANGUAGES[key] for key in ("en", "de", "es", "fr", "it", "pt"))
# An English list may borrow the odd word, such as jalapeño.
_MAX_BORROWED_SHARE = 0.1


def guess_language(words: Iterable[str]) -> str:
    """Return the key of the language whose alphabet fits the words best.

    >>> [guess_language([word]) for word in ("otter", "año", "Maße", "ışık", "кіт")]
    ['en', 'es', 'de', 'tr', 'uk']
    """
    spellings = [_letters_in(word) for word in words]
    borrowed = sum(not letters <= set(a_to_z) for letters in spellings)
    if borrowed <= len(spellings) * _MAX_BORROWED_SHARE:
        return ENGLISH.key
    counts = Counter(letter for letters in spellings for letter in letters)

    def fit(language: Language) -> int:
        return sum(counts[letter] for letter in _letters_of(language))

    is_common = set(counts) <= set().union(*map(_letters_of, _MOST_TAUGHT))
    best = max(_MOST_TAUGHT if is_common else _ROWS, key=fit)
    return best.key if fit(best) * 3 >= counts.total() else OTHER.key


def _letters_in(word: str) -> set[str]:
    # Only the languages with a dotless ı have a dotted İ, and lower() would lose that sign.
    small = unicodedata.normalize("NFKC", word).replace("İ", "iı").lower()
    return set(filter(str.isalpha, small))


def _letters_of(language: Language) -> set[str]:
    return {*language.letters, *language.accented, *language.variants}
