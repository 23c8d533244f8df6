"""What spells do in a fight. A spell that is not here is marked on the sheet as not played.

The slot, the save DC, the attack bonus and concentration come from the spell's row and its caster.
"""

from dataclasses import replace

from app.rules.content.srd51 import conditions as srd
from app.rules.content.srd51.actions import EVERYONE, HOUR, LARGE_AREA, SMALL_AREA, bane, boon
from app.rules.content.srd51.conditions import EXPOSED, GUARDED, MAGE_ARMOR
from app.rules.core.character import Ability
from app.rules.core.dice import Dice
from app.rules.schema.actions import (
    Action,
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
    Time,
    Trigger,
)
from app.rules.schema.amounts import SPELLCASTING, ByLevel, Sum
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


def cantrip(sides: int, kind: str) -> Damage:
    """Write damage that grows with the caster's level."""
    return Damage(Dice(1, sides), kind, number=CANTRIP_DICE)


def growing(number: int, sides: int, kind: str) -> Damage:
    """Write damage that gains a die with each higher slot."""
    return Damage(Dice(number, sides), kind, per_slot=Dice(1, sides))


def ray(name: str, *on_hit: Effect) -> Action:
    """Write a ranged spell attack."""
    return Action(name, (Attack(name, 0, on_hit, ranged=True, spell=True),))


def touch(name: str, *on_hit: Effect, time: Time = "action") -> Action:
    """Write a melee spell attack."""
    return Action(name, (Attack(name, 0, on_hit, spell=True),), time)


def blast(name: str, ability: Ability, damage: Damage, targets: int = 1) -> Action:
    """Write damage that a save halves."""
    return Action(name, (Save(ability, (damage,), half=True),), targets=targets)


def curse(name: str, save: Save, targets: int = 1) -> Action:
    """Write a save that avoids the spell altogether."""
    return Action(name, (save,), targets=targets)


def gift(name: str, *effects: Effect, time: Time = "action", targets: int = 1) -> Action:
    """Write a spell for the caster or an ally."""
    return Action(name, effects, time, "ally", targets)


def mending(sides: int) -> Heal:
    """Write a die of healing for each level of the slot, plus the caster's ability."""
    return Heal(Dice(1, sides), plus=ABILITY, per_slot=Dice(1, sides), never=NOT_THE_LIFELESS)


def sustained(first: Action, time: Time, worth: float) -> tuple[Action, Action]:
    """Write a spell that strikes as it is cast, and again each turn for no slot."""
    kept = Condition(first.name, f"Can strike with the {first.name} again.", worth=worth)
    keeping = Apply(kept, on_self=True, only=first.effects[0].only)
    casting = replace(first, effects=(keeping, *first.effects))
    return casting, replace(first, name=f"{first.name} again", time=time, needs=kept.name)


def keen(name: str, damage: Damage, worth: float) -> Condition:
    """Write a condition that adds damage to each weapon hit."""
    rider = Trigger(name, "hit", effects=(damage,), when="weapon")
    return Condition(name, f"Weapon hits deal {damage.dice} more.", triggers=(rider,), worth=worth)


# fmt: off
BANED = Condition("baned", "Takes 1d4 off attacks and saves.",
                  (Modifier("attack die", -4), Modifier("save die", -4)), worth=0.25)
BARKSKIN = Condition("barkskin", "Armour class is at least 16.",
                     (Modifier("least armor class", 16),), worth=0.15)
BLESSED = Condition("blessed", "Adds 1d4 to attacks and saves.",
                    (Modifier("attack die", 4), Modifier("save die", 4)), worth=0.25)
BLURRED = Condition("blurred", "Is attacked with disadvantage.", GUARDED, worth=0.55)
CHILLED = Condition("chilled", "Cannot regain hit points.", state("no healing"))
CURSED = Condition("cursed", "Attacks with disadvantage.", disadvantage("attacks"), worth=0.4)
ENLARGED = replace(keen("enlarged", Damage(Dice(1, 4), ""), 0.25),
                   modifiers=advantage("Strength saves"))
GROVELLING = Condition("grovelling", "Loses its turn, flat on the floor.",
                       (*state("incapacitated"), *srd.PRONE.modifiers),
                       counts_as="charmed", worth=1)
GUIDED = Condition("glittering", "The next attack on it has advantage.", EXPOSED,
                   ends_on=("attacked",), worth=0.2)
HASTED = Condition("hasted", "+2 armour class, and one more weapon attack each turn.",
                   (Modifier("armor class", 2), *advantage("Dexterity saves")),
                   (Trigger("haste", "turn", "strike"),), worth=0.5)
HEROIC = Condition("heroic", "Fearless, with fresh temporary hit points each turn.",
                   immunity("frightened"),
                   (Trigger("heroism", "turn", effects=(
                       Heal(Dice(0, 0), temporary=True, on_self=True,
                            plus=Sum(abilities=(SPELLCASTING,), at_least=1)),)),), worth=0.25)
