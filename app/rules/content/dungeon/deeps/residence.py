"""Floors 18 to 20: the Landlord's own house, at the bottom of everything."""

from app.rules.content.dungeon.deeps.building import Region, deep
from app.rules.schema.dungeon import Approach, Encounter, Site, Trial

# fmt: off
_REGION = Region(
    traps=(
        Trial("The best carpet", "It is white, and goes on for ever.",
            "Wards are woven all through it, against anyone who has been in a dungeon. Coins have "
            "rolled under the edges.", "soap", (
                Approach("stealth", "Go round by the skirting board",
                    "You leave no mark, and find what the maids missed."),
                Approach("arcana", "Step only on the dull parts of the pattern",
                    "It takes you for family, and shows you where the purse fell."),
                Approach("acrobatics", "Cross on the furniture",
                    "You go by way of six sofas, and down the back of each."),
            ), "It beats you, as it has so often been beaten."),
        Trial("The dinner gong", "A hum, that you feel in your fillings.",
            "It is ninety feet across, and the hammer is drawing back. The staff’s tips are kept "
            "behind it.", "blanket", (
                Approach("perception", "Find the quiet spot",
                    "The noise goes by on both sides, and shakes down some coins."),
                Approach("sleight of hand", "Pad the hammer", "It goes “bup”. You help yourself."),
                Approach("performance", "Sing the opposite note",
                    "There is a perfect silence, and then a shower of gratuities."),
            ), "You go on ringing for some time."),
    ),
    obstacles=(
        Trial("The butler", "A cough, of great quality.",
            "He is not sure that the master is at home. He has not been sure for nine hundred "
            "years.", "clothes, fine", (
                Approach("insight", "Wait until he wants to sit down",
                    "He sees you through, and returns a coin that you had not dropped."),
                Approach("persuasion", "Mention the pepper",
                    "An eyebrow moves. He presses something into your hand."),
                Approach("deception", "Be a duke",
                    "He knows, but admires the attempt, and advances your allowance."),
            ), "You are shown, with every courtesy, into the yard."),
        Trial("The grand staircase", "Each step is a day’s walk wide.",
            "It was built for someone with a much longer stride, and wings.", "climber's kit", (
                Approach("survival", "Make camp on each landing",
                    "Earlier expeditions have left stores."),
                Approach("animal handling", "Get a lift from the cat",
                    "It was going down anyway. Its collar sheds a stone."),
                Approach("acrobatics", "Take the banister",
                    "You pass through a cloud, and arrive with the knob, which is gold."),
            ), "You reach the bottom, and it is the top. It is that sort of house."),
    ),
    camps=(
        Site("The guest room", "The bed has been turned down daily, for nobody.",
            "There is a mint on the pillow, and a small book of sermons.",
            "You are the best guest that they have ever had."),
        Site("The linen room", "Warmth, and a smell of ironed sheets.",
            "The pipes run straight to the middle of the world. The cat has left you a corner.",
            "You come out dry for the first time since the ferry."),
    ),
    caches=(
        Site("The dressing table", "A saucer, about as wide as a millpond.",
            "He turns out his pockets here at night. The coins are round the rim, and something "
            "better is under a collar stud.",
            "You find half a crown. The other half has a king in it.",
            "The stud rolls, as they do, and you are where it rolls to."),
        Site("The butler’s pantry", "A green baize door, humming.",
            "Nobody counts the teaspoons. The centrepiece is another matter.",
            "You leave with a faint chiming.",
            "It has been in the family for years, and fights like one of them."),
    ),
    locks=(
        Site("The tantalus", "Decanters, behind a bar of runes.",
            "He does not suspect the servants. He just likes them to have a hobby.",
            "There is something better than sherry behind the sherry.",
            "You get the kick without the drink."),
        Site("The deed box", "Black tin, with letters older than speech.",
            "The title to everything is in here, under the first word that anyone said.",
            "You leave the deeds, and take what was weighing them down.",
            "You say the second word that anyone said, which was “ow”."),
    ),
)

