"""Fiends that are neither devils nor demons."""

from msgspec.structs import replace

from app.rules.content.srd51.monsters.attacks import breath, damage_save, melee, routine, twice
from app.rules.content.srd51.monsters.noncombat_traits import (
    ILLUMINATION,
    KEEN_HEARING_AND_SMELL,
    noncombat,
)
from app.rules.content.srd51.monsters.powers import beguile, drain_maximum, once_each, only_against
from app.rules.content.srd51.monsters.table_actions import (
    ETHEREALNESS,
    noncombat_action,
    unplayed_action,
)
from app.rules.content.srd51.monsters.traits import MAGIC_RESISTANCE, PACK_TACTICS
from app.rules.core.dice import Dice
from app.rules.schema.actions import Action, Damage, Save, Trait, Trigger
from app.rules.schema.damage_types import NONMAGICAL
from app.rules.schema.monsters import Caster, Monster

TEMPTATION = once_each("charm", replace(beguile("besotted", dc=15, held=True), only=("humanoid",)))
KISS = Save(
    "Constitution",
    (Damage(Dice(5, 10, 5), "psychic"), drain_maximum()),
    dc=15,
    half=True,
    magic=True,
)
LIMITED_MAGIC_IMMUNITY = Trait(
    "limited magic immunity",
    "Spells below 7th level neither touch nor find it, unless it chooses. Against other "
    "magic it saves with advantage.",
    modifiers=MAGIC_RESISTANCE.modifiers,
    triggers=(Trigger("limited magic immunity", "spell aimed", "ignore_spell", plus=7),),
)

