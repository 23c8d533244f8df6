"""What heroes, hirelings and monsters all compile to."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from app.rules.core.character import ABILITIES, Ability, modifier
from app.rules.engine.binding import Owner, slot, slot_casts
from app.rules.schema.actions import Action, Trigger
from app.rules.schema.amounts import SPELLCASTING, Variables
from app.rules.schema.modifiers import Modifier, immunity, resistance
from app.rules.schema.monsters import Monster
from app.rules.schema.spells import Spell


@dataclass(frozen=True, eq=False, slots=True, kw_only=True)
class Profile:
    """A creature at its best, with every row folded.

    Its numbers already include its own modifiers; ``modifiers`` holds the states and the rest.
    """

    creature_types: frozenset[str]
    size: str
    owner: Owner
    max_hp: int
    armor_class: int
    # What shield, rings and so on add to a new formula, such as mage armor's. None in armour.
    unarmored_bonus: int | None = None
    initiative: int
    saves: Mapping[Ability, int]
    stealth: int
    perception: int
    challenge: float | None = None
    pools: Mapping[str, int]
    actions: tuple[Action, ...]
    triggers: tuple[Trigger, ...]
    modifiers: tuple[Modifier, ...]
    forms: Mapping[str, "Profile"] = field(default_factory=dict)  # the bodies that it can take


def monster_profile(monster: Monster, spells: Iterable[Spell] = ()) -> Profile:
    """Compile a stat block, given the rows of the spells that it names."""
    owner = _owner(monster)
    bonus = owner.variables.modifiers
    slots = dict(enumerate(monster.caster.slots if monster.caster else (), start=1))
    levels = [level for level, count in slots.items() if count]
    castings = [casting for spell in spells for casting in slot_casts(spell, owner, levels)]
    rows = [*monster.actions, *(action for trait in monster.traits for action in trait.actions)]
    triggers = [owner.trigger(trigger) for trait in monster.traits for trigger in trait.triggers]
    return Profile(
        creature_types=frozenset({monster.creature_type}),
        size=monster.size,
        owner=owner,
        max_hp=monster.hit_points,
        armor_class=monster.armor_class,
        initiative=bonus["Dexterity"],
        saves={ability: monster.saves.get(ability, bonus[ability]) for ability in ABILITIES},
        stealth=monster.skills.get("stealth", bonus["Dexterity"]),
        perception=10 + monster.skills.get("perception", bonus["Wisdom"]),
        challenge=monster.challenge,
        pools={
            **monster.pools,
            **{slot(level).pool: slots[level] for level in levels},
            **{row.name: 1 for row in rows if row.recharge},
        },
        actions=(*owner.actions(rows), *(act for cast in castings for act in cast.actions())),
        triggers=(*triggers, *(trigger for cast in castings for trigger in cast.triggers())),
        modifiers=_modifiers(monster),
    )


def _owner(monster: Monster) -> Owner:
    bonus: dict[str, int] = dict(zip(ABILITIES, map(modifier, monster.scores), strict=True))
    proficiency = 2 if monster.challenge < 5 else 3
    if caster := monster.caster:
        variables = Variables(
            caster.level, proficiency, bonus | {SPELLCASTING: bonus[caster.ability]}
        )
        return Owner(variables, caster.dc, caster.attack)
    return Owner(Variables(1, proficiency, bonus | {SPELLCASTING: 0}))


def _modifiers(monster: Monster) -> tuple[Modifier, ...]:
    return (
        *(modifier for trait in monster.traits for modifier in trait.modifiers),
        *resistance(*monster.resistances),
        *immunity(*monster.immunities),
        *(Modifier("vulnerability", of=kind) for kind in monster.vulnerabilities),
    )