FLOORS = (
    deep(
        18, "The Final Audit", _REGION,
        arrival="It is very bright, and there is nowhere to put anything out of sight. Before you "
                "may see the Landlord, your books must be in order. They have everything: every "
                "door, every goblin, and the thing with the pickled eggs.",
        keeper="The Auditor has six wings and one pencil. “You set out with nine hundred "
               "peppercorns,” it says, in a voice like a clean window. “I make it eight hundred "
               "and ninety-nine.” You remember the one that Dame Ingot bit.",
        parting="The Auditor finds the bitten one in the seam of the bag. “A true and fair view,” "
                "it says, and ticks you.",
        rescue="You are carried forward, by Maud.",
        fights=(
            Encounter("The recording angels", "A thousand pens stop at once.",
                ("deva", "planetar", "couatl", "unicorn"),
                "They put it down as an exceptional item."),
            Encounter("The checks and balances",
                "One lot stops you, and the other lot falls on you.",
                ("iron golem", "stone golem", "shield guardian", "clay golem"),
                "You are now unchecked, and slightly unbalanced."),
            Encounter("The awkward questions", "“And what was this for, exactly?”",
                ("androsphinx", "gynosphinx", "guardian naga", "archmage"),
                "You had kept the receipt."),
            Encounter("The write-offs",
                "Everything that was swept under the carpet, and the carpet.",
                ("aberration", "purple worm", "nalfeshnee", "mummy lord", "hezrou", "marilith"),
                "They will not be appearing in next year’s figures."),
            Encounter("The sterling characters", "They are good, and will not let you forget it.",
                ("adult silver dragon", "ancient silver dragon", "adult bronze dragon",
                "young gold dragon", "adult gold dragon", "young silver dragon"),
                "They forgive you, which is the worst part."),
            Encounter("The double entry", "Whatever is in there, it has a twin in Hell.",
                ("erinyes", "deva", "ice devil", "planetar", "horned devil", "pit fiend"),
                "The two sides agree, for once, that it hurt."),
            Encounter("The large round figures", "They have been rounded up, and resent it.",
                ("storm giant", "cloud giant", "fire giant", "frost giant", "roc"),
                "You round them down."),
        ),
        keeper_rooms=(
            Encounter("A sample", "It is alone, sharpening the pencil.", (),
                "The point of the pencil breaks."),
            Encounter("The year’s end", "The juniors have been kept late.",
                ("couatl", "shield guardian", "deva", "guardian naga", "stone golem"),
                "It finds a material weakness, in its knees."),
            Encounter("The day of reckoning", "The partners have come down.",
                ("deva", "stone golem", "gynosphinx", "djinni", "planetar"),
                "It closes the book, with its own wing in it."),
        ),
    ),
    deep(
        19, "Old Money", _REGION,
        arrival="The Landlord’s relations live here, on allowances. They have never earned, spent "
                "or got off anything. The coins at the bottom of the heaps are shells, and under "
                "those are some particularly good stones.",
        keeper="Aunt Cinnabar raises a lorgnette the size of a cartwheel. “You are the person who "
               "dunned my niece,” she says. “In her own home. For beer.” Her pearls begin to glow.",
        parting="“One had always felt that the girl drank,” says Aunt Cinnabar. “You may use the "
                "front stairs.”",
        rescue="You are sent up with the ashes. Maud riddles you out.",
        fights=(
            Encounter("The morning room", "A newspaper is lowered. It is on fire.",
                ("adult red dragon", "adult gold dragon", "young red dragon", "ancient red dragon",
                "adult brass dragon"), "There will be a letter about this."),
            Encounter("The poor relations", "They have only the one mountain.",
                ("wyvern", "young white dragon", "young black dragon", "adult white dragon",
                "behir", "dragon turtle", "adult black dragon"),
                "They had been keeping up appearances with a layer of gold on top."),
            Encounter("The cousins", "They are all down for the season.", ("dragon",),
                "Nobody is sure whose they were."),
            Encounter("The dowagers", "Cards, and a smell of lavender and acid.",
                ("ancient white dragon", "ancient brass dragon", "ancient black dragon",
                "ancient copper dragon", "adult green dragon", "adult copper dragon",
                "young green dragon"), "You take the trick, and the kitty."),
            Encounter("The footmen", "They are matched for height, at twenty-six feet.",
                ("storm giant", "cloud giant", "fire giant", "efreeti", "djinni"),
                "They give notice."),
            Encounter("The lapdogs", "It depends on the lap.",
                ("purple worm", "remorhaz", "tyrannosaurus rex", "roc", "hydra", "behir"),
                "It had never done that before, you are told."),
            Encounter("The family solicitor", "He has been with them since the Fall.",
                ("pit fiend", "ice devil", "erinyes", "horned devil", "marilith", "balor"),
                "He will be billing somebody for that."),
        ),
        keeper_rooms=(
            Encounter("Not at home", "She is alone, and was not expecting to be seen.", (),
                "She has the vapours, which strip the wallpaper."),
            Encounter("At home", "Some of the young people have called.",
                ("half-red dragon veteran", "young brass dragon", "young red dragon", "fire giant",
                "efreeti"), "The string breaks, and pearls go bounding down the hall."),
            Encounter("The coming-out ball",
                "Everyone who is anyone, and all of them breathing in.",
                ("young red dragon", "young gold dragon", "efreeti", "adult brass dragon",
                "adult white dragon"), "She sits this one out."),
        ),
    ),
    deep(
        20, "The Freehold", _REGION,
        arrival="There is no more down. The floor is the one that everything else is standing on, "
                "and it has a mat. Far ahead a lamp is lit, and somebody very large is stirring a "
                "bowl, tasting it, and sighing.",
        keeper="The Landlord is gold, and goes back further than the light does. He has a "
               "nightcap on, and a napkin round his neck. “Nobody comes here but to ask for more "
               "time,” he says, not looking at the bag. “And I have had nine hundred years of "
               "very dull soup.”",
        parting="“Well, what is it, then?” says the Landlord, when he has his breath. You hold "
                "out the bag.",
        rescue="It is a long way up. Maud has to stop twice, and mentions it.",
        fights=(
            Encounter("The foundations",
                "They have been holding everything up, and would like a change.",
                ("iron golem", "stone golem", "storm giant", "purple worm", "earth elemental"),
                "The world drops a quarter of an inch. Nobody notices."),
            Encounter("The sitting tenants", "They were here before the ground was.",
                ("kraken", "dragon turtle", "balor", "androsphinx", "mummy lord", "nalfeshnee"),
                "You obtain vacant possession."),
            Encounter("The boiler", "This is what volcanoes are the other end of.",
                ("balor", "pit fiend", "efreeti", "adult red dragon", "ancient red dragon",
                "remorhaz", "fire giant"), "You bleed a radiator while you are there."),
            Encounter("The ancient lights", "They have a right to be here, and are blinding.",
                ("planetar", "deva", "adult gold dragon", "ancient silver dragon",
                "ancient bronze dragon", "djinni"), "You draw the curtains."),
            Encounter("The fixtures and fittings", "They come with the property, at a run.",
                ("construct", "marilith", "roc", "behir"), "You make good."),
            Encounter("The heirs apparent",
                "They have been waiting for some time, and are not young.", ("dragon",),
                "They go back to waiting."),
            Encounter("The kitchen",
                "Every cook in history has been tried, and the worst-tempered kept.",
                ("archmage", "marilith", "ice devil", "storm giant", "erinyes", "glabrezu",
                "efreeti"), "You look along the spice rack. There is one empty jar."),
        ),
        keeper_rooms=(
            Encounter("Supper on a tray", "He has sent the servants to bed.", (),
                "He lowers his head until the tassel touches the floor."),
            Encounter("Dinner", "He is being waited on.",
                ("shield guardian", "stone golem", "deva", "young gold dragon", "djinni"),
                "He waves the napkin. It is a family trait."),
            Encounter("Rent day", "The whole household is drawn up in the hall.",
                ("young gold dragon", "deva", "storm giant", "iron golem", "planetar"),
                "Far above, every picture in the tavern goes crooked."),
        ),
    ),
)
# fmt: on
