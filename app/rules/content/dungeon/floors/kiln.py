"""The fifth floor: the kiln at the bottom of everything, and the customer."""

from app.rules.core.dice import Dice
from app.rules.schema.dungeon import Approach, Encounter, Floor, Site, Trial

# fmt: off
KILN = Floor(
    number=5,
    name="The Kiln",
    arrival="Your boots begin to smoke. Copper pipes as thick as oaks run down the walls, all one "
            "way, and the empties are stacked to the roof. Something ahead hiccups, and the "
            "tunnel lights up.",
    gold=60, xp=50, damage=Dice(1, 10), difficulty=11,
    supplies=("potion of superior healing", "potion of heroism"),
    # Every collector before you brought one, so the ring is the likeliest find by far.
    magic_items=(*["ring of fire resistance"] * 8, "weapon +1", "ring of protection",
             "cloak of protection", "bracers of defense", "adamantine splint armor"),
    fights=((
        Encounter("The bottle wash", "Two kettles, gossiping.",
                  ("mephit bottler", "steam mephit"),
                  "The air clears. They had been keeping the deposits."),
        Encounter("The stokehold", "Shovels, and a moaning in four parts.",
                  ("lemure", "lemure", "lemure", "lemure"),
                  "It was this or the Nine Hells, and they had applied to go back."),
        Encounter("The legal department", "A small voice says that the bill is out of time.",
                  ("imp", "lemure"), "You win on a point of steel, with costs."),
        Encounter("The cloakroom", "The last debt collector’s armour is still on duty.",
                  ("collector’s armor",),
                  "Inside are some ash, his fee, and a bill for the first nine barrels."),
        Encounter("The slop room", "You can smell them through a foot of iron.",
                  ("dretch potboy", "dretch"),
                  "You breathe again. It is remarkable what a dragon leaves in her glass."),
    ), (
        Encounter("The coppersmith’s", "Hammering, by someone whose beard is on fire.",
                  ("azer coppersmith",),
                  "He was making her a tankard as big as a chapel. The rivets are gold."),
        Encounter("The chimney", "One of the waterspouts has no gutter.", ("chimney gargoyle",),
                  "It breaks into hardcore and rubies."),
        Encounter("The malting floor", "Giggling, and little burning footprints.",
                  ("magmin", "magmin"),
                  "Both go off like chestnuts. You rake the gold from the ash."),
        Encounter("The chucker-out", "“Not in those shoes.”", ("ogre doorman",),
                  "You add your name to the list, and pocket what others paid to get on it."),
    ), (
        Encounter("The kennel", "The water bowl is full of lava.", ("hell hound", "magmin"),
                  "It had buried its best things under the hearthrug."),
        Encounter("The cooperage", "Two voices, arguing, from one pair of lungs.",
                  ("ettin cooper",),
                  "Each head blames the other to the last. They had kept separate savings."),
        Encounter("The bellows", "Two smiths, and they have stopped work to look at you.",
                  ("azer", "azer"), "The fires sink. Their masterpiece is cooling on the anvil."),
        Encounter("The rival collector", "Hell has sent a bill too, and was here first.",
                  ("bearded devil", "lemure"),
                  "You move up to the head of the queue. He had been paid something on account."),
    )),
    traps=(
        Trial("The safety valve", "A whistle, climbing steadily.",
              "The needle has gone past DANGER and is bending against the pin. There are three "
              "wheels, and the engineer’s wage box.", "hammer", (
                  Approach("perception", "Listen for the seam that will go",
                           "You are behind a pillar when it does. Some of the wages "
                           "land near you."),
                  Approach("investigation", "Trace the pipes to the right wheel",
                           "The whistle sinks to a sigh. You pay yourself for the shift."),
                  Approach("athletics", "Bend the vent towards the strongroom",
                           "The door is blown into the next cavern. You stroll in.")),
              "You now know how a pudding feels."),
        Trial("The crust", "The floor is black, with bright orange cracks.",
              "It is a lake, and only the top inch has set. Her loose change lies all over it.",
              "pole (10-foot)", (
                  Approach("nature", "Keep to where it has cooled",
                           "Dull is safe and shiny is not. You glean along the shore."),
                  Approach("acrobatics", "Run, and do not stop",
                           "Each slab sinks as you leave it. You snatch as you go."),
                  Approach("arcana", "Wake the old frost runes",
                           "The lake rings like a bell and sets hard. You take your time.")),
              "Only one foot goes through, and only for a moment. It is plenty."),
    ),
    obstacles=(
        Trial("The picket line", "“What do we want?” “Not to be eaten!”",
              "Two hundred kobolds have downed tools. They have a brazier, which is hardly "
              "needed, and a strike fund.", "signal whistle", (
                  Approach("insight", "Find out who is really in charge",
                           "It is the one making the tea. She lets you by, with "
                           "something for the road."),
                  Approach("persuasion", "Offer to take it up with the management",
                           "They vote you their delegate, with expenses."),
                  Approach("intimidation", "Tell them what you will do to her",
                           "There is an awed hush. They bet the whole fund on you, and "
                           "pay up front.")),
              "The matter is referred to a subcommittee. You leave by the drains."),
        Trial("The empties", "A cliff of barrels, ticking in the heat.",
              "Four hundred of them, tossed over one shoulder. The way on is at the top, and "
              "some of them rattle.", "rope, hempen (50 feet)", (
                  Approach("athletics", "Climb",
                           "It is like going up a staircase that hates you. One rung is a purse."),
                  Approach("stealth", "Worm through the middle",
                           "You pass the kobolds’ private hoard, and lighten it."),
                  Approach("history", "Look for the founder’s mark",
                           "The tavern’s very first cask, with the luck money still in the bung.")),
              "They all come down, and you with them, to a good way before where you began."),
    ),
    camps=(
        Site("The ice house", "Frost on the handle. Frost!",
              "She likes the first one of the evening cold. A single blue rune keeps it winter.",
              "You had forgotten what it was to shiver. It is delicious."),
        Site("The snug", "A very small door, marked STAFF.",
              "The kobolds built it too narrow for her head. There are bunks, and a dartboard "
              "with a dragon on it.", "You throw one dart, for luck, and get her in the eye."),
    ),
    caches=(
        Site("The overflow hoard", "Coins are trickling under the door.",
              "This is what would not fit in the bed. The best piece has sunk into a puddle of "
              "gold that is not quite set.",
              "You take it from the cool end.", "It comes out with a good deal of your sleeve."),
        Site("The trophy room", "A row of helmets, each with a date.",
              "Their purses are in a bowl by the door. The champion’s prize is on the mantelpiece, "
              "and the fire is lit.",
              "You promise them that you will mention it to her.",
              "The fire was waiting for that."),
    ),
    locks=(
        Site("The spirit safe", "Letters of fire on a brass door.",
              "She set a riddle so that she could not get at the strong stuff when drunk.",
              "The letters go out, one by one, like a town at bedtime.",
              "The door breathes on you. It takes after its owner."),
        Site("The eggshell", "Half an egg, as tall as you, sealed with runes.",
              "She keeps her baby things in it, under the first word that she ever burnt.",
              "Beneath a tiny, charred blanket lies something worth having.",
              "The shell still remembers how to be very hot."),
    ),
    keeper="Vermilia lies on a bed of gold with her chin on a barrel. She is young, for a dragon, "
           "and no bigger than a dray horse. She reads the bill right to the bottom. “I think,” "
           "she says, breathing in, “that I should like to query this.”",
    keeper_rooms=(
        Encounter("The morning after", "She has sent everyone away, and has a headache.",
                  ("vermilia",), "“Not so loud,” she moans, and puts up her claws."),
        Encounter("Opening time", "Two potboys are at her elbow.",
                  ("vermilia", "kobold", "kobold"),
                  "Her last breath comes out as a smoke ring. She watches it go, and yields."),
        Encounter("Her birthday", "The smith has come, and all the presents are out.",
                  ("vermilia", "azer"),
                  "She goes over backwards into the cake. A claw comes up, waving a napkin."),
    ),
    parting="“Oh, very well,” says Vermilia. “Do you take gold?”",
    rescue="You wake in the winch basket, smoking gently. The bill is not even singed.",
)
# fmt: on
