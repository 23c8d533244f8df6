"""Finding an item by the name that a player would call it."""

import re
from collections.abc import Iterable, Iterator, Mapping

from app.rules.core.caching import BUDGET, cached
from app.rules.core.refusal import Refusal
from app.rules.schema.compendium import Compendium
from app.rules.schema.items import Item

MAX_SUGGESTIONS = 12
# What players mean by these, though another item fits the words as well, or none does.
COMMON_NAMES = {
    "rope": "rope, hempen (50 feet)",
    "hemp rope": "rope, hempen (50 feet)",
    "bolt": "crossbow bolt",
    "health potion": "potion of healing",
    "plate mail": "plate armor",
    "full plate": "plate armor",
    "splint mail": "splint armor",
    "playing cards": "playing card set",
    "glamoured studded leather armor": "glamoured studded leather",
    "luckstone": "stone of good luck",
    "stone of good luck (luckstone)": "stone of good luck",
}
_IGNORED_WORDS = ("a", "an", "of", "the")
_PLURAL = re.compile(r"(?<=ch|sh|ss)es$|(?<=x)e?s?$|(?<!s)s$")
_MEASURE = re.compile(r"\(\d[^()]*\)")
_INDEX_BYTES_PER_ITEM = 400


def find_item_named(compendium: Compendium, text: str) -> Item | None:
    """Return the one item that a name means, whatever its case, word order or plural.

    "+1 Longbow" finds "longbow +1", "healing potions" finds "potion of healing", and "tent" finds
    "tent, two-person". A magic item needs its whole name, so that a plain cape stays plain.
    """
    if item := compendium.items.get(text.lower()):
        return item
    index = _by_spelling(compendium)
    spellings = (*_spellings(text), *_spellings(_MEASURE.sub("", text)))
    return next((index[spelling] for spelling in spellings if spelling in index), None)


def items_fitting(items: Iterable[Item], text: str) -> list[str]:
    """Return the names that have every word of the text, those on sale and the shortest first."""
    wanted = set(_words(text))
    fitting = [item for item in items if wanted and wanted.issubset(_words(item.name))]
    # Each weapon has a +1 version and more, which would crowd out the rest.
    plain = [item for item in fitting if "+" not in item.name] or fitting
    ranked = sorted(plain, key=lambda item: (not item.number, len(_words(item.name))))
    return [item.name for item in ranked[:MAX_SUGGESTIONS]]


def resolve_item_name(compendium: Compendium, text: str) -> str:
    """Return an item's name, or the text if no item fits it. Raise Refusal if several do."""
    if item := find_item_named(compendium, text):
        return item.name
    if len(names := items_fitting(compendium.items.values(), text)) > 1:
        raise Refusal(f"Several things fit “{text}”. Which did you mean?", "item", names)
    return text


@cached(max_entries=32)
def _by_spelling(compendium: Compendium) -> Mapping[str, Item]:
    items = compendium.items
    BUDGET.spend(_INDEX_BYTES_PER_ITEM * len(items))
    # A later name takes a spelling from an earlier one, so the surest come last.
    named = [
        *_unique_nouns(compendium),
        *((name.partition(" (")[0].replace(" armor", ""), item) for name, item in _stock(items)),
        *((common, items[name]) for common, name in COMMON_NAMES.items() if name in items),
        *items.items(),
    ]
    return {spelling: item for name, item in named for spelling in _spellings(name)}


def _stock(items: Mapping[str, Item]) -> Iterator[tuple[str, Item]]:
    """Yield the items whose names may be shortened: those on sale, and any armour."""
    return ((name, item) for name, item in items.items() if item.number or item.armor)


def _unique_nouns(compendium: Compendium) -> Iterator[tuple[str, Item]]:
    """Yield each item on sale that its first words are enough to name, with those words."""
    by_noun: dict[str, list[Item]] = {}
    for item in compendium.items.values():
        # "mirror" is the steel one, whatever magic mirrors there are. "potion" is any of them.
        if item.number or item.category == "potions":
            by_noun.setdefault(re.split(", | of ", item.name)[0], []).append(item)
    return ((noun, one[0]) for noun, one in by_noun.items() if len(one) == 1 and one[0].number)


def _spellings(name: str) -> tuple[str, str]:
    """Return a name's words sorted, and run together as in "chainmail"."""
    words = _words(name)
    return " ".join(sorted(words)), "".join(words)


@cached(max_entries=4096)
def _words(name: str) -> tuple[str, ...]:
    """Return a name's words, without their plural endings.

    >>> _words("Smith’s Torches of the Armour, +1")
    ('smith', 'torch', 'armor', '+1')
    """
    plain = re.sub("['’]", "", name.lower()).replace("armour", "armor")
    words = re.findall(r"\+?[^\W_]+", plain)
    return tuple(_PLURAL.sub("", word) for word in words if word not in _IGNORED_WORDS)
