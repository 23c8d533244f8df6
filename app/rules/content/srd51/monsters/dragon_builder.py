"""Work a true dragon's stat block out from its colour, its age and its line of the table."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from app.rules.content.srd51.actions import LARGE_AREA, SMALL_AREA, VAST_AREA
from app.rules.content.srd51.conditions import PARALYZED, PRONE
from app.rules.content.srd51.monsters.attacks import breath, damage_save, melee, routine, twice
from app.rules.content.srd51.monsters.conditions import UNCONSCIOUS
from app.rules.content.srd51.monsters.powers import frightful_presence, legendary
from app.rules.content.srd51.monsters.table_actions import DETECT, noncombat_action
from app.rules.content.srd51.monsters.traits import LEGENDARY_RESISTANCE
from app.rules.content.srd51.skills import SKILLS
from app.rules.core.character import ABILITIES, Ability, modifier
from app.rules.core.dice import NO_DICE, Dice
from app.rules.schema.actions import MINUTE, Action, Apply, Condition, Cost, Damage, Save, Trait
from app.rules.schema.damage_types import DamageType
from app.rules.schema.modifiers import disadvantage, state
from app.rules.schema.monsters import Monster, Size, proficiency_at

WYRMLING, YOUNG, ADULT, ANCIENT = range(4)
SAVES: tuple[Ability, ...] = ("Dexterity", "Constitution", "Wisdom", "Charisma")


class Age(NamedTuple):
    """What all dragons of one age share. Distances are in feet."""

    name: str
    size: Size
    hit_die: int
    walk: int
    burrow: int
    senses: str
    bite_reach: int
    claw_reach: int = 5


_FULL_SENSES = "blindsight 60 ft, darkvision 120 ft"
AGES = (
    Age("{} dragon wyrmling", "medium", 8, 30, 15, "blindsight 10 ft, darkvision 60 ft", 5),
    Age("young {} dragon", "large", 10, 40, 20, "blindsight 30 ft, darkvision 120 ft", 10),
    Age("adult {} dragon", "huge", 12, 40, 30, _FULL_SENSES, 10),
    Age("ancient {} dragon", "gargantuan", 20, 40, 40, _FULL_SENSES, 15, 10),
)
SLUGGISH = Condition(
    "sluggish",
    "Takes no reactions, and attacks with disadvantage.",
    modifiers=(*state("no reactions"), *disadvantage("attacks")),
    worth=0.45,
    adjective=True,
)
WEAKENED = Condition(
    "weakened",
    "Has disadvantage on melee attacks, and on Strength checks and saves.",
    modifiers=disadvantage("melee attacks", "Strength checks", "Strength saves"),
    worth=0.25,
    adjective=True,
)
CHANGE_SHAPE = noncombat_action(
    "change shape",
    "Becomes a beast or humanoid of its own challenge or less. It keeps its mind, hit points, "
    "speech, proficiencies and legendary resistance, and takes the rest from the new body.",
)

# A metallic dragon's second breath, given its age, its DC and the pool that both breaths share.
OtherBreath = Callable[[int, int, str], Action | Trait]


class Colour(NamedTuple):
    """What all dragons of one colour share. Skills and traits are gained at the age named."""

    name: str
    element: DamageType
    save: Ability
    shape: str
    alignment: str
    ways: tuple[str, ...] = ()  # of moving, besides walking and flying
    traits: tuple[Trait, ...] = ()
    young_traits: tuple[Trait, ...] = ()
    young_skills: tuple[str, ...] = ()
    adult_skills: tuple[str, ...] = ()
    other_breath: OtherBreath | None = None
    shifts_at: int = ANCIENT + 1


class Dragon(NamedTuple):
    """The figures of one colour at one age that follow from no rule."""

    challenge: int
    armor_class: int
    hit_dice: int
    scores: tuple[int, int, int, int, int, int]
    breath: Dice
    breath_feet: int
    bite_extra: Dice = NO_DICE
    claw_dice: int = 2

    def modifier(self, ability: Ability) -> int:
        """Return an ability modifier."""
        return modifier(self.scores[ABILITIES.index(ability)])

    def trained(self, ability: Ability, times: int = 1) -> int:
        """Return an ability modifier plus the proficiency bonus."""
        return self.modifier(ability) + times * proficiency_at(self.challenge)

    def dc(self, ability: Ability) -> int:
        """Return the DC of a save that rests on an ability."""
        return 8 + self.trained(ability)


def colour_of_dragons(
    colour: Colour, table: Sequence[Dragon], summaries: Sequence[str]
) -> tuple[Monster, ...]:
    """Return the four dragons of a colour, youngest first."""
    lines = enumerate(zip(table, summaries, strict=True))
    return tuple(_monster(colour, age, dragon, summary) for age, (dragon, summary) in lines)


def _monster(colour: Colour, age: int, dragon: Dragon, summary: str) -> Monster:
    stage, grown = AGES[age], age >= ADULT
    parts = list(_parts(colour, age, dragon))
    skills = ("stealth", *colour.young_skills * (age >= YOUNG), *colour.adult_skills * grown)
    bonuses = {skill: dragon.trained(SKILLS[skill].ability) for skill in skills}
    hardiness = dragon.hit_dice * dragon.modifier("Constitution")
    return Monster(
        stage.name.format(colour.name),
        size=stage.size,
        creature_type="dragon",
        alignment=colour.alignment,
        challenge=dragon.challenge,
        armor_class=dragon.armor_class,
        armor="natural armor",
        hit_dice=Dice(dragon.hit_dice, stage.hit_die, hardiness),
        scores=dragon.scores,
        speed=_speed(colour, stage),
        summary=summary,
        actions=tuple(part for part in parts if isinstance(part, Action)),
        traits=tuple(part for part in parts if isinstance(part, Trait)),
        saves={ability: dragon.trained(ability) for ability in SAVES},
        skills=dict(sorted({**bonuses, "perception": dragon.trained("Wisdom", 2)}.items())),
        immunities=("poison", "poisoned") if colour.element == "poison" else (colour.element,),
        senses=stage.senses,
        languages="Common, Draconic" if age >= YOUNG else "Draconic",
        pools={LEGENDARY_RESISTANCE.name: 3} if grown else {},
        legendary_uses=3 if grown else 0,
    )


def _speed(colour: Colour, stage: Age) -> str:
    feet = {way: stage.burrow if way == "burrow" else stage.walk for way in colour.ways}
    others = sorted({**feet, "fly": 2 * stage.walk}.items())
    return ", ".join([f"{stage.walk} ft", *(f"{way} {far} ft" for way, far in others)])


def _parts(colour: Colour, age: int, dragon: Dragon) -> Iterator[Action | Trait]:
    yield from colour.traits + colour.young_traits * (age >= YOUNG)
    yield from _tooth_and_claw(colour, age, dragon)
    name, dc = f"{colour.element} breath", dragon.dc("Constitution")
    save = damage_save(colour.save, dragon.breath, colour.element, dc=dc)
    area = f"{dragon.breath_feet} ft {colour.shape}"
    if colour.shape == "line":
        area += f", {10 if age == ANCIENT else 5} ft wide"
    yield breath(name, save, targets=_caught(colour.shape, dragon.breath_feet), area=area)
    if colour.other_breath:
        yield colour.other_breath(age, dc, name)
    if age >= colour.shifts_at:
        yield CHANGE_SHAPE
    if age >= ADULT:
        yield from _legend(AGES[age], dragon)


def _tooth_and_claw(colour: Colour, age: int, dragon: Dragon) -> tuple[Action, ...]:
    stage, strength, to_hit = AGES[age], dragon.modifier("Strength"), dragon.trained("Strength")
    extra = (Damage(dragon.bite_extra, colour.element),) if dragon.bite_extra.number else ()
    teeth = Dice(2 if age >= YOUNG else 1, 10, strength)
    bite = melee("bite", teeth, "piercing", *extra, to_hit=to_hit, reach=stage.bite_reach)
    if age == WYRMLING:
        return (bite,)
    talons = Dice(dragon.claw_dice, 6, strength)
    claw = melee("claw", talons, "slashing", to_hit=to_hit, reach=stage.claw_reach)
    return routine(bite, twice(claw))


def _legend(stage: Age, dragon: Dragon) -> tuple[Action | Trait, ...]:
    strength, to_hit = dragon.modifier("Strength"), dragon.trained("Strength")
    reach = stage.bite_reach + 5
    tail = melee("tail", Dice(2, 8, strength), "bludgeoning", to_hit=to_hit, reach=reach)
    buffet = (Damage(Dice(2, 6, strength), "bludgeoning"), Apply(PRONE))
    wings = Action(
        "wing attack",
        (Save("Dexterity", buffet, dc=dragon.dc("Strength")),),
        targets=SMALL_AREA if stage.bite_reach <= 10 else LARGE_AREA,
        area=f"within {stage.bite_reach} ft",
        details=f"It may then fly {stage.walk} ft.",
    )
    return (
        tail,
        frightful_presence(dc=dragon.dc("Charisma")),
        legendary(tail, "tail attack"),
        legendary(wings, cost=2),
        LEGENDARY_RESISTANCE,
        DETECT,
    )


def _caught(shape: str, feet: int) -> int:
    if feet <= 15:
        return SMALL_AREA
    return VAST_AREA if shape == "cone" and feet >= 60 else LARGE_AREA


def _gas(name: str, save: Save, age: int, pool: str, details: str = "") -> Action:
    feet = (15, 30, 60, 90)[age]
    return Action(
        name,
        (save,),
        targets=_caught("cone", feet),
        costs=(Cost(pool),),
        area=f"{feet} ft cone",
        details=details,
    )


def sleep_breath(age: int, dc: int, pool: str) -> Action:
    """Return a brass dragon's second breath."""
    minutes = (1, 5, 10, 10)[age]
    save = Save("Constitution", (Apply(UNCONSCIOUS, rounds=minutes * MINUTE),), dc=dc)
    details = f"Sleep lasts {minutes} min, unless a wound or a friend's action ends it."
    return _gas("sleep breath", save, age, pool, details)


