"""Our advice: the usual answer to any choice, and the mending of one that no longer fits."""

from collections.abc import Collection, Sequence

from app.rules.builder.options import ChoiceOptions, score_without
from app.rules.core.character import modifier
from app.rules.schema.compendium import feature_options
from app.rules.schema.features import Feature, ScoreChoice, SpellChoice
from app.rules.sheet.build import stored_picks


def repair_picks(offered: ChoiceOptions, picks: Sequence[str] = ()) -> tuple[str, ...]:
    """Keep the picks that are legal, and make up the number with the usual ones."""
    kept = [pick for pick in dict.fromkeys(picks) if pick in offered.allowed][: offered.count]
    while kept and offered.spell_level_problem(kept):
        kept.remove(max(kept, key=lambda pick: offered.build.compendium.spells[pick].level))
    if len(kept) == offered.count or offered.choice.optional:
        return tuple(kept)
    ranked = [name for name in _ranked(offered) if name not in kept]
    if isinstance(offered.choice, SpellChoice) and offered.choice.level is None:
        return (*kept, *_spread(offered, kept, ranked))
    return (*kept, *ranked)[: offered.count]


def _ranked(offered: ChoiceOptions) -> list[str]:
    """Put the allowed names in order, the most advisable first."""
    choice = offered.choice
    if isinstance(choice, ScoreChoice):
        options = feature_options(offered.build.compendium, choice)
        return sorted(offered.allowed, key=lambda name: -_worth(options[name], choice, offered))
    advised = (*choice.default, *offered.build.character_class.suggestions)
    names = dict.fromkeys(name for name in advised if name in offered.allowed) | {**offered.allowed}
    return sorted(names, key=_picked_later(offered).__contains__)


def _picked_later(offered: ChoiceOptions) -> Collection[str]:
    """Give the picks of later choices, which filling this one should not take from them."""
    if isinstance(offered.choice, SpellChoice) and offered.choice.source == "spellbook":
        return frozenset()
    character = offered.build.character
    later = character["Choices"].keys() - offered.build.picks.keys()
    own = set(stored_picks(character, offered.choice.key))
    return {pick for key in later for pick in stored_picks(character, key)} - own


def _worth(option: Feature, choice: ScoreChoice, offered: ChoiceOptions) -> float:
    """Value bonuses by the modifiers that they raise, each ability at a third of the one before."""
    worth = 0.0
    for ability, bonus in option.bonuses.items():
        score = score_without(choice, offered.build, ability)
        raised = modifier(score + bonus) - modifier(score)
        worth += (raised + bonus / 100) / 3 ** offered.build.character_class.priorities.index(
            ability
        )
    return worth


def _spread(offered: ChoiceOptions, kept: Sequence[str], ranked: list[str]) -> list[str]:
    """Pick spells as if level by level, each of the highest level then within reach."""
    max_spell_levels = list(offered.max_spell_levels)
    for level in sorted(offered.build.compendium.spells[pick].level for pick in kept):
        max_spell_levels.remove(
            next((high for high in max_spell_levels if high >= level), max_spell_levels[-1])
        )
    shelves: dict[int, list[str]] = {}
    for name in ranked:
        shelves.setdefault(offered.build.compendium.spells[name].level, []).append(name)
    picks = []
    for ceiling in max_spell_levels[: offered.count - len(kept)]:
        stocked = [level for level, shelf in shelves.items() if shelf]
        best = max((level for level in stocked if level <= ceiling), default=min(stocked))
        picks.append(shelves[best].pop(0))
    return picks
