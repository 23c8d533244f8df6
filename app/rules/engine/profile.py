"""The one form that characters, hirelings and monsters are compiled to for a battle."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from app.rules.core.caching import cached
from app.rules.core.character import ABILITIES, Ability, modifier
from app.rules.engine.binding import Owner, SpellCast, slot, slot_casts
from app.rules.schema.actions import (
    LEGENDARY_POOL,
    Action,
    Attack,
    Cost,
    Damage,
    Effect,
    Save,
    Trigger,
)
from app.rules.schema.amounts import SPELLCASTING, Variables
from app.rules.schema.modifiers import Modifier, immunity, resistance, state
from app.rules.schema.monsters import Caster, Monster
from app.rules.schema.spells import Spell
from app.rules.schema.traversal import rewritten

# The mechanic of a monster's "prepare" trigger that lets it cast as a legendary action.
LEGENDARY_CASTING = "cast_as_legendary"
# A shorter sense does not reach across a battle.
MIN_SENSE_FEET = 30


@dataclass(frozen=True, eq=False, kw_only=True)
class Profile:
    """A creature with no wounds or conditions, and with every row bound to it.

    Its numbers already include its own modifiers. The others, such as states, are in ``modifiers``.
    """

    kind: str  # a monster's name, or a hero's first class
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
    athletics: int = 0
    acrobatics: int = 0
    challenge: float | None = None
    pools: Mapping[str, int]
    actions: tuple[Action, ...]
    triggers: tuple[Trigger, ...]
    modifiers: tuple[Modifier, ...]
    forms: Mapping[str, "Profile"] = field(default_factory=dict)  # such as wild shapes
    back_rank: bool = False
    consumables: frozenset[str] = frozenset()  # the pools of charges that no rest brings back
    yields: str = ""  # what is told in place of its death


@cached(max_entries=512)
def announces(profile: Profile) -> bool:
    """Return whether any of a creature's actions is announced."""
    return any(action.announced for action in profile.actions)


def fights_from_afar(actions: Iterable[Action]) -> bool:
    """Return whether the most damaging action that costs nothing needs no melee attack."""
    best = {False: 0.0, True: 0.0}
    for action in actions:
        if action.time == "action" and not action.costs and not action.needs:
            in_melee = any(isinstance(step, Attack) and not step.ranged for step in action.effects)
            best[in_melee] = max(best[in_melee], average_damage(action.effects))
    return best[False] > best[True]


def average_damage(effects: Iterable[Effect]) -> float:
    """Return the damage of some effects if all of them land."""
    total = 0.0
    for effect in effects:
        if effect.only:
            continue
        if isinstance(effect, Damage):
            total += effect.dice.average
        elif isinstance(effect, Attack | Save):
            total += average_damage(effect.on_hit if isinstance(effect, Attack) else effect.on_fail)
    return total


def monster_profile(monster: Monster, spells: Mapping[str, Spell]) -> Profile:
    """Compile a stat block, given the spells of its compendium."""
    owner = _owner(monster)
    bonuses = owner.variables.modifiers
    slots = dict(enumerate(monster.caster.slots if monster.caster else (), start=1))
    levels = [level for level, count in slots.items() if count]
    slot_pools = {slot(level).pool: slots[level] for level in levels}
    casts = list(_casts(monster.caster, spells, owner, slot_pools)) if monster.caster else []
    rows = [*monster.actions, *(action for trait in monster.traits for action in trait.actions)]
    triggers = [owner.trigger(trigger) for trait in monster.traits for trigger in trait.triggers]
    modifiers = _modifiers(monster)
    if any(modifier.of == "magic weapons" for modifier in modifiers):
        rows = [replace(row, effects=rewritten(row.effects, _as_magical)) for row in rows]
    actions = (*owner.actions(rows), *(action for cast in casts for action in cast.actions()))
    inward = monster.caster.self_only if monster.caster else ()
    actions = tuple(row for row in actions if row.aim != "foe" or not row.name.startswith(inward))
    actions += tuple(_legendary_spells(actions, triggers))
    return Profile(
        kind=monster.name,
        creature_types=frozenset({monster.creature_type}),
        size=monster.size,
        owner=owner,
        max_hp=monster.hit_points,
        armor_class=monster.armor_class,
        initiative=bonuses["Dexterity"],
        saves={ability: monster.saves.get(ability, bonuses[ability]) for ability in ABILITIES},
        stealth=monster.skills.get("stealth", bonuses["Dexterity"]),
        perception=10 + monster.skills.get("perception", bonuses["Wisdom"]),
        athletics=monster.skills.get("athletics", bonuses["Strength"]),
        acrobatics=monster.skills.get("acrobatics", bonuses["Dexterity"]),
        challenge=monster.challenge,
        pools={
            **monster.pools,
            **slot_pools,
            **(monster.caster.per_day if monster.caster else {}),
            **({LEGENDARY_POOL: monster.legendary_uses} if monster.legendary_uses else {}),
            **{row.name: 1 for row in rows if row.recharge},
        },
        actions=actions,
        triggers=(*triggers, *(trigger for cast in casts for trigger in cast.triggers())),
        modifiers=modifiers,
        back_rank=fights_from_afar(actions),
        yields=monster.yields,
    )


def _as_magical(effect: Effect) -> Effect:
    return replace(effect, magic=True) if isinstance(effect, Damage) else effect


def _legendary_spells(actions: Sequence[Action], triggers: Iterable[Trigger]) -> Iterator[Action]:
    """Yield, at each such trigger's cost, the spells whose level is at most its bonus."""
    for trigger in triggers:
        if trigger.mechanic == LEGENDARY_CASTING:
            for spell in actions:
                if spell.spell_level is not None and spell.spell_level <= trigger.dice.bonus:
                    yield replace(spell, time="legendary", costs=spell.costs + trigger.costs)


def _casts(
    caster: Caster, spells: Mapping[str, Spell], owner: Owner, slot_pools: Iterable[str]
) -> Iterator[SpellCast]:
    for name in caster.spells:
        yield from slot_casts(spells[name], owner, slot_pools)
    for name in (*caster.at_will, *caster.per_day):
        costs = (Cost(name),) if name in caster.per_day else ()
        yield SpellCast(spells[name], owner, spells[name].level, costs)


def _owner(monster: Monster) -> Owner:
    bonuses: dict[str, int] = dict(zip(ABILITIES, map(modifier, monster.scores), strict=True))
    proficiency = monster.proficiency
    if caster := monster.caster:
        bonuses[SPELLCASTING] = bonuses[caster.ability]
        return Owner(Variables(caster.level, proficiency, bonuses), caster.dc, caster.attack)
    return Owner(Variables(1, proficiency, bonuses | {SPELLCASTING: 0}))


def _modifiers(monster: Monster) -> tuple[Modifier, ...]:
    return (
        *(modifier for trait in monster.traits for modifier in trait.modifiers),
        *(state("flying") if monster.flies else ()),
        *_senses(monster.senses),
        *resistance(*monster.resistances),
        *immunity(*monster.immunities),
        *(Modifier("vulnerability", of=damage_type) for damage_type in monster.vulnerabilities),
    )


def _senses(senses: str) -> Iterator[Modifier]:
    """Yield what blindsight and truesight give. Only blindsight works without eyes."""
    for sense, feet in re.findall(r"(blindsight|truesight) (\d{1,4})", senses.lower()):
        if int(feet) >= MIN_SENSE_FEET:
            yield from state("sees the unseen")
            yield from immunity("blinded") if sense == "blindsight" else ()
