"""Monstrosities with minds, and often with spells."""

from msgspec.structs import replace

from app.rules.content.srd51.actions import EVERY_FOE
from app.rules.content.srd51.conditions import FRIGHTENED, PARALYZED, PRONE
from app.rules.content.srd51.monsters.attacks import (
    condition_save,
    melee,
    multiattack,
    poison_save,
    ranged,
    routine,
    thrice,
    twice,
    volley,
)
from app.rules.content.srd51.monsters.noncombat_traits import (
    SPIDER_CLIMB,
    SUNLIGHT_SENSITIVITY,
    WEB_WALKER,
    noncombat,
)
from app.rules.content.srd51.monsters.powers import legendary, legendary_casting
from app.rules.content.srd51.monsters.table_actions import TELEPORT, noncombat_action
from app.rules.content.srd51.monsters.traits import MAGIC_WEAPONS, on_hit, petrifying_gaze
from app.rules.core.dice import Dice
from app.rules.schema.actions import (
    DAY,
    HOUR,
    Action,
    Apply,
    Attack,
    Condition,
    Cost,
    Damage,
    Save,
    Trait,
)
from app.rules.schema.damage_types import NONMAGICAL
from app.rules.schema.modifiers import advantage, disadvantage, immunity
from app.rules.schema.monsters import Caster, Monster

INSCRUTABLE = noncombat(
    "inscrutable",
    "No magic reads its heart or divines it against its will, and Insight has disadvantage.",
)
SPHINX_TELEPORT = Trait("teleport", f"Costs 2. {TELEPORT.summary}", listed_as="legendary")
SPHINX_CASTING = legendary_casting(
    "cast a spell", "Costs 3. Casts any of its spells, from a slot.", up_to_level=9, cost=3
)
NAGA_REJUVENATION = noncombat(
    "rejuvenation", "Short of a wish, it is alive and whole again in 1d6 days."
)
INTOXICATED = Condition(
    "intoxicated",
    "Has disadvantage on Wisdom saves and on every check.",
    modifiers=disadvantage("Wisdom saves", "checks"),
    worth=0.05,
    adjective=True,
)
LAMIA_CLAWS = melee("claws", Dice(2, 10, 3), "slashing", to_hit=5)
LAMIA_TOUCH = Action(
    "intoxicating touch",
    (Attack("intoxicating touch", (Apply(INTOXICATED, rounds=HOUR),), bonus=5, spell=True),),
    kind="weapon",
    details="It is a curse, and lasts an hour.",
)
DRIDER_SWORD = melee(
    "longsword", Dice(1, 8, 3), "slashing", to_hit=6, details="1d10+3 in two hands."
)
DRIDER_BITE = melee("bite", Dice(1, 4), "piercing", Damage(Dice(2, 8), "poison"), to_hit=6)
DRIDER_BOW = ranged(
    "longbow", Dice(1, 8, 3), "piercing", Damage(Dice(1, 8), "poison"), to_hit=6, feet="150/600"
)
MEDUSA_BOW = ranged(
    "longbow", Dice(1, 8, 2), "piercing", Damage(Dice(2, 6), "poison"), to_hit=5, feet="150/600"
)
NAGA_VENOM = poison_save(Dice(10, 8), dc=15)
SPIT_POISON = Action(
    "spit poison",
    (Attack("spit poison", (NAGA_VENOM,), bonus=8, ranged=True, range="15/30"),),
    kind="weapon",
)
GYNOSPHINX_CLAW = melee("claw", Dice(2, 8, 4), "slashing", to_hit=8)
ANDROSPHINX_CLAW = melee("claw", Dice(2, 10, 6), "slashing", to_hit=12)
ROUSED = Condition("roused", "Has roared once.", adjective=True)
ENRAGED = Condition("enraged", "Has roared twice.", adjective=True)
TERRIFIED = replace(PARALYZED, name="terrified", counts_as="frightened", ends_on=("source falls",))
# Each roar readies the next, and needs the uses that it would have left at its place in the order.
ROAR = Action(
    "roar (first)",
    (
        condition_save("Wisdom", FRIGHTENED, dc=18, magic=True),
        Apply(ROUSED, rounds=DAY, on_self=True),
    ),
    targets=EVERY_FOE,
    costs=(Cost("roar"),),
    reserves=(Cost("roar", 3),),
    area="within 500 ft",
)
SECOND_ROAR = replace(
    ROAR,
    name="roar (second)",
    effects=(
        condition_save("Wisdom", TERRIFIED, dc=18, magic=True),
        Apply(ENRAGED, rounds=DAY, on_self=True),
    ),
    reserves=(Cost("roar", 2),),
    needs=ROUSED.name,
    details="The terrified are frightened, deafened and paralysed.",
)
THIRD_ROAR = replace(
    ROAR,
    name="roar (third)",
    effects=(
        Save(
            "Constitution",
            (Damage(Dice(8, 10), "thunder"), Apply(PRONE)),
            dc=18,
            half=True,
            magic=True,
        ),
    ),
    reserves=(),
    needs=ENRAGED.name,
)

