"""Further rooms of the Kiln."""

from app.rules.content.dungeon.rooms import Rooms
from app.rules.schema.dungeon import Approach, Encounter, Site, Trial

# fmt: off
ROOMS = Rooms(
    mild=(
        Encounter("The toast rack",
                  "Somebody’s whole job is crumpets, and you have made him drop one.",
                  ("mephit toaster", "kobold", "kobold"),
                  "She likes them black. He was paid danger money."),
        Encounter("The ash pit", "The dust has got up to see who it is.",
                  ("mephit sweep",),
                  "You riddle the cinders, and they are one part in ten gold."),
        Encounter("The complaints box", "It is full, and something lives on them.",
                  ("quasit", "dretch"), "Every one is about the heat. Some enclose bribes."),
        Encounter("The fire drill", "A whistle, and everybody running towards you.",
                  ("kobold", "kobold", "kobold", "kobold", "magmin"),
                  "It is the first time that the assembly point has fought back."),
        Encounter("The temperature dispute", "“Shut that door!” “Open that window!”",
                  ("chilly mephit", "magma mephit"),
                  "The room is now just right. Each had been saving up to move out."),
        Encounter("The fire irons", "The poker has seen you.",
                  ("flying poker", "flying sword"),
                  "You hang them up in order of size. The handles are gold."),
        Encounter("The pot wash", "Two heads in one sink, and both are growling.",
                  ("two-headed dishwasher",),
                  "It had licked the pattern off the plates, but not the gilding."),
        Encounter("The poor relation", "A small brassy voice has been talking since Tuesday.",
                  ("brass dragon wyrmling", "kobold"),
                  "He is still talking as you leave, with his allowance."),
        Encounter("The pay office", "A shutter goes up, and a crossbow comes out.",
                  ("duergar paymaster",), "After stoppages, it comes to quite a lot."),
        Encounter("The food taster", "He has had nine years of it, and welcomes a change.",
                  ("food taster",),
                  "He says that it needed salt, and hands over his pension."),
    ),
    risky=(
        Encounter("The hearthrug", "It is lying in wait, as rugs do.",
                  ("hearthrug",),
                  "Everything had been swept under it, including the petty cash."),
        Encounter("The stoker’s mate", "He has been told that you are the coal.",
                  ("berserk stoker",), "He calms down wonderfully, and shares his bonus."),
        Encounter("The fridge", "A cousin from the north is keeping the lager cold.",
                  ("white dragon wyrmling",),
                  "He was the stupid one of the family, and kept his hoard in the ice tray."),
        Encounter("The debt advisers", "“Have you thought of simply not being paid?”",
                  ("imp", "imp"), "You consolidate them into one easy heap."),
        Encounter("The fan club", "They have all her scales, in an album.",
                  ("club secretary", "cultist"),
                  "The subscriptions are in a tin with her face on it."),
        Encounter("The foundry cat", "It is asleep in the crucible, and has teeth like tongs.",
                  ("foundry cat",),
                  "It had been bringing in knights, and leaving them on the mat."),
        Encounter("The suit of the month",
                  "Two of last year’s heroes are still standing, in a way.",
                  ("suit of the month", "animated armor"),
                  "They come apart with relief. Each had a little put by in one foot."),
        Encounter("The pilot light", "A small blue flame asks you to follow it.",
                  ("pilot light",),
                  "It goes out with a pop. You see what the others who followed it were "
                  "carrying."),
    ),
    deadly=(
        Encounter("The last collector but one",
                  "He has gone over to the other side, for dental.",
                  ("turncoat collector", "kobold", "kobold"),
                  "He shows you where she keeps the bills. They make a good mattress, stuffed "
                  "with the money."),
        Encounter("The champion", "He came to slay her, and stayed for the beer.",
                  ("knight", "acolyte"),
                  "He yields, and asks you to tell his mother that he is nearly ready."),
        Encounter("The night mare", "The dray horse is on fire, and seems used to it.",
                  ("nightmare", "magmin"), "It had been shod with gold, since iron ran."),
        Encounter("The kiln-dried king", "She bought him as a curio, and he has warmed up.",
                  ("mummy", "dust mephit"),
                  "He goes up like a haystack. He had been buried with everything."),
        Encounter("The auditors", "One of them looks exactly like you, but tidier.",
                  ("doppelganger", "imp"),
                  "The books now balance, since you have taken the difference."),
        Encounter("The burnt pan", "It has been left to soak for nine years.",
                  ("black pudding",), "It comes off at last. Under it is the good silver."),
        Encounter("The gentleman caller", "A blue cousin, with flowers, and in no mood.",
                  ("blue dragon wyrmling", "kobold", "kobold"),
                  "She was never going to see him. You take the ring, and the chocolates."),
        Encounter("The walkies", "One lead, three collars, and a very small devil.",
                  ("hell hound", "death dog", "imp"),
                  "Nobody is a good boy. The dog walker’s fees are in the little bags."),
    ),
    traps=(
        Trial("The hiccups", "The tunnel lights up, about every eleven seconds.",
              "This is her flue. It is sixty yards long, with a few alcoves, and paved with "
              "melted coin.",
              "hourglass", (
                  Approach("perception", "Count, and run between them",
                           "You make the last alcove with a second in hand, and a warm coin."),
                  Approach("medicine", "Shout a cure down the pipe",
                           "A gulp, a pause, and peace. You chip up the floor at leisure."),
                  Approach("intimidation", "Give her a fright",
                           "You say “Audit.” They stop at once, and something valuable is "
                           "dropped.")),
              "That one was a double."),
        Trial("The mash tun", "A plank, over a smell of hot porridge.",
              "The paddles come round at the height of the plank. The brewer’s bonus hangs "
              "from the middle one.",
              "grappling hook", (
                  Approach("investigation", "Find the lever marked TEA BREAK",
                           "Everything stops. You cross, by way of the tea money."),
                  Approach("acrobatics", "Skip", "Salt, mustard, vinegar, bonus."),
                  Approach("athletics", "Ride a paddle round",
                           "You get off at the far side with the bonus, and the hook that it "
                           "hung on.")),
              "You add body, and a hint of leather."),
        Trial("The loose coin", "One gold piece, by itself, in the middle of the floor.",
              "She knows her hoard to the penny, and this is the penny. The ceiling is a "
              "single block.",
              "mirror, steel", (
                  Approach("insight", "Want nothing, and walk past",
                           "It is the hardest thing that you have ever done. There is a tip "
                           "jar outside."),
                  Approach("arcana", "Read the ward, and step between the clauses",
                           "It covers the coin, and says nothing of the sack behind the door."),
                  Approach("sleight of hand", "Swap it for a chocolate one",
                           "It is the first coin that she ever stole, and collectors will go "
                           "mad.")),
              "You only looked at it. The ceiling does not care."),
        Trial("The bottling line", "A clatter, coming this way on a belt.",
              "The floor moves. Whatever is on it is rinsed, filled, corked and labelled.",
              "crowbar", (
                  Approach("stealth", "Crouch in a crate of empties",
                           "You are delivered to the far end, with the deposits."),
                  Approach("deception", "Hold up a label that says REJECT",
                           "An arm puts you gently aside, among the other things too good to "
                           "sell."),
                  Approach("investigation", "Throw it into reverse",
                           "It unbottles a year’s profits at your feet.")),
              "You are corked, and described as full-bodied."),
    ),
    obstacles=(
        Trial("The receptionist", "“Is she expecting you?”",
              "She is a salamander, she is doing her nails, and there is nothing until the "
              "spring after next.",
              "sealing wax", (
                  Approach("insight", "Ask who really runs this place",
                           "She thaws, so to speak, and validates your expenses."),
                  Approach("deception", "Say that you are lunch",
                           "You are sent straight through, with the delivery charge."),
                  Approach("persuasion", "Point out that she has not been paid either",
                           "She adds her bill to yours, and gives you a retainer.")),
              "You are asked to take a seat. The magazines are on slate."),
        Trial("The safety inspector", "A hard hat, with a kobold somewhere under it.",
              "Nobody goes further without the induction. It covers lifting, ladders and being "
              "eaten.",
              "ink pen", (
                  Approach("history", "Quote the old regulations",
                           "He had thought that he was the only one. He waives the fee, "
                           "backwards."),
                  Approach("medicine", "Show him what the fumes are doing to him",
                           "He signs himself off sick, and leaves you the float."),
                  Approach("investigation", "Find a fault with his own desk",
                           "He closes himself down, and pays the fine to you.")),
              "You fail the part on ladders, and must sit it again."),
        Trial("The gold drift", "The passage is blocked with money.",
              "She turned over in her sleep. It runs like sand, and most of it is gilded lead "
              "from nervous princes.",
              "shovel", (
                  Approach("survival", "Go up it like a dune",
                           "You empty your boots at the top, and some of it is real."),
                  Approach("athletics", "Swim",
                           "It cannot be done, and you do it, with your mouth open."),
                  Approach("perception", "Pick a way by the true coins",
                           "They ring differently. You take up the path behind you.")),
              "You climb for an hour, and are a little lower."),
        Trial("The hot tap", "A waterfall, and it is boiling.",
              "Her bath is running. The stopcock is on the other side, and so is the way on.",
              "blanket", (
                  Approach("nature", "Find where the cold comes in",
                           "There is a strip a foot wide, with coins along the bottom."),
                  Approach("animal handling", "Borrow the bath toy",
                           "It is a live fire newt, and ferries you over to the soap money."),
                  Approach("arcana", "Have a word with the elemental in the boiler",
                           "It has been wanting to go on strike. It gives you its back pay to "
                           "post.")),
              "You wait until she has finished. She tops it up twice."),
    ),
    camps=(
        Site("The draught", "A crack in the wall, and real air.",
             "It comes all the way from a hillside. Somebody has put a stool here, and worn it "
             "smooth.",
             "For a moment you can smell sheep. You had not known that you liked them."),
        Site("The asbestos wardrobe", "A row of suits, standing to attention.",
             "They are for whoever has to wake her. The one at the end is roomy, and has a "
             "pillow in it.",
             "You hang yourself up tidily, and then get down."),
        Site("The sick bay", "Forty cots, and a barrel of butter.",
             "Matron is a kobold with no eyebrows. Not even the dragon comes in without "
             "knocking.",
             "You are told that you are malingering, and given a barley sugar."),
        Site("The cooling tower", "It is raining, indoors, very gently.",
             "Ferns grow here, and one astonished frog.",
             "You lie with your mouth open until you stop ticking."),
    ),
    caches=(
        Site("Down the back of the sofa", "A cushion as big as a barn door.",
             "Nine years of small change have gone down here. So has something better, among "
             "the springs.",
             "You also find a knight’s comb.", "One of the springs has been waiting for this."),
        Site("The unwanted presents", "Wrapping paper, slightly scorched.",
             "Aunts send her money, which she has not opened, and useful things, which she has "
             "thrown in the stove.",
             "You make a note to write and thank them.", "The stove is in use."),
        Site("The tooth glass", "A fang, in a bucket, under a pillow.",
             "She is still losing her first set, and the fairy pays by weight. The fairy left "
             "something extra, under the sharp end.",
             "The fairy has had to come with a cart.",
             "It is a milk tooth, and it goes through your glove like milk."),
        Site("The insurance claim", "A heap labelled LOST IN THE FIRE.",
             "None of it was. The cash is at the edge, and the best piece is in the part that "
             "she is making true.",
             "It cannot be stolen, since it does not exist.",
             "The assessor would be quite satisfied with your sleeve."),
    ),
    locks=(
        Site("Her diary", "A book as big as a door, marked PRIVATE, THIS MEANS YOU.",
             "The clasp wants the name of what she would like to be when she grows up.",
             "Most days just say “Beer.” Something is pressed between the pages.",
             "It did say that it meant you."),
        Site("The branding irons", "Twenty-six handles, sticking out of a brazier.",
             "The strongroom door is oak, and has been signed by everyone who got it wrong.",
             "The door smokes, reads itself, and opens.", "You pick one up by the wrong end."),
        Site("The slate", "A copy of the barkeep’s, with the total rubbed out.",
             "She has kept her own count, behind a word that she cannot bear to hear.",
             "Her figure is higher than his. The difference is in the drawer.",
             "The chalk screams, and so do you."),
        Site("The fire door", "A sign says THIS DOOR IS ALARMED. It looks it.",
             "It has been told so many passwords that it only wants to hear the right one, "
             "quietly.",
             "It sags with relief, and swings open.", "It panics."),
    ),
)
# fmt: on
