"""Floors 15 to 17: the courts, where the Landlord's affairs are never quite settled."""

from app.rules.content.dungeon.deeps.building import Region, deep
from app.rules.schema.dungeon import Approach, Encounter, Site, Trial

# fmt: off
_REGION = Region(
    traps=(
        Trial("The burden of proof", "A groaning, from the rafters.",
            "It hangs over the aisle by a thread of argument, and rests on whoever walks beneath. "
            "Costs lie where they were dropped.", "crowbar", (
                Approach("insight", "See whom it is going to fall on",
                    "You stand beside him, and pick up his costs."),
                Approach("persuasion", "Shift it to the other side",
                    "It swings across, and shakes out their fees."),
                Approach("athletics", "Bear it",
                    "You carry it the length of the hall. Damages are awarded."),
            ), "It is beyond reasonable doubt, and about four tons."),
        Trial("The penalty clause", "A line on the floor, finely dotted.",
            "Blades stand ready on both sides, in the event of any breach. The deposit is at the "
            "far end.", "ink pen", (
                Approach("investigation", "Find the exemption",
                    "It does not apply to persons carrying spices."),
                Approach("acrobatics", "Keep exactly to the line",
                    "You do not put a foot wrong, and get the deposit back."),
                Approach("arcana", "Strike it out", "The blades drop off. They are silver."),
            ), "You are severed, though the remainder stays in force."),
    ),
    obstacles=(
        Trial("The adjournment", "Everyone is just getting up.",
            "The way on lies through a hearing that has been about to resume since before the "
            "moon.", "hourglass", (
                Approach("stealth", "Leave with the jury", "You draw a day’s expenses."),
                Approach("performance", "Shout “All rise”",
                    "They do, and you go under the benches, where the coins are."),
                Approach("history", "Remember what the case was about",
                    "Both sides are so embarrassed that they pay you to go."),
            ), "You are put down for a date in the spring. They do not say which."),
        Trial("The oath", "An usher, with a great many books.",
            "You must swear by something before you pass, and he has heard most things.",
            "holy water (flask)", (
                Approach("religion", "Pick a god who is out",
                    "It is accepted, and you get the witness’s shilling."),
                Approach("medicine", "Be certified unfit to swear",
                    "You are wheeled through, with a sick benefit."),
                Approach("intimidation", "Just swear",
                    "He has not heard that one. He pays you to write it down."),
            ), "You tell the whole truth. It takes hours, and nobody will look at you."),
    ),
    camps=(
        Site("The recess", "A deep one, with a curtain.",
            "The judges keep a daybed here, and a decanter labelled EXHIBIT C.",
            "You find in favour of the daybed."),
        Site("The jury room", "Twelve chairs, and some very old sandwiches.",
            "Nobody may come in until you have reached a verdict.",
            "You take all the time that you need."),
    ),
    caches=(
        Site("The exhibits", "A long table, with labels.",
            "The money was only circumstantial. The thing at the end is what did it.",
            "You remove it from the record.", "It does it again."),
        Site("The contingency", "A glass case, marked IN THE EVENT.",
            "There is a float for small events. For the main item you must break the glass.",
            "Nothing happens, profitably.", "This was the event."),
    ),
    locks=(
        Site("The sealed verdict", "Wax, ribbon and burning letters.",
            "It is one word long, and the foreman took it to his grave.",
            "The court finds for you, and you find the rest.",
            "You are held in contempt, and then dropped."),
        Site("The last word", "A door that mutters.",
            "It has always had it, and does not mean to give it up.",
            "It opens and shuts, but nothing comes out except treasure.",
            "“So there,” says the door."),
    ),
)

