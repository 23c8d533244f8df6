"""Slurs and obscenities that a generated name must not contain.

Names alternate consonants and vowels, with y as either, so only words of that shape are listed.
"""

# fmt: off
BLOCKED_WORDS = (
    "anal", "anus", "boner", "bum", "caca", "coc", "cok", "culo", "cum", "dago", "dic", "dik",
    "diq", "dyk", "fag", "fap", "fuc", "fuk", "fuq", "fux", "gay", "gyp", "homo", "hore", "hure",
    "jap", "jew", "jigab", "jiz", "kafir", "kaka", "kike", "kok", "kum", "kyke", "lez", "naked",
    "nazi", "nega", "nege", "nig", "nude", "nyg", "paki", "pedo", "penis", "pis", "pube", "pubi",
    "pusy", "puta", "pute", "puto", "rape", "rapi", "retar", "semen", "sex", "sodom", "tit", "vag",
    "wog", "wop", "yid",
)
# fmt: on
