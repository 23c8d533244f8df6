"""The warlock's eldritch invocations, with the default picks first."""

from app.rules.content.srd51.actions import self_buff
from app.rules.content.srd51.conditions import DISENGAGED, INVISIBLE
from app.rules.schema.actions import Apply, Trigger
from app.rules.schema.amounts import Sum
from app.rules.schema.features import CastingRule, Column, Feature, SpellChoice, SpellGrant
from app.rules.schema.modifiers import Modifier

BLAST = ("eldritch blast",)
BLADE, CHAIN, TOME = ("pact of the blade",), ("pact of the chain",), ("pact of the tome",)


def at_will(
    name: str, spell: str, limit: str = "", needs: tuple[str, ...] = (), *, level: int = 2
) -> Feature:
    """Return an invocation that casts a spell with no slot."""
    grant = SpellGrant({level: (spell,)}, CastingRule("at will"))
    summary = f"Cast {spell} at will{limit}."
    return Feature(name, summary, level=level, needs=needs, grants=(grant,))


def daily(name: str, spell: str, *, level: int) -> Feature:
    """Return an invocation that casts a spell once a day, with a slot."""
    grant = SpellGrant({level: (spell,)}, CastingRule("slot and pool"))
    return Feature(name, f"Cast {spell} with a slot, once a day.", level=level, grants=(grant,))


INVOCATIONS = (
    Feature(
        "agonizing blast",
        "Each hit of eldritch blast adds your Charisma modifier.",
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
    at_will("fiendish vigor", "false life", ", on yourself"),
    at_will("armor of shadows", "mage armor", ", on yourself"),
    Feature(
        "devil's sight",
        "You see 120 feet in any darkness, even a magical one.",
        modifiers=(Modifier("darkvision", 120),),
        level=2,
    ),
    Feature(
        "repelling blast",
        "Each hit of eldritch blast can push its target 10 feet.",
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
    at_will("misty visions", "silent image"),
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
    Feature("eldritch spear", "Eldritch blast reaches 300 feet.", level=2, needs=BLAST),
    Feature("eyes of the rune keeper", "You can read any writing.", level=2),
    Feature(
        "gaze of two minds", "Action: touch a willing humanoid, and borrow its senses.", level=2
    ),
    daily("thief of five fates", "bane", level=2),
    Feature(
        "voice of the chain master",
        "You sense and speak through your familiar at any distance.",
        level=2,
        needs=CHAIN,
    ),
    daily("mire the mind", "slow", level=5),
    Feature(
        "one with shadows",
        "Action: in dim light or darkness, be invisible until you move or act.",
        level=5,
        actions=(self_buff("one with shadows", INVISIBLE),),
    ),
    daily("sign of ill omen", "bestow curse", level=5),
    Feature(
        "thirsting blade",
        "You attack twice with your pact weapon.",
        modifiers=(Modifier("attacks", 2),),
        level=5,
        needs=BLADE,
    ),
    daily("bewitching whispers", "compulsion", level=7),
    daily("dreadful word", "confusion", level=7),
    daily("sculptor of flesh", "polymorph", level=7),
    at_will("ascendant step", "levitate", ", on yourself", level=9),
    daily("minions of chaos", "conjure elemental", level=9),
    at_will("otherworldly leap", "jump", ", on yourself", level=9),
    at_will("whispers of the grave", "speak with dead", level=9),
    Feature(
        "lifedrinker",
        "Your pact weapon's hits also deal necrotic damage.",
        level=12,
        needs=BLADE,
        column=Column("+{}", Sum(abilities=("Charisma",), at_least=1)),
    ),
    at_will(
        "chains of carceri",
        "hold monster",
        ", once a day on each celestial, fiend or elemental",
        CHAIN,
        level=15,
    ),
    at_will("master of myriad forms", "alter self", level=15),
    at_will("visions of distant realms", "arcane eye", level=15),
    Feature(
        "witch sight",
        "You see the true form of anything disguised by magic within 30 feet.",
        level=15,
    ),
)
