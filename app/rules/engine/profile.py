"""The one form that characters, hirelings and monsters are compiled to for a battle."""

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
    """A creature with no wounds or conditions, and with every row bound to it.

    Its numbers already include its own modifiers. The others, such as states, are in ``modifiers``.
    """

    creature_types: frozenset[str]
    size: str
    owner: Owner
    max_hp: int
    armor_class: int
    # What a shield or ring adds to a base armour class such as mage armor's. None in armour.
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
    forms: Mapping[str, "Profile"] = field(default_factory=dict)  # such as wild shapes


def monster_profile(monster: Monster, spells: Iterable[Spell] = ()) -> Profile:
    """Compile a stat block, given the rows of the spells that it names."""
    owner = _owner(monster)
    bonuses = owner.variables.modifiers
    slots = dict(enumerate(monster.caster.slots if monster.caster else (), start=1))
    levels = [level for level, count in slots.items() if count]
    slot_pools = {slot(level).pool: slots[level] for level in levels}
    casts = [cast for spell in spells for cast in slot_casts(spell, owner, slot_pools)]
    rows = [*monster.actions, *(action for trait in monster.traits for action in trait.actions)]
    triggers = [owner.trigger(trigger) for trait in monster.traits for trigger in trait.triggers]
    return Profile(
        creature_types=frozenset({monster.creature_type}),
        size=monster.size,
        owner=owner,
        max_hp=monster.hit_points,
        armor_class=monster.armor_class,
        initiative=bonuses["Dexterity"],
        saves={ability: monster.saves.get(ability, bonuses[ability]) for ability in ABILITIES},
        stealth=monster.skills.get("stealth", bonuses["Dexterity"]),
        perception=10 + monster.skills.get("perception", bonuses["Wisdom"]),
        challenge=monster.challenge,
        pools={
            **monster.pools,
            **slot_pools,
            **{row.name: 1 for row in rows if row.recharge},
        },
        actions=(*owner.actions(rows), *(action for cast in casts for action in cast.actions())),
        triggers=(*triggers, *(trigger for cast in casts for trigger in cast.triggers())),
        modifiers=_modifiers(monster),
    )


def _owner(monster: Monster) -> Owner:
    bonuses: dict[str, int] = dict(zip(ABILITIES, map(modifier, monster.scores), strict=True))
    proficiency = 2 if monster.challenge < 5 else 3
    if caster := monster.caster:
        bonuses[SPELLCASTING] = bonuses[caster.ability]
        return Owner(Variables(caster.level, proficiency, bonuses), caster.dc, caster.attack)
    return Owner(Variables(1, proficiency, bonuses | {SPELLCASTING: 0}))


def _modifiers(monster: Monster) -> tuple[Modifier, ...]:
    return (
        *(modifier for trait in monster.traits for modifier in trait.modifiers),
        *resistance(*monster.resistances),
        *immunity(*monster.immunities),
        *(Modifier("vulnerability", of=damage_type) for damage_type in monster.vulnerabilities),
    )
