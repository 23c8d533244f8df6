"""English grammar for names: articles, plurals, possessives and lists."""

from collections.abc import Sequence

_IRREGULAR_ENDINGS = {
    "wolf": "wolves",
    "elf": "elves",
    "dwarf": "dwarves",
    "thief": "thieves",
    "knife": "knives",
    "staff": "staffs",
    "tooth": "teeth",
    "mouse": "mice",
    "fungus": "fungi",
    "cubus": "cubi",
    "culus": "culi",
    "pegasus": "pegasi",
    "human": "humans",
    "shaman": "shamans",
    "man": "men",
}
_SAME_IN_PLURAL = (
    *("deer", "elk", "fish", "sheep", "folk", "drow", "duergar", "sahuagin"),
    *("djinni", "efreeti", "erinyes", "triceratops"),
)
# These begin with a vowel and sound as if they did not, or the other way about.
_SOUNDED_AS_CONSONANT = ("eu", "ewe", "one ", "one-", "unic", "unif", "unit", "use", "usu")
_SOUNDED_AS_VOWEL = ("heir", "honest", "hono", "hour", "8", "11 ", "18 ")
_SINGULAR_ENDINGS = ("ss", "us", "is", "'s")
_NUMBERS = (
    *("no", "one", "two", "three", "four", "five", "six"),
    *("seven", "eight", "nine", "ten", "eleven", "twelve"),
)


def capfirst(name: str) -> str:
    """Capitalise the first letter, and leave the rest alone.

    >>> capfirst("hunter's mark")
    "Hunter's mark"
    """
    return name[:1].upper() + name[1:]


def with_article(noun: str) -> str:
    """Return a noun with "a" or "an".

    >>> [with_article(noun) for noun in ("ape", "unicorn", "hour", "horse")]
    ['an ape', 'a unicorn', 'an hour', 'a horse']
    """
    word = noun.lower()
    vowel = word.startswith(tuple("aeiou")) and not word.startswith(_SOUNDED_AS_CONSONANT)
    return f"{'an' if vowel or word.startswith(_SOUNDED_AS_VOWEL) else 'a'} {noun}"


def plural(noun: str) -> str:
    """Return the plural of a noun, or of a monster's name.

    >>> [plural(noun) for noun in ("harpy", "lich", "werewolf", "giant rat (diseased)")]
    ['harpies', 'liches', 'werewolves', 'giant rats (diseased)']
    """
    if "/" in noun:
        return "/".join(map(plural, noun.split("/")))
    for joint in (" of ", " ("):
        head, found, tail = noun.partition(joint)
        if found:
            return plural(head) + joint + tail
    if noun.endswith(_SAME_IN_PLURAL) or noun.split(" ")[-1] == "oni":
        return noun
    for ending, changed in _IRREGULAR_ENDINGS.items():
        if noun.endswith(ending):
            return noun.removesuffix(ending) + changed
    if noun.endswith("y") and noun[-2:-1] not in "aeiou":
        return noun[:-1] + "ies"
    return noun + ("es" if noun.endswith(("s", "x", "ch", "sh")) else "s")


def is_plural(noun: str) -> bool:
    """Return whether the name of a weapon or a power takes a plural verb.

    >>> [is_plural(noun) for noun in ("claws", "cutlass", "swarm of rats", "gloves of snaring")]
    [True, False, False, True]
    """
    head = noun.partition(" of ")[0]
    return head.endswith(("s", "teeth")) and not head.endswith(_SINGULAR_ENDINGS)


def pluralize(number: int, noun: str) -> str:
    """Return a number with its noun, singular or plural.

    >>> pluralize(1, "hit point"), pluralize(0, "hit point"), pluralize(2, "wolf")
    ('1 hit point', '0 hit points', '2 wolves')
    """
    return f"{number} {noun if number == 1 else plural(noun)}"


def counted(number: int, noun: str) -> str:
    """Return a noun with an article if there is one of it, or else with its number.

    >>> counted(1, "orc"), counted(4, "orc")
    ('an orc', '4 orcs')
    """
    return with_article(noun) if number == 1 else pluralize(number, noun)


def in_words(number: int) -> str:
    """Return a small number as a word, and a greater one in figures."""
    return _NUMBERS[number] if 0 <= number < len(_NUMBERS) else str(number)


def times(number: int) -> str:
    """Return how often: "once", "twice", "three times"."""
    return {1: "once", 2: "twice"}.get(number, f"{in_words(number)} times")


def possessive(name: str) -> str:
    """Return a name as an owner. One that ends in a plural takes only the apostrophe.

    >>> [possessive(name) for name in ("the swarm of rats", "the octopus", "Aka")]
    ["the swarm of rats'", "the octopus's", "Aka's"]
    """
    return name + ("'" if is_plural(name.split(" ")[-1]) else "'s")


def join_with_and(phrases: Sequence[str]) -> str:
    """Return phrases as a list in a sentence."""
    return " and ".join(filter(None, (", ".join(phrases[:-1]), *phrases[-1:])))
