"""Phrases for battles, which have no capital or full stop until they are made sentences.

{a} is the actor, {v} the victim and {w} the weapon, spell or trait. {a_s} and {v_s} are
possessives. In "open[s|]" or "[is|are]", the first form is singular and the second plural, to
agree with the last {a}, {v} or {w} before it.
"""

FIRST = (
    "{a} is quickest off the mark",
    "{a} wins the race to be ready",
    "everyone reaches for something, and {a} gets there first",
    "there is a short, rude silence, and {a} breaks it",
)
LULL = "The two sides circle, and nothing comes of it."
DRAW = "Both sides stand gasping, too tired to go on. It is a draw."

# One hit, by its type of damage.
BLOWS = {
    "slashing": (
        "{a_s} {w} open[s|] a long line across {v}",
        "{a_s} {w} come[s|] in low, and take[s|] a slice out of {v}",
        "{v} is a heartbeat too slow, and {a_s} {w} go[es|] deep",
        "{a_s} {w} find[s|] the gap, and lay[s|] {v} open",
        "{a_s} {w} leave[s|] {v} in need of stitching",
        "{v} steps the wrong way, straight into {a_s} {w}",
        "{a_s} {w} carve[s|] a piece off {v}",
    ),
    "piercing": (
        "{a_s} {w} sink[s|] into {v} with a small, ugly sound",
        "{a_s} {w} slip[s|] past {v_s} guard",
        "{v} twists, but {a_s} {w} go[es|] in all the same",
        "{a_s} {w} punch[es|] a neat, dark hole in {v}",
        "{a_s} {w} find[s|] a soft place in {v}",
        "{v} notices {a_s} {w} a moment too late",
        "{a_s} {w} catch[es|] {v} squarely",
    ),
    "bludgeoning": (
        "{a_s} {w} land[s|] on {v} like a falling beam",
        "something gives inside {v} under {a_s} {w}",
        "{a_s} {w} knock[s|] {v} back a full yard",
        "{v} takes {a_s} {w} full on, and sees stars",
        "{a_s} {w} meet[s|] {v} with the sound of a dropped barrel",
        "{a_s} {w} put[s|] a dent in {v}",
        "{v} folds around {a_s} {w}",
    ),
    "acid": ("{a_s} {w} hiss[es|] into {v}", "{v} blisters under {a_s} {w}"),
    "cold": ("{a_s} {w} leave[s|] {v} white with frost", "{a_s} {w} chill[s|] {v} to the core"),
    "fire": (
        "{a_s} {w} wrap[s|] {v} in a roaring sheet of flame",
        "the air stinks of scorching as {a_s} {w} find[s|] {v}",
        "{v} goes up like a torch under {a_s} {w}",
        "{a_s} {w} leave[s|] {v} smoking",
    ),
    "force": (
        "{a_s} {w} hit[s|] {v} with a crack like a whip",
        "{v} is lifted off the floor by {a_s} {w}",
        "{a_s} {w} curve[s|] through the air and hammer[s|] {v}",
    ),
    "lightning": ("{a_s} {w} light[s|] {v} up from inside", "{v} jerks and smokes in {a_s} {w}"),
    "necrotic": ("{v} withers under {a_s} {w}", "{a_s} {w} drink[s|] years out of {v}"),
    "poison": ("{a_s} {w} turn[s|] {v} green", "{v} retches as {a_s} {w} take[s|] hold"),
    "psychic": ("{a_s} {w} go[es|] into {v_s} mind like a nail", "{v} reels from {a_s} {w}"),
    "radiant": ("{a_s} {w} sear[s|] {v} with white light", "{v} chars in the glare of {a_s} {w}"),
    "thunder": ("{a_s} {w} ring[s|] {v} like a bell", "{v} is rattled by {a_s} {w}"),
    "": ("{a_s} {w} hurt[s|] {v}",),
}
SLIGHT_BLOWS = (
    "{a_s} {w} graze[s|] {v}",
    "{v} takes {a_s} {w}, and is mostly annoyed",
    "{a_s} {w} leave[s|] a mark on {v}",
    "{a_s} {w} clip[s|] {v} in passing",
    "{v} barely notices {a_s} {w}",
)
HALF_BLOWS = ("{v} is caught by the edge of {a_s} {w}", "{v} escapes the worst of {a_s} {w}")
# Several hits. "Twice" or the like follows.
FLURRIES = {
    "slashing": (
        "{a_s} {w} carve[s|] into {v}",
        "{a_s} {w} rake[s|] {v}",
        "{v} is laid open by {a_s} {w}",
        "{a_s} {w} tear[s|] into {v}",
    ),
    "piercing": (
        "{a_s} {w} sink[s|] into {v}",
        "{a_s} {w} find[s|] {v}",
        "{v} feels {a_s} {w}",
        "{a_s} {w} get[s|] through to {v}",
    ),
    "bludgeoning": (
        "{a_s} {w} hammer[s|] {v}",
        "{a_s} {w} thud[s|] into {v}",
        "{v} is rocked by {a_s} {w}",
        "{a_s} {w} batter[s|] {v}",
    ),
    "": ("{a_s} {w} strike[s|] {v}", "{a_s} {w} catch[es|] {v}"),
}
KILLS = {
    "slashing": (
        "{a_s} {w} cut[s|] {v} down",
        "{a_s} {w} flash[es|] once, and {v} falls dead",
        "{v} runs onto {a_s} {w}, and that is the end of that",
        "{a_s} {w} finish[es|] {v} in one sweep",
    ),
    "piercing": (
        "{a_s} {w} drop[s|] {v} on the spot",
        "{v} looks down at {a_s} {w}, and dies surprised",
        "{a_s} {w} find[s|] something vital, and {v} falls dead",
        "{a_s} {w} put[s|] an end to {v}",
    ),
    "bludgeoning": (
        "{a_s} {w} flatten[s|] {v} for good",
        "{a_s} {w} come[s|] down, and {v} does not get up",
        "{v} meets {a_s} {w}, and is dead before hitting the floor",
        "{a_s} {w} knock[s|] the life out of {v}",
    ),
    "fire": ("{a_s} {w} leave[s|] nothing of {v} but a smell", "{v} burns to death in {a_s} {w}"),
    "": ("{a_s} {w} strike[s|] {v} dead", "{v} does not survive {a_s} {w}"),
}
# These go before the phrase for a hit.
CRITICAL = (
    "with everything behind it, ",
    "right where it counts, ",
    "in a stroke for the ballads, ",
    "perfectly timed, ",
)
# Damage whose source has been named already, as a spell's has.
HARMS = {
    "slashing": ("{v} is cut open", "{v} is gashed"),
    "piercing": ("{v} is pierced", "{v} is skewered"),
    "bludgeoning": ("{v} is battered", "{v} is knocked about"),
    "acid": ("acid eats into {v}", "{v} blisters"),
    "cold": ("frost cracks across {v}", "the cold bites {v}", "ice scours {v}"),
    "fire": ("flame wraps {v}", "{v} is scorched", "fire splashes over {v}", "{v} is singed"),
    "force": ("raw force slams into {v}", "{v} is hammered", "the air itself punches {v}"),
    "lightning": ("lightning runs through {v}", "{v} lights up from inside"),
    "necrotic": ("{v} withers", "the chill of the grave grips {v}"),
    "poison": ("poison burns through {v}", "{v} retches"),
    "psychic": ("a hot nail goes into {v_s} mind", "{v} reels", "it cuts {v} to the quick"),
    "radiant": ("white light sears {v}", "{v} chars in the glare", "a hard radiance finds {v}"),
    "thunder": ("the noise hits {v} like a wall", "{v} is rung like a bell"),
    "": ("{v} is hurt",),
}
# What several creatures are, after damage of each type.
HURT = {
    "slashing": "cut about",
    "piercing": "skewered",
    "bludgeoning": "battered",
    "acid": "blistered",
    "cold": "frostbitten",
    "fire": "scorched",
    "force": "hammered",
    "lightning": "jolted",
    "necrotic": "withered",
    "poison": "left retching",
    "psychic": "left reeling",
    "radiant": "seared",
    "thunder": "shaken to the teeth",
    "": "hurt",
}
HARMLESS = ("{a_s} {w} do[es|] {v} no harm", "{v} takes {a_s} {w} without a mark")
UNHARMED = "{v} take[s|] no harm"
DEFENSES = {
    "immunity": "and immune to the rest",
    "resistance": "after resistance",
    "vulnerability": "on a weak spot",
}
FAILING = (
    "{v} can hardly stand",
    "one more would finish {v}",
    "{v} sways",
    "{v} is in a bad way",
    "there is not much left of {v}",
)

