"""Floors 12 to 14: where the Landlord's money is grown, struck and worried about."""

from app.rules.content.dungeon.deeps.building import Region, deep
from app.rules.schema.dungeon import Approach, Encounter, Site, Trial

# fmt: off
_REGION = Region(
    traps=(
        Trial("The bubble", "Something is getting bigger, and everyone is delighted.",
            "It fills the hall, and shines with all the colours of a sure thing. There is money "
            "stuck all over it.", "pole (10-foot)", (
                Approach("insight", "Get out early",
                    "You take a modest profit, and are round the corner when it goes."),
                Approach("stealth", "Edge round the margin",
                    "You peel off a good deal as you pass."),
                Approach("sleight of hand", "Get out at the very top",
                    "You have the last coin off it as it starts to tremble."),
            ), "Nobody could have seen it coming, they say, picking you out of the wall."),
        Trial("The cash flow", "A roar, like a weir made of cutlery.",
            "A river of hot new coins crosses the passage. There are stepping stones, some of the "
            "time.", "rope, hempen (50 feet)", (
                Approach("survival", "Look for the ford",
                    "It is only up to the ankles, and your boots fill nicely."),
                Approach("athletics", "Wade", "You come out a good deal heavier."),
                Approach("arcana", "Divert it", "A small tributary now runs into your pack."),
            ), "You have often wished to be rolling in it, and are cured."),
    ),
    obstacles=(
        Trial("The glass ceiling", "The way on is in plain view.",
            "You can see the stairs through it, and the soles of people no better than you.",
            "hammer", (
                Approach("perception", "Look for the crack",
                    "Somebody has been working on it for years, and left her savings."),
                Approach("persuasion", "Get someone to put in a word",
                    "A hatch opens. There is a signing fee."),
                Approach("athletics", "Go through it",
                    "It makes a wonderful noise, and their wallets come down too."),
            ), "You are thanked for your interest, and slide slowly off."),
        Trial("The terms and conditions", "The passage narrows, and so does the writing.",
            "It covers the walls, and you may not pass until you have read and understood it.",
            "magnifying glass", (
                Approach("deception", "Say that you have",
                    "So does everyone. There is a free gift."),
                Approach("investigation", "Actually read it",
                    "Clause 900 leaves a sum to the first person who gets that far."),
                Approach("history", "Find the misprint",
                    "As written, they owe you the corridor. You settle for cash."),
            ), "You appear to have agreed to go the long way round."),
    ),
    camps=(
        Site("The tax haven", "Gulls, and a warm breeze.",
            "It is nine feet across, with one palm tree. Legally you are not here, so nothing can "
            "attack you.", "You were resident for just long enough."),
        Site("The gardening leave", "A deckchair, with a name on it.",
            "Someone important is being paid to stay away from his desk, and has gone one better.",
            "You deadhead a rose, to keep up appearances."),
    ),
    caches=(
        Site("The golden handshake", "A large metal hand, held out.",
            "There are coins in the cuff. The real prize is in the palm.",
            "You give it a little wave, and take the coins.",
            "It has a very firm grip, and looks you in the eye."),
        Site("The windfall", "A tree, creaking with metal fruit.",
            "Plenty has dropped already. The best is still on the bough, next to the nest.",
            "You fill your hat.", "The wasps are metal too."),
    ),
    locks=(
        Site("The reserve", "A round door, lettered round the rim.",
            "It is for emergencies. The word was thought too important to tell anyone.",
            "You declare a small emergency.", "It turns out to have plenty in reserve."),
        Site("The blind trust", "Runes, raised, to be read with the fingers.",
            "Not even the owner knows what is in it.", "It is a nice surprise for one of you.",
            "Your trust was misplaced, and so is your thumb."),
    ),
)