LAUGHING = Condition("laughing", "Rolls on the floor, and cannot act.",
                     (*state("incapacitated"), *srd.PRONE.modifiers), worth=1)
MOCKED = Condition("mocked", "Its next attack has disadvantage.", disadvantage("attacks"),
                   ends_on=("attack",), worth=0.3)
MIRRORED = Condition("mirrored", "Up to three images may each take a hit.",
                     triggers=(Trigger("mirror image", "struck", "decoy",
                                       costs=(Cost("images"),)),), worth=0.5)
OUTLINED = Condition("outlined", "Is attacked with advantage.", EXPOSED, worth=0.35)
SHIELDED = Condition("shielded", "+5 armour class.", (Modifier("armor class", 5),))
SHOCKED = Condition("shocked", "Takes no reactions.", state("no reactions"))
SLOWED = Condition("slowed", "-2 armour class, no reactions, and sluggish attacks.",
                   (Modifier("armor class", -2), *state("no reactions"), *disadvantage("attacks")),
                   worth=0.5)
SURE = Condition("sure of aim", "Its next attack has advantage.", advantage("attacks"),
                 ends_on=("attack",))
WARDED = Condition("warded by faith", "+2 armour class.", (Modifier("armor class", 2),), worth=0.25)
GUARDIANS = Condition("spirit guardians", "Each turn, every foe saves or takes 3d8 radiant.",
                      triggers=(Trigger("spirit guardians", "turn", effects=(
                          Save("Wisdom", (Damage(Dice(3, 8), "radiant", magic=True),),
                               half=True, magic=True),)),), worth=1.6)
BURNED = Condition("acid arrow", "Takes 2d4 acid as its turn starts.",
                   triggers=(Trigger("acid arrow", "turn", "suffer",
                                     (Damage(Dice(2, 4), "acid", magic=True),)),), worth=0.4)
ANTIDOTE = Condition("proof against poison", "Resists poison.",
                     (*resistance("poison"), *advantage("saves against poison")))
WOLF_BITE = Attack("dire wolf", 5, (Damage(Dice(2, 6, 3), "piercing"),))
VEILED = (Apply(srd.DISENGAGED), Apply(srd.HIDDEN))

