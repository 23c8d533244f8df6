"""What spells do in a fight. A spell that is not here is marked on the sheet as not played.

The slot, the save DC, the attack bonus and concentration come from the spell's row and its caster.
"""

from msgspec.structs import replace

from app.rules.content.srd51 import conditions as srd
from app.rules.content.srd51.actions import EVERYONE, LARGE_AREA, SMALL_AREA, bane, boon
from app.rules.content.srd51.conditions import EXPOSED, GUARDED, MAGE_ARMOR
from app.rules.core.character import Ability
from app.rules.core.dice import Dice
from app.rules.schema.actions import (
    HOUR,
    Action,
    ActionTime,
    Apply,
    Attack,
    Condition,
    Cost,
    Cure,
    Damage,
    Effect,
    Heal,
    Save,
    Special,
    Trigger,
)
from app.rules.schema.amounts import SPELLCASTING, ByLevel, Sum
from app.rules.schema.damage_types import OptionalDamageType
from app.rules.schema.modifiers import (
    Modifier,
    advantage,
    disadvantage,
    immunity,
    resistance,
    state,
)

CANTRIP_DICE = ByLevel({1: 1, 5: 2, 11: 3, 17: 4})
ABILITY = Sum(abilities=(SPELLCASTING,))
NOT_THE_LIFELESS = ("undead", "construct")


def cantrip(die: Dice, damage_type: OptionalDamageType) -> Damage:
    """Write damage that grows with the caster's level."""
    return Damage(die, damage_type, number=CANTRIP_DICE)


def growing(dice: Dice, damage_type: OptionalDamageType) -> Damage:
    """Write damage that gains a die with each higher slot."""
    return Damage(dice, damage_type, per_slot=Dice(1, dice.sides))


def ray(name: str, *on_hit: Effect) -> Action:
    """Write a ranged spell attack."""
    return Action(name, (Attack(name, on_hit, bonus=0, ranged=True, spell=True),))


def touch(name: str, *on_hit: Effect, time: ActionTime = "action") -> Action:
    """Write a melee spell attack."""
    return Action(name, (Attack(name, on_hit, bonus=0, spell=True),), time=time)


def blast(name: str, ability: Ability, damage: Damage, *, targets: int = 1) -> Action:
    """Write damage that a save halves."""
    return Action(name, (Save(ability, (damage,), half=True),), targets=targets)


def curse(name: str, save: Save, *, targets: int = 1) -> Action:
    """Write a save that avoids the spell altogether."""
    return Action(name, (save,), targets=targets)


def gift(name: str, *effects: Effect, time: ActionTime = "action", targets: int = 1) -> Action:
    """Write a spell for the caster or an ally."""
    return Action(name, effects, time=time, aim="ally", targets=targets)


def mending(die: Dice) -> Heal:
    """Write a die of healing for each level of the slot, plus the caster's ability."""
    return Heal(die, plus=ABILITY, per_slot=die, never=NOT_THE_LIFELESS)


def sustained(first: Action, time: ActionTime, *, worth: float) -> tuple[Action, Action]:
    """Write a spell that strikes as it is cast, and again each turn for no slot."""
    kept = Condition(first.name, f"Can strike with the {first.name} again.", worth=worth)
    keeping = Apply(kept, on_self=True, only=first.effects[0].only)
    casting = replace(first, effects=(keeping, *first.effects))
    return casting, replace(first, name=f"{first.name} again", time=time, needs=kept.name)


def keen(name: str, damage: Damage, *, worth: float) -> Condition:
    """Write a condition that adds damage to each weapon hit."""
    rider = Trigger(name, on="hit", effects=(damage,), when="weapon")
    return Condition(name, f"Weapon hits deal {damage.dice} more.", triggers=(rider,), worth=worth)


