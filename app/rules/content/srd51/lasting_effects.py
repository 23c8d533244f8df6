"""What lasts on a hero at the table, where a battle's rows do not already say all of it.

Any other spell, feature or potion gives the condition that its action gives in a battle, and a
spell with no such condition is active with no numbers.
"""

from typing import Any

from msgspec.structs import replace

from app.rules.content.srd51.classes.barbarian import RAGING
from app.rules.content.srd51.classes.druid import WILD_SHAPE_CHALLENGE
from app.rules.content.srd51.conditions import (
    ATTACKED_WITH_ADVANTAGE,
    ATTACKED_WITH_DISADVANTAGE,
    RECKLESS,
    UNSEEN,
)
from app.rules.content.srd51.spells import conditions as battle
from app.rules.core.character import Ability
from app.rules.core.dice import Dice
from app.rules.schema.actions import DAY, HOUR, MINUTE, UNTIL_ENDED, Condition, Cost, Damage
from app.rules.schema.amounts import Sum
from app.rules.schema.damage_types import DAMAGE_TYPES, NONMAGICAL
from app.rules.schema.lasting import Beasts, EffectKind, LastingEffect
from app.rules.schema.modifiers import (
    HALF_SPEED,
    Modifier,
    advantage,
    disadvantage,
    immunity,
    resistance,
    state,
)

DOUBLE_SPEED = Modifier("speed percent", 200)


def _does(name: str, summary: str, *modifiers: Modifier) -> Condition:
    return Condition(name, summary, modifiers)


def _at_table(condition: Condition, summary: str, *added: Modifier) -> Condition:
    """Return a battle's condition in the sheet's words, with what battles leave out."""
    return replace(condition, summary=summary, modifiers=(*condition.modifiers, *added))


def _row(kind: EffectKind, name: str, condition: Condition, **fields: Any) -> LastingEffect:
    """Return a row. A name such as "fire shield: warm" starts with that of its source."""
    source = fields.pop("source", name.partition(":")[0])
    return LastingEffect(name=name, source=source, kind=kind, condition=condition, **fields)


def _spell(name: str, summary: str, *modifiers: Modifier, **fields: Any) -> LastingEffect:
    return _row("spell", name, _does(name, summary, *modifiers), **fields)


def _feature(name: str, summary: str, *modifiers: Modifier, **fields: Any) -> LastingEffect:
    return _row("feature", name, _does(name, summary, *modifiers), **fields)


def _magic_weapon(bonus: int) -> Condition:
    return _does(
        "magic weapon",
        f"+{bonus} to hit and damage. Every weapon here shows it, but only the one touched has it.",
        Modifier("weapon attack", bonus),
        Modifier("weapon damage", bonus),
        *state("magic weapons"),
    )


def _enhance(ability: Ability, more: str = "") -> LastingEffect:
    return _spell(
        f"enhance ability: {ability.lower()}",
        f"Advantage on {ability} checks.{more}",
        Modifier("advantage", of=f"{ability} checks"),
    )


def _vanished(name: str, until: str) -> Condition:
    summary = f"Unseen{until}: your attacks have advantage, and attacks on you have disadvantage."
    return _does(name, summary, *UNSEEN)


