"""Phrases for hits, misses and damage, written as ``battle_phrases`` describes."""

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
        "{a_s} {w} slip[s|] through, and {v} feels it",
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
        "{a_s} {w} set[s|] {v} smouldering",
        "the air stinks of scorching as {a_s} {w} find[s|] {v}",
        "{v} flinches from the heat of {a_s} {w}",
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
    "{a_s} {w} only nick[s|] {v}",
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
        "{v} is punctured by {a_s} {w}",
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
    "piercing": ("{v} is pierced", "{v} is skewered", "{v} is left full of holes"),
    "bludgeoning": ("{v} is battered", "{v} is knocked about", "{v} takes the full weight of it"),
    "acid": ("acid eats into {v}", "{v} blisters"),
    "cold": ("frost cracks across {v}", "the cold bites {v}", "ice scours {v}"),
    "fire": ("flame wraps {v}", "{v} is scorched", "fire splashes over {v}", "{v} is roasted"),
    "force": ("raw force slams into {v}", "{v} is knocked sideways", "the air itself punches {v}"),
    "lightning": (
        "lightning runs through {v}",
        "{v} lights up from inside",
        "{v} jerks and crackles",
    ),
    "necrotic": ("{v} withers", "the chill of the grave grips {v}", "the colour drains out of {v}"),
    "poison": ("poison burns through {v}", "{v} retches"),
    "psychic": ("a hot nail goes into {v_s} mind", "{v} reels", "it cuts {v} to the quick"),
    "radiant": ("white light sears {v}", "{v} chars in the glare", "a hard radiance finds {v}"),
    "thunder": (
        "the noise hits {v} like a wall",
        "{v} is rung like a bell",
        "the clap bowls {v} backwards",
        "{v} is shaken to the teeth",
    ),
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
DODGED = ("{v} is ready for it, and is only grazed", "{v} is mostly out of the way by then")
# The first of each pair is for a source that has been named already.
CATCHES = ("it catches {v}", "{a_s} {w} catch[es|] {v}")
ON_TARGET = ("it heads straight for {v}", "{a_s} {w} head[s|] straight for {v}")
HARMLESS = ("{a_s} {w} do[es|] {v} no harm", "{v} takes {a_s} {w} without a mark")
UNHARMED = "{v} take[s|] no harm"
DEFENSES = {
    "immunity": "immune to the rest",
    "resistance": "resisted",
    "vulnerability": "on a weak spot",
}
FAILING = (
    "{v} cannot take much more",
    "one more would finish {v}",
    "{v} is nearly spent",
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
GUARD = "{v} is saved by {w}"
GUARDS = {
    "shield": "a shield of force springs up",
    "parry": "{v} parries",
    "mirror image": "one of {v_s} doubles takes the blow, and bursts",
    "phantasm": "one of {v_s} phantasms takes the blow, and bursts",
    "cutting words": "a well-placed insult spoils the aim",
    "sanctuary": "the blow cannot be brought to fall",
    "uncanny dodge": "{v} rolls with the blow",
    "deflect missiles": "{v} gets a hand to the missile",
    "multiattack defense": "{v} has the measure of the next one",
    "gloves of missile snaring": "{v} snatches at the missile",
    "damage transfer": "{v} passes half of it on",
}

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

# These go before the blow of an extra attack.
LEADS = {
    "opportunity attack": "seizing an opening, ",
    "retaliation": "in reply, ",
    "giant killer": "in reply, ",
    "haste": "quick with haste, ",
    "horde breaker": "on the backswing, ",
    "rampage": "in a frenzy, ",
}
# The mechanics of harm that goes on, whose names are no weapon's.
LINGERING = ("affect_bearer", "save_or_suffer", "worsen", "digest", "share_damage")
UNTOLD_RIDERS = ("enlarged", "entwined", "pincered", "stunning strike", "thinning")
# Several hits are several of these.
SPENT_ONCE = ("arrow", "bolt", "slingstone", "dart", "javelin", "rock", "needle", "spike")
