"""The warlock's eldritch invocations, with the default picks first."""

from msgspec.structs import replace

from app.rules.content.srd51.actions import (
    self_buff,
)
from app.rules.content.srd51.conditions import (
    DISENGAGED,
    INVISIBLE,
)
from app.rules.core.dice import Dice
from app.rules.schema.actions import (
    Apply,
    Damage,
    Trigger,
)
from app.rules.schema.amounts import Sum
from app.rules.schema.features import CastingRule, Column, Feature, SpellChoice, SpellGrant
from app.rules.schema.modifiers import (
    Modifier,
    state,
)

NO_MATERIALS = "It needs no material components."
BLAST = ("eldritch blast",)
LIFE_DRUNK = Sum(abilities=("Charisma",), at_least=1)
BLADE, CHAIN, TOME = ("pact of the blade",), ("pact of the chain",), ("pact of the tome",)


def at_will(
    name: str,
    spell: str,
    limit: str = "",
    needs: tuple[str, ...] = (),
    *,
    level: int = 2,
    details: str = "",
) -> Feature:
    """Return an invocation that casts a spell with no slot."""
    grant = SpellGrant({level: (spell,)}, CastingRule("at will"))
    summary = f"Cast {spell} at will, with no slot{limit}."
    return Feature(name, summary, details=details, level=level, needs=needs, grants=(grant,))


def daily(name: str, spell: str, *, level: int) -> Feature:
    """Return an invocation that casts a spell once per long rest, with a slot."""
    grant = SpellGrant({level: (spell,)}, CastingRule("slot and pool"))
    summary = f"Cast {spell} with a warlock slot, once per long rest."
    return Feature(name, summary, level=level, grants=(grant,))


INVOCATIONS = (
    Feature(
        "agonizing blast",
        "Each hit of eldritch blast adds your Charisma modifier to its damage.",
        level=2,
        needs=BLAST,
        triggers=(
            Trigger(
                "agonizing blast",
                on="prepare",
                mechanic="add_damage",
                plus=Sum(abilities=("Charisma",)),
                names=BLAST,
            ),
        ),
    ),
    at_will("fiendish vigor", "false life", ", on yourself, at level 1", details=NO_MATERIALS),
    at_will("armor of shadows", "mage armor", ", on yourself", details=NO_MATERIALS),
    Feature(
        "devil's sight",
        "You see normally for 120 feet in any darkness, even a magical one.",
        modifiers=(Modifier("darkvision", 120),),
        level=2,
        noncombat=True,
    ),
    Feature(
        "repelling blast",
        "Each hit of eldritch blast can push a creature up to 10 feet straight away from you, "
        "with no save.",
        level=2,
        needs=BLAST,
        triggers=(
            Trigger(
                "repelling blast",
                on="prepare",
                mechanic="add_hit_effects",
                effects=(Apply(DISENGAGED, rounds=2, on_self=True),),
                names=BLAST,
            ),
        ),
    ),
    at_will("eldritch sight", "detect magic"),
    at_will("mask of many faces", "disguise self"),
    at_will("misty visions", "silent image", details=NO_MATERIALS),
    at_will("beast speech", "speak with animals"),
    Feature(
        "beguiling influence",
        "You are proficient in Deception and Persuasion.",
        level=2,
        proficiencies=("deception", "persuasion"),
    ),
    Feature(
        "book of ancient secrets",
        "Your book holds two first-level rituals of any class, and you can copy in more.",
        details="With the book in hand you cast them as rituals only, and they are on top of your "
        "spells known. Warlock spells that you know can be rituals too, if they are marked so. "
        "You can copy in a ritual that you find if its level is at most half your warlock level, "
        "rounded up. That takes 2 hours and 50 gp per spell level.",
        level=2,
        needs=TOME,
        choices=(
            SpellChoice(
                "ancient secrets",
                "Rituals from any class's list. Each takes 10 minutes longer, and no slot.",
                count=2,
                default=("find familiar", "identify"),
                source="any",
                level=1,
                castings=(CastingRule("ritual"),),
                rituals=True,
            ),
        ),
    ),
    Feature(
        "eldritch spear", "Eldritch blast reaches 300 feet.", level=2, needs=BLAST, noncombat=True
    ),
    Feature("eyes of the rune keeper", "You can read any writing.", level=2, noncombat=True),
    Feature(
        "gaze of two minds",
        "Action: touch a willing humanoid, and borrow its senses.",
        details="It lasts through your next turn, and your action on each later turn adds a round "
        "while you are both on one plane. You have its special senses too, but are blinded and "
        "deafened where you stand.",
        level=2,
        noncombat=True,
    ),
    daily("thief of five fates", "bane", level=2),
    Feature(
        "voice of the chain master",
        "You sense and speak through your familiar at any distance.",
        details="You must both be on one plane. You talk with it by telepathy, and while you use "
        "its senses it can speak in your voice, even if it has no speech.",
        level=2,
        needs=CHAIN,
        noncombat=True,
    ),
    daily("mire the mind", "slow", level=5),
    Feature(
        "one with shadows",
        "Action: in dim light or darkness, be invisible until you move or act.",
        details="Moving, an action or a reaction ends it.",
        level=5,
        actions=(self_buff("one with shadows", INVISIBLE),),
    ),
    daily("sign of ill omen", "bestow curse", level=5),
    Feature(
        "thirsting blade",
        "The Attack action gives you two attacks with your pact weapon on your turn.",
        details="It does not add to extra attack.",
        modifiers=(Modifier("attacks", 2),),
        level=5,
        needs=BLADE,
    ),
    daily("bewitching whispers", "compulsion", level=7),
    daily("dreadful word", "confusion", level=7),
    daily("sculptor of flesh", "polymorph", level=7),
    at_will("ascendant step", "levitate", ", on yourself", details=NO_MATERIALS, level=9),
    daily("minions of chaos", "conjure elemental", level=9),
    at_will("otherworldly leap", "jump", ", on yourself", details=NO_MATERIALS, level=9),
    at_will("whispers of the grave", "speak with dead", level=9),
    Feature(
        "lifedrinker",
        "Your pact weapon's hits also deal necrotic damage.",
        details="The extra equals your Charisma modifier, at least 1.",
        level=12,
        needs=BLADE,
        column=Column("+{}", LIFE_DRUNK),
        triggers=(
            Trigger(
                "lifedrinker",
                on="prepare",
                mechanic="add_hit_effects",
                effects=(Damage(Dice(0, 0), "necrotic", magic=True, plus=LIFE_DRUNK),),
                names=("pact rapier", "pact greatsword"),
            ),
        ),
    ),
    replace(
        at_will(
            "chains of carceri",
            "hold monster",
            ", on a celestial, fiend or elemental",
            CHAIN,
            details=f"{NO_MATERIALS} You need a long rest before you target that creature again.",
            level=15,
        ),
        triggers=(
            Trigger(
                "chains of carceri",
                on="prepare",
                mechanic="limit_targets",
                names=("hold monster", "celestial", "fiend", "elemental"),
            ),
        ),
    ),
    at_will("master of myriad forms", "alter self", level=15),
    at_will("visions of distant realms", "arcane eye", level=15),
    Feature(
        "witch sight",
        "You see the true form of anything disguised by magic within 30 feet.",
        details="It shows shapechangers, and creatures concealed by illusion or transmutation. "
        "They must be in your line of sight.",
        level=15,
        modifiers=state("sees the unseen"),
    ),
)