MISSES = (
    "{a_s} {w} go[es|] wide of {v}",
    "{v} ducks, and {a_s} {w} find[s|] only air",
    "{a_s} {w} strike[s|] the stones where {v} just was",
    "{v} sees {a_s} {w} coming, and is not there",
    "{a_s} {w} trouble[s|] nobody, least of all {v}",
    "{v} leans away from {a_s} {w}",
    "{a_s} {w} arrive[s|] just after {v} has left",
)
NEAR_MISSES = (
    "{a_s} {w} miss[es|] {v} by a whisker",
    "{a_s} {w} skid[s|] off {v} without a mark",
    "{v} turns {a_s} {w} aside at the last instant",
    "{v} feels the wind of {a_s} {w}",
)
FUMBLES = (
    "{a} goes for {v}, and makes a dreadful mess of it",
    "{a_s} {w} menace[s|] a wall some way from {v}",
    "{a} attacks {v} in a manner best forgotten",
    "{a} slips, and {v} has the manners not to laugh",
)
ALL_MISSES = (
    "{a} goes for {v} {times} with nothing to show for it",
    "{v} slips away from {a} {times}",
    "{a} misses {v} {times}",
    "{v} keeps {a} off {times}",
)
SPELL_MISSES = (
    "it goes wide of {v}",
    "{v} ducks under it",
    "it spends itself on the wall behind {v}",
    "{v} is not where it lands",
)
# What turned a hit aside, or took from its damage.
GUARD = "{v} has {w} to thank"
GUARDS = {
    "shield": "a shield of force springs up before {v}",
    "parry": "{v} parries",
    "mirror image": "one of {v_s} doubles takes the blow, and bursts",
    "phantasm": "one of {v_s} phantasms takes the blow, and bursts",
    "cutting words": "a well-placed insult spoils the aim",
    "sanctuary": "the blow cannot be brought to fall",
    "uncanny dodge": "{v} rolls with the blow",
    "deflect missiles": "{v} slaps the missile aside",
    "gloves of missile snaring": "{v} snatches at the missile",
    "damage transfer": "{v} passes half of it on",
}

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
ANNOUNCED = ("{a_s} {w} arrive[s|] as promised", "{a_s} {w} [is|are] let loose")
SPOILED = "{v_s} {w} come[s|] to nothing, and the moment is gone"
POWERS = ("{a} calls on {w}", "{a} turns to {w}")
POTIONS = ("{a} gulps down {w}", "{a} tips {w} into {v}")
CROWDS = (
    "{a} set upon {v}",
    "{a} close in on {v}",
    "{a} all go for {v}",
    "{a} crowd round {v}",
)
SCATTERED_CROWDS = (
    "{a} come on in a rush",
    "{a} spread out",
    "{a} press forward",
    "{a} pile in",
    "{a} try their luck",
)
CROWD_HITS = ("hit", "get through to", "catch", "draw blood from")
CROWD_MISSES = (
    "not one blow lands",
    "mostly get in each other's way",
    "achieve only noise",
    "hit nothing but the furniture",
)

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
    "guard": "{a} steps in to guard {v}",
    "shove": "{a} puts a shoulder into {v}",
    "second wind": "{a} takes a deep breath",
    "rage": "{a} flies into a rage",
    "bardic inspiration": "{a} has a stirring word for {v}",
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
    "teleport": "{a} is suddenly elsewhere",
    "disrupt life": "a wave of death rolls out from {a}",
    "channel negative energy": "a wave of death rolls out from {a}",
    "envenom the dagger": "{a} coats the dagger with venom",
    "swear an oath": "{a} swears an oath against {v}",
    "throw down the python": "{a} throws down the staff",
    "holy water": "{a} throws holy water",
    "acid": "{a} throws a vial of acid",
    "alchemist's fire": "{a} throws alchemist's fire",
}
OPENINGS_BY_KIND = {"weapon": "", "item": "{a} brings out the {w}", "basic": "{a} chooses to {w}"}
# How a trigger that strikes begins, where its blow does not say enough.
REACTIONS = {
    "hellish rebuke": "{a} points a vengeful finger",
    "hurl through hell": "{a} opens a door to somewhere worse",
}
# These go before the blow of an extra attack.
LEADS = {
    "opportunity attack": "in passing, ",
    "retaliation": "in reply, ",
    "giant killer": "in reply, ",
    "haste": "quick with haste, ",
    "horde breaker": "on the backswing, ",
    "rampage": "in a frenzy, ",
}
# These go before an action of the variant that they name.
FLOURISHES = {
    "action surge": "{a} finds a burst of speed",
    "reckless attack": "{a} throws caution away",
    "reckless": "{a} throws caution away",
}
# The mechanics of harm that goes on, whose names are no weapon's.
LINGERING = ("affect_bearer", "save_or_suffer", "worsen", "digest", "share_damage")
UNTOLD_RIDERS = ("enlarged", "entwined", "pincered", "thinning")
# What strikes, where the name of an attack or a power is no noun for it.
NOUNS = {
    "bites": "teeth",
    "call lightning": "storm",
    "constrict": "coils",
    "crush": "weight",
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
    "regenerate": "flesh knits",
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
    "hidden": "{v} [is|are] gone",
    "baned": "luck deserts {v}",
    "hunter's mark": "{v} [is|are] marked",
}
CONDITION_ENDS = {
    "asleep": "{v} wake[s|] up",
    "raging": "{v_s} rage burns out",
    "swallowed": "{v} [is|are] out in the air again",
    "felled": "{v} get[s|] up again",
}
# These come and go too often to be worth telling, unless an action is spent on them.
ROUTINE_CONDITIONS = (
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
KNOCKED_OUT = ("{v} [is|are] knocked out", "{v} go[es|] down in a heap")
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