BLESSED = _at_table(battle.BLESSED, "Add 1d4 to attacks and saves.")
HASTED = _at_table(
    battle.HASTED,
    "+2 armour class, double speed, and advantage on Dexterity saves. One more action each turn: "
    "one weapon attack, Dash, Disengage, Hide or Use an Object. When it ends, you lose a turn.",
    DOUBLE_SPEED,
)
ENLARGED = _at_table(
    battle.ENLARGED,
    "One size larger, with advantage on Strength checks and saves. Weapon hits deal 1d4 more.",
    *advantage("Strength checks"),
)
REDUCED = _does(
    "reduced",
    "One size smaller, with disadvantage on Strength checks and saves. Take 1d4 off each weapon "
    "hit yourself, to no less than 1.",
    *disadvantage("Strength checks", "Strength saves"),
)
GASEOUS = _does(
    "gaseous",
    "A mist that can only fly, at 10 feet, and cannot attack or cast. You resist damage that is "
    "not magical, and have advantage on Strength, Dexterity and Constitution saves.",
    Modifier("speed percent", 0),
    *resistance(*(f"nonmagical {damage_type}" for damage_type in DAMAGE_TYPES)),
    *advantage("Strength saves", "Dexterity saves", "Constitution saves"),
    *state("no spells"),
)
INVISIBLE = replace(
    _vanished("invisibility", " until you attack or cast"), ends_on=("attack", "spell")
)
GUIDED = Condition(
    "guidance", "Add 1d4 to your next check.", (Modifier("check die", 4),), ends_on=("check",)
)
RESISTANT = Condition(
    "resistance", "Add 1d4 to your next save.", (Modifier("save die", 4),), ends_on=("save",)
)
BRANDING = replace(
    battle.weapon_damage_bonus("branding smite", Damage(Dice(2, 6), "radiant"), worth=0),
    ends_on=("hit",),
)
IN_FORM = "You have its body and its hit points. At 0 you change back, and take what is left over."

