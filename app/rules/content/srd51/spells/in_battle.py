"""What spells do in a battle. A spell that is not here is marked on the sheet as not played.

The slot, the save DC, the attack bonus and concentration come from the spell's row and its caster.
"""

from msgspec.structs import replace

from app.rules.content.srd51 import conditions as srd
from app.rules.content.srd51.actions import (
    HUGE_AREA,
    LARGE_AREA,
    SMALL_AREA,
    save_or_condition,
    self_buff,
)
from app.rules.content.srd51.conditions import (
    ATTACKED_WITH_ADVANTAGE,
    ATTACKED_WITH_DISADVANTAGE,
    MAGE_ARMOR,
)
from app.rules.content.srd51.spells.builders import (
    CANTRIP_DICE,
    SPELLCASTING_MODIFIER,
    ally_spell,
    cantrip_damage,
    melee_spell,
    ranged_spell,
    save_for_half,
    save_negates,
    slot_damage,
    slot_healing,
)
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
    Heal,
    Save,
    Sight,
    Special,
    Trigger,
)
from app.rules.schema.amounts import SPELLCASTING, Sum
from app.rules.schema.modifiers import (
    Modifier,
    advantage,
    disadvantage,
    immunity,
    resistance,
    state,
)


def sustained(first: Action, time: ActionTime, *, worth: float) -> tuple[Action, Action]:
    """Return a spell that strikes as it is cast, and again each turn for no slot."""
    active = Condition(first.name, f"Can strike with the {first.name} again.", worth=worth)
    activate = Apply(active, on_self=True, only=first.effects[0].only)
    casting = replace(first, effects=(activate, *first.effects))
    return casting, replace(first, name=f"{first.name} again", time=time, needs=active.name)


