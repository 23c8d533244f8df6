"""Phrases for battles, which have no capital or full stop until they are made sentences.

{a} is the actor, {v} the victim and {w} the weapon, spell or trait. {a_s} and {v_s} are
possessives. In "open[s|]" or "[is|are]", the first form is singular and the second plural, to
agree with the last {a}, {v} or {w} before it.
"""

LULL = "The two sides circle, and nothing comes of it."
DRAW = "Both sides stand gasping, too tired to go on. It is a draw."

SWEEPS = (
    "{a_s} {w} sweep[s|] the room",
    "there is no getting away from {a_s} {w}",
    "{a_s} {w} find[s|] plenty to work on",
    "{a_s} {w} roll[s|] over the field",
)
# How a power begins that does no damage, and what is said of those who save against it.
MENACES = ("{a_s} {w} fill[s|] the air", "{a_s} {w} reach[es|] out")
RESISTED = (
    "{v} [is|are] having none of it",
    "{v} shrug[s|] it off",
    "{v} stand[s|] firm",
    "{v} [is|are] unimpressed",
)
# An announced move: its warning, its coming, and each way in which it can come to nothing.
WARNINGS = (
    "{v} gets ready for something big: the {w}",
    "{v} has a look that can only mean the {w}",
    "{v} starts working up to the {w}",
)
ANNOUNCED = (
    "{a_s} {w} arrive[s|] as promised",
    "{a} delivers the {w}",
    "{a} lets fly with the {w}",
)
BROKEN = ("so much for the {w}!", "that puts a stop to the {w}!", "the {w} never come[s|]!")
UNPROVOKED = (
    "{v} waits for a blow that never comes, and the {w} [is|are] wasted",
    "nobody takes the bait, and {v_s} {w} [is|are] wasted",
)
UNSEEN = (
    "{v} looks everywhere for a victim, and the {w} [is|are] wasted",
    "{v} has lost sight of the victim, and the {w} [is|are] wasted",
)
SPOILED = ("{v_s} {w} come[s|] to nothing",)
POWERS = ("{a} calls on {w}", "{a} draws on {w}")
POTIONS = ("{a} gulps down {w}", "{a} tips {w} into {v}")
# How the features and moves begin that have words of their own.
OPENINGS = {
    "dodge": "{a} gives ground, ready to dodge",
    "patient defense": "{a} settles into a patient guard",
    "hide": "{a} makes for the shadows",
    "vanish": "{a} makes for the shadows",
    "cunning action: hide": "{a} makes for the shadows",
    "cunning action: disengage": "{a} slips out of reach",
    "step of the wind": "{a} turns light as the wind",
    "flee": "{a} turns to run",
    "help": "{a} feints at {v}",
    "guard": "{a} moves to cover {v}",
    "shove": "{a} puts a shoulder into {v}",
    "second wind": "{a} takes a deep breath",
    "rage": "{a} flies into a rage",
    "bardic inspiration": "{a} finds a few stirring words",
    "lay on hands": "{a} lays on hands",
    "wild shape": "{a} drops to all fours",
    "font of magic": "{a} spins raw sorcery into a spell slot",
    "preserve life": "{a} holds up a holy symbol",
    "turn undead": "{a} rebukes the undead",
    "turn the unholy": "{a} rebukes the unholy",
    "divine intervention": "{a} prays for a miracle",
    "sacred weapon": "{a_s} weapon blazes with holy light",
    "wholeness of body": "{a} breathes slowly out",
    "heal self": "{a} glows",
    "healing touch": "{a} reaches out",
    "leadership": "{a} barks orders",
    "enlarge": "{a} swells to twice the size",
    "invisible passage": "{a} fades from sight",
    "animate chains": "{a} sets the chains writhing",
    "animate trees": "{a} wakes the trees",
    "create whirlwind": "{a} whips up a whirlwind",
    "frightful presence": "{a} looms",
    "intimidating presence": "{a} glowers at {v}",
    "engulf": "{a} rolls over {v}",
    "enslave": "{a} reaches into {v_s} mind",
    "charm": "{a} smiles at {v}",
    "fling": "{a} flings {v} across the room",
    "pin": "{a} pins {v}",
    "scare": "{a} pulls a ghastly face",
    "terrify": "{a} brandishes a terrible thing",
    "moan": "{a} moans",
    "roar": "{a} roars",
    "whelm": "{a} rears up in a wave",
    "invisibility": "{a} fades from sight",
    "empty body": "{a} fades from sight",
    "one with shadows": "{a} steps into a shadow",
    "countercharm": "{a} strikes up a steadying tune",
    "leave": "{a} lets the beast go",
    "teleport": "{a} is suddenly elsewhere",
    "disrupt life": "a wave of death rolls out from {a}",
    "channel negative energy": "a wave of death rolls out from {a}",
    "envenom the dagger": "{a} coats the dagger with venom",
    "swear an oath": "{a} swears an oath against {v}",
    "throw down the python": "{a} throws down the staff",
    "throw holy water": "{a} throws holy water",
    "throw acid": "{a} throws a vial of acid",
    "throw alchemist's fire": "{a} throws alchemist's fire",
}
OPENINGS_BY_KIND = {"weapon": "", "item": "{a} calls on the {w}", "basic": "{a} chooses to {w}"}
# How a trigger that strikes begins, where its blow does not say enough.
REACTIONS = {
    "hellish rebuke": "{a} points a vengeful finger",
    "hurl through hell": "{a} opens a door to somewhere worse",
}
# These go before an action of the variant that they name.
FLOURISHES = {
    "action surge": ("{a} finds a burst of speed", "{a} surges forward"),
    "recklessly": ("{a} throws caution away", "{a} wades in, wide open", "{a} holds nothing back"),
}
# What strikes, where the name of an attack or a power is no noun for it.
NOUNS = {
    "bites": "jaws",
    "breath weapon": "breath",
    "call lightning": "storm",
    "slow": "slowing magic",
    "tentacle attack or fling": "tentacle",
    "constrict": "coils",
    "crush": "weight",
    "fire form": "flames",
    "hurl flame": "hurled flame",
    "smother": "folds",
    "spit poison": "venom",
    "unarmed strike": "fist",
    "gore": "charge",
    "consume life": "hunger",
}
MISSILES = {"crossbow": "bolt", "bow": "arrow", "sling": "slingstone"}

