"""Phrases for battles. {a} is the actor, {v} the victim and {w} the weapon, spell or trait.

{A} and {V} are the same names at the start of a sentence.
"""

BLOWS = {
    "slashing": (
        "{A}'s {w} opens a long red line across {v}.",
        "{A} cuts low, and the {w} comes away wet from {v}.",
        "{V} is a heartbeat too slow, and {a}'s {w} bites deep.",
        "{A}'s {w} finds the gap, and lays {v} open.",
    ),
    "piercing": (
        "{A}'s {w} sinks into {v} with a small, ugly sound.",
        "{A}'s {w} slips past {v}'s guard and grates on bone.",
        "{V} twists, but {a}'s {w} goes in all the same.",
        "{A}'s {w} punches a neat, dark hole in {v}.",
    ),
    "bludgeoning": (
        "{A}'s {w} lands on {v} like a falling beam.",
        "Something gives inside {v} under {a}'s {w}.",
        "{A}'s {w} knocks the breath out of {v}, and a tooth with it.",
        "{V} takes {a}'s {w} full on, and sees stars.",
    ),
    "acid": ("{A}'s {w} hisses and smokes its way into {v}.", "{V} blisters under {a}'s {w}."),
    "cold": ("Frost from {a}'s {w} cracks across {v}.", "{A}'s {w} chills {v} to the marrow."),
    "fire": (
        "{A}'s {w} wraps {v} in a roaring sheet of flame.",
        "The air stinks of scorching as {a}'s {w} finds {v}.",
        "{V} goes up like a torch under {a}'s {w}.",
    ),
    "force": (
        "{A}'s {w} slams into {v} with a crack like a whip.",
        "{V} is lifted off the floor by {a}'s {w}.",
        "{A}'s {w} curves through the air and hammers {v}.",
    ),
    "lightning": ("{A}'s {w} lights {v} up from inside.", "{V} jerks and smokes in {a}'s {w}."),
    "necrotic": ("{V} withers where {a}'s {w} touches.", "{A}'s {w} drinks years out of {v}."),
    "poison": ("Venom from {a}'s {w} burns through {v}.", "{V} retches as {a}'s {w} takes hold."),
    "psychic": ("{A}'s {w} goes into {v}'s mind like a hot nail.", "{V} reels from {a}'s {w}."),
    "radiant": ("{A}'s {w} sears {v} with white light.", "{V} chars in the glare of {a}'s {w}."),
    "thunder": ("{A}'s {w} hits {v} like the inside of a bell.", "{V} is rattled by {a}'s {w}."),
}
# The phrases need a singular noun for {w}.
SINGULAR = {
    "bites": "biting",
    "burning hands": "fan of flame",
    "claws": "claw",
    "dire wolf": "wolf's bite",
    "hooves": "hoof",
    "horns": "horn",
    "spirit guardians": "guardian spirit",
    "talons": "talon",
    "tentacles": "tentacle",
}
CRITICAL = ("A perfect blow!", "Right where it counts!", "A terrible, lucky stroke!")
MISSES = (
    "{A}'s {w} goes wide of {v}.",
    "{V} ducks, and {a}'s {w} finds only air.",
    "{A}'s {w} strikes the stones where {v} just was.",
    "{V} sees {a}'s {w} coming, and is not there.",
)
NEAR_MISSES = (
    "{A}'s {w} misses {v} by a whisker.",
    "{A}'s {w} skids off {v} without drawing blood.",
    "{V} turns {a}'s {w} aside at the last instant.",
)
FUMBLES = ("{A} slips, and the {w} goes nowhere near {v}.", "{A} makes a dreadful mess of it.")
FAILING = ("{V} can hardly stand.", "One more will finish {v}.", "{V} sways, grey and glassy-eyed.")
HERO_DEAD = ("The dark closes over {v}. {V} is dead.",)
HERO_BEATEN = ("The dark closes over {v}, and the fight is lost.",)
DEATHS = {
    "undead": (
        "{V} comes apart, and is dead for good this time.",
        "The cold light leaves {v}. It is dead.",
    ),
    "construct": ("{V} clatters to pieces, destroyed.",),
    "elemental": ("{V} gutters, scatters and is dead.",),
    "fiend": ("{V} shrieks, boils away in foul smoke, and is dead.",),
    "ooze": ("{V} slumps into a harmless, dead puddle.",),
    "plant": ("{V} sags into mulch, dead.",),
    "swarm": ("What is left of {v} scatters. The rest is dead.",),
    "": (
        "{V} crumples, dead.",
        "{V} takes one more step, and falls dead.",
        "{V} is dead before hitting the floor.",
    ),
}
TRIGGER_SUMS = {
    "about to be hit": "worth {} against the attack roll",
    "about to miss": "+{} to the attack roll",
    "failed save": "+{} to the save",
    "about to take damage": "{} less damage",
}
# By the reason for the save: the phrase for a failure, then for a success.
SAVES = {
    "": ("{V} cannot withstand the {w}.", "{V} withstands the {w}."),
    "concentration": ("{V} loses hold of the spell.", "{V} keeps hold of the spell."),
    "relentless rage": ("{V} has no more fury to stand on.", "{V} is too angry to fall."),
    "undead fortitude": ("{V} totters.", "{V} should be finished, and is not."),
    "regurgitation": ("{V} heaves, and brings up its dinner.", "{V} keeps its dinner down."),
    "creeping": ("{V} loses ground to the magic.", "{V} fights the magic back."),
    "other": ("{V} is still {w}.", "{V} is no longer {w}."),
}
# A condition with one of these endings reads as an adjective: "The orc is stunned."
ADJECTIVE_ENDINGS = ("ed", "ing", "en", "ible", "less", "prone", "asleep", "heroic", "faith", "aim")