def weapon_damage_bonus(name: str, damage: Damage, *, worth: float) -> Condition:
    """Return a condition that adds damage to each weapon hit."""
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
BLURRED = Condition(
    "blurred", "Is attacked with disadvantage.", modifiers=ATTACKED_WITH_DISADVANTAGE, worth=0.55
)
CHILLED = Condition("chilled", "Cannot regain hit points.", modifiers=state("no healing"))
CURSED = Condition(
    "cursed", "Attacks with disadvantage.", modifiers=disadvantage("attacks"), worth=0.4
)
ENLARGED = replace(
    weapon_damage_bonus("enlarged", Damage(Dice(1, 4), ""), worth=0.25),
    modifiers=advantage("Strength saves"),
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
    modifiers=ATTACKED_WITH_ADVANTAGE,
    ends_on=("attacked",),
    worth=0.2,
)
HASTED = Condition(
    "hasted",
    "+2 armour class, and one more weapon attack each turn.",
    modifiers=(Modifier("armor class", 2), *advantage("Dexterity saves")),
    triggers=(Trigger("haste", on="turn", mechanic="extra_attack"),),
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
    triggers=(
        Trigger(
            "mirror image",
            on="about to be hit",
            mechanic="redirect_to_image",
            costs=(Cost("images"),),
        ),
    ),
    worth=0.5,
)
OUTLINED = Condition(
    "outlined", "Is attacked with advantage.", modifiers=ATTACKED_WITH_ADVANTAGE, worth=0.35
)
SHIELDED = Condition("shielded", "+5 armour class.", modifiers=(Modifier("armor class", 5),))
SHOCKED = Condition("shocked", "Takes no reactions.", modifiers=state("no reactions"))
SLOWED = Condition(
    "slowed",
    "-2 armour class, no reactions, and sluggish attacks.",
    modifiers=(Modifier("armor class", -2), *state("no reactions"), *disadvantage("attacks")),
    worth=0.5,
)
TRUE_STRIKE = Condition(
    "sure of aim",
    "Its next attack has advantage.",
    modifiers=advantage("attacks"),
    ends_on=("attack",),
)
SHIELD_OF_FAITH = Condition(
    "warded by faith", "+2 armour class.", modifiers=(Modifier("armor class", 2),), worth=0.25
)
SPIRIT_GUARDIANS = Condition(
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
ACID_ARROW = Condition(
    "acid arrow",
    "Takes 2d4 acid as its turn starts.",
    triggers=(
        Trigger(
            "acid arrow",
            on="turn",
            mechanic="affect_bearer",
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
HIDE_AND_DISENGAGE = (Apply(srd.DISENGAGED), Apply(srd.HIDDEN))

ACTIONS: tuple[Action | tuple[Action, Action], ...] = (
    Action(
        "acid splash",
        (Save("Dexterity", (cantrip_damage(Dice(1, 6), "acid"),)),),
        targets=2,
        exact_targets=True,
    ),
    ranged_spell("chill touch", cantrip_damage(Dice(1, 8), "necrotic"), Apply(CHILLED, rounds=1)),
    replace(ranged_spell("eldritch blast", Damage(Dice(1, 10), "force")), repeats=CANTRIP_DICE),
    ranged_spell("fire bolt", cantrip_damage(Dice(1, 10), "fire")),
    save_negates("poison spray", Save("Constitution", (cantrip_damage(Dice(1, 12), "poison"),))),
    ranged_spell("produce flame", cantrip_damage(Dice(1, 8), "fire")),
    ranged_spell("ray of frost", cantrip_damage(Dice(1, 8), "cold")),
    save_negates("sacred flame", Save("Dexterity", (cantrip_damage(Dice(1, 8), "radiant"),))),
    melee_spell("shillelagh", Damage(Dice(1, 8), "bludgeoning", plus=SPELLCASTING_MODIFIER)),
    melee_spell(
        "shocking grasp", cantrip_damage(Dice(1, 8), "lightning"), Apply(SHOCKED, rounds=1)
    ),
    self_buff("true strike", TRUE_STRIKE, rounds=2),
    save_negates(
        "vicious mockery",
        Save("Wisdom", (cantrip_damage(Dice(1, 4), "psychic"), Apply(MOCKED, rounds=1))),
    ),
    Action("bane", (save_or_condition("Charisma", BANED),), targets=3, exact_targets=True),
    ally_spell("bless", Apply(BLESSED), targets=3),
    save_for_half(
        "burning hands", "Dexterity", slot_damage(Dice(3, 6), "fire"), targets=SMALL_AREA
    ),
    replace(
        save_negates(
            "charm person", replace(save_or_condition("Wisdom", srd.CHARMED), only=("humanoid",))
        ),
        per_slot="target",
    ),
    Action(
        "color spray",
        (
            Special(
                "affect_weakest",
                dice=Dice(6, 10),
                effects=(Apply(srd.BLINDED, rounds=1, lingers=True, never=("blind",)),),
                per_slot=Dice(2, 10),
            ),
        ),
    ),
    replace(
        save_negates("command", Save("Wisdom", (Apply(GROVELLING, rounds=1),), never=("undead",))),
        per_slot="target",
    ),
    ally_spell("cure wounds", slot_healing(Dice(1, 8))),
    self_buff(
        "divine favor",
        weapon_damage_bonus("divine favor", Damage(Dice(1, 4), "radiant"), worth=0.25),
        time="bonus",
    ),
    save_negates(
        "entangle", save_or_condition("Strength", srd.RESTRAINED, repeat=True), targets=SMALL_AREA
    ),
    self_buff("expeditious retreat", srd.DISENGAGED, time="bonus", rounds=100),
    save_negates("faerie fire", save_or_condition("Dexterity", OUTLINED), targets=SMALL_AREA),
    Action(
        "false life", (Heal(Dice(1, 4, 4), temporary=True, per_slot=Dice(0, 0, 5)),), aim="self"
    ),
    Action("fog cloud", HIDE_AND_DISENGAGE, aim="self"),
    save_negates("grease", Save("Dexterity", (Apply(srd.PRONE),)), targets=SMALL_AREA),
    ranged_spell(
        "guiding bolt", slot_damage(Dice(4, 6), "radiant"), Apply(GUIDED, rounds=1, lingers=True)
    ),
    ally_spell("healing word", slot_healing(Dice(1, 4)), time="bonus"),
    self_buff("heroism", HEROIC),
    save_negates("hideous laughter", save_or_condition("Wisdom", LAUGHING, repeat=True)),
    self_buff(
        "hunter's mark",
        weapon_damage_bonus("hunter's mark", Damage(Dice(1, 6), ""), worth=0.4),
        time="bonus",
        rounds=HOUR,
    ),
    melee_spell("inflict wounds", slot_damage(Dice(3, 10), "necrotic")),
    self_buff("mage armor", MAGE_ARMOR, time="bonus", rounds=8 * HOUR),
    Action("magic missile", (Damage(Dice(1, 4, 1), "force"),), repeats=3, per_slot="repeat"),
    ally_spell("shield of faith", Apply(SHIELD_OF_FAITH, rounds=100), time="bonus"),
    Action(
        "sleep",
        (
            Special(
                "affect_weakest",
                dice=Dice(5, 8),
                effects=(Apply(srd.ASLEEP, never=("undead",)),),
                per_slot=Dice(2, 8),
            ),
        ),
    ),
    save_for_half(
        "thunderwave", "Constitution", slot_damage(Dice(2, 8), "thunder"), targets=SMALL_AREA
    ),
    ranged_spell("acid arrow", slot_damage(Dice(4, 4), "acid"), Apply(ACID_ARROW, rounds=1)),
    ally_spell("aid", Heal(Dice(0, 0, 5), temporary=True, per_slot=Dice(0, 0, 5)), targets=3),
    ally_spell("barkskin", Apply(BARKSKIN, rounds=HOUR)),
    replace(
        save_negates(
            "blindness/deafness", save_or_condition("Constitution", srd.BLINDED, repeat=True)
        ),
        per_slot="target",
    ),
    self_buff("blur", BLURRED),
    self_buff(
        "branding smite",
        replace(
            weapon_damage_bonus("branding smite", Damage(Dice(2, 6), "radiant"), worth=0.4),
            ends_on=("hit",),
        ),
        time="bonus",
    ),
    Action("darkness", HIDE_AND_DISENGAGE, aim="self"),
    ally_spell("enlarge/reduce", Apply(ENLARGED)),
    sustained(melee_spell("flame blade", Damage(Dice(3, 6), "fire")), "action", worth=0.5),
    sustained(
        save_for_half("flaming sphere", "Dexterity", slot_damage(Dice(2, 6), "fire")),
        "bonus",
        worth=0.8,
    ),
    sustained(
        Action(
            "heat metal",
            (replace(slot_damage(Dice(2, 8), "fire"), only=("humanoid", "construct")),),
        ),
        "bonus",
        worth=0.6,
    ),
    replace(
        save_negates(
            "hold person",
            replace(save_or_condition("Wisdom", srd.PARALYZED, repeat=True), only=("humanoid",)),
        ),
        per_slot="target",
    ),
    ally_spell("invisibility", Apply(srd.INVISIBLE, rounds=HOUR)),
    ally_spell("lesser restoration", Cure(("blinded", "paralyzed", "poisoned"))),
    Action(
        "mirror image",
        (Special("refill_pool", dice=Dice(0, 0, 3), pool="images"), Apply(MIRRORED)),
        aim="self",
    ),
    self_buff("misty step", srd.DISENGAGED, time="bonus", rounds=1),
    sustained(
        save_for_half("moonbeam", "Constitution", slot_damage(Dice(2, 10), "radiant")),
        "action",
        worth=0.5,
    ),
    ally_spell("protection from poison", Cure(("poisoned",)), Apply(ANTIDOTE, rounds=HOUR)),
    replace(
        ranged_spell("scorching ray", Damage(Dice(2, 6), "fire")), repeats=3, per_slot="repeat"
    ),
    save_for_half(
        "shatter", "Constitution", slot_damage(Dice(3, 8), "thunder"), targets=SMALL_AREA
    ),
    sustained(
        melee_spell(
            "spiritual weapon",
            Damage(Dice(1, 8), "force", plus=SPELLCASTING_MODIFIER),
            time="bonus",
        ),
        "bonus",
        worth=0.9,
    ),
    save_negates(
        "web", save_or_condition("Dexterity", srd.RESTRAINED, repeat=True), targets=LARGE_AREA
    ),
    save_negates("bestow curse", save_or_condition("Wisdom", CURSED)),
    sustained(
        save_for_half(
            "call lightning", "Dexterity", slot_damage(Dice(3, 10), "lightning"), targets=SMALL_AREA
        ),
        "action",
        worth=1.0,
    ),
    sustained(Action("conjure animals", (WOLF_BITE, WOLF_BITE)), "bonus", worth=1.5),
    save_negates("fear", save_or_condition("Wisdom", srd.FRIGHTENED), targets=LARGE_AREA),
    save_for_half("fireball", "Dexterity", slot_damage(Dice(8, 6), "fire"), targets=HUGE_AREA),
    ally_spell("haste", Apply(HASTED)),
    save_negates(
        "hypnotic pattern",
        replace(save_or_condition("Wisdom", srd.CHARMED), never=("blind",)),
        targets=LARGE_AREA,
    ),
    save_for_half(
        "lightning bolt", "Dexterity", slot_damage(Dice(8, 6), "lightning"), targets=LARGE_AREA
    ),
    ally_spell("mass healing word", slot_healing(Dice(1, 4)), time="bonus", targets=HUGE_AREA),
    save_negates(
        "sleet storm",
        Save("Dexterity", (Apply(srd.PRONE), Apply(srd.BLINDED, rounds=1))),
        targets=HUGE_AREA,
    ),
    save_negates("slow", save_or_condition("Wisdom", SLOWED, repeat=True), targets=HUGE_AREA),
    self_buff("spirit guardians", SPIRIT_GUARDIANS, rounds=100),
    save_negates(
        "stinking cloud",
        Save(
            "Constitution",
            (Apply(replace(srd.INCAPACITATED, name="choking", counts_as="poisoned"), repeat=True),),
        ),
        targets=LARGE_AREA,
    ),
    sustained(
        melee_spell("vampiric touch", replace(slot_damage(Dice(3, 6), "necrotic"), drains=True)),
        "action",
        worth=0.6,
    ),
    save_for_half("wind wall", "Strength", Damage(Dice(3, 8), "bludgeoning"), targets=LARGE_AREA),
)

# What the caster must see, by the name of the action.
SIGHT: dict[str, Sight] = {
    "bane": "target",
    "blindness/deafness": "target",
    "call lightning": "place",
    "call lightning again": "place",
    "charm person": "target",
    "command": "target",
    "conjure animals": "place",
    "enlarge/reduce": "target",
    "haste": "target",
    "healing word": "target",
    "heat metal": "target",
    "hideous laughter": "target",
    "hold person": "target",
    "hunter's mark": "place",  # it marks every foe, so it has no one target
    "magic missile": "target",
    "mass healing word": "target",
    "misty step": "place",
    "poison spray": "target",
    "sacred flame": "target",
    "vicious mockery": "target",
}

REACTIONS = (
    Trigger(
        "hellish rebuke",
        on="took damage",
        reaction=True,
        sight=True,
        effects=(Save("Dexterity", (slot_damage(Dice(2, 10), "fire"),), half=True),),
    ),
    Trigger(
        "shield",
        on="about to be hit",
        mechanic="raise_armor_class",
        effects=(Apply(SHIELDED, rounds=1),),
        plus=5,
        reaction=True,
    ),
)
