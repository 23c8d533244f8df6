"""Phrases for duels. {a} is the attacker and {v} the victim."""

from typing import NamedTuple


class Style(NamedTuple):
    """The phrases for one class."""

    hits: tuple[str, ...]
    misses: tuple[str, ...]
    kill: str


STYLES = {
    "barbarian": Style(
        (
            "{a} comes in howling and buries an axe in {v}'s shoulder.",
            "{a} takes {v} by the hair and cracks their skulls together.",
            "{a} swings from the heels, and the axe opens {v}'s side.",
        ),
        (
            "{a}'s axe splits the post where {v}'s head just was.",
            "{a} charges, foaming, and {v} rolls out from under the boots.",
        ),
        "The axe rises once more. It takes {a} both hands to pull it free.",
    ),
    "bard": Style(
        (
            "{a} hits a note so pure that blood runs from {v}'s ears.",
            "{a} bows low, and the bow ends with a rapier in {v}'s thigh.",
            "{a} loops a lute string round {v}'s throat and pulls it to pitch.",
        ),
        (
            "{a}'s rapier takes a button from over {v}'s heart, and no more.",
            "{a} sings {v}'s funeral song a verse too early.",
        ),
        "{a} finds a rhyme for {v} at last, and sings it over the body.",
    ),
    "cleric": Style(
        (
            "{a} says amen, and the mace comes down on {v}'s collarbone.",
            "White fire falls at {a}'s word, and {v} smokes where it lands.",
            "{a} lays a hand on {v}, and every old scar opens at once.",
        ),
        (
            "{a}'s mace tolls on the wall like a bell, an inch from {v}'s ear.",
            "{a} calls down judgement, and it scorches the sand at {v}'s heels.",
        ),
        "{a} began the last rites two blows ago, and finishes on time.",
    ),
    "druid": Style(
        (
            "Thorns burst from the sand at {a}'s whisper and climb through {v}'s legs.",
            "{a}'s hand is suddenly a bear's, and it rakes {v} to the bone.",
            "{a} breathes out hornets, and they find {v}'s eyes.",
        ),
        (
            "Roots snatch at {v}'s ankles, and {a} hisses as they close on air.",
            "{a} lunges with a wolf's jaws, which snap shut on {v}'s sleeve.",
        ),
        "The roots draw {v} down. By spring, {a} says, there will be foxgloves.",
    ),
    "fighter": Style(
        (
            "{a} feints high, steps in, and puts a foot of steel through {v}.",
            "{a} smashes a pommel into {v}'s mouth. Teeth patter on the sand.",
            "{a} turns the guard aside and draws the edge across {v}'s ribs.",
        ),
        (
            "{a}'s blade passes so close that {v} feels the cold of it.",
            "{a} hammers {v} back three paces, but cannot find the gap.",
        ),
        "One plain thrust, as drilled ten thousand times. {a} wipes the blade.",
    ),
    "monk": Style(
        (
            "{a} barely seems to move, and something snaps inside {v}'s chest.",
            "{a}'s heel comes round like a mill sail into {v}'s jaw.",
            "Two of {a}'s fingers find a nerve, and {v}'s arm goes dead.",
        ),
        (
            "{a}'s fist goes through the plank behind {v}.",
            "The wind of {a}'s kick puts out a torch. {v} ducked in time.",
        ),
        "{a} touches {v} over the heart, and bows. The heart stops.",
    ),
    "paladin": Style(
        (
            "{a}'s sword catches fire with holy light and sears into {v}.",
            "{a} drives a shield rim into {v}'s throat, praying aloud.",
            "{a} names {v}'s sins, and lands a blow for the worst of them.",
        ),
        (
            "{a}'s burning sword turns a stripe of sand to glass beside {v}.",
            "{a} bears down like a falling tower, and {v} scrambles clear.",
        ),
        "The light is too bright to watch. When it fades, {a} kneels alone.",
    ),
    "ranger": Style(
        (
            "{a}'s bowstring hums, and an arrow stands quivering in {v}.",
            "{a} slides in low and hamstrings {v} like a deer.",
            "{a} waits for {v} to breathe out, then puts a shaft between two ribs.",
        ),
        (
            "{a}'s arrow parts {v}'s hair and shivers in the gate.",
            "{a} circles and looses. {v} stumbles, and the stumble saves them.",
        ),
        "{a} is already unstringing the bow when the last arrow arrives.",
    ),
    "rogue": Style(
        (
            "{v} watches the wrong hand. {a}'s other one holds the knife.",
            "{a} is suddenly behind {v}, and so is a dagger, up to the hilt.",
            "{a} flings sand in {v}'s eyes and stabs twice in the dark.",
        ),
        (
            "{a}'s knife whispers across {v}'s throat and takes only a thread.",
            "{v} turns just in time to see {a} smile and step back.",
        ),
        "Nobody sees the cut. {a} has {v}'s purse before the body lands.",
    ),
    "sorcerer": Style(
        (
            "Fire pours out of {a}'s skin and wraps itself round {v}.",
            "{a} screams, and lightning jumps from their teeth to {v}'s spine.",
            "{a} clenches a fist, and frost splits {v}'s skin like bark.",
        ),
        (
            "{a}'s flame roars past {v} and sets the bunting alight.",
            "Power bucks in {a}'s hands and blasts a crater where {v} stood.",
        ),
        "{a} stops holding back. What is left of {v} drifts down as ash.",
    ),
    "warlock": Style(
        (
            "Something reaches out of {a}'s shadow and bites {v}.",
            "{a} points, and a beam of black light punches through {v}.",
            "{a} speaks {v}'s true name, and {v} coughs up blood.",
        ),
        (
            "A claw from {a}'s shadow closes just short of {v}. It will wait.",
            "{a}'s curse slithers past {v} and withers a spectator's hat.",
        ),
        "{a}'s patron was promised a soul tonight, and comes to collect.",
    ),
    "wizard": Style(
        (
            "{a} corrects one syllable, and darts of light riddle {v}.",
            "{a} draws a line in the air, and the same line opens across {v}.",
            "{a} flicks green acid from a fingertip, and {v}'s flesh hisses.",
        ),
        (
            "{a}'s ray freezes the sweat on {v}'s cheek as it goes by.",
            "{a}'s bolt melts the gate latch. {v} was standing there a moment ago.",
        ),
        "{a} says one quiet word, and notes in the margin that it works.",
    ),
}

FIRST = (
    "{a} moves first.",
    "{v} blinks, and {a} is already coming.",
    "The crowd holds its breath. {a} springs.",
    "{a} sees the opening before {v} does.",
    "{v} slips on the wet sand, and {a} pounces.",
)
TIED = (
    "They circle, eye to eye, and neither dares.",
    "Both start, both check. A drop of sweat falls.",
    "Each waits for the other to flinch.",
)
SCRATCHED = ("{v} shakes it off.", "{v} grins, which is unwise.", "It only makes {v} angry.")
BLOODIED = (
    "{v} reels, and the sand turns dark.",
    "{v} tastes iron.",
    "{v}'s breath begins to whistle.",
)
FAILING = (
    "{v} can hardly stand. One more will do it.",
    "The torches are going dim for {v}.",
    "At the gate, the gravedigger looks at {v} and picks up his spade.",
)


def style_of(class_name: str) -> Style:
    """Return a class's phrases. A player's own class has the fighter's."""
    return STYLES.get(class_name, STYLES["fighter"])
