"""The forty true dragons: a table of ten colours at four ages.

The rest of a dragon's figures follow from its challenge and its scores.
"""

from app.rules.content.srd51.monsters.dragon_builder import (
    ADULT,
    ANCIENT,
    Colour,
    Dragon,
    colour_of_dragons,
    paralyzing_breath,
    repulsion_breath,
    sleep_breath,
    slowing_breath,
    weakening_breath,
)
from app.rules.content.srd51.monsters.noncombat_traits import AMPHIBIOUS, noncombat
from app.rules.core.dice import Dice

ICE_WALK = noncombat("ice walk", "Ice and snow neither slow it nor make it slip.")

# For each age: challenge, armour class, hit dice, scores, breath and its length, and the bite's
# extra damage.
BLACK = colour_of_dragons(
    Colour(
        "black", "acid", "Dexterity", "line", "chaotic evil", ways=("swim",), traits=(AMPHIBIOUS,)
    ),
    (
        Dragon(2, 17, 6, (15, 14, 13, 10, 11, 13), Dice(5, 8), 15, Dice(1, 4)),
        Dragon(7, 18, 15, (19, 14, 17, 12, 11, 15), Dice(11, 8), 30, Dice(1, 8)),
        Dragon(14, 19, 17, (23, 14, 21, 14, 13, 17), Dice(12, 8), 60, Dice(1, 8)),
        Dragon(21, 22, 21, (27, 14, 25, 16, 15, 19), Dice(15, 8), 90, Dice(2, 8)),
    ),
    (
        "It lies in the black water, pickling its supper.",
        "It has a swamp of its own now, and a hobby of watching things dissolve.",
        "It collects fallen kingdoms, and helps the standing ones along.",
        "It remembers when this marsh was an empire, and whose fault that is.",
    ),
)
BLUE = colour_of_dragons(
    Colour("blue", "lightning", "Dexterity", "line", "lawful evil", ways=("burrow",)),
    (
        Dragon(3, 17, 8, (17, 10, 15, 12, 11, 15), Dice(4, 10), 30, Dice(1, 6)),
        Dragon(9, 18, 16, (21, 10, 19, 14, 13, 17), Dice(10, 10), 60, Dice(1, 10)),
        Dragon(16, 19, 18, (25, 10, 23, 16, 15, 19), Dice(12, 10), 90, Dice(1, 10)),
        Dragon(23, 22, 26, (29, 10, 27, 18, 17, 21), Dice(16, 10), 120, Dice(2, 10)),
    ),
    (
        "Vain as a prince; your hair stands on end when it inhales.",
        "That thunder is coming from under the sand.",
        "Every caravan pays its toll, in sapphires or in drivers.",
        "The desert has one storm, and it has a name and a long memory.",
    ),
)
GREEN = colour_of_dragons(
    Colour(
        "green",
        "poison",
        "Constitution",
        "cone",
        "lawful evil",
        ways=("swim",),
        traits=(AMPHIBIOUS,),
        young_skills=("deception",),
        adult_skills=("insight", "persuasion"),
    ),
    (
        Dragon(2, 17, 7, (15, 12, 13, 14, 11, 13), Dice(6, 6), 15, Dice(1, 6)),
        Dragon(8, 18, 16, (19, 12, 17, 16, 13, 15), Dice(12, 6), 30, Dice(2, 6)),
        Dragon(15, 19, 18, (23, 12, 21, 18, 15, 17), Dice(16, 6), 60, Dice(2, 6)),
        Dragon(22, 21, 22, (27, 12, 25, 20, 17, 19), Dice(22, 6), 90, Dice(3, 6), claw_dice=4),
    ),
    (
        "A liar from the egg, and its breath is no sweeter than its word.",
        "It would rather talk you into its mouth, but it can be flexible.",
        "It keeps heroes as others keep songbirds.",
        "Whoever sent you to slay it has worked for it for years.",
    ),
)
RED = colour_of_dragons(
    Colour("red", "fire", "Dexterity", "cone", "chaotic evil", ways=("climb",)),
    (
        Dragon(4, 17, 10, (19, 10, 17, 12, 11, 15), Dice(7, 6), 15, Dice(1, 6)),
        Dragon(10, 18, 17, (23, 10, 21, 14, 11, 19), Dice(16, 6), 30, Dice(1, 6)),
        Dragon(17, 19, 19, (27, 10, 25, 16, 13, 21), Dice(18, 6), 60, Dice(2, 6)),
        Dragon(24, 22, 28, (30, 10, 29, 18, 15, 23), Dice(26, 6), 90, Dice(4, 6)),
    ),
    (
        "Its hoard is small as yet, and it has already counted your purse in.",
        "It has burnt its first town, and wants to know what people said.",
        "It would miss one copper piece, and then you would miss one county.",
        "The mountain is not a volcano. It is only occupied.",
    ),
)
WHITE = colour_of_dragons(
    Colour(
        "white",
        "cold",
        "Constitution",
        "cone",
        "chaotic evil",
        ways=("burrow", "swim"),
        young_traits=(ICE_WALK,),
    ),
    (
        Dragon(2, 16, 5, (14, 10, 14, 5, 10, 11), Dice(5, 8), 15, Dice(1, 4)),
        Dragon(6, 17, 14, (18, 10, 18, 6, 11, 12), Dice(10, 8), 30, Dice(1, 8)),
        Dragon(13, 18, 16, (22, 10, 22, 8, 12, 12), Dice(12, 8), 60, Dice(1, 8)),
        Dragon(20, 20, 18, (26, 10, 26, 10, 13, 14), Dice(16, 8), 90, Dice(2, 8)),
    ),
    (
        "Too young for cunning, and keeps its leftovers frozen.",
        "It has one idea, and you are it.",
        "Its old enemies stand round the lair, remarkably well preserved.",
        "Slow as a glacier to think, and as likely to forgive.",
    ),
)
BRASS = colour_of_dragons(
    Colour(
        "brass",
        "fire",
        "Dexterity",
        "line",
        "chaotic good",
        ways=("burrow",),
        young_skills=("persuasion",),
        adult_skills=("history",),
        other_breath=sleep_breath,
        shifts_at=ANCIENT,
    ),
    (
        Dragon(1, 16, 3, (15, 10, 13, 10, 11, 13), Dice(4, 6), 20),
        Dragon(6, 17, 13, (19, 10, 17, 12, 11, 15), Dice(12, 6), 40),
        Dragon(13, 18, 15, (23, 10, 21, 14, 13, 17), Dice(13, 6), 60),
        Dragon(20, 20, 17, (27, 10, 25, 16, 15, 19), Dice(16, 6), 90),
    ),
    (
        "It learnt to talk last week, and has not yet learnt to stop.",
        "Try to leave, and you will wake up in time for the rest of the story.",
        "It buries guests to the neck, so that they can give it their full attention.",
        "It has been coming to the point since before your city was founded.",
    ),
)
BRONZE = colour_of_dragons(
    Colour(
        "bronze",
        "lightning",
        "Dexterity",
        "line",
        "lawful good",
        ways=("swim",),
        traits=(AMPHIBIOUS,),
        young_skills=("insight",),
        other_breath=repulsion_breath,
        shifts_at=ADULT,
    ),
    (
        Dragon(2, 17, 5, (17, 10, 15, 12, 11, 15), Dice(3, 10), 40),
        Dragon(8, 18, 15, (21, 10, 19, 14, 13, 17), Dice(10, 10), 60),
        Dragon(15, 19, 17, (25, 10, 23, 16, 15, 19), Dice(12, 10), 90),
        Dragon(22, 22, 24, (29, 10, 27, 18, 17, 21), Dice(16, 10), 120),
    ),
    (
        "It guards one rock pool, to the last drop of its blood.",
        "It is looking for a just war, and wonders if you know of one.",
        "Pirates give its coast a berth as wide as the sea allows.",
        "It has sunk three navies, and gave each of them fair warning.",
    ),
)
COPPER = colour_of_dragons(
    Colour(
        "copper",
        "acid",
        "Dexterity",
        "line",
        "chaotic good",
        ways=("climb",),
        young_skills=("deception",),
        other_breath=slowing_breath,
        shifts_at=ANCIENT,
    ),
    (
        Dragon(1, 16, 4, (15, 12, 13, 14, 11, 13), Dice(4, 8), 20),
        Dragon(7, 17, 14, (19, 12, 17, 16, 13, 15), Dice(9, 8), 40),
        Dragon(14, 18, 16, (23, 12, 21, 18, 15, 17), Dice(12, 8), 60),
        Dragon(21, 21, 20, (27, 12, 25, 20, 17, 19), Dice(14, 8), 90),
    ),
    (
        "It knows one riddle, and gives the answer away by giggling.",
        "Laugh at its jokes. Its wit is not the most caustic thing about it.",
        "The treasure map is its own work, and so is the pit at the end.",
        "It set up this joke four centuries ago, and here you are at last.",
    ),
)
GOLD = colour_of_dragons(
    Colour(
        "gold",
        "fire",
        "Dexterity",
        "cone",
        "lawful good",
        ways=("swim",),
        traits=(AMPHIBIOUS,),
        young_skills=("insight", "persuasion"),
        other_breath=weakening_breath,
        shifts_at=ADULT,
    ),
    (
        Dragon(3, 17, 8, (19, 14, 17, 14, 11, 16), Dice(4, 10), 15),
        Dragon(10, 18, 17, (23, 14, 21, 16, 13, 20), Dice(10, 10), 30),
        Dragon(17, 19, 19, (27, 14, 25, 16, 15, 24), Dice(12, 10), 60),
        Dragon(24, 22, 28, (30, 14, 29, 18, 17, 28), Dice(13, 10), 90),
    ),
    (
        "Barely hatched, and already disappointed in you.",
        "It is out to right every wrong, and has a list.",
        "The beggar whom you stepped over yesterday would like a word.",
        "Kings ask its advice, and evil asks which way it went.",
    ),
)
SILVER = colour_of_dragons(
    Colour(
        "silver",
        "cold",
        "Constitution",
        "cone",
        "lawful good",
        young_skills=("arcana", "history"),
        other_breath=paralyzing_breath,
        shifts_at=ADULT,
    ),
    (
        Dragon(2, 17, 6, (19, 10, 17, 12, 11, 15), Dice(4, 8), 15),
        Dragon(9, 18, 16, (23, 10, 21, 14, 11, 19), Dice(12, 8), 30),
        Dragon(16, 19, 18, (27, 10, 25, 16, 13, 21), Dice(13, 8), 60),
        Dragon(23, 22, 25, (30, 10, 29, 18, 15, 23), Dice(15, 8), 90),
    ),
    (
        "Bright as a new spoon, and as keen to come to dinner.",
        "It finds people fascinating, and has read all about them.",
        "It has been the village's favourite aunt for nine generations.",
        "It knew your great-grandmother, and hoped for better from you.",
    ),
)

MONSTERS = (*BLACK, *BLUE, *GREEN, *RED, *WHITE, *BRASS, *BRONZE, *COPPER, *GOLD, *SILVER)
