"""The first floor: the tavern's own cellars, and who has moved into them."""

from app.rules.core.dice import Dice
from app.rules.schema.dungeon import Approach, Encounter, Floor, Site, Trial

# fmt: off
CELLARS = Floor(
    number=1,
    name="The Cellars",
    arrival="The winch sets you down among the barrels. A groove in the flagstones, worn by years "
            "of rolling, leads away into the dark.",
    gold=8, xp=45, damage=Dice(1, 3), difficulty=7,
    supplies=("potion of healing",),
    flasks=("acid (vial)", "alchemist's fire (flask)"),
    magic_items=("weapon +1", "cloak of protection", "stone of good luck",
                 "wand of the war mage +1"),
    fights=((
        Encounter("The cheese loft", "The big Stilton is moving.", ("rat", "rat", "rat"),
                  "Their nest is lined with the cook’s lost tips."),
        Encounter("The coal hole", "Two red lamps, low down, are walking about.",
                  ("giant fire beetle", "giant fire beetle"),
                  "They go on glowing. Any miner will pay for a light that needs no oil."),
        Encounter("The tasting room", "Someone small is hiccuping in Draconic.", ("kobold",),
                  "His slate lists barrels by the dozen, each with an arrow pointing down."),
        Encounter("The flour store", "White pawprints, as wide as your hand.", ("giant rat",),
                  "When the flour settles you find a miller’s purse, and no miller."),
        Encounter("The dumb waiter", "A thin whine comes down the shaft.", ("stirge",),
                  "So that is why the scullery boy looked so pale. His wages are in the tray."),
    ), (
        Encounter("The pickle vault", "Glass breaks. Something sneezes at the vinegar.",
                  ("giant rat", "giant rat"),
                  "One jar is unbroken. It is labelled BEETROOT and is full of silver."),
        Encounter("The lookout", "Pipe smoke, and a chain dragging.", ("bandit", "mastiff"),
                  "His orders are in his hat: “Nobody down. Nothing up. Ask no questions.”"),
        Encounter("The old cistern", "Clack, clack, from under the scum.", ("cistern crab",),
                  "People have been wishing in this drain for a century. You collect."),
        Encounter("The ham gallery", "Two of the hams have wings.", ("stirge", "stirge"),
                  "The real hams have been sucked quite flat. Behind them hangs a money belt."),
    ), (
        Encounter("The card game", "Three voices, and five aces between them.",
                  ("bandit", "bandit", "bandit"),
                  "You take the pot. One of them had staked something far better than he knew."),
        Encounter("The rolling gang", "A work song, squeaked in four parts.",
                  ("kobold", "kobold", "kobold", "kobold"),
                  "Their barrel rolls on without them. Long afterwards you hear it land."),
        Encounter("The rat parliament", "The floor is in session.",
                  ("swarm of rats", "giant rat", "giant rat"),
                  "The house is dissolved. The Speaker had been sitting on the treasury."),
        Encounter("The puddle", "It is running uphill, and a crab is riding it.",
                  ("gray ooze", "giant crab"),
                  "It had eaten a tinker, his pans and his donkey. One thing would not dissolve."),
    )),
    traps=(
        Trial("The barrel run", "A ramp, with a dent in the wall at the bottom.",
              "Halfway up the ramp something clicks. At the top, six full hogsheads lean forward.",
              "pole (10-foot)", (
                  Approach("perception", "Find the smugglers’ alcove",
                           "You duck in. They thunder by, and someone has left his lunch money."),
                  Approach("acrobatics", "Hurdle them",
                           "Five, six! You land at the top, beside the trap-setter’s tin."),
                  Approach("athletics", "Stop the first one dead",
                           "The rest pile up behind it. The last is not full of beer.")),
              "You are rolled out like pastry."),
        Trial("The cook’s mousetrap", "A strong smell of cheese, and of oiled steel.",
              "The cook has lost patience. This one is as big as a bed, and the rats have learnt "
              "to bait it with a purse.", "thieves' tools", (
                  Approach("survival", "Follow the rats’ tracks round it",
                           "They know every safe inch, and have dropped coins along the way."),
                  Approach("investigation", "Work out where to wedge the spring",
                           "It groans and holds. You take what you can reach."),
                  Approach("sleight of hand", "Swap the purse for a turnip",
                           "The plate never stirs. Some rat is going to be very disappointed.")),
              "It is an excellent mousetrap."),
    ),
    obstacles=(
        Trial("The fallen rack", "Claret is seeping under the door.",
              "A thousand bottles lie across the passage, with the vintner’s cash box somewhere "
              "beneath.", "crowbar", (
                  Approach("acrobatics", "Pick your way over the top",
                           "Not a clink. You gather the coins that lie in plain sight."),
                  Approach("history", "Pull out the good years as you go",
                           "The comet vintage! You know a man who will weep, and then pay."),
                  Approach("athletics", "Heave the whole rack upright",
                           "It goes back with a sound like a cathedral. There is the box.")),
              "The heap slides and seals the passage. You go the long way, smelling of a wedding."),
        Trial("The exciseman", "A dry cough, and the scratch of a pen.",
              "He came to count the barrels nine years ago, and the number keeps changing. Nobody "
              "passes without a docket.", "ink pen", (
                  Approach("insight", "See what he needs, and ask how he is",
                           "Nobody has ever asked. He stamps your hand and refunds something."),
                  Approach("persuasion", "Show him the bill",
                           "It explains everything. Sobbing with relief, he pays an "
                           "informer’s fee."),
                  Approach("deception", "Say that you are his replacement",
                           "He hands over the pen, the stool and the takings, and runs.")),
              "You need a different docket, from a different cellar. It takes hours."),
    ),
    camps=(
        Site("The potboy’s hideout", "Candlelight behind the empties.",
              "A hammock, a heel of pie and a bolt on the inside. So this is where he gets to.",
              "Overhead, faintly, someone is murdering a ballad. It is oddly comforting."),
        Site("The apple room", "Straw, and a smell of autumn.",
              "Russets lie in rows on the slats. The door is thick, and nothing has gnawed it.",
              "You leave three cores in a neat line."),
    ),
    caches=(
        Site("Lost property", "A cupboard that bulges.",
              "Sixty years of what adventurers left under their chairs. There is a jar of coins, "
              "and one good thing at the bottom of a stack of axes.",
              "The jar says UNCLAIMED. You put that right.", "The axes come down one at a time."),
        Site("The landlord’s nest egg", "One brick is cleaner than the rest.",
              "Some earlier landlord walled up his savings. What he prized most is further in, "
              "past a row of fish hooks.",
              "You put the brick back, for the look of the thing.", "They are barbed, naturally."),
    ),
    locks=(
        Site("The private reserve", "A cage, with letters in place of a keyhole.",
              "The first landlord trusted no key. He did trust his customers not to spell.",
              "The cage swings open with a small, impressed creak.",
              "A boot on a spring delivers the management’s reply."),
        Site("The wizard’s locker", "A tin door that mutters.",
              "A lodger left it in lieu of rent. He carved himself a reminder of the password.",
              "“Welcome back, master,” says the locker, which is short-sighted.",
              "“Thief!” says the locker, and spits a spark up your sleeve."),
    ),
    keeper="The groove ends at a stairhead, where Knuckles Ned checks the barrels through. He has "
           "never paid for a drink, and does not mean to start with four hundred barrels.",
    keeper_rooms=(
        Encounter("Ned’s tea break", "He is alone, with his boots off.", ("knuckles ned",),
                  "He goes down with the biscuit still in his hand."),
        Encounter("Ned’s rounds", "He is walking the dog.", ("knuckles ned", "mastiff"),
                  "The strongroom key is on the dog’s collar. It was the brighter of the two."),
        Encounter("Ned’s pay day", "The lads are in, and the chest is open.",
                  ("knuckles ned", "bandit", "bandit"),
                  "Nobody is left standing to draw their wages."),
    ),
    parting="Ned squints at the bill. “I only roll them,” he says. “Ask at the market.”",
    rescue="You wake in the winch basket, under a sack of turnips.",
)
# fmt: on
