"""What a walker types: things that might work, and things that nobody should have sent."""

import io
import json

from tests.scripted import classic_character

ODD = (
    *("", " ", "\t\r\n", "\x00", "a\x00b", "\x1b[2J", "\u202egnirts", "\u200b", "\ufeff", "\uffff"),
    *("0", "1", "2", "3", "5", "20", "21", "-1", "-0", "--1", "+1", "1.5", "1e9", "0x10", "1_0"),
    *("999", "1000", "2147483648", "9" * 19, "9" * 5000, "-" + "9" * 30, "NaN", "inf"),
    *("٣", "３", "²", "½", "Ⅷ", "١٢٣", "ß", "İ", "ǅ", "ﬃ", "e\u0301", "水", "ёж", "שלום", "🐉"),
    *("<script>alert(1)</script>", '"><h1>', "{{ 7 * 7 }}", "{0}{w}", "%s%n", "' OR 1=1 --", "%"),
    *("../..", "/", "\\", "#", "?a=b", "a\r\nSet-Cookie: a=b", "=1+1", "a" * 41, "é" * 3000),
    *("None", "null", "true", "[]", "{}", "[" * 2000, "__class__", "hero-", "hero-\x00"),
    # Right somewhere else.
    *("goblin", "wizard", "elf", "longsword", "potion of healing", "arrow", "slot 1", "hit dice"),
    *("flee", "rage", "guard", "hard", "Strength", "unconscious", "exhaustion 6", "mage armor"),
)
HERO = json.dumps(classic_character(Inventory=["longbow", "arrow", "potion of healing"]))
WORDS = "otter - It swims\nheron - It wades\nice cream\nñandú"
FILES = (HERO.encode(), WORDS.encode(), b"", b"\x00\xff\xfe", b"PK\x03\x04", b'{"format": 9}')
LIKELY = {
    "letter": tuple("etaoinshrq"),
    "words": (WORDS, "ox"),
    "text": (HERO, "A few words."),
    "item": ("dagger", "shield", "potion of healing", "longbow", "arrow", "chalice of becoming"),
}


def upload(whim, *more):
    name = whim.choice(["a.json", "a.txt", "a.csv", "a.xlsx", "../<b>é", ""])
    return io.BytesIO(whim.choice([*FILES, *more])), name


def spoil(fields, names, whim):
    """Make one field odd, repeated, missing or a file."""
    name, how = whim.choice(names), whim.random()
    if how < 0.7:
        fields[name] = [whim.choice(ODD)]
    elif how < 0.8:
        fields[name] = [*fields.get(name, ()), whim.choice(ODD)] * whim.choice([1, 2, 30])
    elif how < 0.9:
        fields.pop(name, None)
    else:
        fields[name] = [upload(whim)]