def slowing_breath(age: int, dc: int, pool: str) -> Action:
    """Return a copper dragon's second breath."""
    save = Save("Constitution", (Apply(SLUGGISH, repeat=True),), dc=dc)
    details = (
        "At the table: half speed, no reactions, one attack, and no bonus action after acting."
    )
    return _gas("slowing breath", save, age, pool, details)


def weakening_breath(age: int, dc: int, pool: str) -> Action:
    """Return a gold dragon's second breath."""
    save = Save("Strength", (Apply(WEAKENED, repeat=True),), dc=dc)
    details = "At the table it hampers every roll made with Strength, and no other."
    return _gas("weakening breath", save, age, pool, details)


def paralyzing_breath(age: int, dc: int, pool: str) -> Action:
    """Return a silver dragon's second breath."""
    save = Save("Constitution", (Apply(PARALYZED, repeat=True),), dc=dc)
    return _gas("paralyzing breath", save, age, pool)


def repulsion_breath(age: int, dc: int, pool: str) -> Trait:
    """Return a bronze dragon's second breath, which has nowhere to push anyone without a grid."""
    summary = (
        f"30 ft cone: a DC {dc} Strength save, or be flung {(30, 40, 60, 60)[age]} ft back. "
        f"It shares the recharge (5 or more) of the {pool}."
    )
    return Trait("repulsion breath", summary, listed_as="action")
