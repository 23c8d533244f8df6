"""Further rooms of the Cellars."""

from app.rules.content.dungeon.rooms import Rooms
from app.rules.schema.dungeon import Approach, Encounter, Site, Trial

# fmt: off
ROOMS = Rooms(
    mild=(
        Encounter("The boot room", "Something is wearing the ostler’s left boot.",
                  ("giant weasel",), "The right boot is where he keeps his Christmas money."),
        Encounter("The oyster barrel", "Tuesday’s special is forming ranks.",
                  ("crab", "crab", "crab", "crab"),
                  "One of them had been sitting on a pearl, in hopes of hatching it."),
        Encounter("The mouser’s office", "A cat and two rats, dividing something three ways.",
                  ("cat", "rat", "rat"),
                  "So that is why the numbers never went down. You confiscate the float."),
        Encounter("The potato clamp", "They have sprouted, and they have opinions.",
                  ("awakened shrub", "awakened shrub"),
                  "Among the roots is a ring that the cook has been accusing people about "
                  "since spring."),
        Encounter("The short cut", "A man is asking a barrel for directions.", ("bandit",),
                  "His map is of a different tavern. His purse is good anywhere."),
        Encounter("The airing cupboard", "The sheets are folded, and so is something else.",
                  ("bat", "bat", "bat", "rat"),
                  "Between the best pillowcases you find the chambermaid’s running-away fund."),
        Encounter("The bung store", "Grumbling, from a freshly dug hole.", ("badger", "badger"),
                  "They had tunnelled in from the bank next door, and brought some of it with "
                  "them."),
        Encounter("The apprentice’s corner", "“Sit! Stay! No, not me!”", ("kobold", "rat"),
                  "He was saving up for a bigger rat."),
        Encounter("The temperance meeting", "One voice, proposing and seconding.", ("cultist",),
                  "The minutes record that he wavered. The subscriptions are in a beer mug."),
        Encounter("The bock cellar", "The picture on the label is chewing the label.",
                  ("goat", "goat"),
                  "They had eaten the price list, but drawn the line at the cash."),
    ),
    risky=(
        Encounter("The ratcatcher’s", "He has changed sides.", ("bandit", "giant rat"),
                  "They were paying him a penny a tail, for cats."),
        Encounter("The darts match", "Thud. Thud. “Ow.” Thud.", ("kobold", "kobold"),
                  "You finish on a double, and take the kitty."),
        Encounter("The lamplighter", "A small figure is leading its lanterns on a string.",
                  ("kobold", "giant fire beetle", "giant fire beetle"),
                  "He was paid by the beetle, and had been claiming for nine."),
        Encounter("The sump", "A burp, with an echo.", ("sump frog",),
                  "It gives back a bucket, a mop and the mop’s owner’s wages."),
        Encounter("The skittle alley",
                  "The pins are oddly white, and one is setting up the rest.", ("skeleton bowler",),
                  "He had been waiting for his turn since the old king’s day. His stake is "
                  "still on the ledge."),
        Encounter("The draught excluder",
                  "It lies along the foot of the door, and has just had lunch.",
                  ("draught excluder",),
                  "The bulge turns out to be a cash box. It had been feeling unwell for weeks."),
        Encounter("The poacher’s larder", "Not all of the game has been told.",
                  ("giant weasel", "blood hawk"),
                  "The poacher’s takings are in the pheasant, which really is dead."),
        Encounter("The night watch", "“Who goes there? And have you any money?”",
                  ("guard", "rat"),
                  "He was sent down to arrest Ned, and found that the hours were better."),
    ),
    deadly=(
        Encounter("The stag night", "It began eleven days ago.",
                  ("bandit", "bandit", "tribal warrior"),
                  "None of them can say who was getting married. You take the whip-round."),
        Encounter("The protection racket", "“Nice knees. Shame if anything happened to them.”",
                  ("goblin", "kobold", "kobold"),
                  "Their book shows that the mice have been paying for years."),
        Encounter("The truffle hunt", "Snorting, and two squeaks of encouragement.",
                  ("boar", "kobold", "kobold"),
                  "They had found no truffles, and one pirate’s chest, which they thought a "
                  "poor substitute."),
        Encounter("The lock-in", "Last orders were called sixty years ago.",
                  ("skeleton", "zombie"),
                  "Neither would leave while it was the other’s round. The money is still on "
                  "the table."),
        Encounter("The blood pudding room", "The whine has harmonies.",
                  ("stirge", "stirge", "stirge", "giant rat"),
                  "You will not be having the full breakfast again. The butcher’s deposit is "
                  "on a hook."),
        Encounter("The dray horse’s stall", "Somebody took the horse. This came instead.",
                  ("wolf", "mastiff", "bandit"),
                  "The harness brasses are gold. Ned had to put it somewhere."),
        Encounter("The wine tasting", "“I am getting oak, and plums, and an intruder.”",
                  ("noble", "guard", "mastiff"),
                  "He finds you forward, with a long finish. You find his wallet."),
        Encounter("The back of the shelf", "A jar from before your time has got its lid off.",
                  ("swarm of rats", "kobold", "giant fire beetle"),
                  "It was chutney. They were all living in it, on top of somebody’s legacy."),
    ),
    traps=(
        Trial("The home brew", "A row of bottles, all ticking.",
              "The barkeep’s ginger beer has been working since midsummer. Forty corks are "
              "aimed across the passage, at about the height of your ear.",
              "blanket", (
                  Approach("perception", "Listen for the ones about to go",
                           "You stroll through between volleys, picking up the deposits."),
                  Approach("sleight of hand", "Ease each cork a little",
                           "They sigh, one after another. The last bottle is where he hides "
                           "the tips."),
                  Approach("performance", "Sing the note that sets them all off",
                           "The barrage takes out the far wall, and the cupboard that was "
                           "hidden in it.")),
              "It is a twenty-one cork salute, and you are the occasion."),
        Trial("The thirteenth step", "A staircase, with a sign: MIND THE.",
              "The rest of the sign has been broken off by somebody’s head. Loose change lies "
              "thick at the bottom.",
              "candle", (
                  Approach("investigation", "Work out what to mind",
                           "It is the step. You mind it, and glean on the way down."),
                  Approach("acrobatics", "Take the banister",
                           "You land on your feet, in other people’s pocket money."),
                  Approach("history", "Recall where the old squire fell",
                           "Third flagstone from the left. His watch is still going.")),
              "It was the step. And then the beam, and then the other twelve steps."),
        Trial("The tripe line", "String, at ankle height, and a kobold’s giggle.",
              "It is their first trap, and they are very proud. The string goes to a mallet, "
              "by way of a pulley, a candle and a hen.",
              "ball bearings (bag of 1,000)", (
                  Approach("insight", "See which part they cannot stop looking at",
                           "You step over it. They are so crushed that they forget their "
                           "satchel."),
                  Approach("animal handling", "Have a word with the hen",
                           "She resigns. The nest egg is a real one."),
                  Approach("deception", "Tell them that it is on backwards",
                           "They come out to check, and it is not. You go through their "
                           "pockets afterwards.")),
              "Against all reason, every part of it works."),
        Trial("The lard store", "The floor has a beautiful shine.",
              "A tub has burst at the top of a long slope. At the bottom, the cook keeps her "
              "spits.",
              "spike, iron", (
                  Approach("survival", "Spread cinders as you go",
                           "It is slow and gritty, and there are pennies in the cinders."),
                  Approach("athletics", "Go hand over hand along the hooks",
                           "The last hook has the housekeeping on it."),
                  Approach("acrobatics", "Skate",
                           "You finish with a twirl, a yard from the points and an inch from "
                           "the cash tin.")),
              "You arrive at the spits, ready basted."),
    ),
    obstacles=(
        Trial("The regular", "Somebody is clearing his throat for a story.",
              "Old Tom came down to look for the privy, and has found a listener. He fills the "
              "doorway. It begins with his knee.",
              "flask or tankard", (
                  Approach("insight", "Nod in the right places",
                           "It is over in ten minutes. He gives you something for your trouble."),
                  Approach("medicine", "Fix the knee",
                           "Click. He has nothing left to say, and pays you in a daze."),
                  Approach("performance", "Tell a longer one",
                           "He remembers an appointment, and buys his way out.")),
              "It was not a Tuesday, he now thinks. He had better start again."),
        Trial("The goose", "A hiss, and a sign: BEWARE OF THE DOG, crossed out.",
              "She was bought for a feast nine years ago, and has held this passage ever "
              "since. Her nest is made of dropped purses.",
              "sack", (
                  Approach("stealth", "Go by while she is shouting at a barrel",
                           "You even get a hand into the edge of the nest."),
                  Approach("animal handling", "Bow, and avoid her eye",
                           "She accepts your surrender, and lets you tidy up."),
                  Approach("intimidation", "Hiss back",
                           "Nobody has ever tried it. She abdicates.")),
              "You are seen off the premises, and some way beyond."),
        Trial("The stuck tun", "A barrel, where the corridor used to be.",
              "They built it down here, and then tried to take it upstairs. The cooper’s fee "
              "was left on top, for when it should be delivered.",
              "soap", (
                  Approach("investigation", "Find the tap, and go through the inside",
                           "It is roomy, and someone has been using it as a money box."),
                  Approach("athletics", "Put your shoulder to it",
                           "It goes like a cork. The fee comes down in your lap."),
                  Approach("nature", "Dry the staves until they shrink",
                           "It falls open like a flower, around the cooper’s life savings.")),
              "You are now stuck as well. It takes a good while to be thin enough."),
        Trial("The bricked-up arch", "Fresh mortar, and a muffled complaint.",
              "A wine merchant came down to try a rare sherry, with a friend who had brought a "
              "trowel. The way on is through both walls.",
              "hammer, sledge", (
                  Approach("perception", "Look for the brick that was hurried",
                           "One comes out, then ten. He tips you, and asks if there was any "
                           "sherry."),
                  Approach("persuasion", "Get him to push from his side",
                           "It is the first work that he has ever done. He pays you for the "
                           "experience."),
                  Approach("athletics", "Go through at a run",
                           "Both walls, and the friend’s toolbag, with the fee for the job in "
                           "it.")),
              "It is lovely brickwork. You promise to tell somebody, and go round."),
    ),
    camps=(
        Site("The bread oven’s back", "One wall is warm.",
             "On the other side, they are baking tomorrow’s loaves. The cat has left you half "
             "of the sack.",
             "You get up floury, and smelling like a good morning."),
        Site("The spare chairs", "Two hundred legs, none of them moving.",
             "They are kept for weddings and inquests. Six in a row make a tolerable bed.",
             "You rise with a pattern of wickerwork on one cheek."),
        Site("The smugglers’ bunk", "A knock, in code, would be polite.",
             "They are away until the new moon, and have left a note asking you to strip the "
             "bed.",
             "You sign the visitors’ book with a false name, as everyone else has."),
        Site("The pantomime store", "A horse is hanging on a peg.",
             "Here are a beanstalk, a cloud and a heap of velvet curtains. Nothing is behind "
             "you.",
             "You check once more. It really is not behind you."),
    ),
    caches=(
        Site("The swear jar", "It has had to be moved to a bigger room.",
             "The cook’s fines alone come up to your knee. Once she said something that cost "
             "her an heirloom, and it is at the bottom, under the broken glass.",
             "You take a double handful, and mind your language.", "You owe the jar fourpence."),
        Site("The raffle cupboard", "Tickets are blowing out under the door.",
             "The draw was never held. The takings are in the hat, and first prize is on top "
             "of a very tall, very loose pile of second prizes.",
             "Everyone’s a winner, you tell the hat.",
             "Second prize was an anvil. So was third."),
        Site("Under the floorboards", "Thin lines of light, and now and then a coin.",
             "Whatever is dropped in the taproom ends up here. The best of it lies under the "
             "dance floor, where the nails come through.",
             "It is like picking mushrooms.", "Upstairs, somebody calls for a jig."),
        Site("The bard’s deposit", "A lute case, chained to a pipe.",
             "He left it against his bill. The busking money is in the lid, and something "
             "better is behind the strings, which are wound very tight.",
             "Most of it is buttons, but not all.", "The top string goes, on a high E."),
    ),
    locks=(
        Site("The cook’s receipts", "A larder door, with alphabet biscuits set in it.",
             "Her gravy is a secret, and so is what she has made by it.",
             "The door crumbles, deliciously.",
             "A ladle comes out of the wall, as it does upstairs."),
        Site("The lodge room", "A peephole, and a whisper: “Word?”",
             "The Ancient Order of Ferrets has not met in years, but nobody has told the door.",
             "“Pass, Brother Ferret.” The regalia are in the trunk.",
             "You are blackballed. The ball is iron."),
        Site("The child’s money box", "A china pig, the size of a real one.",
             "The landlord’s daughter grew up to be an archmage. There were early signs.",
             "The pig curtsies, and unscrews.", "The pig has been taught to charge."),
        Site("The quiz night", "A slate, a chalk, and nobody holding the chalk.",
             "The tie-break was never settled. The quizmaster has stayed on to see it through.",
             "“Is the right answer,” sighs the air, and the jackpot drops.",
             "“I have to take your first answer,” it says, and throws the duster."),
    ),
)
# fmt: on