FLOORS = (
    deep(
        12, "The Hedge Fund", _REGION,
        arrival="Somebody planted a penny here when the world was new, and left it. The hedges "
                "are now four hundred feet high. You can hear them growing, at five per cent.",
        keeper="Old Compound began with one head. It has been left alone for a long time. Several "
               "of the heads are working out what nine hundred peppercorns should have come to by "
               "now, and the rest are drooling.",
        parting="The heads confer. “We have lost interest,” says one of them, and they all look "
                "ashamed of it.",
        rescue="Maud pulls you out of a hedge, backwards, and says that you look it.",
        fights=(
            Encounter("The branch office", "The branches would like a word.",
                ("treant", "awakened tree", "shambling mound", "druid", "green hag"),
                "You count the rings, and take the ones with stones in."),
            Encounter("The bull market", "Everything is charging.",
                ("minotaur", "triceratops", "mammoth", "rhinoceros", "bulette", "elephant",
                "giant boar"), "What goes up has come down."),
            Encounter("The bear market", "A low, pessimistic growl.",
                ("werebear", "owlbear", "polar bear", "brown bear", "giant ape"),
                "They had been expecting something like this."),
            Encounter("The old growth", "Nothing in here has been told about the comet.",
                ("tyrannosaurus rex", "triceratops", "giant crocodile", "giant ape", "hydra",
                "behir"), "Past performance was no guide."),
            Encounter("The nest egg", "It is as big as a shed, and somebody is sitting on it.",
                ("roc", "wyvern", "griffon", "chimera", "vrock"),
                "The nest is lined with banknotes and bankers."),
            Encounter("The green shoots", "A smell of chlorine, and a very smooth voice.",
                ("young green dragon", "adult green dragon", "green dragon wyrmling",
                "guardian naga", "spirit naga", "oni"), "You decline the opportunity."),
            Encounter("The rot", "It has been setting in for some time.",
                ("shambling mound", "otyugh", "hezrou", "black pudding", "purple worm", "cloaker",
                "vrock"), "You have stopped it, and there is brass in the muck."),
        ),
        keeper_rooms=(
            Encounter("Simple interest", "Most of the heads are asleep.", (),
                "The heads go down one after another, like a bad week."),
            Encounter("Accrued interest", "The undergrowth has come along.",
                ("awakened tree", "owlbear", "shambling mound", "giant crocodile", "wyvern"),
                "It ties itself in a knot, trying to see who was to blame."),
            Encounter("Penalty rates", "The whole portfolio is awake.",
                ("shambling mound", "triceratops", "giant ape", "treant", "young green dragon"),
                "It is written down to a single head, which apologises."),
        ),
    ),
    deep(
        13, "The Mint", _REGION,
        arrival="The hammers are so loud that you see them. Every coin in the world starts here, "
                "with the Landlord’s head on it, and is let out on the understanding that it will "
                "come back. It does not smell of mint.",
        keeper="Dame Ingot bites a peppercorn, and her eyes water. “Not legal tender,” she says. "
               "She picks up a die as big as a millstone, and studies your profile. “But you "
               "could be.”",
        parting="“Sound all through,” says Dame Ingot, who has never said it of a person. “Down "
                "you go.”",
        rescue="You come round in the basket with a milled edge. Maud says that it will grow out.",
        fights=(
            Encounter("The melting pot", "Things are swimming in it, for pleasure.",
                ("salamander", "fire elemental", "magmin", "efreeti", "azer", "remorhaz"),
                "You skim the top."),
            Encounter("The striking floor", "They are not that kind of striking.",
                ("fire giant", "azer", "stone giant", "ettin", "cloud giant", "salamander"),
                "Now they are out."),
            Encounter("The heavy coinage", "The large denominations have legs.",
                ("iron golem", "stone golem", "shield guardian", "clay golem", "earth elemental"),
                "You break one, and keep the change."),
            Encounter("The forgers’ cell", "They were so good that they were taken on.",
                ("mage", "archmage", "assassin", "oni", "half-red dragon veteran", "drider"),
                "Their own wages were genuine. They had checked."),
            Encounter("The hot money", "It is being sat on until it cools.",
                ("young red dragon", "young gold dragon", "young brass dragon",
                "adult brass dragon", "red dragon wyrmling", "adult copper dragon"),
                "It burns a hole in your pocket, but only a small one."),
            Encounter("The root of all evil", "It comes up through the floor just here.",
                ("fiend",), "It is only the love of it, you remind yourself, filling a sack."),
            Encounter("The furnace dogs", "The scuttle is full of chewed shovels.",
                ("hell hound", "nightmare", "chimera", "salamander", "fire elemental",
                "horned devil"), "They go out, for once without being taken."),
        ),
        keeper_rooms=(
            Encounter("The proof", "She is alone, squinting at a penny.", (),
                "She spins twice, wobbles, and comes down tails."),
            Encounter("The day’s run", "Her strikers are at the anvil.",
                ("azer", "hell hound", "salamander", "fire elemental", "shield guardian"),
                "She throws in the tongs."),
            Encounter("The jubilee issue", "Every furnace is lit, and has sent someone.",
                ("salamander", "fire elemental", "fire giant", "young red dragon", "efreeti"),
                "It would make a fine commemorative medal."),
        ),
    ),
    deep(
        14, "The Long Odds", _REGION,
        arrival="Sand runs from the roof in threads, one for everyone alive. The dunes are "
                "shelved and numbered. Here they work out how long things will last, and a clerk "
                "who passes you glances at a table and does not say good morning.",
        keeper="The Actuary has the body of a lion and the spectacles of an actuary. “What goes "
               "on two legs,” she asks, “and had a one in nine thousand chance of getting this "
               "far?” She does not wait. “It is a rounding error.”",
        parting="“I shall have to redo the tables,” says the Actuary. She looks happier than she "
                "has in years.",
        rescue="Maud digs you out. She had been sent a card with the time and the place.",
        fights=(
            Encounter("The life tables", "Those on them have outlived every estimate.",
                ("mummy", "mummy lord", "wraith", "vampire spawn", "spirit naga", "wight"),
                "The figures balance at last."),
            Encounter("The adders", "Long columns, hissing.",
                ("guardian naga", "spirit naga", "giant constrictor snake", "behir", "hydra",
                "marilith"), "You carry one, and leave the remainder."),
            Encounter("The outliers", "Nothing like this should exist.",
                ("monstrosity", "aberration"), "You have brought the average down."),
            Encounter("The bolt from the blue", "Your hair is standing up by itself.",
                ("young blue dragon", "adult blue dragon", "behir", "young bronze dragon",
                "adult bronze dragon", "air elemental"), "It will not strike twice."),
            Encounter("The forecasters", "“Come in,” they say, before you knock.",
                ("archmage", "mage", "gynosphinx", "night hag", "oni", "androsphinx"),
                "They had already put the money in a bag for you."),
            Encounter("The three wishes desk",
                "Everyone coming out looks as if they should have been more specific.",
                ("djinni", "efreeti", "invisible stalker", "air elemental", "glabrezu"),
                "You word it carefully, with a weapon."),
            Encounter("The long tail", "It goes round the corner, and it is moving.",
                ("purple worm", "giant scorpion", "wyvern", "remorhaz", "bulette", "roc"),
                "There was a sting in it, and a good deal of loose gold."),
        ),
        keeper_rooms=(
            Encounter("The best case", "She is alone, and has allowed for that.", (),
                "She takes off her spectacles, and cleans them for some time."),
            Encounter("The likely case", "She has brought supporting figures.",
                ("mummy", "air elemental", "mage", "invisible stalker", "spirit naga"),
                "She concedes that it was within the margin."),
            Encounter("The worst case", "Everything that could go wrong is here.",
                ("invisible stalker", "spirit naga", "guardian naga", "djinni", "behir"),
                "She writes a very small number, and underlines it."),
        ),
    ),
)
# fmt: on