BANED = Condition(
    "baned",
    "Takes 1d4 off attacks and saves.",
    modifiers=(Modifier("attack die", -4), Modifier("save die", -4)),
    worth=0.25,
)
BARKSKIN = Condition(
    "barkskin",
    "Armour class is at least 16.",
    modifiers=(Modifier("least armor class", 16),),
    worth=0.15,
)
BLESSED = Condition(
    "blessed",
    "Adds 1d4 to attacks and saves.",
    modifiers=(Modifier("attack die", 4), Modifier("save die", 4)),
    worth=0.25,
)
BLURRED = Condition("blurred", "Is attacked with disadvantage.", modifiers=GUARDED, worth=0.55)
CHILLED = Condition("chilled", "Cannot regain hit points.", modifiers=state("no healing"))
CURSED = Condition(
    "cursed", "Attacks with disadvantage.", modifiers=disadvantage("attacks"), worth=0.4
)
ENLARGED = replace(
    keen("enlarged", Damage(Dice(1, 4), ""), worth=0.25), modifiers=advantage("Strength saves")
)
GROVELLING = Condition(
    "grovelling",
    "Loses its turn, flat on the floor.",
    modifiers=(*state("incapacitated"), *srd.PRONE.modifiers),
    counts_as="charmed",
    worth=1,
)
GUIDED = Condition(
    "glittering",
    "The next attack on it has advantage.",
    modifiers=EXPOSED,
    ends_on=("attacked",),
    worth=0.2,
)
HASTED = Condition(
    "hasted",
    "+2 armour class, and one more weapon attack each turn.",
    modifiers=(Modifier("armor class", 2), *advantage("Dexterity saves")),
    triggers=(Trigger("haste", on="turn", mechanic="strike"),),
    worth=0.5,
)
HEROIC = Condition(
    "heroic",
    "Fearless, with fresh temporary hit points each turn.",
    modifiers=immunity("frightened"),
    triggers=(
        Trigger(
            "heroism",
            on="turn",
            effects=(
                Heal(
                    Dice(0, 0),
                    temporary=True,
                    on_self=True,
                    plus=Sum(abilities=(SPELLCASTING,), at_least=1),
                ),
            ),
        ),
    ),
    worth=0.25,
)
LAUGHING = Condition(
    "laughing",
    "Rolls on the floor, and cannot act.",
    modifiers=(*state("incapacitated"), *srd.PRONE.modifiers),
    worth=1,
)
MOCKED = Condition(
    "mocked",
    "Its next attack has disadvantage.",
    modifiers=disadvantage("attacks"),
    ends_on=("attack",),
    worth=0.3,
)
MIRRORED = Condition(
    "mirrored",
    "Up to three images may each take a hit.",
    triggers=(Trigger("mirror image", on="struck", mechanic="decoy", costs=(Cost("images"),)),),
    worth=0.5,
)
OUTLINED = Condition("outlined", "Is attacked with advantage.", modifiers=EXPOSED, worth=0.35)
SHIELDED = Condition("shielded", "+5 armour class.", modifiers=(Modifier("armor class", 5),))
SHOCKED = Condition("shocked", "Takes no reactions.", modifiers=state("no reactions"))
SLOWED = Condition(
    "slowed",
    "-2 armour class, no reactions, and sluggish attacks.",
    modifiers=(Modifier("armor class", -2), *state("no reactions"), *disadvantage("attacks")),
    worth=0.5,
)
SURE = Condition(
    "sure of aim",
    "Its next attack has advantage.",
    modifiers=advantage("attacks"),
    ends_on=("attack",),
)
WARDED = Condition(
    "warded by faith", "+2 armour class.", modifiers=(Modifier("armor class", 2),), worth=0.25
)
GUARDIANS = Condition(
    "spirit guardians",
    "Each turn, every foe saves or takes 3d8 radiant.",
    triggers=(
        Trigger(
            "spirit guardians",
            on="turn",
            effects=(
                Save("Wisdom", (Damage(Dice(3, 8), "radiant", magic=True),), half=True, magic=True),
            ),
        ),
    ),
    worth=1.6,
)
BURNED = Condition(
    "acid arrow",
    "Takes 2d4 acid as its turn starts.",
    triggers=(
        Trigger(
            "acid arrow",
            on="turn",
            mechanic="suffer",
            effects=(Damage(Dice(2, 4), "acid", magic=True),),
        ),
    ),
    worth=0.4,
)
ANTIDOTE = Condition(
    "proof against poison",
    "Resists poison.",
    modifiers=(*resistance("poison"), *advantage("saves against poison")),
)
WOLF_BITE = Attack("dire wolf", (Damage(Dice(2, 6, 3), "piercing"),), bonus=5)
VEILED = (Apply(srd.DISENGAGED), Apply(srd.HIDDEN))

