"""Floors 6 to 8: the Landlord's outer office, where nobody is the right person to ask."""

from app.rules.content.dungeon.deeps.building import Region, deep
from app.rules.schema.dungeon import Approach, Encounter, Site, Trial

# fmt: off
_REGION = Region(
    traps=(
        Trial("The rubber stamp", "A thud, a pause, and a thud.",
            "It is the size of a haystack, and comes down on whatever is put in front of it. The "
            "petty cash is on the far side.", "crowbar", (
                Approach("perception", "Count the beat",
                    "You cross on the pause, and are not marked OVERDUE."),
                Approach("sleight of hand", "Feed it a blank form",
                    "It stamps you a voucher, which turns out to be good."),
                Approach("athletics", "Hold it up",
                    "It strains, sighs, and tips out the fees of a century."),
            ), "You are now RECEIVED, backwards, from neck to knee."),
        Trial("The red tape", "A rustling, like a snake in a stationer’s.",
            "It hangs from the roof in loops. Several earlier callers hang in it, with their "
            "purses.", "dagger", (
                Approach("investigation", "Find the end",
                    "It all comes away in one piece, and drops a purse."),
                Approach("acrobatics", "Go through the loopholes",
                    "There are plenty, if you are not proud."),
                Approach("arcana", "Read out the repeal",
                    "It goes limp from here to the horizon. It rains small change."),
            ), "It ties you up in triplicate, and pulls."),
    ),
    obstacles=(
        Trial("Take a number", "Someone coughs. Someone else shuffles forward an inch.",
            "Your ticket says 40,112. They are calling number nine.", "book", (
                Approach("insight", "Spot who has died",
                    "You take his place, and his change. He was next."),
                Approach("deception", "Say that you only have a quick question",
                    "It has never worked before, and the clerk pays out in surprise."),
                Approach("performance", "Start a second queue",
                    "Everyone joins it. You sell them their own places."),
            ), "You reach the window as the blind comes down."),
        Trial("The wrong window", "“Not this one, dear.”",
            "There are thirty windows, and each sends you to the next. It seems to be the same "
            "woman.", "ink (1 ounce bottle)", (
                Approach("persuasion", "Ask after her feet",
                    "Nobody ever has. She lifts the flap, and finds you a rebate."),
                Approach("history", "Cite the old procedure",
                    "It was never withdrawn. You are owed a candle allowance."),
                Approach("intimidation", "Ask for her name",
                    "All thirty blinds go down, and a bribe slides under one."),
            ), "You are sent to window one, which is where you came in."),
    ),
    camps=(
        Site("The waiting room", "A clock, ticking at about half speed.",
            "There are chairs, a dead fern and a pamphlet on drainage. Nobody has ever been "
            "called from here.", "You learn a surprising amount about drainage."),
        Site("The stationery cupboard", "It smells of new paper.",
            "It locks from the inside. Generations of clerks have made a nest among the envelopes.",
            "You wake with a label on your cheek, much refreshed."),
    ),
    caches=(
        Site("Unclaimed goods", "Ten thousand umbrellas, and a glint.",
            "The coins are in a saucer. The good thing is on the top shelf, tagged and wired to a "
            "bell.", "You describe the coins accurately, and they are yours.",
            "The bell is the size of a cow, and is not fixed to anything."),
        Site("The seized goods", "Everything here has a chalk cross on it.",
            "The loose money has not been counted yet. The best lot is under the bailiff’s own "
            "seal.", "What was never counted is never missed.",
            "The seal barks, and then it bites."),
    ),
    locks=(
        Site("The suggestion box", "An iron box, with runes round the slot.",
            "It opens to one word. The management hoped that nobody would suggest it.",
            "It is full of things that people suggested be put somewhere.",
            "Your feedback is noted, and returned at speed."),
        Site("The staff entrance", "A keyhole, ringed with glowing letters.",
            "The word is changed every century. Someone has rubbed out the note on the doorpost.",
            "You are welcomed back, and handed your arrears of pay.",
            "You have had too many attempts, and the door has one of its own."),
    ),
)

