"""The second floor: a goblin market, where the stolen beer changes hands."""

from app.rules.core.dice import Dice
from app.rules.schema.dungeon import Approach, Encounter, Floor, Site, Trial

# fmt: off
MARKET = Floor(
    number=2,
    name="The Goblin Market",
    arrival="Green lanterns, frying onions, a hundred voices haggling. Everything that the town "
            "ever mislaid is on sale here. So, for a moment, are you.",
    gold=15, xp=10, damage=Dice(1, 4), difficulty=8,
    supplies=("potion of healing", "potion of greater healing"),
    flasks=("acid (vial)", "alchemist's fire (flask)", "holy water (flask)"),
    magic_items=("weapon +1", "cloak of protection", "bracers of archery", "shield +1",
             "glamoured studded leather", "wand of the war mage +1", "stone of good luck"),
    fights=((
        Encounter("The sock stall", "“Odd socks! Never a pair!”", ("goblin",),
                  "The takings are in a sock. It is one of yours."),
        Encounter("The sausage maker’s", "The ingredients have got loose.", ("runaway boar",),
                  "The sausage maker climbs down from the rafters and pays you in real money."),
        Encounter("The pet shop", "A sign says HE ONLY WANTS TO PLAY.", ("playful wolf",),
                  "The cage holds several collars, a postman’s bag and a postman’s savings."),
        Encounter("The shell game", "“Find the pea, or find the knife!”", ("goblin", "kobold"),
                  "You lift all three shells. There never was a pea."),
        Encounter("Weights and measures", "Hobnails, marching in very exact steps.",
                  ("hobgoblin inspector",),
                  "You weigh his bribes on his own scales. They come up short."),
    ), (
        Encounter("The boot exchange", "“Yours look about my size.”", ("goblin", "goblin"),
                  "Everyone hides a coin in a boot, and here are two hundred boots."),
        Encounter("The complaints desk", "A short queue, and a long stain.", ("orc clerk",),
                  "Your complaint is upheld. You award yourself a full refund."),
        Encounter("The pony rides", "That is not a pony, and it just said so.", ("worg pony",),
                  "It had been keeping the fares, and now and then the passengers."),
        Encounter("The bone broker’s", "Someone is laughing, and not at a joke.", ("gnoll broker",),
                  "His ledger has a page for you, with an estimate. It is rather flattering."),
    ), (
        Encounter("The closing-down sale", "A stampede, about waist high.",
                  ("goblin", "goblin", "goblin", "goblin"),
                  "Everything must go, and has. The one real bargain is under the counter."),
        Encounter("The bailiffs’ yard", "Drill, and a growl that keeps time.",
                  ("worg", "goblin", "goblin"),
                  "You distrain upon the bailiffs. It feels like justice, and it clinks."),
        Encounter("Try your strength", "The bell has been rung clean off.", ("fairground ogre",),
                  "Nobody has ever won before. You have to dust the first prize."),
        Encounter("The recruiting tent", "“You look like a volunteer.”", ("hobgoblin", "hobgoblin"),
                  "You are excused service. The signing bounty is in the drum."),
    )),
    traps=(
        Trial("The free sample", "“No obligation!” says a very sweet voice.",
              "An old goblin holds out a tray of toffees. Behind her, three nephews hold a rope "
              "that goes up to an anvil.", "mirror, steel", (
                  Approach("insight", "Watch where she will not stand",
                           "You step round the spot. She tips you, as one professional "
                           "to another."),
                  Approach("medicine", "Tell her what is wrong with her leg",
                           "It has troubled her for years. She waves off the nephews and pays."),
                  Approach("sleight of hand", "Take a toffee, and her purse",
                           "The anvil lands where you were. The toffee is not bad, either.")),
              "The toffee glues your teeth together, so you cannot even shout."),
        Trial("The carpet seller’s", "One rug lies suspiciously flat.",
              "Forty carpets cover the floor, and some of them cover nothing at all. The till is "
              "on the far side.", "pole (10-foot)", (
                  Approach("perception", "Tread only where the pile is worn",
                           "You cross by the seller’s own path, picking up dropped change."),
                  Approach("acrobatics", "Swing across on the hangings",
                           "You arrive with a tassel in each hand, and dip into the till."),
                  Approach("arcana", "Find the one that flies",
                           "It has ten feet of flight left in it. You take the till with you.")),
              "The pit is full of earlier customers’ umbrellas, points up."),
    ),
    obstacles=(
        Trial("The toll bridge", "A price list, in which every price is crossed out.",
              "One plank over a drain, and one goblin with a bucket. The toll is whatever you "
              "have, plus tax.", "rope, hempen (50 feet)", (
                  Approach("athletics", "Climb along underneath",
                           "The bucket leaks. You collect from the ledge below it."),
                  Approach("persuasion", "Haggle",
                           "You beat him down so far that he ends up owing you."),
                  Approach("intimidation", "Announce that it is your bridge now",
                           "He apologises, and hands over the bucket with the back rent.")),
              "He picks up the bridge and goes home. The next one is a mile off."),
        Trial("The auction", "A gavel, and a crowd from wall to wall.",
              "The only way on is across the stage, where lot nine, a furious goat, has just "
              "failed to meet its reserve.", "bell", (
                  Approach("stealth", "Crawl under the benches",
                           "Goblins have holes in all their pockets. It is like gleaning."),
                  Approach("animal handling", "Lead the goat off",
                           "The crowd parts for the pair of you, and the owner pays for "
                           "the peace."),
                  Approach("performance", "Take the gavel and sell it",
                           "You sell the goat, the stage and the auctioneer, on commission.")),
              "You scratch your nose and buy a wardrobe. Getting out of it takes all afternoon."),
    ),
    camps=(
        Site("The tea tent", "A kettle, and a sign: NO STABBING.",
              "It is the market’s one law, and the tea lady enforces it. There are cushions.",
              "The tea is mostly mushroom. You have a second cup."),
        Site("The bed shop", "Snoring, from the shopkeeper.",
              "Twelve stolen beds, one with the mayor’s nightcap still on the post.",
              "The mayor, you decide, does himself very well."),
    ),
    caches=(
        Site("The pawnbroker’s", "Three brass balls, and GONE TO LUNCH.",
              "The cash drawer is open. The best pledge is in the window, in a tank with an eel.",
              "You leave a ticket, so that it is all above board.", "It is the electric kind."),
        Site("The lucky dip", "A bran tub that growls.",
              "The pennies are in a dish. The star prize is at the bottom, and so is the ferret.",
              "The ferret watches you go with real regret.", "You find the ferret first."),
    ),
    locks=(
        Site("The fence’s safe", "Dwarven work, with goblin tooth marks.",
              "They stole it years ago and have never got it open. None of them can read.",
              "The bolts slide back. Somewhere a dwarf feels avenged.",
              "Now you know why the goblins here have no eyebrows."),
        Site("The fortune machine", "A brass head in a glass box.",
              "“I am thinking of a word,” says the head. “I have been for eighty years.”",
              "“At last,” it sighs, and coughs up everything that it has ever been paid.",
              "“I foresee pain,” it says, and is right."),
    ),
    keeper="Every barrel passes through the counting house of Mother Tally, who is seven feet of "
           "bugbear in half-moon spectacles. She does not care for other people’s invoices.",
    keeper_rooms=(
        Encounter("After hours", "One candle. She is doing the books.", ("mother tally",),
                  "She topples slowly, and takes the abacus with her."),
        Encounter("By appointment", "Her clerk will see you in.", ("mother tally", "goblin"),
                  "The meeting is adjourned. You help yourself from the hospitality cupboard."),
        Encounter("The annual meeting", "The whole board, and the dividend.",
                  ("mother tally", "wolf", "goblin"), "You are elected unopposed."),
    ),
    parting="She checks your arithmetic from the floor. “Correct,” she wheezes, “but I am only "
            "the middleman. It all goes to the monks.”",
    rescue="You wake in the winch basket with a price tag on your toe. It has been marked down.",
)
# fmt: on
