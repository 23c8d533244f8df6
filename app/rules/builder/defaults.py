"""Our advice: the usual answer to any choice, and the mending of one that no longer fits."""

from collections.abc import Collection, Sequence

from app.rules.builder.options import Offer, score_without
from app.rules.content.srd51.spells import SPELLS
from app.rules.core.character import modifier
from app.rules.schema.heroes import Feature, ScoreChoice, SpellChoice
from app.rules.sheet.build import stored


def mend(offer: Offer, picks: Sequence[str] = ()) -> tuple[str, ...]:
    """Keep the picks that are legal, and make up the number with the usual ones."""
    kept = [pick for pick in dict.fromkeys(picks) if pick in offer.allowed][: offer.count]
    while kept and offer.overreach(kept):
        kept.remove(max(kept, key=lambda pick: SPELLS[pick].level))
    if len(kept) == offer.count or offer.choice.optional:
        return tuple(kept)
    ranked = [name for name in _ranked(offer) if name not in kept]
    if isinstance(offer.choice, SpellChoice) and offer.choice.level is None:
        return (*kept, *_spread(offer, kept, ranked))
    return (*kept, *ranked)[: offer.count]


def _ranked(offer: Offer) -> list[str]:
    """Put the allowed names in order, the most advisable first."""
    choice = offer.choice
    if isinstance(choice, ScoreChoice):
        return sorted(offer.allowed, key=lambda name: -_worth(choice.by_name[name], choice, offer))
    advised = (*choice.usual, *offer.build.calling.favourites)
    names = dict.fromkeys(name for name in advised if name in offer.allowed) | {**offer.allowed}
    return sorted(names, key=_spoken_for(offer).__contains__)


def _spoken_for(offer: Offer) -> Collection[str]:
    """Give the picks of later choices, which filling this one should not take from them."""
    if isinstance(offer.choice, SpellChoice) and offer.choice.source == "spellbook":
        return frozenset()
    character = offer.build.character
    later = character["Choices"].keys() - offer.build.picks.keys()
    own = set(stored(character, offer.choice.key))
    return {pick for key in later for pick in stored(character, key)} - own


def _worth(option: Feature, choice: ScoreChoice, offer: Offer) -> float:
    """Value bonuses by the modifiers that they raise, each ability at a third of the one before."""
    worth = 0.0
    for ability, bonus in option.bonuses.items():
        score = score_without(choice, offer.build, ability)
        raised = modifier(score + bonus) - modifier(score)
        worth += (raised + bonus / 100) / 3 ** offer.build.calling.priorities.index(ability)
    return worth


def _spread(offer: Offer, kept: Sequence[str], ranked: list[str]) -> list[str]:
    """Pick spells as if level by level, each of the highest level then within reach."""
    ceilings = list(offer.ceilings)
    for level in sorted(SPELLS[pick].level for pick in kept):
        ceilings.remove(next((high for high in ceilings if high >= level), ceilings[-1]))
    shelves: dict[int, list[str]] = {}
    for name in ranked:
        shelves.setdefault(SPELLS[name].level, []).append(name)
    picks = []
    for ceiling in ceilings[: offer.count - len(kept)]:
        stocked = [level for level, shelf in shelves.items() if shelf]
        best = max((level for level in stocked if level <= ceiling), default=min(stocked))
        picks.append(shelves[best].pop(0))
    return picks