ACTIONS: tuple[Action | tuple[Action, Action], ...] = (
    curse("acid splash", Save("Dexterity", (cantrip(6, "acid"),)), 2),
    ray("chill touch", cantrip(8, "necrotic"), Apply(CHILLED, 1)),
    replace(ray("eldritch blast", Damage(Dice(1, 10), "force")), repeats=CANTRIP_DICE),
    ray("fire bolt", cantrip(10, "fire")),
    curse("poison spray", Save("Constitution", (cantrip(12, "poison"),))),
    ray("produce flame", cantrip(8, "fire")),
    ray("ray of frost", cantrip(8, "cold")),
    curse("sacred flame", Save("Dexterity", (cantrip(8, "radiant"),))),
    touch("shillelagh", Damage(Dice(1, 8), "bludgeoning", plus=ABILITY)),
    touch("shocking grasp", cantrip(8, "lightning"), Apply(SHOCKED, 1)),
    boon("true strike", SURE, rounds=2),
    curse("vicious mockery", Save("Wisdom", (cantrip(4, "psychic"), Apply(MOCKED, 1)))),

    curse("bane", bane("Charisma", BANED), 3),
    gift("bless", Apply(BLESSED), targets=3),
    blast("burning hands", "Dexterity", growing(3, 6, "fire"), SMALL_AREA),
    replace(curse("charm person", replace(bane("Wisdom", srd.CHARMED), only=("humanoid",))),
            per_slot="target"),
    Action("color spray", (Special("overwhelm", Dice(6, 10), (Apply(srd.BLINDED, 1, lingers=True),),
                                   per_slot=Dice(2, 10)),)),
    replace(curse("command", Save("Wisdom", (Apply(GROVELLING, 1),), never=("undead",))),
            per_slot="target"),
    gift("cure wounds", mending(8)),
    boon("divine favor", keen("divine favor", Damage(Dice(1, 4), "radiant"), 0.25), time="bonus"),
    curse("entangle", bane("Strength", srd.RESTRAINED, repeat=True), SMALL_AREA),
    boon("expeditious retreat", srd.DISENGAGED, time="bonus", rounds=100),
    curse("faerie fire", bane("Dexterity", OUTLINED), SMALL_AREA),
    Action("false life", (Heal(Dice(1, 4, 4), temporary=True, per_slot=Dice(0, 0, 5)),),
           aim="self"),
    Action("fog cloud", VEILED, aim="self"),
    curse("grease", Save("Dexterity", (Apply(srd.PRONE),)), SMALL_AREA),
    ray("guiding bolt", growing(4, 6, "radiant"), Apply(GUIDED, 1, lingers=True)),
    gift("healing word", mending(4), time="bonus"),
    boon("heroism", HEROIC),
    curse("hideous laughter", bane("Wisdom", LAUGHING, repeat=True)),
    boon("hunter's mark", keen("hunter's mark", Damage(Dice(1, 6), ""), 0.4),
         time="bonus", rounds=HOUR),
    touch("inflict wounds", growing(3, 10, "necrotic")),
    boon("mage armor", MAGE_ARMOR, time="bonus", rounds=8 * HOUR),
    Action("magic missile", (Damage(Dice(1, 4, 1), "force"),), repeats=3, per_slot="repeat"),
    gift("shield of faith", Apply(WARDED, 100), time="bonus"),
    Action("sleep", (Special("overwhelm", Dice(5, 8), (Apply(srd.ASLEEP, never=("undead",)),),
                             per_slot=Dice(2, 8)),)),
    blast("thunderwave", "Constitution", growing(2, 8, "thunder"), SMALL_AREA),

    ray("acid arrow", growing(4, 4, "acid"), Apply(BURNED, 1)),
    gift("aid", Heal(Dice(0, 0, 5), temporary=True, per_slot=Dice(0, 0, 5)), targets=3),
    gift("barkskin", Apply(BARKSKIN, HOUR)),
    replace(curse("blindness/deafness", bane("Constitution", srd.BLINDED, repeat=True)),
            per_slot="target"),
    boon("blur", BLURRED),
    boon("branding smite", replace(keen("branding smite", Damage(Dice(2, 6), "radiant"), 0.4),
                                   ends_on=("hit",)), time="bonus"),
    Action("darkness", VEILED, aim="self"),
    gift("enlarge/reduce", Apply(ENLARGED)),
    sustained(touch("flame blade", Damage(Dice(3, 6), "fire")), "action", 0.5),
    sustained(blast("flaming sphere", "Dexterity", growing(2, 6, "fire")), "bonus", 0.8),
    sustained(Action("heat metal", (replace(growing(2, 8, "fire"),
                                            only=("humanoid", "construct")),)), "bonus", 0.6),
    replace(curse("hold person", replace(bane("Wisdom", srd.PARALYZED, repeat=True),
                                         only=("humanoid",))), per_slot="target"),
    gift("invisibility", Apply(srd.INVISIBLE, HOUR)),
    gift("lesser restoration", Cure(("blinded", "paralyzed", "poisoned"))),
    Action("mirror image", (Special("stock", Dice(0, 0, 3), pool="images"), Apply(MIRRORED)),
           aim="self"),
    boon("misty step", srd.DISENGAGED, time="bonus", rounds=1),
    sustained(blast("moonbeam", "Constitution", growing(2, 10, "radiant")), "action", 0.5),
    gift("protection from poison", Cure(("poisoned",)), Apply(ANTIDOTE, HOUR)),
    replace(ray("scorching ray", Damage(Dice(2, 6), "fire")), repeats=3, per_slot="repeat"),
    blast("shatter", "Constitution", growing(3, 8, "thunder"), SMALL_AREA),
    sustained(touch("spiritual weapon", Damage(Dice(1, 8), "force", plus=ABILITY), time="bonus"),
              "bonus", 0.9),
    curse("web", bane("Dexterity", srd.RESTRAINED, repeat=True), LARGE_AREA),

    curse("bestow curse", bane("Wisdom", CURSED)),
    sustained(blast("call lightning", "Dexterity", growing(3, 10, "lightning"), SMALL_AREA),
              "action", 1.0),
    sustained(Action("conjure animals", (WOLF_BITE, WOLF_BITE)), "bonus", 1.5),
    curse("fear", bane("Wisdom", srd.FRIGHTENED), LARGE_AREA),
    blast("fireball", "Dexterity", growing(8, 6, "fire"), EVERYONE),
    gift("haste", Apply(HASTED)),
    curse("hypnotic pattern", bane("Wisdom", srd.CHARMED), LARGE_AREA),
    blast("lightning bolt", "Dexterity", growing(8, 6, "lightning"), LARGE_AREA),
    gift("mass healing word", mending(4), time="bonus", targets=EVERYONE),
    curse("sleet storm", Save("Dexterity", (Apply(srd.PRONE), Apply(srd.BLINDED, 1))), EVERYONE),
    curse("slow", bane("Wisdom", SLOWED, repeat=True), EVERYONE),
    boon("spirit guardians", GUARDIANS, rounds=100),
    curse("stinking cloud", Save("Constitution", (Apply(replace(
        srd.INCAPACITATED, name="choking", counts_as="poisoned"), repeat=True),)), LARGE_AREA),
    sustained(touch("vampiric touch", replace(growing(3, 6, "necrotic"), drains=True)),
              "action", 0.6),
    blast("wind wall", "Strength", Damage(Dice(3, 8), "bludgeoning"), LARGE_AREA),
)

REACTIONS = (
    Trigger("hellish rebuke", "hurt", reaction=True,
            effects=(Save("Dexterity", (growing(2, 10, "fire"),), half=True),)),
    Trigger("shield", "struck", "ward", (Apply(SHIELDED, 1),), plus=5, reaction=True),
)
# fmt: on
