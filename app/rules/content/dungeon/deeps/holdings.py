"""Floors 9 to 11: where the Landlord keeps what he has taken, and whom."""

from app.rules.content.dungeon.deeps.building import Region, deep
from app.rules.schema.dungeon import Approach, Encounter, Site, Trial

# fmt: off
_REGION = Region(
    traps=(
        Trial("The counterweight", "A chain is running out, somewhere overhead.",
            "The floor is one pan of a pair of scales. What goes in the other is on its way down.",
            "block and tackle", (
                Approach("investigation", "Work out your own weight, and stand accordingly",
                    "You rise gently to a ledge where the spillings collect."),
                Approach("acrobatics", "Jump at the right moment",
                    "You are delivered to the top shelf, among the good stuff."),
                Approach("athletics", "Catch the chain",
                    "The whole machine stops, and its takings slide out."),
            ), "You are found wanting, and then you are found on the ceiling."),
        Trial("The slippery slope", "It starts with just a small step.",
            "It is polished ice, and gets steeper. Purses have lodged wherever their owners gave "
            "up hope.", "piton", (
                Approach("survival", "Cut steps",
                    "It is slow and prudent, and you glean a little."),
                Approach("nature", "Follow the grain of the ice",
                    "It brings you round in a curve, past three purses."),
                Approach("acrobatics", "Go down standing up",
                    "You collect the lot, and finish with a twirl."),
            ), "You hit rock bottom, which is signposted."),
    ),
    obstacles=(
        Trial("The turnstile", "Click. Click. Clunk.",
            "It was built for giants, and counts everyone through. It does not consider you to be "
            "anyone.", "crowbar", (
                Approach("stealth", "Walk underneath", "So do the mice, who drop things."),
                Approach("animal handling", "Ride through on a pit pony",
                    "It counts as one, and you as its hat. There is a tip in the pannier."),
                Approach("athletics", "Make it count",
                    "It goes round eleven times, and pays a jackpot."),
            ), "It carries you round, and puts you out where you came in."),
        Trial("The inventory", "A voice is saying “one rock”, over and over.",
            "A stocktaker sits across the passage. Nothing may pass until it is on his list, and "
            "he has only got to the rocks.", "abacus", (
                Approach("medicine", "Do something about his wrist",
                    "He weeps with relief, and lists you as sundries."),
                Approach("deception", "Claim to be a rock",
                    "“One rock,” he says, and pays you the storage allowance."),
                Approach("religion", "Tell him that it is a holy day",
                    "He has missed nine hundred. He leaves you the cash box to mind."),
            ), "He loses count, looks at you, and goes back to the first rock."),
    ),
    camps=(
        Site("The watchman’s hut", "A brazier, and a kettle just off the boil.",
            "He went to see about a noise, some time in the last age of the world.",
            "You leave the kettle as you found it, in case."),
        Site("The wool store", "The door is oddly soft.",
            "Four hundred years of tithes, all fleece. You sink in to the chin.",
            "It takes real character to get out again."),
    ),
    caches=(
        Site("The bonded store", "Crates, under a great lead seal.",
            "One crate has split, and leaks coins. The one that you want has not.",
            "You tidy up the spillage, into your pocket.",
            "The duty is payable on the spot, in blood."),
        Site("The rainy-day fund", "It is raining, in this one room.",
            "The coins have washed to the door. The nest egg is in the middle, on top of a tall "
            "iron pole.", "You paddle, and do well out of it.",
            "You had wondered what the pole was for."),
    ),
    locks=(
        Site("The time lock", "Runes, on a dial that does not move.",
            "It opens in six thousand years, or to the right word.",
            "The years go by like a pack of cards, and the door swings.",
            "You are struck thirteen times."),
        Site("The deposit box", "One small door in a wall of thousands.",
            "The owner chose a word that he could never forget, and then was eaten.",
            "He would have wanted you to have it. He was not asked.",
            "The box makes a deposit of its own."),
    ),
)