MONSTERS = (
    Monster(
        "hell hound",
        size="medium",
        creature_type="fiend",
        alignment="lawful evil",
        challenge=3,
        armor_class=15,
        armor="natural armor",
        hit_dice=Dice(7, 8, 14),
        scores=(17, 12, 14, 6, 13, 6),
        speed="50 ft",
        summary="Its bark is a good deal worse than its bite.",
        actions=(
            melee("bite", Dice(1, 8, 3), "piercing", Damage(Dice(2, 6), "fire"), to_hit=5),
            breath(
                "fire breath",
                damage_save("Dexterity", Dice(6, 6), "fire", dc=12),
                area="15 ft cone",
            ),
        ),
        traits=(PACK_TACTICS, KEEN_HEARING_AND_SMELL),
        skills={"perception": 5},
        immunities=("fire",),
        senses="darkvision 60 ft",
        languages="understands Infernal but cannot speak",
    ),
    Monster(
        "nightmare",
        size="large",
        creature_type="fiend",
        alignment="neutral evil",
        challenge=3,
        armor_class=13,
        armor="natural armor",
        hit_dice=Dice(8, 10, 24),
        scores=(18, 15, 16, 10, 13, 15),
        speed="60 ft, fly 90 ft",
        summary="A fine mount, if you are going that way anyway.",
        actions=(
            melee("hooves", Dice(2, 8, 4), "bludgeoning", Damage(Dice(2, 6), "fire"), to_hit=6),
        ),
        traits=(
            noncombat("confer fire resistance", "Its rider may take half damage from fire."),
            ILLUMINATION,
            unplayed_action(
                "ethereal stride",
                "Steps into the Ethereal Plane or out of it, with three willing companions "
                "from within 5 ft.",
            ),
        ),
        immunities=("fire",),
        languages="understands Abyssal, Common, and Infernal but cannot speak",
    ),
    Monster(
        "succubus/incubus",
        size="medium",
        creature_type="fiend",
        subtype="shapechanger",
        alignment="neutral evil",
        challenge=4,
        armor_class=15,
        armor="natural armor",
        hit_dice=Dice(12, 8, 12),
        scores=(8, 17, 13, 15, 12, 20),
        speed="30 ft, fly 60 ft",
        summary="Everything that you ever wanted, and it wants only everything that you have.",
        actions=(
            melee("claw", Dice(1, 6, 3), "slashing", to_hit=5),
            Action(
                "charm",
                (TEMPTATION,),
                sight="target",
                area="within 30 ft",
                details="One victim at a time obeys it for a day. Harm, or a deadly order, gives a "
                "new save.",
            ),
            only_against(
                Action(
                    "draining kiss",
                    (KISS,),
                    details="Even the halved damage lowers the maximum, until a long rest.",
                ),
                "charmed",
            ),
        ),
        traits=(
            noncombat(
                "telepathic bond", "Reaches its victim's mind at any distance, on any plane."
            ),
            noncombat(
                "shapechanger",
                "An action makes it any small or medium humanoid, without wings or claws.",
            ),
            ETHEREALNESS,
        ),
        skills={"deception": 9, "insight": 5, "perception": 5, "persuasion": 9, "stealth": 7},
        resistances=("cold", "fire", "lightning", "poison", *NONMAGICAL),
        senses="darkvision 60 ft",
        languages="Abyssal, Common, Infernal, telepathy 60 ft",
        aliases=("succubus", "incubus"),
    ),
    Monster(
        "night hag",
        size="medium",
        creature_type="fiend",
        alignment="neutral evil",
        challenge=5,
        armor_class=17,
        armor="natural armor",
        hit_dice=Dice(15, 8, 45),
        scores=(18, 15, 16, 16, 14, 16),
        speed="30 ft",
        summary="She sits on your chest at night, and deals in what she squeezes out.",
        actions=(melee("claws", Dice(2, 8, 4), "slashing", to_hit=7),),
        traits=(
            MAGIC_RESISTANCE,
            noncombat(
                "night hag items",
                "Her heartstone cures disease and lets her turn ethereal, and takes 30 days "
                "to make. Her soul bag holds one evil soul, and takes 7 days and a murder.",
            ),
            noncombat_action(
                "change shape",
                "Becomes a small or medium woman, with the same figures but no claws.",
            ),
            ETHEREALNESS,
            noncombat_action(
                "nightmare haunting",
                "Once a day, from the Ethereal Plane, rides a sleeper's dreams. An hour of it "
                "spoils the rest and takes 1d10 off the hit point maximum, until greater "
                "restoration. A magic circle or protection from evil and good keeps her off.",
            ),
        ),
        skills={"deception": 7, "insight": 6, "perception": 6, "stealth": 6},
        resistances=("cold", "fire", *NONMAGICAL),
        immunities=("charmed",),
        senses="darkvision 120 ft",
        languages="Abyssal, Common, Infernal, Primordial",
        caster=Caster(
            "Charisma",
            level=5,
            dc=14,
            attack=6,
            at_will=("detect magic", "magic missile"),
            per_day={"plane shift": 2, "ray of enfeeblement": 2, "sleep": 2},
            self_only=("plane shift",),
        ),
    ),
    Monster(
        "rakshasa",
        size="medium",
        creature_type="fiend",
        alignment="lawful evil",
        challenge=13,
        armor_class=16,
        armor="natural armor",
        hit_dice=Dice(13, 8, 52),
        scores=(14, 17, 18, 13, 16, 20),
        speed="40 ft",
        summary="A perfect host, though his hands are on backwards and so are his motives.",
        actions=routine(
            twice(
                melee(
                    "claw",
                    Dice(2, 6, 2),
                    "slashing",
                    to_hit=7,
                    details="It leaves a curse: no rest does any good until that is removed.",
                )
            )
        ),
        traits=(
            LIMITED_MAGIC_IMMUNITY,
            Trait(
                "bane of the righteous",
                "Takes double from a magic piercing weapon in a good creature's hands.",
            ),
        ),
        skills={"deception": 10, "insight": 8},
        immunities=NONMAGICAL,
        senses="darkvision 60 ft",
        languages="Common, Infernal",
        caster=Caster(
            "Charisma",
            level=13,
            dc=18,
            attack=10,
            at_will=("detect thoughts", "disguise self", "mage hand", "minor illusion"),
            per_day={
                "charm person": 3,
                "detect magic": 3,
                "invisibility": 3,
                "major image": 3,
                "suggestion": 3,
                "dominate person": 1,
                "fly": 1,
                "plane shift": 1,
                "true seeing": 1,
            },
        ),
    ),
)
