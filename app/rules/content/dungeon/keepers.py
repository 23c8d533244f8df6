"""The keepers of the five floors' stairs, each with a trick of a different kind."""

from app.rules.content.dungeon.tricks import (
    blast,
    crushing_blow,
    heave,
    riposte,
    singling_out,
    trickster,
)
from app.rules.content.srd51.monsters import MONSTERS
from app.rules.content.srd51.monsters.attacks import melee, routine, twice
from app.rules.core.dice import Dice
from app.rules.schema.actions import Damage

KNUCKLES_NED = trickster(
    MONSTERS["thug"],
    "knuckles ned",
    crushing_blow(
        "haymaker", "He spits on his fist, and starts it from somewhere behind him.", 2, weight=0.9
    ),
    proper="Knuckles Ned",
    emblem="knuckles-ned",
    summary="He has one idea, and you can see it coming.",
    yields="Knuckles Ned sits down on the floor, and decides to stay there.",
    actions=routine(twice(melee("fist", Dice(1, 4, 1), "bludgeoning", to_hit=4))),
    traits=(),
)
MOTHER_TALLY = trickster(
    MONSTERS["bugbear"],
    "mother tally",
    singling_out(
        "final demand",
        "She peers about for you over her spectacles, to read out all that you owe.",
        3,
        weight=0.9,
    ),
    proper="Mother Tally",
    emblem="mother-tally",
    summary="She forgets nothing, forgives less, and cannot see past her own ledger.",
    yields="Mother Tally writes herself off, and slides under the desk.",
    armor_class=14,
    armor="a ledger, held as a shield",
    hit_dice=Dice(6, 8, 6),
    actions=(melee("cash box", Dice(1, 8, 2), "bludgeoning", to_hit=4),),
    traits=(),
)
ABBOT_LEES = trickster(
    MONSTERS["cult fanatic"],
    "abbot lees",
    heave(
        "libation",
        "He hoists a barrel of the abbey’s worst over his head, and totters under it.",
        4,
        "poison",
        weight=0.9,
        breaks_at=35,
    ),
    proper="Abbot Lees",
    emblem="abbot-lees",
    summary="He tastes every barrel that he blesses, and has blessed nine since breakfast.",
    yields="Abbot Lees sinks to his knees, and for once it is not to pray.",
    hit_dice=Dice(9, 8, 9),
    scores=(8, 8, 12, 10, 13, 14),
    actions=routine(twice(melee("crozier", Dice(1, 4, 2), "bludgeoning", to_hit=4))),
    caster=None,
)
THE_GARDENER = trickster(
    MONSTERS["ettercap"],
    "the gardener",
    riposte(
        "bramble snare",
        "It stands quite still, with every string drawn tight, and waits for you to strike.",
        5,
    ),
    proper="the Gardener",
    emblem="the-gardener",
    summary="It has all the patience in the world, and a place in the border just your size.",
    yields="The Gardener folds up like a deckchair, and lays down its shears.",
    hit_dice=Dice(11, 8, 11),
    actions=routine(
        melee("bite", Dice(1, 8, 2), "piercing", Damage(Dice(1, 8), "poison"), to_hit=4),
        melee("shears", Dice(2, 4, 2), "slashing", to_hit=4),
    ),
)
VERMILIA = trickster(
    MONSTERS["red dragon wyrmling"],
    "vermilia",
    blast(
        "fiery belch",
        "She breathes in, and in, and nine years of beer begin to rumble.",
        5,
        weight=0.9,
        chokes=False,
    ),
    proper="Vermilia",
    emblem="vermilia",
    summary="Young for a dragon, and old enough to know what she owes.",
    yields="Vermilia hiccups, rolls over, and asks whether you would take instalments.",
    actions=(melee("bite", Dice(1, 6, 2), "piercing", Damage(Dice(1, 4), "fire"), to_hit=6),),
)

KEEPERS = (KNUCKLES_NED, MOTHER_TALLY, ABBOT_LEES, THE_GARDENER, VERMILIA)
