"""What the cantrips and the spells of levels 1 to 3 do in a battle.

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
from app.rules.content.srd51.spells.conditions import (
    ACID_ARROW,
    ANTIDOTE,
    BANED,
    BARKSKIN,
    BLESSED,
    BLINKING,
    BLURRED,
    BONDED,
    CHILLED,
    CURSED,
    DRIVEN_BACK,
    ENFEEBLED,
    ENLARGED,
    FLOATING,
    FLYING,
    GROVELLING,
    GUIDED,
    HASTED,
    HEROIC,
    HOPEFUL,
    IN_SANCTUARY,
    LAUGHING,
    MAGIC_WEAPON,
    MIRRORED,
    MOCKED,
    OUTLINED,
    PROTECTED,
    SEEING,
    SHIELD_OF_FAITH,
    SHIELDED,
    SHOCKED,
    SLOWED,
    SPIRIT_GUARDIANS,
    TRUE_STRIKE,
    energy_ward,
    weapon_damage_bonus,
)
from app.rules.content.srd51.spells.patterns import (
    WHOLE_SIDE,
    chosen,
    one_more_per_slot,
    only_for,
    rolled_at_table,
    sure_then_saves,
    sustained,
    ward,
)
from app.rules.core.dice import Dice
from app.rules.schema.actions import (
    HOUR,
    Action,
    Apply,
    Attack,
    Cure,
    Damage,
    Heal,
    Save,
    Special,
    Trigger,
)
from app.rules.schema.damage_types import DamageType

WOLF_BITE = Attack("dire wolf", (Damage(Dice(2, 6, 3), "piercing"),), bonus=5)
ENERGIES: tuple[DamageType, ...] = ("fire", "cold", "lightning", "acid", "thunder")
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
    Action("spare the dying", (Special("stabilize"),), aim="self", needs="fallen"),
    self_buff("true strike", TRUE_STRIKE, rounds=2),
    save_negates(
        "vicious mockery",
        Save("Wisdom", (cantrip_damage(Dice(1, 4), "psychic"), Apply(MOCKED, rounds=1))),
    ),
    one_more_per_slot(
        only_for(
            save_negates("animal friendship", save_or_condition("Wisdom", srd.CHARMED)), "beast"
        )
    ),
    one_more_per_slot(chosen(save_negates("bane", save_or_condition("Charisma", BANED)), 3)),
    one_more_per_slot(ally_spell("bless", Apply(BLESSED), targets=3)),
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
    ally_spell("heroism", Apply(HEROIC)),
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
    ally_spell("protection from evil and good", Apply(PROTECTED, rounds=100)),
    replace(ally_spell("sanctuary", Apply(IN_SANCTUARY), time="bonus"), after_action=True),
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
    ally_spell(
        "aid",
        Special("raise_maximum", dice=Dice(0, 0, 5), per_slot=Dice(0, 0, 5), pool="aid"),
        targets=3,
    ),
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
            weapon_damage_bonus("branding smite", slot_damage(Dice(2, 6), "radiant"), worth=0.4),
            summary="Its next weapon hit deals radiant damage too.",
            ends_on=("hit",),
        ),
        time="bonus",
    ),
    ally_spell(
        "calm emotions", Cure(("charmed", "frightened"), only=("humanoid",)), targets=HUGE_AREA
    ),
    Action("darkness", HIDE_AND_DISENGAGE, aim="self"),
    ally_spell("enlarge/reduce", Apply(ENLARGED)),
    sustained(rolled_at_table("flame blade"), "action", worth=0.5),
    sustained(
        save_for_half("flaming sphere", "Dexterity", slot_damage(Dice(2, 6), "fire")),
        "bonus",
        worth=0.8,
    ),
    save_negates(
        "gust of wind", Save("Strength", (Apply(DRIVEN_BACK, rounds=1),)), targets=LARGE_AREA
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
    only_for(
        save_negates("levitate", save_or_condition("Constitution", FLOATING)),
        "tiny",
        "small",
        "medium",
        never=("flying",),
    ),
    ally_spell("magic weapon", Apply(MAGIC_WEAPON, rounds=HOUR), time="bonus"),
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
    ranged_spell(
        "ray of enfeeblement", sure_then_saves("Constitution", Apply(ENFEEBLED, repeat=True))
    ),
    replace(
        ranged_spell("scorching ray", Damage(Dice(2, 6), "fire")), repeats=3, per_slot="repeat"
    ),
    self_buff("see invisibility", SEEING, rounds=HOUR),
    save_for_half(
        "shatter", "Constitution", slot_damage(Dice(3, 8), "thunder"), targets=SMALL_AREA
    ),
    only_for(
        Action("spike growth", (Damage(Dice(4, 4), "piercing"),), targets=LARGE_AREA),
        never=("flying",),
    ),
    sustained(
        rolled_at_table("spiritual weapon"),
        "bonus",
        worth=0.9,
    ),
    save_negates("suggestion", save_or_condition("Wisdom", srd.CHARMED)),
    replace(ally_spell("warding bond", Apply(BONDED, rounds=HOUR)), needs="ally"),
    save_negates(
        "web", save_or_condition("Dexterity", srd.RESTRAINED, repeat=True), targets=LARGE_AREA
    ),
    ally_spell("beacon of hope", Apply(HOPEFUL), targets=WHOLE_SIDE),
    save_negates("bestow curse", save_or_condition("Wisdom", CURSED)),
    self_buff("blink", BLINKING),
    sustained(
        save_for_half(
            "call lightning", "Dexterity", slot_damage(Dice(3, 10), "lightning"), targets=SMALL_AREA
        ),
        "action",
        worth=1.0,
    ),
    sustained(
        Action("conjure animals", (WOLF_BITE,), repeats=2, per_slot="repeat"), "bonus", worth=1.5
    ),
    Action(
        "dispel magic", (Special("dispel", dice=Dice(0, 0, 3), per_slot=Dice(0, 0, 1)),), aim="self"
    ),
    save_negates("fear", save_or_condition("Wisdom", srd.FRIGHTENED), targets=LARGE_AREA),
    save_for_half("fireball", "Dexterity", slot_damage(Dice(8, 6), "fire"), targets=HUGE_AREA),
    ally_spell("fly", Apply(FLYING, rounds=100)),
    ally_spell("haste", Apply(HASTED)),
    save_negates(
        "hypnotic pattern",
        replace(save_or_condition("Wisdom", srd.CHARMED), never=("blind",)),
        targets=LARGE_AREA,
    ),
    save_for_half(
        "lightning bolt", "Dexterity", slot_damage(Dice(8, 6), "lightning"), targets=LARGE_AREA
    ),
    ally_spell("mass healing word", slot_healing(Dice(1, 4)), time="bonus", targets=6),
    ward("protection from energy", *map(energy_ward, ENERGIES), rounds=HOUR),
    ally_spell("remove curse", Cure(("cursed",))),
    Action("revivify", (Special("revive"),), aim="self", needs="fallen"),
    save_negates(
        "sleet storm",
        Save("Dexterity", (Apply(srd.PRONE), Apply(srd.BLINDED, rounds=1))),
        targets=HUGE_AREA,
    ),
    chosen(save_negates("slow", save_or_condition("Wisdom", SLOWED, repeat=True)), 6),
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

REACTIONS = (
    Trigger(
        "counterspell",
        on="foe casts",
        mechanic="counterspell",
        plus=SPELLCASTING_MODIFIER,
        reaction=True,
        sight=True,
    ),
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
