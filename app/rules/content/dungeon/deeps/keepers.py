"""The keepers of the deeps. Heroes differ widely, so each keeper comes in several grades."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from app.rules.content.dungeon.tricks import (
    blast,
    crushing_blow,
    heave,
    riposte,
    singling_out,
    trickster,
)
from app.rules.content.srd51.monsters import MONSTERS
from app.rules.content.srd51.monsters.attacks import melee, multiattack, routine
from app.rules.core.dice import Dice
from app.rules.schema.actions import Trait
from app.rules.schema.damage_types import OptionalDamageType
from app.rules.schema.monsters import Monster

# What each grade multiplies its keeper's hit points and damage by.
GRADES = (0.5, 0.62, 0.75, 0.9, 1.07, 1.27, 1.5, 1.8)
HIT_POINTS_PER_FLOOR, DAMAGE_PER_FLOOR = 12, 2.6
# A trick's damage in the middle grades, as a share of the hit points of the floor's usual hero.
TRICK_WEIGHT = 0.55
THREE_ATTACKS_FROM = 12
TOTTERING = 10


class _Trick(NamedTuple):
    build: Callable[[str, str, int, OptionalDamageType, float], Trait]
    name: str
    damage_type: OptionalDamageType
    telegraph: str


class _Keeper(NamedTuple):
    proper: str
    body: str  # the monster that gives its type, size and scores
    weapon: str
    damage_type: OptionalDamageType
    summary: str
    yields: str
    trick: _Trick


# fmt: off
_KEEPERS = {
    6: _Keeper("Mr Distraint", "troll", "crowbar", "bludgeoning",
        "He has never left a room with anything in it.",
        "Mr Distraint puts down the crowbar, and asks for time to pay.",
        _Trick(heave, "piano", "bludgeoning",
               "He gets somebody’s piano over his head, and his knees begin to go.")),
    7: _Keeper("Madam Pledge", "green hag", "hatpin", "piercing",
        "She knows the price of everything, and offers a third of it.",
        "Madam Pledge says that she knows when she is beaten down.",
        _Trick(singling_out, "valuation", "psychic",
               "She gropes for you with her glass, to tell you exactly what you are worth.")),
    8: _Keeper("Captain Arrears", "wight", "boathook", "piercing",
        "He has been running late since he died.",
        "Captain Arrears sits down on a bollard, and leaks.",
        _Trick(crushing_blow, "anchor", "bludgeoning",
               "He starts to swing the anchor, and lets out a fathom with each turn.")),
    9: _Keeper("the Assayer", "stone giant", "tweezers", "piercing",
        "He has never been out by a grain, or out at all.",
        "The Assayer holds up a hand, and accepts the measurement.",
        _Trick(riposte, "counterpoise", "bludgeoning",
               "He holds out one pan of his scales. Whatever you put in it will come back.")),
    10: _Keeper("Nanny Rime", "frost giant", "hairbrush", "bludgeoning",
        "She knows best, and has the reach to prove it.",
        "Nanny Rime says that she is not angry, only disappointed, and lies down.",
        _Trick(blast, "hush", "cold",
               "She puts a finger to her lips, and draws in all the warmth in the room.")),
    11: _Keeper("Sergeant Writ", "minotaur", "bunch of keys", "bludgeoning",
        "He is as much a prisoner as anyone, but has the hat.",
        "Sergeant Writ says that he will come quietly.",
        _Trick(crushing_blow, "summary charge", "piercing",
               "He backs down the only straight corridor in the maze, and paws the ground.")),
    12: _Keeper("Old Compound", "hydra", "bite", "piercing",
        "It was quite a small sum, once.",
        "Old Compound runs out of heads that want to go on.",
        _Trick(riposte, "repayment", "piercing",
               "It lays out its necks invitingly. Any cut will be returned with interest.")),
    13: _Keeper("Dame Ingot", "fire giant", "tongs", "bludgeoning",
        "She has put a face on everything that ever held still.",
        "Dame Ingot rings false, and knows it, and stops.",
        _Trick(heave, "crucible", "fire",
               "She lifts a brimming crucible, and staggers towards you on her heels.")),
    14: _Keeper("the Actuary", "gynosphinx", "claw", "slashing",
        "She knows when, but it would be unprofessional to say.",
        "The Actuary checks her own figure, and stops just short of it.",
        _Trick(singling_out, "life expectancy", "necrotic",
               "She has your number, and looks about short-sightedly to read it to you.")),
    15: _Keeper("Count Residue", "vampire", "paperknife", "piercing",
        "He gets whatever is left, and sees to it that something is.",
        "Count Residue renounces the executorship.",
        _Trick(crushing_blow, "percentage", "necrotic",
               "He tucks a napkin into his collar, and measures your neck by eye.")),
    16: _Keeper("the Underwriter", "storm giant", "quill", "piercing",
        "Whatever happens to you, it is in the exclusions.",
        "The Underwriter declares himself a total loss.",
        _Trick(blast, "exclusion", "lightning",
               "He raises the quill, and every cloud in the cavern leans towards it.")),
    17: _Keeper("Lord Justice Brimstone", "horned devil", "gavel", "bludgeoning",
        "He has heard both sides, and did not care for either.",
        "Lord Justice Brimstone recuses himself.",
        _Trick(riposte, "contempt of court", "fire",
               "He calls for order, and hopes very much that you will not come to it.")),
    18: _Keeper("the Auditor", "planetar", "pencil", "piercing",
        "It is not accusing you of anything. It would just like to understand.",
        "The Auditor folds four of its wings, and accepts your explanation.",
        _Trick(singling_out, "full disclosure", "radiant",
               "It looks up from the ledger, dazzled by its own light, to see right through you.")),
    19: _Keeper("Aunt Cinnabar", "adult red dragon", "lorgnette", "slashing",
        "She has cut people dead, and then had them toasted.",
        "Aunt Cinnabar declares that she has never been so insulted, and stops.",
        _Trick(blast, "withering remark", "fire",
               "She draws breath to say what she thinks of you. The curtains catch.")),
    20: _Keeper("the Landlord", "ancient gold dragon", "soup spoon", "bludgeoning",
        "He owns the ground, and everything that has been left on it.",
        "The Landlord puts down the spoon. He has not enjoyed an evening so much in centuries.",
        _Trick(blast, "notice to quit", "fire",
               "He fills his lungs, and far above you every chimney draws backwards.")),
}
# fmt: on


def _in_grade(keeper: _Keeper, floor: int, grade: int) -> Monster:
    """Return a keeper's stat block. Only its trick is out of the ordinary, so any class can win."""
    strength, trick = GRADES[grade - 1], keeper.trick
    attacks = 3 if floor >= THREE_ATTACKS_FROM else 2
    damage = _dice(DAMAGE_PER_FLOOR * floor * strength / attacks, sides=8)
    attack = melee(keeper.weapon, damage, keeper.damage_type, to_hit=5 + floor // 3)
    name = keeper.proper.lower()
    return trickster(
        _body_of(keeper),
        f"{name}, grade {grade}",
        trick.build(
            trick.name, trick.telegraph, floor, trick.damage_type, TRICK_WEIGHT * strength**0.5
        ),
        proper=keeper.proper,
        emblem=name.replace(" ", "-"),
        summary=keeper.summary,
        yields=keeper.yields,
        challenge=round(floor * strength**0.5),
        armor_class=13 + floor // 4,
        hit_dice=_dice(HIT_POINTS_PER_FLOOR * floor * strength, sides=12),
        actions=routine(multiattack(*[attack] * attacks)),
    )


def _body_of(keeper: _Keeper) -> Monster:
    """Return a keeper's monster, without the powers that would foil a class or an answer."""
    body = replace(
        MONSTERS[keeper.body],
        actions=(),
        traits=(),
        saves={},
        skills={},
        resistances=(),
        immunities=(),
        pools={},
        caster=None,
        legendary_uses=0,
        senses="darkvision 120 ft.",
    )
    if keeper.trick.build is not heave:
        return body
    # One who heaves is there to be shoved over, so cannot be too big or too steady for that.
    return replace(body, size="large", scores=(TOTTERING, TOTTERING, *body.scores[2:]))


def _dice(average: float, sides: int) -> Dice:
    """Return dice with about this average, of which a third or so is a fixed bonus."""
    number = max(1, round(average / (sides + 1) * 4 / 3))
    return Dice(number, sides, max(0, round(average - number * (sides + 1) / 2)))


KEEPERS_BY_FLOOR = {
    floor: tuple(_in_grade(keeper, floor, grade) for grade in range(1, len(GRADES) + 1))
    for floor, keeper in _KEEPERS.items()
}
DEEP_KEEPERS = tuple(grade for grades in KEEPERS_BY_FLOOR.values() for grade in grades)
