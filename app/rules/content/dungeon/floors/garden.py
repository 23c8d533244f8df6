"""The fourth floor: a hop garden that has grown without the sun, and gone wrong."""

from app.rules.core.dice import Dice
from app.rules.schema.dungeon import Approach, Encounter, Floor, Site, Trial

# fmt: off
GARDEN = Floor(
    number=4,
    name="The Pale Garden",
    arrival="Warm air, and a smell of hops. They climb a hundred feet into the dark, as white as "
            "bone, on strings that nobody tied. The strings are slightly sticky.",
    gold=40, xp=170, damage=Dice(1, 8), difficulty=10,
    supplies=("potion of greater healing", "potion of heroism", "necklace of fireballs"),
    flasks=("alchemist's fire (flask)", "acid (vial)"),
    magic_items=("weapon +1", "ring of protection", "bracers of defense", "adamantine splint armor",
             "periapt of proof against poison", "ring of fire resistance", "shield +1"),
    fights=((
        Encounter("The mushroom beds", "The crop turns to face you.",
                  ("prize fungus", "violet fungus"),
                  "You see what they were growing in. He had a good belt, with a full pouch."),
        Encounter("The cold frames", "Sixteen eyes, under glass.",
                  ("giant wolf spider", "giant wolf spider"),
                  "They were bringing on seedlings, and a tax collector."),
        Encounter("The scarecrow", "It is singing, and you would like to go closer.",
                  ("harpy scarecrow",),
                  "The tune will be with you for days. Her nest is all earrings."),
        Encounter("The lily pond", "One of the stepping stones swallows.", ("lily toad",),
                  "It is not a prince. It has, however, eaten one."),
        Encounter("The pickers’ huts", "Sniffing, and no lamps at all.", ("grimlock", "grimlock"),
                  "They were paid by the bushel, in gems that they could not see."),
    ), (
        Encounter("The beehives", "Something got here first, and is not sharing.", ("honey bear",),
                  "The bees, who saw it all, let you take the beekeeper’s strongbox."),
        Encounter("The compost heap", "It is steaming, and a little nearer than it was.",
                  ("compost jelly",), "It digested everything but the money, which is very clean."),
        Encounter("The rockery", "One of the rocks has a beak.", ("rockery grick",),
                  "Among the alpines is a garden gnome, a real one, who pays to be dug out."),
        Encounter("The trellis walk", "The strings are humming.", ("trellis spider",),
                  "You cut down the parcels. Most are goblins, and goblins carry cash."),
    ), (
        Encounter("The topiary", "One bush is clipped like an owl. Or a bear.", ("owlbear",),
                  "Feathers come down for some time. Its pellets are full of heirlooms."),
        Encounter("The hedge maze", "Hoofprints go in. Bootprints go in too.", ("maze minotaur",),
                  "At the centre are a bench, a sundial with no sun, and everyone’s belongings."),
        Encounter("The glasshouse", "A green cousin has come to stay.", ("green dragon wyrmling",),
                  "He had only come to borrow money from her, and had done rather well."),
        Encounter("The marriage bed", "Two shadows in one web, and he looks nervous.",
                  ("giant spider", "giant spider"),
                  "You have probably done him a kindness. The wedding presents are still wrapped."),
    )),
    traps=(
        Trial("The puffballs", "A lawn of white pillows, gently breathing.",
              "Each is ripe to bursting. In the middle lies a botanist, with his purse and his "
              "notebook. The last entry is “Harmle”.", "blanket", (
                  Approach("nature", "Step only on the young ones",
                           "They squeak and hold. You pick a few for the apothecary."),
                  Approach("stealth", "Cross without a tremor",
                           "Not a spore stirs. You lift the purse in passing."),
                  Approach("medicine", "Mask your face, and bring him round",
                           "He was only dormant. He gives you his entire grant.")),
              "The world goes yellow. You cough up something with a stalk."),
        Trial("The pitcher plant", "A smell of roast dinner, from a green doorway.",
              "The corridor is a throat. You notice when the floor begins to slope, and the lid "
              "to close.", "piton", (
                  Approach("perception", "Spot the way the beetles get out",
                           "There is a hole behind a vein, with small change caught in it."),
                  Approach("athletics", "Climb the bristles",
                           "You go up by the swords of those who tried before, and keep the best."),
                  Approach("nature", "Tickle it in the right place",
                           "It brings up you, and everything that it has failed to digest.")),
              "You are marinated for some minutes before it decides against you."),
    ),
    obstacles=(
        Trial("The bramble wall", "Thorns like sabres, and a glint behind them.",
              "Somebody once slept for a hundred years in there, and left without packing.",
              "torch", (
                  Approach("survival", "Find the badgers’ run",
                           "It is low and muddy, and the badgers have kicked out some coins."),
                  Approach("athletics", "Hack straight through",
                           "You come out by way of the dressing table."),
                  Approach("arcana", "Unpick the old spell",
                           "It all bursts into roses, and bows you in to the dowry.")),
              "It grows faster than you get on. You back out, and walk round."),
        Trial("The snail", "The tunnel is closed by a wall with a spiral on it.",
              "It is as big as a hay wain, and fits exactly. Its shell is studded with whatever "
              "it has rolled over.", "rations (1 day)", (
                  Approach("animal handling", "Coax it along",
                           "It moves a yard, which is enough, and sheds a little silver."),
                  Approach("intimidation", "Talk about garlic butter",
                           "You have never seen a snail bolt. Things fly off it."),
                  Approach("sleight of hand", "Squeeze by, prising as you go",
                           "You emerge very slimy and rather rich.")),
              "It is going your way. You follow it, at its pace."),
    ),
    camps=(
        Site("The potting shed", "A deckchair shows through the window.",
              "There was a human gardener once. His shed smells of tar, which spiders hate.",
              "For a while nothing at all needs doing. That is what sheds are for."),
        Site("The glow-worm grotto", "Stars, where there can be none.",
              "Deep moss, a warm spring, and ten thousand small green lights.",
              "You make up constellations: the Tankard, the Bill, the Lesser Bill."),
    ),
    caches=(
        Site("The money tree", "Leaves that chink.",
              "So it does grow on them. There are windfalls, and one strange fruit at the top, "
              "next to the hornets.",
              "You fill your hat. They are a little green, but they will spend.",
              "The hornets were saving that."),
        Site("The nettle bed", "A knight’s pennon, sticking out of the weeds.",
              "His saddlebags fell on the path. He fell further in, with the family treasure.",
              "You salute him from a sensible distance.", "There is not a dock leaf for miles."),
    ),
    locks=(
        Site("The seed vault", "Ivy, growing in the shapes of letters.",
              "The tendrils have left gaps, and wait with their tips raised.",
              "The ivy unlaces itself from top to bottom.", "It is the poison sort of ivy."),
        Site("The written web", "Someone has woven a question.",
              "A very small, very well-read spider sits beside a parcel, tapping one foot.",
              "She weaves SOME HERO, and lowers the parcel.",
              "She weaves DUNCE, and then she bites you."),
    ),
    keeper="All the strings run to one bower, over a stair that glows. There the Gardener sits, "
           "with a straw hat on its dreadful head, and it has felt you coming since the gate.",
    keeper_rooms=(
        Encounter("Among the seedlings", "It is alone, pricking out.", ("the gardener",),
                  "The hat rolls away down the stairs, and bursts into flame."),
        Encounter("At feeding time", "It has a favourite on its knee.",
                  ("the gardener", "giant wolf spider"),
                  "The strings go slack. Something useful drops out of the canopy."),
        Encounter("At the flower show", "It is grooming the champion.",
                  ("the gardener", "giant spider"), "You award yourself best in show."),
    ),
    parting="The Gardener cannot speak. It looks at the bill, points one long finger straight "
            "down, and draws another across its throat.",
    rescue="You wake in the winch basket, wrapped in silk and labelled for Thursday.",
)
# fmt: on