SPELLS = (
    _row("spell", "guidance", GUIDED),
    _row("spell", "resistance", RESISTANT),
    _spell(
        "shillelagh",
        "Your club or quarterstaff is magical, deals 1d8, and may use your spellcasting ability.",
        *(Modifier("imbued weapon", 8, of=weapon) for weapon in ("club", "quarterstaff")),
    ),
    _row("spell", "bane", _at_table(battle.BANED, "Take 1d4 off attacks and saves."), harmful=True),
    _row("spell", "bless", BLESSED),
    _spell("expeditious retreat", "You can Dash as a bonus action."),
    _row(
        "spell",
        "faerie fire",
        _at_table(battle.OUTLINED, "You glow: attacks on you have advantage, even if invisible."),
        harmful=True,
    ),
    _row(
        "spell",
        "heroism",
        _at_table(
            battle.HEROIC,
            "You cannot be frightened. As each of your turns starts, take temporary hit points "
            "equal to the caster's spellcasting modifier.",
        ),
    ),
    _row(
        "spell",
        "hunter's mark",
        _at_table(
            battle.weapon_damage_bonus("hunter's mark", Damage(Dice(1, 6), ""), worth=0),
            "Weapon hits on your quarry deal 1d6 more. You have advantage on Perception and "
            "Survival checks to find it.",
        ),
        longer={3: 8 * HOUR, 5: DAY},
    ),
    _spell("longstrider", "+10 feet of speed.", Modifier("speed", 10)),
    _row(
        "spell",
        "shield",
        _at_table(battle.SHIELDED, "+5 armour class until your next turn. Magic missile misses."),
    ),
    _spell("aid", "Your hit points and their maximum are higher.", hit_points=5),
    _spell("alter self", "You have another look, or gills and a swimming speed."),
    *(
        _spell(
            f"alter self: {weapon}",
            f"Your unarmed strike is a magic weapon for 1d6 {damage_type}, with +1 to both rolls.",
            Modifier("natural weapon", 6, of=damage_type),
            Modifier("weapon attack", of="unarmed strike"),
            Modifier("weapon damage", of="unarmed strike"),
        )
        for weapon, damage_type in (("claws", "slashing"), ("fangs", "piercing"))
    ),
    _row("spell", "blur", _at_table(battle.BLURRED, "Attacks on you by sight have disadvantage.")),
    _row("spell", "branding smite", BRANDING),
    _spell("darkvision", "You see 60 feet in the dark.", Modifier("darkvision", 60)),
    _spell("darkness", "Nobody sees into or through the sphere, even with darkvision."),
    _enhance("Strength", " You can carry twice as much."),
    _enhance("Dexterity", " A fall of up to 20 feet does not hurt you."),
    _enhance("Constitution", " Take 2d6 temporary hit points, which end with it."),
    _enhance("Intelligence"),
    _enhance("Wisdom"),
    _enhance("Charisma"),
    _row("spell", "enlarge", ENLARGED, source="enlarge/reduce"),
    _row("spell", "reduce", REDUCED, source="enlarge/reduce"),
    _spell("fog cloud", "Nobody sees into or through the fog."),
    _row("spell", "invisibility", INVISIBLE),
    _row(
        "spell",
        "magic weapon",
        _magic_weapon(1),
        stronger={4: _magic_weapon(2), 6: _magic_weapon(3)},
    ),
    _spell(
        "mirror image",
        "An attack goes to an image on a d20 of 6 or more with three left, 8 with two, and 11 "
        "with one. An image has armour class 10 + Dexterity, and a hit destroys it.",
    ),
    _spell(
        "pass without trace",
        "+10 to Stealth, and only magic can track you.",
        Modifier("checks", 10, of="stealth"),
    ),
    _spell(
        "warding bond",
        "+1 to armour class and saves, and you resist all damage. Its caster takes what you take.",
        Modifier("armor class"),
        Modifier("saves"),
        *resistance(*DAMAGE_TYPES),
        harmful=True,
    ),
    _spell(
        "beacon of hope",
        "Advantage on Wisdom saves and death saves, and healing gives you its maximum.",
        *advantage("Wisdom saves"),
    ),
    _row("spell", "gaseous form", GASEOUS, ends_if_unconscious=True),
    _row("spell", "haste", HASTED),
    *(
        _spell(f"protection from energy: {name}", f"You resist {name} damage.", *resistance(name))
        for name in ("acid", "cold", "fire", "lightning", "thunder")
    ),
    _spell(
        "slow",
        "Half speed, -2 to armour class and Dexterity saves, and no reactions. Each turn you get "
        "an action or a bonus action, and one attack at most.",
        HALF_SPEED,
        Modifier("armor class", -2),
        Modifier("saves", -2, of="Dexterity"),
        *state("no reactions"),
        harmful=True,
    ),
    _spell("spirit guardians", "Foes within 15 feet have half speed, and save or take damage."),
    _spell("death ward", "The next time that you would drop to 0, you stay at 1.", spares=True),
    *(
        _spell(
            f"fire shield: {name}",
            f"You resist {resisted}. A melee hit from within 5 feet costs its maker 2d8 {dealt}.",
            *resistance(resisted),
        )
        for name, resisted, dealt in (("warm", "cold", "fire"), ("chill", "fire", "cold"))
    ),
    _row("spell", "greater invisibility", _vanished("greater invisibility", "")),
    _spell("polymorph", "Another creature is a beast."),
    _spell(
        "polymorph: beast",
        f"{IN_FORM} You have its mind too, and cannot speak or cast.",
        *state("no spells"),
        beasts=Beasts(quarters=Sum(level=4), keeps_mind=False),
    ),
    _spell(
        "stoneskin",
        "You resist bludgeoning, piercing and slashing that is not magical.",
        *resistance(*NONMAGICAL),
    ),
    _row("spell", "mislead", replace(INVISIBLE, name="mislead")),
    _spell(
        "heroes' feast",
        "You are immune to poison and fear, and have advantage on Wisdom saves. Adjust your hit "
        "point maximum by 2d10 while it lasts.",
        *immunity("poison", "poisoned", "frightened"),
        *advantage("Wisdom saves"),
        rounds=DAY,
    ),
    _spell(
        "irresistible dance",
        "You dance on the spot, with disadvantage on attacks and Dexterity saves. Attacks on you "
        "have advantage. An action gives you a Wisdom save.",
        *disadvantage("attacks", "Dexterity saves"),
        *ATTACKED_WITH_ADVANTAGE,
        harmful=True,
    ),
    _spell(
        "wind walk",
        "A cloud that flies at 300 feet and can only Dash. You resist nonmagical weapons.",
        *resistance(*NONMAGICAL),
    ),
    _spell("animal shapes", "Other creatures are beasts."),
    _spell(
        "animal shapes: beast",
        f"{IN_FORM} You cannot speak or cast.",
        *state("no spells"),
        beasts=Beasts(quarters=16),
    ),
    _spell(
        "holy aura",
        "Advantage on saves, and attacks on you have disadvantage. A fiend or undead that hits you "
        "in melee makes a Constitution save or is blinded.",
        *advantage("saves"),
        *ATTACKED_WITH_DISADVANTAGE,
    ),
    _spell(
        "mind blank",
        "You are immune to psychic damage, charms, divination and the reading of your mind.",
        *immunity("psychic", "charmed"),
    ),
    _spell(
        "foresight",
        "Advantage on attacks, checks and saves. Attacks on you have disadvantage, and you cannot "
        "be surprised.",
        *advantage("attacks", "checks", "saves"),
        *ATTACKED_WITH_DISADVANTAGE,
    ),
)