ACTIONS: tuple[Action | tuple[Action, Action], ...] = (
    curse("acid splash", Save("Dexterity", (cantrip(Dice(1, 6), "acid"),)), targets=2),
    ray("chill touch", cantrip(Dice(1, 8), "necrotic"), Apply(CHILLED, rounds=1)),
    replace(ray("eldritch blast", Damage(Dice(1, 10), "force")), repeats=CANTRIP_DICE),
    ray("fire bolt", cantrip(Dice(1, 10), "fire")),
    curse("poison spray", Save("Constitution", (cantrip(Dice(1, 12), "poison"),))),
    ray("produce flame", cantrip(Dice(1, 8), "fire")),
    ray("ray of frost", cantrip(Dice(1, 8), "cold")),
    curse("sacred flame", Save("Dexterity", (cantrip(Dice(1, 8), "radiant"),))),
    touch("shillelagh", Damage(Dice(1, 8), "bludgeoning", plus=ABILITY)),
    touch("shocking grasp", cantrip(Dice(1, 8), "lightning"), Apply(SHOCKED, rounds=1)),
    boon("true strike", SURE, rounds=2),
    curse(
        "vicious mockery", Save("Wisdom", (cantrip(Dice(1, 4), "psychic"), Apply(MOCKED, rounds=1)))
    ),
    curse("bane", bane("Charisma", BANED), targets=3),
    gift("bless", Apply(BLESSED), targets=3),
    blast("burning hands", "Dexterity", growing(Dice(3, 6), "fire"), targets=SMALL_AREA),
    replace(
        curse("charm person", replace(bane("Wisdom", srd.CHARMED), only=("humanoid",))),
        per_slot="target",
    ),
    Action(
        "color spray",
        (
            Special(
                "overwhelm",
                dice=Dice(6, 10),
                effects=(Apply(srd.BLINDED, rounds=1, lingers=True),),
                per_slot=Dice(2, 10),
            ),
        ),
    ),
    replace(
        curse("command", Save("Wisdom", (Apply(GROVELLING, rounds=1),), never=("undead",))),
        per_slot="target",
    ),
    gift("cure wounds", mending(Dice(1, 8))),
    boon(
        "divine favor",
        keen("divine favor", Damage(Dice(1, 4), "radiant"), worth=0.25),
        time="bonus",
    ),
    curse("entangle", bane("Strength", srd.RESTRAINED, repeat=True), targets=SMALL_AREA),
    boon("expeditious retreat", srd.DISENGAGED, time="bonus", rounds=100),
    curse("faerie fire", bane("Dexterity", OUTLINED), targets=SMALL_AREA),
    Action(
        "false life", (Heal(Dice(1, 4, 4), temporary=True, per_slot=Dice(0, 0, 5)),), aim="self"
    ),
    Action("fog cloud", VEILED, aim="self"),
    curse("grease", Save("Dexterity", (Apply(srd.PRONE),)), targets=SMALL_AREA),
    ray("guiding bolt", growing(Dice(4, 6), "radiant"), Apply(GUIDED, rounds=1, lingers=True)),
    gift("healing word", mending(Dice(1, 4)), time="bonus"),
    boon("heroism", HEROIC),
    curse("hideous laughter", bane("Wisdom", LAUGHING, repeat=True)),
    boon(
        "hunter's mark",
        keen("hunter's mark", Damage(Dice(1, 6), ""), worth=0.4),
        time="bonus",
        rounds=HOUR,
    ),
    touch("inflict wounds", growing(Dice(3, 10), "necrotic")),
    boon("mage armor", MAGE_ARMOR, time="bonus", rounds=8 * HOUR),
    Action("magic missile", (Damage(Dice(1, 4, 1), "force"),), repeats=3, per_slot="repeat"),
    gift("shield of faith", Apply(WARDED, rounds=100), time="bonus"),
    Action(
        "sleep",
        (
            Special(
                "overwhelm",
                dice=Dice(5, 8),
                effects=(Apply(srd.ASLEEP, never=("undead",)),),
                per_slot=Dice(2, 8),
            ),
        ),
    ),
    blast("thunderwave", "Constitution", growing(Dice(2, 8), "thunder"), targets=SMALL_AREA),
    ray("acid arrow", growing(Dice(4, 4), "acid"), Apply(BURNED, rounds=1)),
    gift("aid", Heal(Dice(0, 0, 5), temporary=True, per_slot=Dice(0, 0, 5)), targets=3),
    gift("barkskin", Apply(BARKSKIN, rounds=HOUR)),
    replace(
        curse("blindness/deafness", bane("Constitution", srd.BLINDED, repeat=True)),
        per_slot="target",
    ),
    boon("blur", BLURRED),
    boon(
        "branding smite",
        replace(keen("branding smite", Damage(Dice(2, 6), "radiant"), worth=0.4), ends_on=("hit",)),
        time="bonus",
    ),
    Action("darkness", VEILED, aim="self"),
    gift("enlarge/reduce", Apply(ENLARGED)),
    sustained(touch("flame blade", Damage(Dice(3, 6), "fire")), "action", worth=0.5),
    sustained(
        blast("flaming sphere", "Dexterity", growing(Dice(2, 6), "fire")), "bonus", worth=0.8
    ),
    sustained(
        Action(
            "heat metal", (replace(growing(Dice(2, 8), "fire"), only=("humanoid", "construct")),)
        ),
        "bonus",
        worth=0.6,
    ),
    replace(
        curse(
            "hold person", replace(bane("Wisdom", srd.PARALYZED, repeat=True), only=("humanoid",))
        ),
        per_slot="target",
    ),
    gift("invisibility", Apply(srd.INVISIBLE, rounds=HOUR)),
    gift("lesser restoration", Cure(("blinded", "paralyzed", "poisoned"))),
    Action(
        "mirror image",
        (Special("stock", dice=Dice(0, 0, 3), pool="images"), Apply(MIRRORED)),
        aim="self",
    ),
    boon("misty step", srd.DISENGAGED, time="bonus", rounds=1),
    sustained(
        blast("moonbeam", "Constitution", growing(Dice(2, 10), "radiant")), "action", worth=0.5
    ),
    gift("protection from poison", Cure(("poisoned",)), Apply(ANTIDOTE, rounds=HOUR)),
    replace(ray("scorching ray", Damage(Dice(2, 6), "fire")), repeats=3, per_slot="repeat"),
    blast("shatter", "Constitution", growing(Dice(3, 8), "thunder"), targets=SMALL_AREA),
    sustained(
        touch("spiritual weapon", Damage(Dice(1, 8), "force", plus=ABILITY), time="bonus"),
        "bonus",
        worth=0.9,
    ),
    curse("web", bane("Dexterity", srd.RESTRAINED, repeat=True), targets=LARGE_AREA),
    curse("bestow curse", bane("Wisdom", CURSED)),
    sustained(
        blast("call lightning", "Dexterity", growing(Dice(3, 10), "lightning"), targets=SMALL_AREA),
        "action",
        worth=1.0,
    ),
    sustained(Action("conjure animals", (WOLF_BITE, WOLF_BITE)), "bonus", worth=1.5),
    curse("fear", bane("Wisdom", srd.FRIGHTENED), targets=LARGE_AREA),
    blast("fireball", "Dexterity", growing(Dice(8, 6), "fire"), targets=EVERYONE),
    gift("haste", Apply(HASTED)),
    curse("hypnotic pattern", bane("Wisdom", srd.CHARMED), targets=LARGE_AREA),
    blast("lightning bolt", "Dexterity", growing(Dice(8, 6), "lightning"), targets=LARGE_AREA),
    gift("mass healing word", mending(Dice(1, 4)), time="bonus", targets=EVERYONE),
    curse(
        "sleet storm",
        Save("Dexterity", (Apply(srd.PRONE), Apply(srd.BLINDED, rounds=1))),
        targets=EVERYONE,
    ),
    curse("slow", bane("Wisdom", SLOWED, repeat=True), targets=EVERYONE),
    boon("spirit guardians", GUARDIANS, rounds=100),
    curse(
        "stinking cloud",
        Save(
            "Constitution",
            (Apply(replace(srd.INCAPACITATED, name="choking", counts_as="poisoned"), repeat=True),),
        ),
        targets=LARGE_AREA,
    ),
    sustained(
        touch("vampiric touch", replace(growing(Dice(3, 6), "necrotic"), drains=True)),
        "action",
        worth=0.6,
    ),
    blast("wind wall", "Strength", Damage(Dice(3, 8), "bludgeoning"), targets=LARGE_AREA),
)

REACTIONS = (
    Trigger(
        "hellish rebuke",
        on="hurt",
        reaction=True,
        effects=(Save("Dexterity", (growing(Dice(2, 10), "fire"),), half=True),),
    ),
    Trigger(
        "shield",
        on="struck",
        mechanic="ward",
        effects=(Apply(SHIELDED, rounds=1),),
        plus=5,
        reaction=True,
    ),
)