# What is told of a trigger that strikes nobody: by its name, else its mechanic, else its time.
TRIGGERS = {
    "legendary resistance": "{v} simply refuses",
    "evasion": "",
    "protection": "{v} thrusts a shield in the way",
    "indomitable": "{v} will not have it, and tries again",
    "inspired": "{v} remembers the song",
    "assassinate": "{v} strikes before anyone is ready",
    "beheading stroke": "off comes the head",
    "thief's reflexes": "{v} is quick enough for two",
    "death ward": "{v_s} death ward shatters, and takes the blow with it",
    "relentless rage": "",
}
TRIGGERS_BY_MECHANIC = {
    "counterspell": "",
    "regenerate": "{v} knits together",
    "heal_below_half": "",
    "absorb": "{v} drinks it in",
    "absorb_spell": "{v_s} {w} swallows the spell",
    "ignore_spell": "the spell slides off {v}",
    "reflect_spell": "the spell glances off {v}",
    "cast_subtly": "{v} gives no sign of casting",
    "regain_if_empty": "{v} finds something in reserve",
    "turn_on_friends": "{v} pulls the strings",
    "ride_host": "{v} pulls the strings",
}
TRIGGERS_BY_TIME = {"drop": "{v} should be down, and is not"}
# By the reason for a save: the phrase for a failure, then for a success.
SAVES = {
    "concentration": ("{v} lose[s|] hold of the spell", ""),
    "relentless rage": ("", "{v} [is|are] too angry to fall"),
    "undead fortitude": ("", "{v} should be finished, and [is|are] not"),
    "regurgitation": ("{v} heaves, and brings up its dinner", "{v} keeps its dinner down"),
    "creeping": ("{v} lose[s|] ground to the magic", "{v} fight[s|] the magic back"),
}
UNWEAVING = ("{v} tears at the {w}, but it holds", "{v} snaps a word, and the {w} unravels")
LOST_TURN = "{v} [is|are] {state}, and lose[s|] the turn"
LOST_TURNS = {"asleep": "{v} snore[s|]", "laughing": "{v} can do nothing for laughing"}
CONDITION_STARTS = {
    "asleep": "{v} fall[s|] asleep",
    "prone": "{v} [is|are] knocked prone",
    "hidden": "{v} [is|are] lost to sight",
    "baned": "luck deserts {v}",
    "felled": "but the pieces of {v} are still twitching",
    "shunned": "nobody dares to look at {v}",
    "alight": "{v} catch[es|] fire",
    "distracted": "{v} fall[s|] for it",
}
CONDITION_ENDS = {
    "asleep": "{v} wake[s|] up",
    "raging": "{v_s} rage burns out",
    "swallowed": "{v} [is|are] out in the air again",
    "felled": "{v} get[s|] up again",
}
# These come and go too often to be worth telling, unless an action is spent on them.
ROUTINE_CONDITIONS = (
    "disengaged",
    "displaced",
    "dodging",
    "inspired",
    "prone",
    "reckless",
    "studied",
    "undeterred",
)

STABLE = "{v} [is|are] senseless, but stable"
# For the first and the second of each.
DEATH_SAVES_MADE = ("{v} hangs between this world and the next", "{v} clings on")
DEATH_SAVES_FAILED = ("{v_s} breath comes ragged", "{v} is slipping away")
DYING = ("{v} go[es|] down, dying", "{v} fall[s|] dying, and the floor is warm and wet")
DOWNED = ("{v} go[es|] down in a heap", "{v} hit[s|] the floor", "{v} drop[s|] like a sack")
KNOCKED_OUT = ("{v} [is|are] knocked out", "{v} [is|are] out cold", "{v} [is|are] laid out flat")
SLAIN = "{v} [is|are] slain"
PETRIFIED = ("{v} will make a fine ornament",)
DISMISSED = ("{v} [is|are] out of the fight",)
HERO_DEAD = ("the dark closes in, and {v} [is|are] dead",)
HERO_BEATEN = ("the dark closes in, and {v} [is|are] beaten",)
DEATHS = {
    "swarm": ("what is left of {v} scatters",),
    "undead": (
        "{v} comes apart, dead for good this time",
        "the cold light leaves {v}",
        "{v} goes back to being remains",
    ),
    "construct": ("{v} clatters to pieces", "{v} stops, and is only furniture"),
    "elemental": ("{v} gutters, scatters and is gone", "{v} comes undone"),
    "fiend": ("{v} shrieks, and boils away in foul smoke", "{v} goes home the hard way"),
    "ooze": ("{v} slumps into a harmless puddle",),
    "plant": ("{v} sags into mulch",),
    "": (
        "{v} crumples, dead",
        "{v} takes one more step, and falls dead",
        "{v} is dead before hitting the floor",
        "that is the end of {v}",
        "{v} topples, and lies still",
    ),
}