FLOORS = (
    deep(
        6, "The Bailiffs’ Yard", _REGION,
        arrival="Carts stand in rows, loaded with other people’s furniture. An empty one has the "
                "tavern’s name chalked on it. You hold up the bag of peppercorns and ask who "
                "takes the rent. “We don’t take rent,” says a porter. “We take pianos.”",
        keeper="Mr Distraint is a troll in a small hard hat. He looks you over, and writes down "
               "what you would fetch. “Nothing personal,” he says. “We leave you the personal.”",
        parting="“Payments?” says Mr Distraint, feeling for his hat. “Never had one. Try "
                "downstairs.”",
        rescue="Maud finds you on a cart, between a mangle and a stuffed pike, and bids for you.",
        fights=(
            Encounter("The loading bay", "“To me.” “To you.” A crash.",
                ("ogre", "ettin", "hill giant", "orc", "bugbear", "minotaur", "stone giant"),
                "It was never going to go round that corner."),
            Encounter("The dog pound", "Something has eaten the sign that says BEWARE.",
                ("worg", "dire wolf", "death dog", "hell hound", "winter wolf", "werewolf",
                "giant hyena"), "They had been burying the takings."),
            Encounter("The heavy mob", "Knuckles are being cracked, in harmony.",
                ("thug", "berserker", "veteran", "bandit captain", "gladiator", "knight",
                "hobgoblin"), "They were paid by the door, and kept it on them."),
            Encounter("The impounded circus", "A sad trombone, and a roar.",
                ("lion", "tiger", "brown bear", "polar bear", "owlbear", "elephant",
                "saber-toothed tiger", "rhinoceros", "ape"),
                "You take a bow, and then the gate money."),
            Encounter("The night shift", "They are only people for part of the month.",
                ("wererat", "werewolf", "wereboar", "weretiger", "werebear"),
                "They had been getting time and a half for full moons."),
            Encounter("The carthorses’ stable", "No horse ever made that noise.",
                ("hippogriff", "griffon", "nightmare", "centaur", "manticore", "giant boar",
                "wyvern", "chimera"), "There is a nosebag full of tips."),
            Encounter("The process servers", "“Are you the occupier?”",
                ("spy", "scout", "doppelganger", "imp", "bearded devil", "gnoll", "duergar",
                "barbed devil"), "You decline to be served, and keep the fee."),
        ),
        keeper_rooms=(
            Encounter("His tea break", "He has put his feet up on somebody’s harp.", (),
                "He sits down on the harp, and stays there."),
            Encounter("His rounds", "He has brought help with the lifting.",
                ("thug", "orc", "bugbear", "ogre", "berserker"),
                "The help remembers another appointment."),
            Encounter("A full clearance", "The big lads are here, and so is the big cart.",
                ("bugbear", "ogre", "ettin", "minotaur", "hill giant"),
                "You chalk a cross on his hat."),
        ),
    ),
    deep(
        7, "The Pawnshop", _REGION,
        arrival="Three brass balls hang over the stairs, each as big as a bull. Beyond them the "
                "shelves go on for miles. Everything that was ever left here until Friday is "
                "still waiting, and some of it has grown bitter.",
        keeper="Madam Pledge screws a glass into her good eye, and peers into the bag. “Paste,” "
               "she says. “But I could do you something on the legs.”",
        parting="“I only lend, dearie,” says Madam Pledge. “If you want to give money away, you "
                "need the ferry.”",
        rescue="Maud has kept the ticket, and gets you back at only a little over your value.",
        fights=(
            Encounter("Household effects", "The furniture has gone quiet.",
                ("animated armor", "rug of smothering", "flying sword", "mimic", "flesh golem",
                "shield guardian"), "You have never been so glad to sit on the floor."),
            Encounter("Garden ornaments", "One of them was facing the other way just now.",
                ("gargoyle", "earth elemental", "awakened tree", "animated armor", "xorn",
                "clay golem"), "Slightly chipped. You knock something off the price."),
            Encounter("Lamps and bottles", "Do not rub anything.", ("elemental",),
                "You get no wishes, but there is money back on the bottle."),
            Encounter("The stuffed animals", "The taxidermist was in a hurry, and skipped a step.",
                ("owlbear", "manticore", "chimera", "griffon", "polar bear", "giant scorpion",
                "giant crocodile", "winter wolf"),
                "This time it takes. The eyes were real garnets."),
            Encounter("The back parlour", "Three cups, and somebody reading the leaves.",
                ("green hag", "night hag", "oni", "druid", "cult fanatic", "quasit", "mage"),
                "It said that they would meet a short, sharp stranger."),
            Encounter("Unredeemed relatives", "People will pawn anything.",
                ("mummy", "wight", "ghast", "specter", "wraith", "vampire spawn", "ogre zombie"),
                "Nobody was coming on Friday. You close the drawer."),
            Encounter("The damp corner", "The stock here has run together.",
                ("ooze", "gibbering mouther", "otyugh", "shambling mound", "grick"),
                "Only the gold had not dissolved."),
        ),
        keeper_rooms=(
            Encounter("Early closing", "She is alone, counting teeth into a jar.", (),
                "The glass drops out of her eye, and rolls away under the counter."),
            Encounter("Trading hours", "The stock is keeping an eye on you.",
                ("flying sword", "animated armor", "rug of smothering", "mimic", "gargoyle"),
                "She marks herself down, and then again."),
            Encounter("The grand sale", "Everything must go, and it is going for you.",
                ("mimic", "gargoyle", "green hag", "flesh golem", "oni"),
                "She turns the sign on the door to CLOSED."),
        ),
    ),
    deep(
        8, "The Float", _REGION,
        arrival="The stairs end at a black sea with a roof on it. This is where the Landlord "
                "keeps his liquid assets. A timetable on the jetty says that the ferry is due "
                "shortly, in an alphabet that died out.",
        keeper="Captain Arrears went down with his ship, and saw no reason to stop the service. "
               "Water runs out of his beard. “Exact fare only,” he says, and will not tell you "
               "what it is.",
        parting="“All ashore,” says the Captain, and wrings out his hat. “You’ll want that "
                "weighed before they take it.”",
        rescue="Maud gets you with the boathook at the third try, and has you held up by the "
               "ankles.",
        fights=(
            Encounter("The loan sharks", "Fins, circling, at very reasonable rates.",
                ("reef shark", "hunter shark", "giant shark", "sahuagin", "killer whale"),
                "You settle early, and there is no penalty."),
            Encounter("The sinking fund", "Bubbles, and the corner of a chest.",
                ("merrow", "chuul", "giant octopus", "water elemental", "plesiosaurus",
                "aberration"), "It had been going down steadily for years. You take what is left."),
            Encounter("Steerage", "The passengers have been very patient.",
                ("ghast", "wight", "specter", "wraith", "ogre zombie", "vampire spawn",
                "minotaur skeleton"), "They had all kept their fares in their mouths."),
            Encounter("The mudbank", "Some of those logs have nostrils.",
                ("crocodile", "giant crocodile", "giant constrictor snake", "lizardfolk",
                "shambling mound", "hydra", "giant toad"), "You make a withdrawal."),
            Encounter("The offshore account", "A very small island, with a very large tenant.",
                ("black dragon wyrmling", "young black dragon", "bronze dragon wyrmling",
                "young bronze dragon", "young green dragon", "lizardfolk"),
                "None of it had been declared."),
            Encounter("The excise post", "“Anything to declare?” Steel is drawn.",
                ("bandit captain", "veteran", "gladiator", "mage", "assassin", "spy", "merrow"),
                "You declare the matter closed."),
            Encounter("The bilge", "It is coming up through the grating.",
                ("black pudding", "ochre jelly", "otyugh", "water elemental", "hezrou", "chuul",
                "roper"), "You will burn these boots, but you can now afford to."),
        ),
        keeper_rooms=(
            Encounter("The night crossing", "He is alone at the wheel, singing.", (),
                "He strikes his colours, which are mostly green."),
            Encounter("The day boat", "Some of the crew are up from below.",
                ("zombie", "sahuagin", "ghast", "merrow", "wight"), "He rings down for full stop."),
            Encounter("The regatta", "All hands, and some of them still attached.",
                ("merrow", "wight", "chuul", "water elemental", "wraith"),
                "He goes down with the ship again. It is only waist deep here."),
        ),
    ),
)
# fmt: on
