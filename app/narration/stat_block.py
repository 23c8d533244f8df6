"""A monster as a stat block, in the order that a table expects."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from app.narration.actions import describe_action
from app.narration.grammar import capfirst
from app.rules.core.character import ABILITIES, modifier
from app.rules.schema.actions import LEGENDARY_POOL, Action, Trait
from app.rules.schema.compendium import Compendium
from app.rules.schema.damage_types import DAMAGE_TYPES
from app.rules.schema.monsters import Caster, Monster
from app.rules.schema.spells import Spell

PASSIVE_BASE = 10
_HEADINGS = {
    "trait": "Traits",
    "action": "Actions",
    "bonus": "Bonus actions",
    "reaction": "Reactions",
    "legendary": "Legendary actions",
}
_MUNDANE = "nonmagical "
_ORDINALS = {1: "1st", 2: "2nd", 3: "3rd"}


class Entry(NamedTuple):
    """A trait or an action. It is ``missed`` if a fight would be different for playing it."""

    name: str
    limits: str  # such as "recharge 5–6"
    text: str
    missed: bool = False


class StatBlock(NamedTuple):
    """A monster's figures and abilities in words. ``sections`` are under their headings."""

    kind: str
    defences: dict[str, str]
    scores: list[tuple[str, int, int]]
    facts: dict[str, str]
    sections: dict[str, list[Entry]]
    spells: dict[str, list[Spell]]

    @property
    def has_unplayed(self) -> bool:
        """Return whether our fights leave out anything that would matter in one."""
        spells = (spell for listed in self.spells.values() for spell in listed)
        abilities = (ability for listed in self.sections.values() for ability in listed)
        return any(it.missed for it in abilities) or not all(
            spell.played or spell.noncombat for spell in spells
        )


def stat_block_of(compendium: Compendium, monster: Monster) -> StatBlock:
    """Put a monster into words."""
    sections: dict[str, list[Entry]] = {section: [] for section in _HEADINGS}
    for action in monster.actions:
        text = describe_action(action, monster.actions)
        # What opens a multiattack is played as a bonus action, but is not one.
        section = "action" if action.needs == "attack" else action.time
        text += " It can also open its multiattack with this." * (action.needs == "attack")
        sections[section].append(Entry(action.name, _limits(monster, action), text))
    for trait in monster.traits:
        sections[_section_of(trait)].append(_trait(trait))
    dice = f" ({monster.hit_dice})" if monster.hit_dice.number else ""
    armor = monster.armor if "(" in monster.armor or not monster.armor else f"({monster.armor})"
    return StatBlock(
        _kind(monster),
        {
            "Armour class": f"{monster.armor_class} {armor}".strip(),
            "Hit points": f"{monster.hit_points}{dice}",
            "Speed": monster.speed or "0 ft",
        },
        list(zip(ABILITIES, monster.scores, map(modifier, monster.scores), strict=True)),
        {label: text for label, text in _facts(monster) if text},
        {_HEADINGS[section]: entries for section, entries in sections.items()},
        _spell_lists(compendium, monster.caster) if monster.caster else {},
    )


def _kind(monster: Monster) -> str:
    subtype = monster.subtype
    if subtype and not subtype.startswith("of "):
        subtype = f"({subtype})"
    kind = f"{capfirst(monster.size)} {monster.creature_type} {subtype}".strip()
    return f"{kind}, {monster.alignment}" if monster.alignment else kind


def _facts(monster: Monster) -> Iterator[tuple[str, str]]:
    yield "Saves", _bonuses({it[:3]: monster.saves[it] for it in ABILITIES if it in monster.saves})
    yield "Skills", _bonuses(monster.skills)
    yield "Vulnerable to", _defences(monster.vulnerabilities)
    yield "Resists", _defences(monster.resistances)
    damage = [it for it in monster.immunities if it.removeprefix(_MUNDANE) in DAMAGE_TYPES]
    yield "Immune to", _defences(damage)
    yield "Condition immunities", ", ".join(it for it in monster.immunities if it not in damage)
    wisdom = modifier(monster.scores[ABILITIES.index("Wisdom")])
    passive = f"passive Perception {PASSIVE_BASE + monster.skills.get('perception', wisdom)}"
    yield "Senses", ", ".join(filter(None, (monster.senses, passive)))
    yield "Languages", monster.languages or "none"
    yield "Challenge", f"{monster.challenge_text} ({monster.xp:,} XP)"


def _bonuses(bonuses: Mapping[str, int]) -> str:
    return ", ".join(f"{capfirst(name)} {bonus:+}" for name, bonus in bonuses.items())


def _defences(names: Sequence[str]) -> str:
    plain = ", ".join(name for name in names if not name.startswith(_MUNDANE))
    mundane = ", ".join(name.removeprefix(_MUNDANE) for name in names if name.startswith(_MUNDANE))
    return "; ".join(filter(None, (plain, mundane and f"{mundane} from nonmagical attacks")))


def _section_of(trait: Trait) -> str:
    is_reaction = trait.triggers and all(trigger.reaction for trigger in trait.triggers)
    return "reaction" if is_reaction and trait.listed_as == "trait" else trait.listed_as


def _trait(trait: Trait) -> Entry:
    text = f"{trait.summary} {trait.details}".strip()
    return Entry(trait.name, "", text, missed=not (trait.played or trait.noncombat))


def _limits(monster: Monster, action: Action) -> str:
    limits = [f"recharge {action.recharge}–6".replace("6–6", "6")] if action.recharge else []
    for cost in action.costs:
        if cost.pool == LEGENDARY_POOL:
            limits += [f"costs {cost.uses}"] * (cost.uses > 1)
        elif cost.pool in monster.pools:
            uses = monster.pools[cost.pool] // cost.uses
            limits.append("once a fight" if uses == 1 else f"{uses} times a fight")
        elif cost.pool != action.name:
            limits.append(f"shares the recharge of {cost.pool}")
    return ", ".join(limits)


def _spell_lists(compendium: Compendium, caster: Caster) -> dict[str, list[Spell]]:
    lists = {"At will": [compendium.spells[name] for name in caster.at_will]}
    for name, uses in sorted(caster.per_day.items(), key=lambda pair: -pair[1]):
        lists.setdefault(f"{uses} a day each", []).append(compendium.spells[name])
    slots = dict(enumerate(caster.slots, start=1))
    known = [compendium.spells[name] for name in caster.spells]
    for level in sorted({spell.level for spell in known} | {it for it in slots if slots[it]}):
        count = slots.get(level, 0)
        label = f"{_ORDINALS.get(level, f'{level}th')} level" if level else "Cantrips"
        label += f" ({count} slot{'s' * (count > 1)})" if count else ""
        lists[label] = [spell for spell in known if spell.level == level]
    return {label: spells for label, spells in lists.items() if spells or "slot" in label}
