"""The warlock, and the fiend."""

from msgspec.structs import replace

from app.rules.content.srd51.class_tables import each_level
from app.rules.content.srd51.classes.common import (
    CROSSBOW,
    cantrips,
    improvements,
    one_of,
    spells_known,
    subclass,
)
from app.rules.content.srd51.classes.invocations import INVOCATIONS
from app.rules.content.srd51.monsters import MONSTERS
from app.rules.content.srd51.powers import (
    failed_save,
)
from app.rules.content.srd51.skills import skill_choice
from app.rules.core.character import Ability
from app.rules.core.dice import Dice
from app.rules.schema.actions import (
    Action,
    Apply,
    Attack,
    Condition,
    Cost,
    Damage,
    Heal,
    Trigger,
)
from app.rules.schema.amounts import ByLevel, Sum
from app.rules.schema.casting import spellcasting_of
from app.rules.schema.characters import CharacterClass, Subclass, Veteran
from app.rules.schema.damage_types import DAMAGE_TYPES, PHYSICAL, OptionalDamageType
from app.rules.schema.features import (
    CastingRule,
    Column,
    Feature,
    FeatureChoice,
    SpellChoice,
    SpellGrant,
    Uses,
)
from app.rules.schema.modifiers import (
    resistance,
    state,
)

SPELLS_KNOWN = each_level(
    2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 11, 11, 12, 12, 13, 13, 14, 14, 15, of="warlock"
)
INVOCATIONS_KNOWN = ByLevel({2: 2, 5: 3, 7: 4, 9: 5, 12: 6, 15: 7, 18: 8}, of="warlock")
DARK_BLESSING = Sum(abilities=("Charisma",), level=1, at_least=1, of="warlock")


HURLED = Condition(
    "hurled through hell",
    "Is gone for a round, through the lower planes.",
    modifiers=state("absent", "incapacitated"),
    worth=1,
    adjective=True,
)
HURL = Trigger(
    "hurl through hell",
    on="has attacked",
    mechanic="after_hit",
    effects=(
        Damage(Dice(10, 10), "psychic", magic=True, never=("fiend",)),
        Apply(HURLED, rounds=1, lingers=True),
    ),
    plus=40,
    costs=(Cost("hurl through hell"),),
)


def arcanum(*, level: int, spell_level: int) -> Feature:
    """Return a mystic arcanum: one spell, of a level above the warlock's slots."""
    name = f"mystic arcanum {spell_level}"
    summary = f"A level {spell_level} spell that you cast once per long rest, with no slot."
    choice = SpellChoice(name, summary, level=spell_level, castings=(CastingRule("pool"),))
    return Feature(name, summary, level=level, choices=(choice,))


def pact_weapon(name: str, ability: Ability, dice: Dice, damage_type: OptionalDamageType) -> Action:
    """Return an attack with a conjured weapon."""
    damage = Damage(dice, damage_type, magic=True, plus=Sum(abilities=(ability,)))
    attack = Attack(
        f"pact {name}", (damage,), bonus=0, plus=Sum(abilities=(ability,), proficiency=1)
    )
    return Action(attack.name, (attack,), kind="weapon")


PACT_BOONS = (
    Feature(
        "pact of the tome",
        "A book of shadows gives you three cantrips from any class.",
        details="You cast them at will, as warlock spells, while you carry the book. They are on "
        "top of your cantrips known. An hour's ceremony, which can be part of a rest, replaces a "
        "lost book and destroys the old one. It crumbles when you die.",
        choices=(
            SpellChoice(
                "tome cantrips",
                "Cantrips from any class's list, which become warlock spells for you.",
                count=3,
                default=("shocking grasp", "sacred flame", "guidance", "vicious mockery"),
                source="any",
                level=0,
            ),
        ),
    ),
    Feature(
        "pact of the blade",
        "Action: conjure any melee weapon. It is magical, and you are proficient with it.",
        details="It appears in your empty hand, in a form that you pick each time. It vanishes "
        "after a minute more than 5 feet from you, or when you conjure another, dismiss it (no "
        "action) or die. An hour's ritual, which can be part of a short rest, makes a magic "
        "weapon that you hold your pact weapon, unless it is an artifact or sentient. You can "
        "then send it away and conjure it back. That bond ends if you die, bind another or spend "
        "an hour's ritual to undo it, and a weapon that was away then lands at your feet.",
        proficiencies=("melee weapons",),
        actions=(
            pact_weapon("rapier", "Dexterity", Dice(1, 8), "piercing"),
            pact_weapon("greatsword", "Strength", Dice(2, 6), "slashing"),
        ),
    ),
    Feature(
        "pact of the chain",
        "You can call a familiar, even an imp, pseudodragon, quasit or sprite, and give it your "
        "attack.",
        details="You can cast find familiar as a ritual, on top of your spells known. In your "
        "Attack action you can give up one attack, and the familiar spends its reaction to make "
        "one.",
        grants=(SpellGrant({3: ("find familiar",)}, CastingRule("ritual")),),
        actions=(replace(MONSTERS["imp"].actions[0], name="your imp's sting", kind="feature"),),
    ),
)

