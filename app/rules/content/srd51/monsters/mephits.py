"""Mephits, the small fry of the elements."""

from app.rules.content.srd51.conditions import BLINDED
from app.rules.content.srd51.monsters.attacks import breath, condition_save, damage_save, melee
from app.rules.content.srd51.monsters.noncombat_traits import FALSE_APPEARANCE
from app.rules.content.srd51.monsters.traits import death_burst
from app.rules.core.dice import Dice
from app.rules.schema.actions import Damage
from app.rules.schema.monsters import Caster, Monster

MONSTERS = (
    Monster(
        "dust mephit",
        size="small",
        creature_type="elemental",
        alignment="neutral evil",
        challenge=1 / 2,
        armor_class=12,
        hit_dice=Dice(5, 6),
        scores=(5, 14, 10, 9, 11, 10),
        speed="30 ft, fly 30 ft",
        summary="A gloomy little imp of grave dirt that gets in your eyes.",
        actions=(
            melee("claws", Dice(1, 4, 2), "slashing", to_hit=4),
            breath(
                "blinding breath",
                condition_save("Dexterity", BLINDED, dc=10),
                recharge=6,
                area="15 ft cone",
            ),
        ),
        traits=(death_burst("blinding dust", condition_save("Constitution", BLINDED, dc=10)),),
        skills={"perception": 2, "stealth": 4},
        vulnerabilities=("fire",),
        immunities=("poison", "poisoned"),
        senses="darkvision 60 ft",
        languages="Auran, Terran",
        caster=Caster("Charisma", level=1, dc=10, attack=2, slots=(1,), spells=("sleep",)),
    ),
    Monster(
        "ice mephit",
        size="small",
        creature_type="elemental",
        alignment="neutral evil",
        challenge=1 / 2,
        armor_class=11,
        hit_dice=Dice(6, 6),
        scores=(7, 13, 10, 9, 11, 12),
        speed="30 ft, fly 30 ft",
        summary="An icicle with wings and a cutting manner.",
        actions=(
            melee("claws", Dice(1, 4, 1), "slashing", Damage(Dice(1, 4), "cold"), to_hit=3),
            breath(
                "frost breath",
                damage_save("Dexterity", Dice(2, 4), "cold", dc=10),
                recharge=6,
                area="15 ft cone",
            ),
        ),
        traits=(
            death_burst("shards", damage_save("Dexterity", Dice(1, 8), "slashing", dc=10)),
            FALSE_APPEARANCE,
        ),
        skills={"perception": 2, "stealth": 3},
        vulnerabilities=("bludgeoning", "fire"),
        immunities=("cold", "poison", "poisoned"),
        senses="darkvision 60 ft",
        languages="Aquan, Auran",
        caster=Caster("Charisma", level=1, dc=11, attack=3, slots=(1,), spells=("fog cloud",)),
    ),
    Monster(
        "magma mephit",
        size="small",
        creature_type="elemental",
        alignment="neutral evil",
        challenge=1 / 2,
        armor_class=11,
        hit_dice=Dice(5, 6, 5),
        scores=(8, 12, 12, 7, 10, 10),
        speed="30 ft, fly 30 ft",
        summary="It drips, it sulks, and it ruins the floor.",
        actions=(
            melee("claws", Dice(1, 4, 1), "slashing", Damage(Dice(1, 4), "fire"), to_hit=3),
            breath(
                "fire breath",
                damage_save("Dexterity", Dice(2, 6), "fire", dc=11),
                recharge=6,
                area="15 ft cone",
            ),
        ),
        traits=(
            death_burst("lava", damage_save("Dexterity", Dice(2, 6), "fire", dc=11)),
            FALSE_APPEARANCE,
        ),
        skills={"stealth": 3},
        vulnerabilities=("cold",),
        immunities=("fire", "poison", "poisoned"),
        senses="darkvision 60 ft",
        languages="Ignan, Terran",
        caster=Caster("Charisma", level=1, dc=10, attack=2, slots=(0, 1), spells=("heat metal",)),
    ),
    Monster(
        "steam mephit",
        size="small",
        creature_type="elemental",
        alignment="neutral evil",
        challenge=1 / 4,
        armor_class=10,
        hit_dice=Dice(6, 6),
        scores=(5, 11, 10, 11, 10, 12),
        speed="30 ft, fly 30 ft",
        summary="A kettle's temper, with no kettle to keep it in.",
        actions=(
            melee("claws", Dice(1, 4), "slashing", Damage(Dice(1, 4), "fire"), to_hit=2),
            breath(
                "steam breath",
                damage_save("Dexterity", Dice(1, 8), "fire", dc=10),
                recharge=6,
                area="15 ft cone",
            ),
        ),
        traits=(
            death_burst("steam", damage_save("Dexterity", Dice(1, 8), "fire", dc=10, half=False)),
        ),
        immunities=("fire", "poison", "poisoned"),
        senses="darkvision 60 ft",
        languages="Aquan, Ignan",
        caster=Caster("Charisma", level=1, dc=11, attack=3, slots=(0, 1), spells=("blur",)),
    ),
)