FLOORS = (
    deep(
        15, "Probate", _REGION,
        arrival="You cannot take it with you, and this is where they stop you. The dead sit along "
                "both walls with their luggage, contesting each other’s wills. The dust has its "
                "own dust, which it hopes to inherit.",
        keeper="Count Residue is executor to everyone. He takes only a small percentage, from the "
               "neck. “The tenant is living?” he says. “How irregular. Let us put that right "
               "first.”",
        parting="“I find that I have no claim,” says the Count, and folds himself up like an "
                "umbrella.",
        rescue="Maud arrives during the reading of your will, and takes her fee before the others "
               "can.",
        fights=(
            Encounter("The next of kin", "They have come a long way, and been dead for most of it.",
                ("undead",), "They get nothing. It is what he would have wanted."),
            Encounter("The old retainer", "Heavy steps, and a tray rattling.",
                ("flesh golem", "shield guardian", "iron golem", "stone golem", "clay golem"),
                "He had been remembered in the will, and you collect."),
            Encounter("The family vault", "The older generation has views.",
                ("mummy lord", "mummy", "wraith", "vampire spawn", "spirit naga"),
                "They had taken it with them after all."),
            Encounter("The vultures", "They were very close to the deceased.",
                ("vrock", "roc", "nalfeshnee", "cloaker", "wyvern", "erinyes"),
                "They had already been through the spoons."),
            Encounter("The death duties", "Someone has come for forty per cent of you.",
                ("bone devil", "chain devil", "erinyes", "horned devil", "ice devil", "night hag"),
                "You claim the exemption for the living."),
            Encounter("The black sheep", "It is not a sheep.",
                ("young black dragon", "adult black dragon", "ancient black dragon", "nightmare",
                "hydra", "hezrou"), "It had run through most of the fortune, but not all."),
            Encounter("The diet of worms", "They have the final claim on every estate.",
                ("purple worm", "remorhaz", "behir", "otyugh", "black pudding", "bulette"),
                "The claim is deferred."),
        ),
        keeper_rooms=(
            Encounter("A private reading", "He is alone, and has not dined.", (),
                "He comes apart into bats, who sit in a row and sulk."),
            Encounter("The family gathering", "The beneficiaries are hanging from the beams.",
                ("wight", "vampire spawn", "wraith", "cloaker", "spirit naga"),
                "He is cut off without a penny."),
            Encounter("The contested will", "Everyone with a claim has brought it, sharpened.",
                ("vampire spawn", "wraith", "bone devil", "erinyes", "spirit naga"),
                "He asks for a moment alone with his box."),
        ),
    ),
    deep(
        16, "Acts of God", _REGION,
        arrival="Every storm, flood and rain of frogs that the policy does not cover is kept here "
                "between outings. The cavern has its own horizon. A sign says that the management "
                "accepts no liability, and is struck by lightning as you read it.",
        keeper="The Underwriter sits with his head in the weather, signing things with a mast. "
               "“Carrying pepper,” he rumbles, “through a hazardous area. I am afraid that I must "
               "be the hazard.”",
        parting="“Fair wear and tear,” says the Underwriter, feeling his jaw. It is the first "
                "claim that he has ever allowed.",
        rescue="You come down in the tavern yard, with some frogs. Maud charges for the winch "
               "anyway.",
        fights=(
            Encounter("The high winds",
                "The door is being held shut from the other side, by nothing.",
                ("air elemental", "djinni", "invisible stalker", "roc", "cloud giant"),
                "It blows over, and leaves several roofs’ worth of savings."),
            Encounter("The flood", "Water is coming through the keyhole, in a rod.",
                ("water elemental", "dragon turtle", "kraken", "giant shark", "hydra",
                "storm giant"), "It goes down, and leaves a line on you."),
            Encounter("The loss adjusters", "They are very large, and have come to adjust you.",
                ("cloud giant", "storm giant", "frost giant", "fire giant", "stone giant"),
                "The loss is theirs."),
            Encounter("The thunderhead", "It has a neck, too.",
                ("adult blue dragon", "adult bronze dragon", "young blue dragon", "behir",
                "ancient bronze dragon", "young silver dragon"),
                "There is a silver lining, and you take it."),
            Encounter("The earthquake", "The door is in a different place each time you look.",
                ("earth elemental", "purple worm", "stone golem", "bulette", "xorn", "iron golem"),
                "Things settle, mostly in your favour."),
            Encounter("Fire and theft", "One is holding the door for the other.",
                ("efreeti", "fire elemental", "assassin", "salamander", "young red dragon",
                "archmage"), "You are the third party."),
            Encounter("The hundred-year winter", "It comes round about every six.",
                ("ice devil", "adult white dragon", "ancient white dragon", "frost giant",
                "remorhaz", "adult silver dragon"), "A snowdrop comes up, looking nervous."),
        ),
        keeper_rooms=(
            Encounter("A bright interval", "He is alone, and only drizzling.", (),
                "He blows himself out."),
            Encounter("Unsettled", "There are squalls about his knees.",
                ("air elemental", "water elemental", "invisible stalker", "young blue dragon",
                "cloud giant"), "He moves off to the east, weakening."),
            Encounter("The perfect storm", "Everything is excluded, and it is all here.",
                ("air elemental", "cloud giant", "djinni", "roc", "behir"),
                "A small rainbow comes out of his ear."),
        ),
    ),
    deep(
        17, "The Lowest Court", _REGION,
        arrival="There is no appeal from here, since there is nothing underneath to appeal to but "
                "the Landlord. The lawyers have horns, and seem more at ease than lawyers "
                "elsewhere. You are listed for ten o’clock, charged with attempted payment.",
        keeper="Lord Justice Brimstone’s wig is smouldering. “Nine hundred years of default,” he "
               "says, “have given work to every soul in this building, and you propose to end it. "
               "How do you plead? I like to hear pleading.”",
        parting="“Case dismissed,” says the judge, from under the bench. “Leave to pay is "
                "granted. May it choke you.”",
        rescue="Maud stands bail. She has been here before, and the usher calls her madam.",
        fights=(
            Encounter("The devil’s advocates", "They only want to put the other side.",
                ("bone devil", "horned devil", "erinyes", "ice devil", "barbed devil",
                "chain devil", "pit fiend"), "They rest their case, and everything else."),
            Encounter("The hostile witnesses", "They are being sworn at.",
                ("vrock", "hezrou", "glabrezu", "nalfeshnee", "marilith", "balor"),
                "No further questions."),
            Encounter("The hung jury", "They have been, and bear a grudge.",
                ("wraith", "mummy lord", "vampire spawn", "spirit naga", "cloaker"),
                "For once they are unanimous."),
            Encounter("The long arm of the law", "The rest of it is round the corner.",
                ("iron golem", "stone golem", "fire giant", "storm giant", "shield guardian"),
                "It will be helping nobody with their enquiries."),
            Encounter("The expert opinion", "It costs a thousand a day, and can throw fire.",
                ("archmage", "efreeti", "gynosphinx", "androsphinx", "mage", "guardian naga"),
                "On reflection, it agrees with you."),
            Encounter("The precedent", "It is very old, and nobody has dared to overturn it.",
                ("adult red dragon", "adult black dragon", "adult green dragon",
                "ancient black dragon", "ancient green dragon", "young red dragon"),
                "You distinguish it, into several parts."),
            Encounter("The public gallery",
                "They have brought their knitting, and their own heads.", ("fiend",),
                "You clear the court."),
        ),
        keeper_rooms=(
            Encounter("In chambers", "He is alone, with his wig on a skull.", (),
                "The gavel comes down on his own thumb."),
            Encounter("In open court", "The ushers have been sharpened.",
                ("barbed devil", "chain devil", "bone devil", "horned devil", "erinyes"),
                "He is overruled."),
            Encounter("The full bench", "His learned friends are sitting with him.",
                ("bone devil", "horned devil", "erinyes", "ice devil", "nalfeshnee"),
                "The bench goes over backwards, with all of them on it."),
        ),
    ),
)
# fmt: on
