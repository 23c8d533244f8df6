"""What no generated name may contain: slurs and obscenities that its syllables could spell.

Only runs of alternating consonants and vowels can arise, with y as either.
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