MONSTERS = (
    Monster(
        "doppelganger",
        size="medium",
        creature_type="monstrosity",
        subtype="shapechanger",
        alignment="neutral",
        challenge=3,
        armor_class=14,
        hit_dice=Dice(8, 8, 16),
        scores=(11, 18, 14, 11, 12, 14),
        speed="30 ft",
        summary="It has been such a pleasure travelling with you, as your cleric.",
        actions=routine(twice(melee("slam", Dice(1, 6, 4), "bludgeoning", to_hit=6))),
        traits=(
            on_hit(
                "surprise attack",
                "In the first round, a hit on a surprised foe deals 3d6 extra.",
                "charge",
                Damage(Dice(3, 6), ""),
            ),
            Trait("ambusher", "Attacks a surprised foe with advantage in round one."),
            noncombat(
                "shapechanger", "An action makes it any small or medium humanoid that it has seen."
            ),
            noncombat_action(
                "read thoughts",
                "While it concentrates, hears one mind within 60 ft, and has advantage to "
                "read, fool, cow or persuade its owner. Lead or a thick wall stops it.",
            ),
        ),
        skills={"deception": 6, "insight": 3},
        immunities=("charmed",),
        senses="darkvision 60 ft",
        languages="Common",
    ),
    Monster(
        "lamia",
        size="large",
        creature_type="monstrosity",
        alignment="chaotic evil",
        challenge=4,
        armor_class=13,
        armor="natural armor",
        hit_dice=Dice(13, 10, 26),
        scores=(16, 13, 15, 14, 15, 16),
        speed="30 ft",
        summary="The hostess of the ruins, whose guests never quite get round to leaving.",
        actions=(
            *routine(LAMIA_CLAWS, melee("dagger", Dice(1, 4, 3), "piercing", to_hit=5)),
            multiattack(LAMIA_CLAWS, LAMIA_TOUCH, name="claws and touch"),
            LAMIA_TOUCH,
        ),
        skills={"deception": 7, "insight": 4, "stealth": 3},
        senses="darkvision 60 ft",
        languages="Abyssal, Common",
        caster=Caster(
            "Charisma",
            level=4,
            dc=13,
            attack=5,
            at_will=("disguise self", "major image"),
            per_day={
                "charm person": 3,
                "mirror image": 3,
                "scrying": 3,
                "suggestion": 3,
                "geas": 1,
            },
        ),
    ),
    Monster(
        "drider",
        size="large",
        creature_type="monstrosity",
        alignment="chaotic evil",
        challenge=6,
        armor_class=19,
        armor="natural armor",
        hit_dice=Dice(13, 10, 52),
        scores=(16, 16, 18, 13, 14, 12),
        speed="30 ft, climb 30 ft",
        summary="A dark elf from the waist up, and a failed examination from the waist down.",
        actions=(
            *routine(thrice(DRIDER_SWORD)),
            multiattack(twice(DRIDER_SWORD), DRIDER_BITE, name="sword and bite"),
            DRIDER_BITE,
            volley(DRIDER_BOW, shots=3),
            DRIDER_BOW,
        ),
        traits=(
            Trait(
                "fey ancestry",
                "Saves against charm with advantage, and no spell makes it sleep.",
                modifiers=(*advantage("saves against charmed"), *immunity("asleep")),
            ),
            SPIDER_CLIMB,
            SUNLIGHT_SENSITIVITY,
            WEB_WALKER,
        ),
        skills={"perception": 5, "stealth": 9},
        senses="darkvision 120 ft",
        languages="Elvish, Undercommon",
        caster=Caster(
            "Wisdom",
            level=6,
            dc=13,
            attack=5,
            at_will=("dancing lights",),
            per_day={"darkness": 1, "faerie fire": 1},
        ),
    ),
    Monster(
        "medusa",
        size="medium",
        creature_type="monstrosity",
        alignment="lawful evil",
        challenge=6,
        armor_class=15,
        armor="natural armor",
        hit_dice=Dice(17, 8, 51),
        scores=(10, 15, 16, 12, 13, 15),
        speed="30 ft",
        summary="A great patron of sculpture, who has never paid for a piece.",
        actions=(
            *routine(
                melee(
                    "snake hair", Dice(1, 4, 2), "piercing", Damage(Dice(4, 6), "poison"), to_hit=5
                ),
                twice(melee("shortsword", Dice(1, 6, 2), "piercing", to_hit=5)),
            ),
            volley(MEDUSA_BOW),
            MEDUSA_BOW,
        ),
        traits=(petrifying_gaze(dc=14, at_once=True),),
        skills={"deception": 5, "insight": 4, "perception": 4, "stealth": 5},
        senses="darkvision 60 ft",
        languages="Common",
    ),
    Monster(
        "spirit naga",
        size="large",
        creature_type="monstrosity",
        alignment="chaotic evil",
        challenge=8,
        armor_class=15,
        armor="natural armor",
        hit_dice=Dice(10, 10, 20),
        scores=(18, 17, 14, 16, 15, 16),
        speed="40 ft",
        summary="It keeps a list of everyone who has ever killed it.",
        actions=(
            melee(
                "bite",
                Dice(1, 6, 4),
                "piercing",
                poison_save(Dice(7, 8), dc=13),
                to_hit=7,
                reach=10,
            ),
        ),
        traits=(NAGA_REJUVENATION,),
        saves={"Dexterity": 6, "Constitution": 5, "Wisdom": 5, "Charisma": 6},
        immunities=("poison", "charmed", "poisoned"),
        senses="darkvision 60 ft",
        languages="Abyssal, Common",
        caster=Caster(
            "Intelligence",
            level=10,
            dc=14,
            attack=6,
            slots=(4, 3, 3, 3, 2),
            spells=(
                "mage hand",
                "minor illusion",
                "ray of frost",
                "charm person",
                "detect magic",
                "sleep",
                "detect thoughts",
                "hold person",
                "lightning bolt",
                "water breathing",
                "blight",
                "dimension door",
                "dominate person",
            ),
        ),
    ),
    Monster(
        "guardian naga",
        size="large",
        creature_type="monstrosity",
        alignment="lawful good",
        challenge=10,
        armor_class=18,
        armor="natural armor",
        hit_dice=Dice(15, 10, 45),
        scores=(19, 18, 16, 16, 19, 18),
        speed="40 ft",
        summary="It will ask you politely to put that back, once.",
        actions=(
            melee("bite", Dice(1, 8, 4), "piercing", NAGA_VENOM, to_hit=8, reach=10),
            SPIT_POISON,
        ),
        traits=(NAGA_REJUVENATION,),
        saves={"Dexterity": 8, "Constitution": 7, "Intelligence": 7, "Wisdom": 8, "Charisma": 8},
        immunities=("poison", "charmed", "poisoned"),
        senses="darkvision 60 ft",
        languages="Celestial, Common",
        caster=Caster(
            "Wisdom",
            level=11,
            dc=16,
            attack=8,
            slots=(4, 3, 3, 3, 2, 1),
            spells=(
                "mending",
                "sacred flame",
                "thaumaturgy",
                "command",
                "cure wounds",
                "shield of faith",
                "calm emotions",
                "hold person",
                "bestow curse",
                "clairvoyance",
                "banishment",
                "freedom of movement",
                "flame strike",
                "geas",
                "true seeing",
            ),
        ),
    ),
    Monster(
        "gynosphinx",
        size="large",
        creature_type="monstrosity",
        alignment="lawful neutral",
        challenge=11,
        armor_class=17,
        armor="natural armor",
        hit_dice=Dice(16, 10, 48),
        scores=(18, 15, 16, 18, 18, 18),
        speed="40 ft, fly 60 ft",
        summary="There are no wrong answers, only meals.",
        actions=(*routine(twice(GYNOSPHINX_CLAW)), legendary(GYNOSPHINX_CLAW, "claw attack")),
        traits=(INSCRUTABLE, MAGIC_WEAPONS, SPHINX_TELEPORT, SPHINX_CASTING),
        skills={"arcana": 12, "history": 12, "perception": 8, "religion": 8},
        resistances=NONMAGICAL,
        immunities=("psychic", "charmed", "frightened"),
        senses="truesight 120 ft",
        languages="Common, Sphinx",
        caster=Caster(
            "Intelligence",
            level=9,
            dc=16,
            attack=8,
            slots=(4, 3, 3, 3, 1),
            spells=(
                "mage hand",
                "minor illusion",
                "prestidigitation",
                "detect magic",
                "identify",
                "shield",
                "darkness",
                "locate object",
                "suggestion",
                "dispel magic",
                "remove curse",
                "tongues",
                "banishment",
                "greater invisibility",
                "legend lore",
            ),
        ),
        legendary_uses=3,
    ),
    Monster(
        "androsphinx",
        size="large",
        creature_type="monstrosity",
        alignment="lawful neutral",
        challenge=17,
        armor_class=17,
        armor="natural armor",
        hit_dice=Dice(19, 10, 95),
        scores=(22, 10, 20, 16, 18, 23),
        speed="40 ft, fly 60 ft",
        summary="He tests the worthy, and raises his voice only three times.",
        actions=(
            *routine(twice(ANDROSPHINX_CLAW)),
            ROAR,
            SECOND_ROAR,
            THIRD_ROAR,
            legendary(ANDROSPHINX_CLAW, "claw attack"),
        ),
        traits=(INSCRUTABLE, MAGIC_WEAPONS, SPHINX_TELEPORT, SPHINX_CASTING),
        saves={"Dexterity": 6, "Constitution": 11, "Intelligence": 9, "Wisdom": 10},
        skills={"arcana": 9, "perception": 10, "religion": 15},
        immunities=("psychic", *NONMAGICAL, "charmed", "frightened"),
        senses="truesight 120 ft",
        languages="Common, Sphinx",
        pools={"roar": 3},
        caster=Caster(
            "Wisdom",
            level=12,
            dc=18,
            attack=10,
            slots=(4, 3, 3, 3, 2, 1),
            spells=(
                "sacred flame",
                "spare the dying",
                "thaumaturgy",
                "command",
                "detect evil and good",
                "detect magic",
                "lesser restoration",
                "zone of truth",
                "dispel magic",
                "tongues",
                "banishment",
                "freedom of movement",
                "flame strike",
                "greater restoration",
                "heroes' feast",
            ),
        ),
        legendary_uses=3,
    ),
)