FIEND = Subclass(
    "the fiend",
    "A lord of the lower planes lends you fire, and rewards each kill.",
    details="You may learn these as warlock spells: burning hands and command (level 1), "
    "blindness/deafness and scorching ray (2), fireball and stinking cloud (3), fire shield and "
    "wall of fire (4), and flame strike and hallow (5).",
    of="warlock",
    spell_list=(
        *("burning hands", "command", "blindness/deafness", "scorching ray", "fireball"),
        *("stinking cloud", "fire shield", "wall of fire", "flame strike", "hallow"),
    ),
    features=(
        Feature(
            "dark one's blessing",
            "Felling a foe gives you temporary hit points.",
            details="It must be hostile, and dropped to 0 hit points by you. You gain your warlock "
            "level + Charisma modifier, at least 1.",
            column=Column("{} hit points", DARK_BLESSING),
            triggers=(
                Trigger(
                    "dark one's blessing",
                    on="kill",
                    effects=(Heal(Dice(0, 0), temporary=True, plus=DARK_BLESSING, on_self=True),),
                ),
            ),
        ),
        Feature(
            "dark one's own luck",
            "Add 1d10 to a check or save that you have just rolled.",
            details="Decide after you see the d20, but before it takes effect.",
            level=6,
            uses=Uses("dark one's own luck", size=1, rest="short"),
            triggers=(
                failed_save(
                    "dark one's own luck",
                    "add_to_save",
                    pool="dark one's own luck",
                    dice=Dice(1, 10),
                ),
            ),
        ),
        one_of(
            "fiendish resilience",
            "Resist one kind of damage, unless from a magic or silver weapon. Change it at any "
            "rest.",
            *(
                Feature(
                    f"{damage_type} resilience",
                    f"You resist {damage_type} damage.",
                    details="Damage from a magic or silver weapon ignores this. You can pick "
                    "another type after a short or long rest.",
                    modifiers=resistance(
                        f"nonmagical {damage_type}" if damage_type in PHYSICAL else damage_type
                    ),
                )
                for damage_type in DAMAGE_TYPES
            ),
            level=10,
        ),
        Feature(
            "hurl through hell",
            "A foe that you hit vanishes for a round, and takes 10d10 psychic unless it is a "
            "fiend.",
            details="Any attack that hits will do, and there is no save. The foe comes back as "
            "your next turn ends, where it was or in the closest free space, and takes the damage "
            "then.",
            level=14,
            uses=Uses("hurl through hell"),
            triggers=(HURL,),
        ),
    ),
)

WARLOCK = CharacterClass(
    name="warlock",
    summary="Bound to a fiend. Blast at will, with a few mighty spells.",
    hit_die=8,
    saves=("Wisdom", "Charisma"),
    proficiencies=("light armor", "simple weapons"),
    skills=skill_choice(
        "skills",
        *("arcana", "deception", "history", "intimidation"),
        *("investigation", "nature", "religion"),
        count=2,
    ),
    spellcasting=spellcasting_of("pact", "Charisma", rituals=False),
    multiclass_scores=({"Charisma": 13},),
    multiclass_proficiencies=("light armor", "simple weapons"),
    kit=(
        (("dagger", "dagger", "quarterstaff", *CROSSBOW, "leather armor"),),
        (("rod", "scholar's pack"),),
    ),
    veteran=Veteran(
        ("dagger", "studded leather armor", *CROSSBOW, "rod"),
        {
            "fiendish resilience": ("fire resilience",),
            "invocations": (
                "agonizing blast",
                "fiendish vigor",
                "repelling blast",
                "mire the mind",
            ),
        },
    ),
    priorities=("Charisma", "Constitution", "Dexterity", "Wisdom", "Intelligence", "Strength"),
    suggestions=(
        *("arcana", "deception", "perception", "intimidation", "persuasion", "infernal", "abyssal"),
        *("eldritch blast", "chill touch", "mage hand", "minor illusion"),
        *("hellish rebuke", "burning hands", "command", "scorching ray", "shatter", "mirror image"),
        *("hold person", "fireball", "counterspell", "hypnotic pattern", "wall of fire"),
        *("blight", "vampiric touch", "fire shield", "dispel magic"),
        *("banishment", "flame strike", "hold monster", "circle of death", "finger of death"),
        *("dominate monster", "foresight"),
    ),
    features=(
        subclass("otherworldly patron", level=1, of="warlock"),
        Feature(
            "pact magic",
            "You cast the warlock spells that you know with Charisma. Your slots are all of one "
            "level, and return on a short rest.",
            details="A spell other than a cantrip spends a slot, and is always cast at that "
            "slot's level. A long rest restores the slots too. The save DC is 8 + proficiency "
            "bonus + Charisma modifier, and the attack bonus is that less 8. At each new warlock "
            "level you may swap one spell that you know. You can cast with an arcane focus.",
            choices=(cantrips(at_first=2, of="warlock"), spells_known(SPELLS_KNOWN)),
        ),
        Feature(
            "eldritch invocations",
            "Scraps of forbidden lore give you lasting powers.",
            details="At each new warlock level you may swap one for another that you qualify for. "
            "A level that one requires is your warlock level.",
            level=2,
            choices=(
                FeatureChoice(
                    "invocations",
                    "Lasting powers. Some need a level, a pact boon or eldritch blast.",
                    count=INVOCATIONS_KNOWN,
                    options=INVOCATIONS,
                ),
            ),
        ),
        one_of("pact boon", "Your patron's gift for loyal service.", *PACT_BOONS, level=3),
        arcanum(level=11, spell_level=6),
        arcanum(level=13, spell_level=7),
        arcanum(level=15, spell_level=8),
        arcanum(level=17, spell_level=9),
        Feature(
            "eldritch master",
            "A minute's plea to your patron returns all your pact magic slots.",
            level=20,
            uses=Uses("eldritch master"),
            noncombat=True,
        ),
        *improvements(),
    ),
)