FEATURES = (
    _row(
        "feature",
        "rage",
        _at_table(
            RAGING,
            "More damage with Strength in melee, half from bludgeoning, piercing and slashing, and "
            "advantage on Strength checks and saves. No spells. It lasts a minute, but ends early "
            "if a round passes in which you neither attack a foe nor take damage.",
            *advantage("Strength checks"),
        ),
        rounds=MINUTE,
        costs=(Cost("rage"),),
        ends_if_unconscious=True,
        not_in_heavy_armor=True,
    ),
    _row(
        "feature",
        "reckless attack",
        _at_table(
            RECKLESS,
            "Advantage on this turn's melee attacks with Strength. Attacks on you have advantage "
            "until your next turn.",
        ),
        rounds=1,
        ends_if_unconscious=True,
    ),
    _feature(
        "wild shape",
        IN_FORM,
        hours=Sum(level=0.5, of="druid"),
        costs=(Cost("wild shape"),),
        beasts=Beasts(quarters=WILD_SHAPE_CHALLENGE, of="druid", swimming_level=4, flying_level=8),
        ends_if_unconscious=True,
    ),
    _feature(
        "empty body",
        "You are invisible for a minute, and resist all damage but force.",
        *UNSEEN,
        *resistance(*(name for name in DAMAGE_TYPES if name != "force")),
        rounds=MINUTE,
        costs=(Cost("ki", 4),),
    ),
    _feature(
        "hide in plain sight",
        "+10 to Stealth, until you move or act.",
        Modifier("checks", 10, of="stealth"),
        rounds=HOUR,
    ),
    _feature("dragon wings", "You fly as fast as you walk.", rounds=UNTIL_ENDED),
    _row(
        "feature",
        "one with shadows",
        _vanished("one with shadows", " until you move or act"),
        rounds=HOUR,
    ),
)

ITEMS = (
    _row("item", "potion of speed", HASTED, rounds=MINUTE),
    _row("item", "potion of heroism", BLESSED, rounds=HOUR, temporary_hit_points=10),
    _row("item", "potion of invisibility", INVISIBLE, rounds=HOUR),
    _row("item", "potion of gaseous form", GASEOUS, rounds=HOUR),
    # These two last 1d4 hours, so a short rest may leave them.
    _row("item", "potion of growth", ENLARGED, rounds=4 * HOUR),
    _row("item", "potion of diminution", REDUCED, rounds=4 * HOUR),
    *(
        _row("item", name, _does(name, summary), rounds=hours * HOUR)
        for name, summary, hours in (
            ("potion of climbing", "You climb as fast as you walk, with advantage on checks.", 1),
            ("potion of flying", "You hover, and fly as fast as you walk.", 1),
            ("potion of water breathing", "You breathe under water.", 1),
            ("potion of animal friendship", "You cast animal friendship (DC 13) freely.", 1),
            ("oil of etherealness", "You are on the Ethereal Plane.", 1),
            ("oil of slipperiness", "You have freedom of movement.", 8),
        )
    ),
    _row("item", "oil of sharpness", _magic_weapon(3), rounds=HOUR),
    _row("item", "ring of invisibility", INVISIBLE, rounds=UNTIL_ENDED),
    _row(
        "item",
        "boots of speed",
        _does(
            "boots of speed",
            "Double speed for a minute. Opportunity attacks on you have disadvantage.",
            DOUBLE_SPEED,
        ),
        rounds=MINUTE,
        costs=(Cost("boots of speed"),),
    ),
)

LASTING_EFFECTS = (*SPELLS, *FEATURES, *ITEMS)