FLOORS = (
    deep(
        9, "The Weighhouse", _REGION,
        arrival="Everything that is owed to the Landlord is weighed here, mountains included. One "
                "is on the scales now. A notice says that goods under one ton must be presented "
                "in person, at the far end.",
        keeper="The Assayer lifts one peppercorn in tweezers as long as oars. “Light,” he says at "
               "last. He turns the tweezers towards you. “And now the bearer.”",
        parting="“Within tolerance,” says the Assayer, from the floor, and stamps the bag. “Keep "
                "it somewhere cold.”",
        rescue="You come up in the basket with a label on your toe, giving your weight to the "
               "ounce.",
        fights=(
            Encounter("The gross weights", "The big ones have got up and are walking about.",
                ("earth elemental", "gargoyle", "stone golem", "clay golem", "xorn",
                "shield guardian"), "There was gold in the middle. Somebody has been cheating."),
            Encounter("The porters’ lodge", "The boots outside come up to your chest.",
                ("ogre", "ettin", "hill giant", "stone giant", "oni", "cloud giant"),
                "They will put in for a bad back."),
            Encounter("The subsidence", "The floor has a bow wave.",
                ("bulette", "ankheg", "xorn", "behir", "grick", "purple worm"),
                "It had swallowed a good deal of small change on the way."),
            Encounter("The short measure", "Small, grey voices, with a thumb on the scale.",
                ("duergar", "deep gnome", "azer", "veteran", "mage", "assassin", "gladiator"),
                "You give them sixteen ounces to the pound."),
            Encounter("The overheads", "One of the stalactites is dribbling.",
                ("roper", "darkmantle", "cloaker", "drider", "phase spider", "gargoyle"),
                "You have cut them considerably."),
            Encounter("The livestock scales", "Something is refusing to stand still.",
                ("elephant", "mammoth", "triceratops", "rhinoceros", "giant ape",
                "tyrannosaurus rex"), "It is much easier to weigh now."),
            Encounter("The copper standard", "Someone is telling a long joke, in a cave.",
                ("copper dragon wyrmling", "young copper dragon", "young brass dragon",
                "young blue dragon", "blue dragon wyrmling", "wyvern"),
                "You never do hear the end of it."),
        ),
        keeper_rooms=(
            Encounter("A spot check", "He is alone with his tweezers.", (),
                "He goes over slowly, like a wall making up its mind."),
            Encounter("The quarter day", "His weights are standing by.",
                ("gargoyle", "duergar", "ogre", "earth elemental", "xorn"),
                "The balance tips, and he with it."),
            Encounter("The great assize", "He has sent for the heavy ones.",
                ("ettin", "earth elemental", "hill giant", "stone giant", "bulette"),
                "He asks, faintly, what you had for breakfast."),
        ),
    ),
    deep(
        10, "The Frozen Assets", _REGION,
        arrival="Your breath falls on your boots and breaks. Whole estates stand in the ice, with "
                "the smoke still over their chimneys, until their heirs come of age. Someone has "
                "knitted a cosy for the glacier.",
        keeper="Nanny Rime has looked after the Landlord’s wards for six centuries, and not one "
               "has got any older. “Out without a vest,” she says. “Somebody is going down for a "
               "long nap.”",
        parting="“There will be tears before bedtime,” says Nanny Rime, and hers rattle on the "
                "floor. “Run along, then.”",
        rescue="Maud stands you by the taproom fire, in a basin, until you can let go of the rope.",
        fights=(
            Encounter("The cold call", "A howl, just as you were sitting down to eat.",
                ("winter wolf", "dire wolf", "polar bear", "werewolf", "werebear",
                "saber-toothed tiger"), "You ask to be taken off their list."),
            Encounter("The nursery", "The building blocks are real buildings.",
                ("frost giant", "hill giant", "ogre", "ettin", "stone giant", "cloud giant"),
                "They were overtired. You empty the piggy bank, which is a real pig."),
            Encounter("The slush fund", "Something is keeping this corner warm.",
                ("remorhaz", "water elemental", "black pudding", "ice mephit", "salamander",
                "behir"), "The money is wet, and nobody will ask after it."),
            Encounter("The long-term deposit", "A tusk is sticking out of the wall. It twitches.",
                ("mammoth", "saber-toothed tiger", "giant ape", "tyrannosaurus rex", "polar bear",
                "triceratops"), "It had matured."),
            Encounter("The white elephant", "It is white, at any rate.",
                ("white dragon wyrmling", "young white dragon", "silver dragon wyrmling",
                "young silver dragon", "adult white dragon"), "The hoard comes away in one lump."),
            Encounter("The lost expedition", "They are just going outside, and may be some time.",
                ("wight", "wraith", "vampire spawn", "berserker", "gladiator", "flesh golem"),
                "You promise to tell everyone that they got there first."),
            Encounter("The bank draught", "It comes under the door, and it has hands.",
                ("air elemental", "invisible stalker", "ice mephit", "djinni", "bone devil",
                "ice devil"), "You put something along the bottom of the door."),
        ),
        keeper_rooms=(
            Encounter("Quiet time", "She is alone, knitting something with a lid.", (),
                "She drops a stitch, and then the needles."),
            Encounter("The afternoon walk", "She has the pets with her.",
                ("dire wolf", "polar bear", "winter wolf", "saber-toothed tiger", "mammoth"),
                "She counts to three, and finds that she has nothing planned."),
            Encounter("The birthday tea", "The big children have been allowed to stay up.",
                ("ogre", "winter wolf", "hill giant", "young white dragon", "frost giant"),
                "She sits down in the jelly."),
        ),
    ),
    deep(
        11, "The Debtors’ Maze", _REGION,
        arrival="Nobody leaves until they have paid, and the cashier is in the middle. The walls "
                "are scratched with tallies, arrows and, further in, quite good novels. You are "
                "the first to come here on purpose.",
        keeper="Sergeant Writ wears the keys on his horns. He has never found the way out either, "
               "and does not care to have it mentioned. “Visiting hours,” he says, lowering his "
               "head, “are over.”",
        parting="Sergeant Writ looks at the stairs for a long time. “They were behind me?” he "
                "says.",
        rescue="Maud had tied a thread to your belt. You come out the way that you went in, round "
               "every corner.",
        fights=(
            Encounter("The dead end", "It is not called that because of the wall.",
                ("minotaur", "minotaur skeleton", "wraith", "wight", "spirit naga", "flesh golem"),
                "There is a way through after all, where one of them hit it."),
            Encounter("The exercise yard", "Something has been pacing for a very long time.",
                ("monstrosity",), "It has done its time."),
            Encounter("The consolidated debt", "Several animals, rolled into one.",
                ("chimera", "manticore", "owlbear", "griffon", "hydra", "behir", "drider"),
                "You break it down into manageable parts."),
            Encounter("The turnkeys’ mess", "Chains, and somebody enjoying them.",
                ("chain devil", "bearded devil", "barbed devil", "oni", "bone devil",
                "horned devil"), "They had been selling the same spoon to every escape committee."),
            Encounter("The escape committee", "Earth is trickling from a trouser leg.",
                ("assassin", "gladiator", "veteran", "mage", "half-red dragon veteran", "weretiger",
                "archmage"), "Their tunnel came up in the next cell. The funds are intact."),
            Encounter("Solitary", "It has been talking to itself, and has mouths to spare.",
                ("aberration", "roper", "black pudding"), "It seems grateful for the visit."),
            Encounter("The web of obligations", "Every thread leads to another.",
                ("drider", "phase spider", "ettercap", "giant spider", "cloaker"),
                "You are released from all of them."),
        ),
        keeper_rooms=(
            Encounter("Lights out", "He is doing his rounds alone, and is lost.", (),
                "He runs out of corridor, and the keys go everywhere."),
            Encounter("Roll call", "The trusties are with him.",
                ("minotaur skeleton", "minotaur", "veteran", "barbed devil", "gladiator"),
                "He asks for a number of other offences to be considered."),
            Encounter("The riot", "He has unlocked the worst ones himself.",
                ("minotaur", "chimera", "oni", "chain devil", "hydra"),
                "He goes into a cell, and pulls the door to."),
        ),
    ),
)
# fmt: on
